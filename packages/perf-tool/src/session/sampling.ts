import { PERF_SAMPLE, PERF_SAMPLE_BRANCH } from "@pmukit/perf-core";
import {
  optionCount,
  optionNumber,
  optionValue,
  optionValues,
  type PerfCommand,
} from "../command/command.ts";
import { brief, didYouMean, nearest, Rejection } from "../errors.ts";
import type { Draft } from "../events/selector.ts";

const DEFAULT_FREQUENCY = 4000;
/** The initial value of `perf_event_max_sample_rate`, to which perf lowers `-F`. */
const MAX_FREQUENCY = 100_000;
const MAX_STACK_DUMP = 65_528;
const B = PERF_SAMPLE_BRANCH;
const CALL_STACK = B.USER | B.CALL_STACK | B.NO_FLAGS | B.NO_CYCLES | B.HW_INDEX;

const BRANCH_FILTERS = new Map(
  Object.entries({
    u: B.USER,
    k: B.KERNEL,
    hv: B.HV,
    any: B.ANY,
    any_call: B.ANY_CALL,
    any_ret: B.ANY_RETURN,
    ind_call: B.IND_CALL,
    abort_tx: B.ABORT_TX,
    in_tx: B.IN_TX,
    no_tx: B.NO_TX,
    cond: B.COND,
    ind_jmp: B.IND_JUMP,
    call: B.CALL,
    no_flags: B.NO_FLAGS,
    no_cycles: B.NO_CYCLES,
    save_type: B.TYPE_SAVE,
    stack: B.CALL_STACK,
    hw_index: B.HW_INDEX,
    priv: B.PRIV_SAVE,
    counter: B.COUNTERS,
  }),
);

function branchFilter(text: string): number {
  let filter = 0;
  const words = text.split(",");
  for (const word of words) {
    const bit = BRANCH_FILTERS.get(word.toLowerCase());
    if (bit === undefined) {
      const names = nearest(word, BRANCH_FILTERS.keys());
      const to = names.map((name) => words.map((other) => (other === word ? name : other)).join(","));
      const hint = didYouMean(names) || ` The filters are ${[...BRANCH_FILTERS.keys()].join(", ")}.`;
      throw new Rejection("branch-filter", `There is no branch filter "${brief(word)}".${hint}`, "", {
        from: text,
        to,
      });
    }
    filter |= bit;
  }
  // Privilege levels alone are dropped for "any".
  return filter & ~B.PLM_ALL ? filter : B.ANY;
}

function callGraph(text: string): string {
  const [mode = "", size = "8192"] = text.split(",");
  if (mode === "dwarf" && !(Number(size) > 0 && Number(size) <= MAX_STACK_DUMP) && !size.includes("$"))
    throw new Rejection(
      "option",
      `A stack dump has from 1 to ${MAX_STACK_DUMP} bytes, not "${brief(size)}".`,
    );
  if (["fp", "dwarf", "lbr", "no"].includes(mode)) return mode;
  throw new Rejection("option", `A call graph is fp, dwarf or lbr, not "${brief(mode)}".`);
}

/** The period or the frequency that the options ask for; the other is 0. */
function pace(command: PerfCommand): { period: number; frequency: number } {
  const period = optionNumber(command, "count");
  const frequency = optionValue(command, "freq") === "max" ? MAX_FREQUENCY : optionNumber(command, "freq");
  if (period !== undefined && frequency !== undefined)
    throw new Rejection(
      "period-and-frequency",
      "perf record takes a period (-c) or a frequency (-F), not both.",
    );
  if (frequency === 0) throw new Rejection("option", "The frequency cannot be 0.");
  if ((frequency ?? 0) > MAX_FREQUENCY && optionCount(command, "strict-freq"))
    throw new Rejection(
      "sample-rate",
      `${frequency} Hz is above perf_event_max_sample_rate, ${MAX_FREQUENCY} Hz.`,
    );
  return period
    ? { period, frequency: 0 }
    : { period: 0, frequency: Math.min(frequency ?? DEFAULT_FREQUENCY, MAX_FREQUENCY) };
}

/** Gives each event what `perf record`'s options and its own terms say about sampling. */
export function configureSampling(command: PerfCommand, events: readonly Draft[]): void {
  const { period, frequency } = pace(command);
  const filters = [
    ...optionValues(command, "branch-filter"),
    ...(optionCount(command, "branch-any") ? ["any"] : []),
  ];
  if (filters.length > 1)
    throw new Rejection("two-branch-filters", "perf record takes -b or one -j, not both.");
  const branches = filters[0] === undefined ? 0 : branchFilter(filters[0]);
  const graph = callGraph(optionValue(command, "call-graph") ?? (optionCount(command, "g") ? "fp" : "no"));
  const everyCpu =
    optionCount(command, "all-cpus") + optionCount(command, "cpu") + optionCount(command, "sample-cpu");

  for (const event of events) {
    const { attr, sampling } = event;
    const listed = period || sampling.freq ? undefined : sampling.listedPeriod;
    attr.sample_period = sampling.period ?? listed ?? (sampling.freq ? 0 : period);
    attr.sample_freq = attr.sample_period ? 0 : (sampling.freq ?? frequency);
    if (listed && !sampling.period && optionCount(command, "freq"))
      event.warning = `-F does not reach ${event.name}: perf keeps the period in the vendor's list, ${listed}. Add the term freq= to the event.`;

    const mode = sampling["call-graph"] === undefined ? graph : callGraph(sampling["call-graph"]);
    const { branch_type: own } = sampling;
    let filter = own === undefined ? branches : own === "no" ? 0 : branchFilter(own);
    if (mode === "lbr" && !branches && !attr.exclude_user) filter = CALL_STACK;
    else if (mode === "lbr")
      event.warning = `perf falls back from LBR call stacks to frame pointers, since ${branches ? "the LBR is recording branches" : "they cover only user code"}.`;
    if (mode !== "no" && optionCount(command, "user-callchains")) attr.exclude_callchain_kernel = true;
    attr.branch_sample_type = filter;
    attr.sample_type =
      PERF_SAMPLE.IP |
      PERF_SAMPLE.TID |
      PERF_SAMPLE.TIME |
      (attr.sample_freq || optionCount(command, "period") ? PERF_SAMPLE.PERIOD : 0) |
      (everyCpu ? PERF_SAMPLE.CPU : 0) |
      (events.length > 1 ? PERF_SAMPLE.IDENTIFIER : 0) |
      (optionCount(command, "data") ? PERF_SAMPLE.ADDR | PERF_SAMPLE.DATA_SRC : 0) |
      (optionCount(command, "sample-mem-info") ? PERF_SAMPLE.DATA_SRC : 0) |
      (optionCount(command, "phys-data") ? PERF_SAMPLE.PHYS_ADDR : 0) |
      (optionCount(command, "weight") ? PERF_SAMPLE.WEIGHT_STRUCT : 0) |
      (event.sampleRead ? PERF_SAMPLE.READ : 0) |
      (mode === "no" ? 0 : PERF_SAMPLE.CALLCHAIN) |
      (filter ? PERF_SAMPLE.BRANCH_STACK : 0);
    if (event.preciseMax) attr.precise_ip = 3;
  }
  leaveOneSampler(events);
}

/** In a `:S` group one event samples and the rest are only read. Slots cannot sample for its metrics. */
function leaveOneSampler(events: readonly Draft[]): void {
  let sampler: Draft | undefined;
  for (const [index, event] of events.entries()) {
    const leader = event.leader ?? event;
    if (!leader.sampleRead) continue;
    if (leader === event) {
      const next = events[index + 1];
      const passes = (leader.topdown || /mem-loads-aux/.test(leader.name)) && next?.leader === leader;
      sampler = passes ? next : leader;
    }
    if (event === sampler || event.sampling.period || event.sampling.freq || event.sampling.listedPeriod)
      continue;
    event.attr.sample_period = event.attr.sample_freq = 0;
  }
}
