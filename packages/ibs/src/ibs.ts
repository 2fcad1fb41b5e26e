import { type EventAttr, PERF_TYPE, type PerfEvent, type Pmu, type Refusal, refuse } from "@pmukit/perf-core";
import type { Board } from "@pmukit/silicon";
import { IbsPmu } from "./ibs-pmu.ts";
import { FETCH, type IbsGeneration, OP, OP_CTL } from "./registers.ts";

/** A machine's IBS. */
export interface Ibs {
  /** `ibs_fetch` and `ibs_op`; none if the host lacks IBS, as guests do. */
  readonly pmus: readonly Pmu[];
  /** For the core PMU's driver: the attributes with which `ibs_op` is to have a precise event, or why it cannot. */
  precise(event: PerfEvent): EventAttr | Refusal;
}

/** Linux hands these out at boot; tools read them from sysfs. */
const [FETCH_TYPE, OP_TYPE] = [8, 9];

/** The core PMU's events that `ibs_op` can stand for: generic cycles, raw cycles and retired ops. */
const EQUIVALENTS = [
  { type: PERF_TYPE.HARDWARE, config: 0n, mode: 0n },
  { type: PERF_TYPE.RAW, config: 0x76n, mode: 0n },
  { type: PERF_TYPE.RAW, config: 0xc1n, mode: OP_CTL.COUNT_OPS },
];
const MOST_PRECISE = 2;

function precise({ attr }: PerfEvent): EventAttr | Refusal {
  if (attr.precise_ip > MOST_PRECISE)
    return refuse(
      "EOPNOTSUPP",
      "ibs-level",
      "on AMD, precise events go to IBS, which has only the levels p and pp",
      "Use :pp",
    );
  const match = EQUIVALENTS.find(({ type, config }) => type === attr.type && config === attr.config);
  if (match) return { ...attr, type: OP_TYPE, config: match.mode };
  return refuse(
    "ENOENT",
    "ibs-event",
    "on AMD, precise events go to IBS, which samples only cycles and retired ops (r0c1)",
    "Drop the p modifier to use the core counters",
  );
}

/** AMD's instruction-based sampling for one machine. */
export function ibs(board: Board, generation: IbsGeneration): Ibs {
  const pmus = board.host.ibs
    ? [new IbsPmu(board, FETCH, generation, FETCH_TYPE), new IbsPmu(board, OP, generation, OP_TYPE)]
    : [];
  return { pmus, precise };
}
