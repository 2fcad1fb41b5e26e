import { isSampling, type KernelProfile, type PerfEvent, type Refusal, refuse } from "@pmukit/perf-core";
import { EVTSEL, type X86Event } from "@pmukit/x86";

/** The pseudo encoding of fixed counter 3. */
export const SLOTS = 0x0400;

/** By metric number. */
export const METRIC_NAMES = [
  "topdown-retiring",
  "topdown-bad-spec",
  "topdown-fe-bound",
  "topdown-be-bound",
  "topdown-heavy-ops",
  "topdown-br-mispredict",
  "topdown-fetch-lat",
  "topdown-mem-bound",
];
export const metricCode = (n: number): number => 0x8000 + 0x100 * n;

/** In the control of the slots counter. */
const METRICS_CLEAR = 4;

/** The flags, pin control included, and the two TSX bits. */
const FLAGS = BigInt(EVTSEL.FLAGS) | (3n << 32n);

/** Whether the encoding is slots or a metric. */
export function isTopdown(encoding: number): boolean {
  const code = encoding & EVTSEL.CODE;
  return code === SLOTS || (code & ~0x700) === metricCode(0);
}

/** The rules for one slots or metric event, on a PMU with that many metrics. */
export function checkTopdown(event: X86Event, metrics: number, kernel: KernelProfile): Refusal | undefined {
  const { attr, hw } = event;
  if (metrics === 0 || !isTopdown(hw.encoding)) return undefined;
  const code = hw.encoding & EVTSEL.CODE;
  hw.isMetric = code !== SLOTS;
  // Bit 0 asks that reading the slots counter clear the metrics.
  const allowed = !hw.isMetric && kernel.drivers.includes("intel/metrics-clear") ? 1n : 0n;
  if (attr.config1 & ~allowed || attr.config2 || attr.config & FLAGS)
    return refuse(
      "EINVAL",
      "topdown-flags",
      "slots and top-down metrics take no other terms",
      "Drop the extra terms",
    );
  if (attr.config1) hw.fixedControl = METRICS_CLEAR;
  event.needsLeader = hw.isMetric && code < metricCode(metrics);
  if (!event.needsLeader || !isSampling(attr)) return undefined;
  return refuse(
    "EINVAL",
    "topdown-sampling",
    "a top-down metric can be counted but not sampled",
    "Use perf stat",
  );
}

/** The rules for the leader of a group that has a metric event. */
export function checkMetricLeader({ attr }: PerfEvent): Refusal | undefined {
  if (Number(attr.config & 0xffffn) !== SLOTS) {
    const reason = "a top-down metric is read out of the slots counter, so slots must lead its group";
    return refuse("EINVAL", "topdown-leader", reason, "Put it in a group that starts with slots");
  }
  if (!isSampling(attr)) return undefined;
  return refuse(
    "EINVAL",
    "topdown-sampling",
    "slots cannot sample while it leads top-down metrics",
    "Use perf stat",
  );
}

/** The top-down aliases in sysfs. The older ones count for the whole core when it has two threads. */
export function topdownEvents(
  metrics: number,
  recoveryBubbles: string | undefined,
  smt: boolean,
): Record<string, string> {
  if (metrics) {
    const aliases = METRIC_NAMES.slice(0, metrics).map((name, n) => [name, `event=0x00,umask=0x8${n}`]);
    return { slots: "event=0x00,umask=0x4", ...Object.fromEntries(aliases) };
  }
  if (!recoveryBubbles) return {};
  const [any, scale] = smt ? [",any=1", "2"] : ["", "4"];
  return {
    "topdown-total-slots": `event=0x3c,umask=0x0${any}`,
    "topdown-total-slots.scale": scale,
    "topdown-slots-issued": "event=0xe,umask=0x1",
    "topdown-slots-retired": "event=0xc2,umask=0x2",
    "topdown-fetch-bubbles": "event=0x9c,umask=0x1",
    "topdown-recovery-bubbles": recoveryBubbles + any,
    "topdown-recovery-bubbles.scale": scale,
  };
}
