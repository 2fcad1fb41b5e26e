import type { CompleteHost, KernelProfile, Sysfs } from "@pmukit/perf-core";
import type { IntelSpec } from "./probe.ts";
import { topdownEvents } from "./topdown.ts";
import { TSX_FORMATS } from "./tsx.ts";

/** From this version of the architecture on, AnyThread is deprecated, and Linux stops naming it. */
const WITHOUT_ANY_THREAD = 5;

/** Intel's own sysfs files, over the `base` that the generation's tables give. Each goes with its facility. */
export function intelSysfs(
  base: Sysfs,
  spec: IntelSpec,
  { smt }: CompleteHost,
  kernel: KernelProfile,
  maxPrecise: number,
): Sysfs {
  const { generation } = spec;
  const hasAux =
    generation.loadsNeedAux && (spec.pebs || !kernel.drivers.includes("intel/aux-goes-with-pebs"));
  const { "mem-loads": _loads, "mem-stores": _stores, ...withoutPebs } = base.events;
  return {
    format: {
      ...base.format,
      pc: "config:19",
      ...(spec.version < WITHOUT_ANY_THREAD && { any: "config:21" }),
      ...(spec.tsx && TSX_FORMATS),
    },
    events: {
      ...(spec.pebs ? base.events : withoutPebs),
      ...(hasAux && { "mem-loads-aux": "event=0x03,umask=0x82" }),
      ...(spec.tsx && generation.tsxEvents),
      ...topdownEvents(spec.metrics, generation.recoveryBubbles, smt),
    },
    caps: { ...base.caps, max_precise: `${maxPrecise}`, pmu_name: generation.name },
  };
}
