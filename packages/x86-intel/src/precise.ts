// What opening a precise event involves. The PEBS facility and unit take over once it runs.
import {
  type Attr,
  hasBranchStack,
  isSampling,
  PERF_SAMPLE,
  PERF_SAMPLE_BRANCH,
  type Refusal,
  refuse,
} from "@pmukit/perf-core";
import { type Constraint, type CounterSet, EVTSEL, matches, type X86Event } from "@pmukit/x86";
import type { Pebs } from "./generation.ts";
import { ADAPTIVE_PEBS } from "./probe.ts";

const CYCLES = 0x003c;
const LOAD_LATENCY = 0x01cd;
const LOADS_AUX = 0x8203;
const { ANY, USER, KERNEL } = PERF_SAMPLE_BRANCH;

/** The LBR filter with which Linux winds a precise address back on CPUs before Haswell. */
export const windBackFilter = (attr: Attr): number =>
  ANY | (attr.exclude_user ? 0 : USER) | (attr.exclude_kernel ? 0 : KERNEL);

/** Whether the record lacks the sampled instruction's address, which this event wants. */
export const windsBack = (attr: Attr, { format }: Pebs): boolean => attr.precise_ip >= 2 && format < 2;

/** The checks that come before a precise event is encoded. */
export function checkPrecise(attr: Attr, pebs: Pebs, levels: number): Refusal | undefined {
  if (attr.precise_ip > levels) {
    const reason = `this CPU is precise only up to level ${levels}`;
    return refuse("EOPNOTSUPP", "precise-level", reason, `Use :${"p".repeat(levels)} or :P`);
  }
  if (!isSampling(attr))
    return refuse(
      "EINVAL",
      "precise-counting",
      "only an event that samples can be precise",
      "Drop the p modifier",
    );
  const filter = attr.branch_sample_type & (ANY | USER | KERNEL);
  if (!windsBack(attr, pebs) || !hasBranchStack(attr) || filter === windBackFilter(attr)) return undefined;
  const reason = "before Haswell, :pp needs the LBR to hold every branch at the event's own privilege levels";
  return refuse("EOPNOTSUPP", "precise-branch-filter", reason, "Use :p, or the branch filter any");
}

/** Gives a precise event its encoding and its row. `countersOf` says what a row, or the ordinary table, allows. */
export function usePebs(
  { attr, hw }: X86Event,
  { format, architectural, cycles, constraints, pdist, weighted }: Pebs,
  countersOf: (row: Constraint | undefined) => CounterSet,
): Refusal | undefined {
  const standIn = cycles?.[attr.precise_ip === 3 ? 1 : 0];
  if (standIn && (hw.encoding & EVTSEL.RAW) === CYCLES) hw.encoding += standIn - CYCLES;
  // The record's buffer interrupts instead of the counter.
  hw.control += (format >= 4 && !architectural ? ADAPTIVE_PEBS : 0) - EVTSEL.INT;
  hw.constraint = constraints.find((row) => matches(row, hw.encoding));
  if (!hw.constraint && format < 4) {
    const reason = "PEBS cannot sample this event on this CPU, or not with edge, any, inv or cmask set";
    return refuse("EINVAL", "pebs-event", reason, "Drop the p modifier");
  }
  const row = attr.precise_ip === 3 ? pdist?.find((candidate) => matches(candidate, hw.encoding)) : undefined;
  if (row)
    hw.constraint = {
      name: row.name,
      counters: row.narrows ? row.counters & countersOf(hw.constraint) : row.counters,
    };
  if (row && !row.narrows) hw.sharing = row.early ? "skips" : "tries";
  const hasWeight = attr.sample_type & (PERF_SAMPLE.WEIGHT | PERF_SAMPLE.WEIGHT_STRUCT);
  if (hasWeight && weighted && matches(weighted, hw.encoding))
    hw.constraint = attr.precise_ip === 3 ? { name: `${weighted.name} at :ppp`, counters: 0 } : weighted;
  return undefined;
}

/** Golden Cove tells where a load's data came from only while an auxiliary event counts beside it. */
export function checkLoadsAux(event: X86Event): Refusal | undefined {
  const { attr, leader, pmu } = event;
  const codeOf = ({ config }: Attr): number => Number(config & 0xffffn);
  if (attr.type !== pmu.type || !(attr.sample_type & PERF_SAMPLE.DATA_SRC) || codeOf(attr) !== LOAD_LATENCY)
    return undefined;
  if ([leader, ...leader.siblings].some((member) => codeOf(member.attr) === LOADS_AUX)) return undefined;
  const reason =
    "this CPU finds the data source of a load only if mem-loads-aux comes before it in its group";
  return refuse("ENODATA", "mem-loads-aux", reason, "Put it in a group that mem-loads-aux leads");
}
