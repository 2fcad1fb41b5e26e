import {
  InputError,
  isSampling,
  type Machine,
  PERF_SAMPLE,
  PERF_SAMPLE_BRANCH,
  PERF_TYPE,
  type Pmu,
} from "@pmukit/perf-core";
import { PerfDataFile } from "@pmukit/perf-data";
import { optionCount, optionValue, type PerfCommand, Rejection, type Selector } from "@pmukit/perf-tool";
import { accuracyOf, notesOn, type Opened, Recording, TracedEvents } from "@pmukit/runner";
import type { Command } from "commander";
import { type ChosenMachine, chooseMachine } from "../machine.ts";
import { safe } from "../terminal.ts";
import { addPerfArguments, readArguments } from "../traced/arguments.ts";
import { say, Workload } from "../traced/workload.ts";

const HELP = `  -e, --event LIST          events to sample (default: cycles)
  -c, --count N             a sample every N events
  -F, --freq N              N samples a simulated second (default: 4000)
  -b, --branch-any          record taken branches with each sample
  -j, --branch-filter LIST  record only some, such as any_call,u
  --call-graph lbr          record call stacks
  -o, --output FILE         where to write (default: perf.data)
  -i, --no-inherit          leave out threads and children
  -q, --quiet               print no summary`;

/** Those from `mmap-pages` on concern machinery that is not there, and so change nothing. */
const ACCEPTED =
  `event pfm-events all-user count freq strict-freq branch-any branch-filter call-graph g output no-inherit
  period sample-cpu quiet no-buildid buildid-all timestamp mmap-pages no-buildid-cache no-buffering no-bpf-event
  per-thread verbose`.split(/\s+/);

export function define(command: Command): void {
  addPerfArguments(command, HELP).action(async (words: string[]) => {
    const perf = readArguments(command, words, ACCEPTED);
    process.exitCode = await record(perf, await chooseMachine(command.opts()));
  });
}

/** Hardware beside the core PMU, such as Branch Monitoring, has no period: it writes a sample when it trips. */
const trips = (pmu: Pmu | undefined): boolean => pmu?.kind !== "core" && pmu?.type !== PERF_TYPE.SOFTWARE;

/** Each sample is taken out of its buffer at once, so that the file is in the order of time. */
function forRecording(selector: Selector, machine: Machine): Selector {
  const attr = { ...selector.attr, wakeup_events: 1 };
  if (!trips(machine.pmus.find(({ name }) => name === selector.pmu))) return { ...selector, attr };
  const sample_type = (attr.sample_type ?? 0) | PERF_SAMPLE.PERIOD;
  return { ...selector, attr: { ...attr, sample_period: 0, sample_freq: 0, sample_type } };
}

/** Refuses a recording that could not hold what was asked for, before the program is run for nothing. */
function check({ machine, session }: Opened): void {
  const problems: string[] = [];
  let usable = 0;
  for (const counter of session.counters) {
    const { name, events } = counter;
    const [event] = events;
    if (event && !isSampling(event.attr) && !trips(event.pmu)) continue;
    const { sample_type = 0, branch_sample_type = 0 } = counter.attr;
    if (sample_type & PERF_SAMPLE.CALLCHAIN && !(branch_sample_type & PERF_SAMPLE_BRANCH.CALL_STACK))
      throw new InputError(
        "The program's stack is not traced, so call graphs need --call-graph lbr, without -b or -j.",
      );
    const obstacle = event && machine.obstacle(event);
    if (accuracyOf(counter) === "absent") problems.push(`${name} is not modelled, so it gives no samples.`);
    else if (obstacle && event.leader.state === "error")
      problems.push(`${name} never runs: ${obstacle.reason}.`);
    else usable++;
  }
  if (usable === 0)
    throw new Rejection(
      "no-samples",
      `${problems.join("\n")}\nSample instructions, cycles or an event of branches.`,
    );
  problems.forEach(say);
}

async function record(perf: PerfCommand, setup: ChosenMachine): Promise<number> {
  const events = await TracedEvents.select(perf, setup, forRecording);
  const trial = events.rehearse();
  check(trial);
  const quiet = optionCount(perf, "quiet") > 0;
  if (!quiet) notesOn(trial).forEach(say);
  const workload = new Workload(perf.program);
  const file = new PerfDataFile(optionValue(perf, "output") ?? "perf.data");
  let recording: Recording | undefined;
  try {
    const status = await workload.run(
      (event) => {
        recording ??= new Recording(events.open(event.thread.pid), file, !optionCount(perf, "no-buildid"));
        recording.handle(event);
      },
      () => `, ${recording?.writer.samples ?? 0} samples`,
    );
    if (!recording) {
      say(`The program ended before any of it was traced, so ${file.path} was not written.`);
      return status;
    }
    recording.finish(`${setup.model.title}, modelled by pmukit`, ["pmukit", ...process.argv.slice(2)]);
    file.commit();
    recording.execution.notes.forEach(say);
    if (setup.notice && !quiet) say(setup.notice);
    const { size, samples } = recording.writer;
    const summary = `Captured and wrote ${(size / 2 ** 20).toFixed(3)} MB ${safe(file.path)} (${samples} samples)`;
    if (!quiet) process.stderr.write(`[ pmukit record: ${summary} ]\n`);
    return status;
  } finally {
    file.discard();
  }
}
