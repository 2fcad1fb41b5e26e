import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe } from "vitest";

const isInstalled = (name: string) =>
  (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, name)));

/** A suite that traces programs. Where Valgrind or one of `others` is absent it is skipped, and says which. */
export function describeTracing(title: string, others: string[], body: () => void) {
  const missing = ["valgrind", "cc", ...others].filter((name) => !isInstalled(name));
  if (process.platform !== "linux" || process.arch !== "x64") missing.push("x86-64 Linux");
  if (missing.length > 0) describe.skip(`${title} (needs ${missing.join(", ")})`, body);
  else describe(title, body);
}

/** The interpreter itself, since `python3` in PATH may be a script that starts it. */
export const python = () =>
  execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();

/** A folder that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "pmukit-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

const FLAGS = {
  step: ["-O1"],
  branchy: ["-O1", "-static", "-nostdlib", "-fno-stack-protector", "-mno-red-zone", "-fno-pie", "-no-pie"],
  scenes: ["-O1", "-pthread", "-ldl"],
  habits: ["-O1", "-pthread"],
  flags: ["-O1"],
  floats: ["-O1", "-frounding-math", "-pthread", "-lm"],
  hot: ["-O2", "-g", "-fpie", "-pie"],
};

/** Compiles a fixture into the folder, once. */
export function compiled(folder: string, name: keyof typeof FLAGS) {
  const path = join(folder, name);
  if (!existsSync(path)) execFileSync("cc", [fixture(`${name}.c`), "-o", path, ...FLAGS[name]]);
  return path;
}

/** Whether a process is there and more than a zombie. */
export function isRunning(pid: number) {
  try {
    return !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

export interface Step {
  address: number;
  kind: string;
  taken: boolean;
}

const ZERO_FLAG = 0x40;

/** Each instruction that the CPU really executes, found by single-stepping and named by objdump. */
export function singleStep(folder: string, program: string): Step[] {
  const run = (name: string, ...args: string[]) =>
    execFileSync(name, args, { encoding: "utf8", maxBuffer: 2 ** 28 });
  const listing = [...run("objdump", "-d", "-w", program).matchAll(/^ +([\da-f]+):\t([\da-f ]+)\t(.*)$/gm)];
  const code = new Map(
    listing.map(([, at = "", bytes = "", text = ""]) => {
      const address = Number.parseInt(at, 16);
      return [address, { text, end: address + bytes.trim().split(" ").length }];
    }),
  );
  const steps = run(compiled(folder, "step"), program)
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map((field) => Number.parseInt(field, 16)));
  return steps.flatMap(([address = 0, flags = 0], index) => {
    const { text = "", end = 0 } = code.get(address) ?? {};
    const next = steps[index + 1]?.[0];
    // The CPU stops after each turn of a REP instruction, but retires it once.
    if (text.startsWith("rep") && next === address) return [];
    const toNext = text.includes(` ${end.toString(16)} <`);
    const kinds: [RegExp, string][] = [
      [/^jmp +\*/, "indirect-jump"],
      [/^jmp/, "jump"],
      [/^call +\*/, "indirect-call"],
      [/^call/, toNext ? "zero-length-call" : "call"],
      [/^ret/, "return"],
      [/^syscall/, "syscall"],
      [/^(j|loop)/, "conditional"],
    ];
    const kind = kinds.find(([pattern]) => pattern.test(text))?.[1] ?? "none";
    const holds = toNext ? text.startsWith("je") === ((flags & ZERO_FLAG) !== 0) : next !== end;
    return { address, kind, taken: kind === "conditional" ? holds : kind !== "none" };
  });
}
