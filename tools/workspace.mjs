// Plain JavaScript with no dependencies: this runs before anything is installed.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Runs a step whose output matters only if it fails, so that standard output stays the CLI's own. */
function quietly(command, args, shell = false) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  const result = spawnSync(command, args, {
    cwd: root,
    env,
    shell,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
  });
  if (result.status === 0) return;
  process.stderr.write(result.error ? `${result.error.message}\n` : result.stdout + result.stderr);
  process.exit(1);
}

const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Installs the dependencies if they are missing, or older than the lock file. */
export function install() {
  if (modified("node_modules/.package-lock.json") >= modified("package-lock.json")) return;
  process.stderr.write("Installing dependencies…\n");
  // On Windows npm is a batch file, which only a shell can start.
  quietly("npm install --include=dev --ignore-scripts --no-audit --no-save --global=false", [], true);
}

/** Builds the workspace of that name, or all of them. turbo skips what has not changed. */
export function build(workspace) {
  install();
  const only = workspace ? [`--filter=${workspace}`] : [];
  const turbo = join(root, "node_modules/turbo/bin/turbo");
  quietly(process.execPath, [turbo, "run", "build", "--output-logs=errors-only", "--concurrency=3", ...only]);
}
