// What one sampler offers to users, given the CPU and the kernel.
import type { KernelProfile, Sysfs } from "@pmukit/perf-core";
import { CAN, FETCH_CTL, type IbsGeneration, OP, OP_CTL, PERIOD_STEP, type Sampler } from "./registers.ts";

/** A threshold in `config1`, in cycles. */
export interface LatencyTerm {
  readonly name: "ldlat" | "fetchlat";
  readonly bits: number;
  readonly most: number;
}

export interface Features {
  readonly sysfs: Sysfs;
  /** The bits of `config` that may be set. */
  readonly configBits: bigint;
  /** Its events can follow a task. */
  readonly tasks: boolean;
  /** A second event in a group, and a branch stack, are turned down at open. */
  readonly vets: boolean;
  /** A period below the shortest is refused. Otherwise it is raised to that. */
  readonly refusesShort: boolean;
  readonly shortestPeriod: number;
  /** How an event may leave out the user or the kernel: not at all, with the `swfilt` term, or just by asking. */
  readonly privilege: "none" | "swfilt" | "hardware";
  readonly latency: LatencyTerm | undefined;
  /** On Zen 5 the latency filter works only on top of the one for L3 misses. */
  readonly latencyNeedsL3Miss: boolean;
  readonly streamingStores: boolean;
}

const LOAD_LATENCY: LatencyTerm = { name: "ldlat", bits: 12, most: 2048 };
const FETCH_LATENCY: LatencyTerm = { name: "fetchlat", bits: 11, most: 1920 };
const SHORTEST_OP_PERIOD = 0x90;

const bitOf = (mask: bigint): string => `config:${mask.toString(2).length - 1}`;

/**
 * The kernel's behaviours:
 * - `ibs/cpu-wide-only`: no event follows a task, and neither groups nor branch stacks are checked at open.
 * - `ibs/filters`: it knows the filters of Zen 5 and later, and can filter by privilege in software.
 * - `ibs/refuses-short-periods`: it does not raise a period that is too short, and `ibs_op`'s shortest is 144.
 */
export function featuresOf(
  sampler: Sampler,
  generation: IbsGeneration,
  { drivers }: KernelProfile,
): Features {
  const isOp = sampler === OP;
  const [tasks, filters, refusesShort] = [
    !drivers.includes("ibs/cpu-wide-only"),
    drivers.includes("ibs/filters"),
    drivers.includes("ibs/refuses-short-periods"),
  ];
  const known = (ability: number): boolean => filters && (generation & ability) !== 0;
  const l3MissOnly = (generation & CAN.l3MissOnly) !== 0;
  const [latencyAbility, latencyTerm] = isOp
    ? [CAN.loadLatency, LOAD_LATENCY]
    : [CAN.fetchLatency, FETCH_LATENCY];
  const latency = known(latencyAbility) ? latencyTerm : undefined;
  const streamingStores = isOp && known(CAN.streamingStores);
  const [modeName, mode] = isOp ? ["cnt_ctl", OP_CTL.COUNT_OPS] : ["rand_en", FETCH_CTL.RANDOM];
  return {
    sysfs: {
      format: {
        [modeName]: bitOf(mode),
        ...(l3MissOnly && { l3missonly: bitOf(sampler.l3MissOnly) }),
        ...(filters && { swfilt: "config2:0" }),
        ...(latency && { [latency.name]: `config1:0-${latency.bits - 1}` }),
        ...(streamingStores && { strmst: "config1:12" }),
      },
      events: {},
      caps: {
        ...(l3MissOnly && { zen4_ibs_extensions: "1" }),
        ...(latency && { [latency.name]: "1" }),
        ...(isOp && known(CAN.pageSize) && { dtlb_pgsize: "1" }),
        ...(streamingStores && { strmst: "1", rmtsocket: "1" }),
      },
    },
    configBits: sampler.packPeriod(sampler.longestPeriod) | mode | (l3MissOnly ? sampler.l3MissOnly : 0n),
    tasks,
    vets: tasks,
    refusesShort,
    shortestPeriod: refusesShort && isOp ? SHORTEST_OP_PERIOD : PERIOD_STEP,
    privilege: known(CAN.privilege) ? "hardware" : filters ? "swfilt" : "none",
    latency,
    latencyNeedsL3Miss: !(generation & CAN.privilege),
    streamingStores,
  };
}
