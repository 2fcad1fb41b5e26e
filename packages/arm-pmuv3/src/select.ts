// From an event's attributes to what its type register is to hold.
import {
  type Attr,
  CACHE_OPERATIONS,
  CACHES,
  GENERIC_EVENTS,
  type GenericEvent,
  type KernelProfile,
  PERF_TYPE,
  type Refusal,
  refuse,
} from "@pmukit/perf-core";
import type { ArmCore } from "./cores.ts";
import { TYPE } from "./registers.ts";

const GENERIC: Readonly<Partial<Record<GenericEvent, string>>> = {
  "cpu-cycles": "cpu_cycles",
  instructions: "inst_retired",
  "cache-references": "l1d_cache",
  "cache-misses": "l1d_cache_refill",
  "branch-instructions": "br_retired",
  "branch-misses": "br_mis_pred",
  "bus-cycles": "bus_cycles",
  "stalled-cycles-frontend": "stall_frontend",
  "stalled-cycles-backend": "stall_backend",
};

/** Loads and load misses. Linux maps no stores or prefetches. */
const CACHE_LOADS: Readonly<Partial<Record<(typeof CACHES)[number], readonly string[]>>> = {
  "L1-dcache": ["l1d_cache", "l1d_cache_refill"],
  "L1-icache": ["l1i_cache", "l1i_cache_refill"],
  LLC: ["ll_cache_rd", "ll_cache_miss_rd"],
  dTLB: ["l1d_tlb", "l1d_tlb_refill"],
  iTLB: ["l1i_tlb", "l1i_tlb_refill"],
  branch: ["br_pred", "br_mis_pred"],
};

const ELSEWHERE = "Use one of the CPU's own events instead";
const UNKNOWN = refuse("EINVAL", "unknown-event", "there is no such generic or cache event", ELSEWHERE);

/** The event's number. */
export function eventNumber(
  { type, config }: Attr,
  { events }: ArmCore,
  kernel: KernelProfile,
): number | Refusal {
  const index = Number(config & 0xffff_ffffn);
  if (type === PERF_TYPE.HARDWARE) {
    const generic = GENERIC_EVENTS[index];
    if (!generic) return UNKNOWN;
    const asPcWrites =
      generic === "branch-instructions" && kernel.drivers.includes("arm/branches-are-pc-writes");
    const reason = `Linux ${kernel.version} has no event for ${generic} on this CPU`;
    return (
      events[asPcWrites ? "pc_write_retired" : (GENERIC[generic] ?? "")] ??
      refuse("ENOENT", "no-generic-event", reason, ELSEWHERE)
    );
  }
  if (type !== PERF_TYPE.HW_CACHE) return Number(config & TYPE.EVENT);
  const [cache, operation, miss] = [CACHES[index & 0xff], (index >> 8) & 0xff, (index >> 16) & 0xff];
  if (!cache || operation >= CACHE_OPERATIONS.length || miss > 1) return UNKNOWN;
  const name = operation === 0 ? CACHE_LOADS[cache]?.[miss] : undefined;
  const reason = "Linux has no encoding for such a cache event on this CPU";
  return events[name ?? ""] ?? refuse("ENOENT", "no-cache-event", reason, ELSEWHERE);
}

/** The bits that choose the exception levels to count at. */
export function levelsOf(attr: Attr, guest: boolean): bigint {
  const { exclude_user, exclude_kernel, exclude_hv, exclude_host, exclude_guest } = attr;
  // On bare metal EL1 is where guests' kernels run, and EL0 is counted for the host alone.
  const [withEl2, notEl1, notEl0] = guest
    ? [!exclude_hv && !exclude_host, exclude_kernel, exclude_user]
    : [!exclude_kernel && !exclude_host, exclude_kernel || exclude_guest, exclude_user || exclude_host];
  return (withEl2 ? TYPE.WITH_EL2 : 0n) | (notEl1 ? TYPE.NOT_EL1 : 0n) | (notEl0 ? TYPE.NOT_EL0 : 0n);
}
