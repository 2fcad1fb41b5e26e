import { encodeProfile, Profiler } from "@pmukit/profile";
import { quantitiesOf } from "@pmukit/runner";
import { coreOf } from "@pmukit/silicon";
import type { Command } from "commander";
import { addMachineOptions, chooseMachine, collect, type MachineOptions } from "../machine.ts";
import { profilePage } from "../profiles/html.ts";
import { topOption } from "../profiles/options.ts";
import { outputFile } from "../profiles/output-file.ts";
import { renderProfile } from "../profiles/text.ts";
import { wrap } from "../terminal.ts";
import { Workload } from "../traced/workload.ts";

interface Options extends MachineOptions {
  readonly event?: readonly string[];
  readonly callGraph?: boolean;
  readonly only?: readonly string[];
  readonly collectAtStart?: boolean;
  readonly addr2line?: string;
  readonly output?: string;
  readonly html?: string;
  readonly top: number;
  readonly quiet?: boolean;
}

const EXAMPLES = `
Examples:
  pmukit profile -o base.pb.gz -- ./app
  pmukit profile -g --only run_benchmark --html profile.html -o new.pb.gz -- ./app
  pmukit profile -e instructions,L1-dcache-load-misses,cycles -o app.pb.gz -- ./app

Exit status: the program's, or 2 for bad input.`;

export function define(command: Command): void {
  addMachineOptions(command)
    .argument("<program...>", "the program, and its arguments")
    .option(
      "-e, --event <list>",
      "events to charge, all of them all the time (default: instructions)",
      collect,
    )
    .option("-g, --call-graph", "charge each to its whole call stack")
    .option("--only <function>", "count only while this function is on the stack", collect)
    .option("--collect-at-start", "the program's first CALLGRIND_TOGGLE_COLLECT stops counting")
    .option("--addr2line <program>", "read all lines with this addr2line, binutils' or LLVM's")
    .option("-o, --output <file>", "write the profile, as gzipped pprof")
    .option("--html <file>", "write a page with a flame graph, a table and the source")
    .addOption(topOption())
    .option("-q, --quiet", "print no table")
    .passThroughOptions()
    .addHelpText("after", EXAMPLES)
    .action(run);
}

async function run(program: readonly string[], options: Options): Promise<void> {
  const { output, html } = options;
  const setup = await chooseMachine(options);
  const events = options.event && (await quantitiesOf(options.event, setup));
  const writeProfile = output === undefined ? undefined : outputFile(output);
  const writePage = html === undefined ? undefined : outputFile(html, output === undefined ? [] : [output]);
  const profiler = new Profiler({
    events,
    core: coreOf(setup.model),
    stacks: options.callGraph,
    only: options.only,
    firstToggleStops: options.collectAtStart,
    addr2line: options.addr2line,
  });
  const { status, warnings, incomplete } = await new Workload(program, { serve: { setup } }).run(
    (event) => profiler.handle(event),
    profiler.tracing,
  );
  const notes = [...warnings, ...(status === 0 ? [] : [`The program ended with status ${status}.`])];
  const profile = await profiler.finish({ command: program, model: setup.model.name, notes, incomplete });
  writeProfile?.(encodeProfile(profile));
  writePage?.(profilePage(profile));
  process.exitCode = status;

  const estimates = new Set(profile.events.flatMap(({ estimate }) => estimate?.split("; ") ?? []));
  const basis =
    estimates.size > 0 ? [`Estimates are for ${profile.model}: ${[...estimates].join("; ")}.`] : [];
  const remarks = [...profile.notes, ...profile.unsteady.map(({ text }) => text)];
  const lines = options.quiet ? [] : ["", ...renderProfile(profile, options.top), ""];
  lines.push(...[...(options.quiet ? [] : basis), ...remarks].flatMap((text) => wrap(text, "# ")));
  process.stderr.write(lines.map((line) => `${line}\n`).join(""));
}
