import { fixedRow } from "@pmukit/x86";
import type { IntelGeneration } from "../generation.ts";
import { SLOTS } from "../topdown.ts";
import { ARCHITECTURAL_EVENTS, FIXED_THREE } from "./rows.ts";

/**
 * What is left of a generation under a release of Linux that has no tables for it: the counters and events that
 * CPUID describes. There are no cache events, shared registers or constraints, and no top-down metrics.
 */
export const architectural = ({
  version,
  general,
  fixed,
  counts,
  pebs,
}: IntelGeneration): IntelGeneration => ({
  name: "generic_arch_v5+",
  unknown: true,
  version,
  general,
  // The leaf that such a release reads cannot describe a gap.
  fixed: fixed.filter((number, position) => number === position),
  generic: ARCHITECTURAL_EVENTS,
  cache: {},
  constraints: [...FIXED_THREE, fixedRow("slots", SLOTS, 3)],
  counts,
  pebs: pebs && !pebs.architectural ? { format: pebs.format, levels: 2, constraints: [] } : undefined,
});
