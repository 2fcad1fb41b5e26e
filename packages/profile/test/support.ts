import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { functionsOf, Profiler } from "@pmukit/profile";
import { Tracer } from "@pmukit/tracer";
import { scratchFolder } from "../../tracer/test/support.ts";

export { describeTracing, python } from "../../tracer/test/support.ts";

export const scratch = scratchFolder();
export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/** Compiles a fixture under a name of its own, once. */
export function built(name, source, ...flags) {
  const path = join(scratch, name);
  if (existsSync(path)) return path;
  const compiler = source.endsWith(".cc") ? "c++" : "cc";
  const env = { ...process.env, GOCACHE: join(scratch, "go-cache") };
  if (source.endsWith(".go")) execFileSync("go", ["build", "-o", path, fixture(source)], { env });
  else execFileSync(compiler, ["-O2", "-pthread", fixture(source), "-o", path, ...flags]);
  return path;
}

export async function profile(command, options = {}, listener = (_) => {}) {
  const profiler = new Profiler(options);
  await new Tracer(command).run((event) => {
    profiler.handle(event);
    listener(event);
  }, profiler.tracing);
  return profiler.finish({ command, model: "skylakex" });
}

export const own = (counted) =>
  Object.fromEntries(functionsOf(counted).map(({ name, self }) => [name, self[0]]));

export const work = () => built("work", "work.c", "-g");
export const slower = () => built("slow", "work.c", "-g", "-DSLOWER");
export const stacks = () => built("stacks", "stacks.cc", "-fomit-frame-pointer", "-fcf-protection=none");

/** Each way in which the fixture reaches its probe, with the callers up to `main` or the start of a stack. */
export const TRUE_STACKS = [
  "after_alloca grower main",
  "after_fiber hopper main",
  "after_handler signalled main",
  "after_longjmp setter main",
  "after_padding padder main",
  "after_setcontext marker main",
  "after_siglongjmp escaper main",
  "after_switch scheduler main",
  "after_throw catcher main",
  "fiber_resumed fiber",
  "in_coroutine coroutine",
  "in_fiber fiber",
  "in_handler handler signalled main",
  "in_thread thread_main",
  "interpreted interpreter main",
  "migrated traveller journey",
  "resumed yielder coroutine",
  "tail_called main",
];

export const goroutines = () => built("goroutines", "goroutines.go");
export const GO_STACKS = [
  "castor",
  "grown",
  "pollux",
  "preempted",
  "received",
  "recovered",
  "shrunk",
  "started",
].map((name) => `${name} task`);

/** The distinct stacks of Go's probe, without the closures and the runtime's own. A twin may lose its caller, but not gain another. */
export const probedInGo = (all: string[][]) =>
  probed(all.map((names) => names.flatMap((name) => /^main\.(\w+)$/.exec(name)?.[1] ?? []))).filter(
    (stack) => stack !== "castor" && stack !== "pollux",
  );

/** The distinct stacks of the probe, in that form. */
export const probed = (all: string[][]) =>
  [
    ...new Set(
      all
        .filter(([leaf]) => leaf === "probe")
        .map((names) =>
          names
            .slice(1)
            .join(" ")
            .replace(/(?<=main) .*/, ""),
        ),
    ),
  ].sort();
