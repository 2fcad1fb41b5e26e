import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compiled, scratchFolder } from "../../../packages/tracer/test/support.ts";

export { describeTracing, isRunning, python, singleStep } from "../../../packages/tracer/test/support.ts";

export const CLI = fileURLToPath(new URL("../dist/main.cjs", import.meta.url));
export const scratch = scratchFolder();
export const program = (name: Parameters<typeof compiled>[1]) => compiled(scratch, name);
export const freshFolder = () => mkdtempSync(join(scratch, "case-"));

interface Options {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
}

/** Starts `pmukit OPTIONS -- COMMAND` in a process group of its own. Skylake is the model unless one is named. */
export function start(options: string, command: string[], { cwd = freshFolder(), env, input }: Options = {}) {
  const [name = "", ...rest] = options.split(" ");
  const child = spawn(process.execPath, [CLI, name, "--model", "skylakex", ...rest, "--", ...command], {
    cwd,
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, LC_ALL: "C", ...env },
    detached: true,
  });
  child.stdin.end(input);
  const text = { stdout: "", stderr: "" };
  child.stdout.setEncoding("latin1").on("data", (data) => {
    text.stdout += data;
  });
  child.stderr.on("data", (data) => {
    text.stderr += data;
  });
  const ended = once(child, "close").then(([status]) => ({ ...text, status, cwd }));
  /** The pid that the `forever` scene prints once it is under way. */
  const running = async () => Number((await once(child.stdout, "data"))[0]);
  return { child, ended, running };
}

export const pmukit = (...args: Parameters<typeof start>) => start(...args).ended;

/** Runs a tool in a folder, and gives what it printed. */
export const tool = (cwd: string, line: string) =>
  execFileSync("sh", ["-ec", line], { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
