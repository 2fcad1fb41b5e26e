import { isInputError } from "@pmukit/perf-core";
import { isRejection } from "@pmukit/perf-tool";
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { EXIT, safeLines, warn } from "./terminal.ts";

/** A file under commands/. It gives the command its arguments, its options and its action. */
interface CommandModule {
  define(command: Command): void;
}

/** Only the command that is asked for is loaded, which keeps start-up short. */
const COMMANDS: readonly [name: string, summary: string, load: () => Promise<CommandModule>][] = [
  [
    "explain",
    "what a perf command will do on a CPU, why, and how to fix it",
    () => import("./commands/explain.ts"),
  ],
  ["stat", "count a real program's events on a modelled PMU", () => import("./commands/stat.ts")],
  ["record", "sample a real program into perf.data, with its branches", () => import("./commands/record.ts")],
  ["run", "give any program a modelled PMU, through perf_event_open", () => import("./commands/run.ts")],
  [
    "profile",
    "charge every instruction of a real program to its function and line",
    () => import("./commands/profile.ts"),
  ],
  [
    "diff",
    "what changed between two profiles, and whether it is too much",
    () => import("./commands/diff.ts"),
  ],
  ["plan", "the perf command that measures some metrics or events best", () => import("./commands/plan.ts")],
  ["metrics", "what the counts that perf stat printed mean", () => import("./commands/metrics.ts")],
  ["list", "the models, events, metrics or variants that there are", () => import("./commands/list.ts")],
  ["capture", "this host's facts as text, for --machine elsewhere", () => import("./commands/capture.ts")],
  ["replay", "play system-call steps, and print the state after each", () => import("./commands/replay.ts")],
];

async function main(args: readonly string[]): Promise<void> {
  const program = new Command("pmukit")
    .description("Linux's perf_events, without the PMU")
    .version(manifest.version)
    .enablePositionalOptions()
    .configureOutput({ outputError: (text, write) => write(safeLines(text.replace(/^error:/, "pmukit:"))) })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.badInput));
  const wanted = args[0] === "help" ? args[1] : args[0];
  // The others are needed only to be listed, or suggested.
  const named = COMMANDS.filter(([name]) => name === wanted);
  for (const [name, summary, load] of named.length > 0 ? named : COMMANDS) {
    const command = program.command(name).description(summary);
    if (name === wanted) (await load()).define(command);
  }
  await program.parseAsync(args, { from: "user" });
}

function report(error: unknown): void {
  const { code, syscall, message, stack } = Object(error) as Partial<NodeJS.ErrnoException>;
  // A reader that has seen enough, such as head, is no fault.
  if (code === "EPIPE") process.exit();
  // What the system refuses, such as a missing file, is the user's to put right. Anything else is our fault.
  const expected = isInputError(error) || syscall !== undefined;
  process.exitCode = isRejection(error) ? EXIT.verdict : expected ? EXIT.badInput : EXIT.fault;
  warn(`pmukit: ${(expected ? message : stack) ?? String(error)}`);
}

// A stream reports its errors outside any command.
process.on("uncaughtException", (error) => {
  try {
    report(error);
  } finally {
    // Standard error may be the stream that cannot be written.
    process.exit();
  }
});
main(process.argv.slice(2)).catch(report);
