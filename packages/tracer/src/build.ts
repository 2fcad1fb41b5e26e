import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { TraceError } from "./error.ts";
import { which } from "./program.ts";

/** A compiled tool, and the Valgrind that it belongs to. */
export interface Tool {
  readonly launcher: string;
  /** For `VALGRIND_LIB`. */
  readonly folder: string;
}

const LIBRARY_FOLDERS = ["lib/x86_64-linux-gnu/valgrind", "lib64/valgrind", "lib/valgrind"];
const CORE = "libcoregrind-amd64-linux.a";
const EXECUTABLE = "pmukit-amd64-linux";

const FLAGS = [
  ...["-O2", "-std=gnu11", "-fno-strict-aliasing", "-fno-builtin", "-fno-stack-protector", "-fno-pie"],
  ...["-DVGA_amd64=1", "-DVGO_linux=1", "-DVGP_amd64_linux=1", "-DVGPV_amd64_linux_vanilla=1"],
  ...["-static", "-no-pie", "-nodefaultlibs", "-nostartfiles", "-u", "_start", "-Wl,--build-id=none"],
  "-Wl,-Ttext-segment=0x58000000",
];

const missing = (what: string): TraceError =>
  new TraceError(
    [
      `Tracing a program needs ${what}. Install with:`,
      "  sudo apt install valgrind gcc                  (Debian, Ubuntu)",
      "  sudo dnf install valgrind valgrind-devel gcc   (Fedora, RHEL)",
    ].join("\n"),
  );

/** Finds the tool in the user's cache, compiling it first if this source and this Valgrind have not met yet. */
export function buildTool(source: string, env: NodeJS.ProcessEnv): Tool {
  if (process.platform !== "linux" || process.arch !== "x64")
    throw new TraceError("Programs can be traced only on x86-64 Linux.");
  const command = which("valgrind", env);
  if (!command) throw missing("Valgrind, which is not in PATH");
  const valgrind = realpathSync(command);
  const prefix = dirname(dirname(valgrind));
  const headers = join(prefix, "include/valgrind");
  const libraries = LIBRARY_FOLDERS.map((name) => join(prefix, name)).find((at) =>
    existsSync(join(at, CORE)),
  );
  if (!libraries || !existsSync(join(headers, "pub_tool_tooliface.h")))
    throw missing(`Valgrind's headers and static libraries, which are not under ${prefix}`);

  const { size, mtimeMs } = statSync(join(libraries, CORE));
  const hash = createHash("sha256").update([libraries, size, mtimeMs, ...FLAGS].join(" "));
  for (const name of readdirSync(source)) hash.update(readFileSync(join(source, name)));
  const cache = resolve(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "pmukit");
  let folder = join(cache, `tracer-${hash.digest("hex").slice(0, 16)}`);
  if (!existsSync(join(folder, EXECUTABLE))) {
    folder = writable(folder);
    compile(source, headers, libraries, folder, env);
  }
  // Debian's valgrind is a script that changes the program's environment before it starts the real launcher.
  return { launcher: existsSync(`${valgrind}.bin`) ? `${valgrind}.bin` : valgrind, folder };
}

/** A container often has no home to write in. The tool then lasts only as long as this process. */
function writable(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    const temporary = mkdtempSync(join(tmpdir(), "pmukit-"));
    process.once("exit", () => rmSync(temporary, { recursive: true, force: true }));
    return temporary;
  }
}

/** A function named `__wrap_X` is linked in place of Valgrind's `X`. */
function wrapFlags(sources: readonly string[]): string[] {
  const names = sources.flatMap((path) => readFileSync(path, "utf8").match(/(?<=\b__wrap_)\w+/g) ?? []);
  return [...new Set(names)].map((name) => `-Wl,--wrap=${name}`);
}

/** Builds aside and then renames, so that first runs at the same time never see half a tool. */
function compile(
  source: string,
  headers: string,
  libraries: string,
  folder: string,
  env: NodeJS.ProcessEnv,
): void {
  const compiler = ["cc", "gcc", "clang"].map((name) => which(name, env)).find(Boolean);
  if (!compiler) throw missing("a C compiler on the first run, and none is in PATH");
  const scratch = mkdtempSync(join(folder, "building-"));
  try {
    const archives = [CORE, "libvex-amd64-linux.a", "libgcc-sup-amd64-linux.a"].map((name) =>
      join(libraries, name),
    );
    const sources = readdirSync(source).flatMap((name) => (name.endsWith(".c") ? join(source, name) : []));
    const inputs = [...wrapFlags(sources), ...sources, ...archives.filter(existsSync), "-lgcc"];
    const built = join(scratch, EXECUTABLE);
    const { status, stderr, error, signal } = spawnSync(
      compiler,
      [...FLAGS, "-I", headers, "-o", built, ...inputs],
      {
        env: { ...env, TMPDIR: scratch },
        encoding: "utf8",
        stdio: ["ignore", "ignore", "pipe"],
      },
    );
    if (status !== 0) {
      const output = error?.message ?? signal ?? stderr.trimEnd().split("\n").slice(0, 20).join("\n");
      throw new TraceError(`${compiler} could not compile the tracer against Valgrind:\n${output}`);
    }
    renameSync(built, join(folder, EXECUTABLE));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
