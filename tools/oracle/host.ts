// What the recorder needs of the computer that it runs on.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { InputError } from "@pmukit/perf-core";
import type { StandIn } from "./machines.ts";

/** npm runs a script in the project's root, but a user's paths are meant from where they typed them. */
export const userPath = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

/** Holds the kernel's source, the built kernel and perf. */
export const WORK = userPath(process.env.ORACLE ?? join(homedir(), ".cache/pmukit-oracle"));
export const LINUX = join(WORK, "linux");
export const PERF = join(WORK, "perf");
/** Another architecture's programs, as Debian would install them. */
export const FOREIGN = join(WORK, "foreign");

export const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, "utf8") : "");

/** Such as `6.12`. */
export function kernelVersion(): string {
  const [, major, minor] =
    /^VERSION = (\d+)\nPATCHLEVEL = (\d+)/m.exec(textOf(join(LINUX, "Makefile"))) ?? [];
  return `${major}.${minor}`;
}

/** The start of a recording: all that pmukit needs to boot the same machine. */
export const heading = ({ name, model, smt, facts }: StandIn, id: string): object => ({
  id: `${name}/${id}`,
  model,
  kernel: kernelVersion(),
  ...facts,
  smt,
});

/** Runs a program to its end and gives its output. Its errors go to the terminal. */
export function run(
  [program, ...args]: readonly [string, ...string[]],
  options: { cwd?: string; input?: string; timeout?: number } = {},
): Buffer {
  const { status, error, stdout } = spawnSync(program, args, {
    ...options,
    stdio: ["pipe", "pipe", "inherit"],
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) throw new InputError(`${program} failed: ${error?.message ?? `exit status ${status}`}.`);
  return stdout;
}

/** Names every one of these Debian packages that is not installed. Other systems are left to find out by trying. */
export function needPackages(names: readonly string[]): void {
  const { stdout, error } = spawnSync("dpkg-query", [
    "-W",
    "-f",
    `\${Package} \${db:Status-Status}\n`,
    ...names,
  ]);
  if (error) return;
  const installed = `${stdout}`.split("\n");
  const missing = names.filter((name) => !installed.includes(`${name} installed`));
  if (missing.length > 0)
    throw new InputError(`Packages are missing. Run: sudo apt-get install ${missing.join(" ")}`);
}
