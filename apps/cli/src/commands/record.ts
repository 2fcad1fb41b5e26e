import { PerfDataFile } from "@pmukit/perf-data";
import { optionCount, optionValue, type PerfCommand } from "@pmukit/perf-tool";
import type { Command } from "commander";
import { type ChosenMachine, chooseMachine } from "../machine.ts";
import { prepareRecording } from "../traced/advice.ts";
import { addPerfArguments, readArguments } from "../traced/arguments.ts";
import { announce, say } from "../traced/streams.ts";
import { Workload } from "../traced/workload.ts";

const HELP = `  -e, --event LIST          events to sample (default: cycles, an estimate)
  -c, --count N             a sample every N events
  -F, --freq N              N samples a simulated second (default: 4000)
  -b, --branch-any          record taken branches with each sample
  -j, --branch-filter LIST  record only some, such as any_call,u
  -g, --call-graph fp|dwarf record true call stacks; lbr for the hardware's own
  -d, --data; -W, --weight  record data addresses and levels; latencies
  -D, --delay MS            start after MS simulated milliseconds; also ranges, or -1 for --control
  --control fifo:CTL[,ACK]  obey enable, disable and stop from a pipe; also fd:CTL[,ACK]
  -o, --output FILE         where to write (default: perf.data)
  -i, --no-inherit          leave out threads and children
  -q, --quiet               print no summary`;

export function define(command: Command): void {
  addPerfArguments(command, HELP).action(async (words: string[]) => {
    const perf = readArguments(command, words);
    process.exitCode = await record(perf, await chooseMachine(command.opts()), command);
  });
}

async function record(perf: PerfCommand, setup: ChosenMachine, command: Command): Promise<number> {
  const recording = await prepareRecording(perf, setup, command);
  const quiet = optionCount(perf, "quiet") > 0;
  recording.problems.forEach(say);
  if (!quiet) recording.notes.forEach(say);
  const workload = new Workload(perf.program, {
    serve: { setup },
    progress: () => `, ${recording.samples} samples`,
  });
  const file = new PerfDataFile(optionValue(perf, "output") ?? "perf.data");
  try {
    const { status, warnings, size } = await recording.run(workload, file, {
      commandLine: ["pmukit", ...process.argv.slice(2)],
      ...(!quiet && { announce }),
    });
    warnings.forEach(say);
    if (size === 0) {
      say(`The program ended before any of it was traced, so ${file.path} was not written.`);
      return status;
    }
    file.commit();
    if (setup.notice && !quiet) say(setup.notice);
    const summary = `Captured and wrote ${(size / 2 ** 20).toFixed(3)} MB ${file.path} (${recording.samples} samples)`;
    if (!quiet) announce(`[ pmukit record: ${summary} ]`);
    return status;
  } finally {
    file.discard();
  }
}
