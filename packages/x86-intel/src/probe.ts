import type { Board } from "@pmukit/silicon";
import { architecturalCounters, BTS, type Constraint, type CoreSpec, EVTSEL, metric } from "@pmukit/x86";
import type { IntelGeneration, Pebs } from "./generation.ts";
import { CYCLE_ACTIVITY_L1D } from "./generations/sandy-bridge-to-skylake.ts";
import { isUnknown, revise } from "./revisions.ts";
import { TSX_BITS } from "./tsx.ts";

/** A generation as Linux finds it on one machine: without what the firmware or a hypervisor has hidden. */
export interface IntelSpec extends CoreSpec {
  /** With the tables of this release of Linux. */
  readonly generation: IntelGeneration;
  readonly version: number;
  readonly pebs: Pebs | undefined;
  readonly bts: boolean;
  /** How many top-down metrics are read out of the slots counter. */
  readonly metrics: number;
  readonly tsx: boolean;
}

export type CycleActivity = "umask-bit" | "exact-umask" | "match-cmask";

const CYCLE_ACTIVITY: Readonly<Record<CycleActivity, Constraint>> = {
  "umask-bit": CYCLE_ACTIVITY_L1D,
  "exact-umask": { ...CYCLE_ACTIVITY_L1D, name: "cycle_activity.cycles_l1d_*", umask: 0x08 },
  "match-cmask": { ...CYCLE_ACTIVITY_L1D, cmaskBits: 0x08 },
};

export const ADAPTIVE_PEBS = 2 ** 34;
const SLOTS_COUNTER = 3;
/** What KVM offers, whatever the CPU has. */
const GUEST = { version: 2, fixed: 3 };

/** Only a memo: working a spec out would take longer than all the rest of a boot. */
const SPECS = new WeakMap<IntelGeneration, Map<string, IntelSpec>>();

export function probe(
  given: IntelGeneration,
  { host, kernel }: Board,
  cycleActivity: CycleActivity = "umask-bit",
): IntelSpec {
  const cutDown = host.guest && !host.topdown;
  const version = host.pmuVersion ?? (cutDown ? GUEST.version : given.version);
  const general = (host.smt || host.guest ? undefined : given.generalWithoutSmt) ?? given.general;
  const fixedCount = (host.coreTypes ? undefined : host.fixedCounters) ?? (cutDown ? GUEST.fixed : undefined);
  const tsxOn = host.tsx ?? (given.tsx === true && !host.guest);

  const key = [
    kernel.drivers,
    isUnknown(given, kernel),
    version,
    general,
    fixedCount,
    tsxOn,
    host.pebs,
    host.bts,
    host.topdown,
    cycleActivity,
  ].join();
  const specs = SPECS.get(given) ?? new Map<string, IntelSpec>();
  const known = specs.get(key);
  if (known) return known;

  const generation = revise(given, kernel);
  const tsx = tsxOn && generation.tsxEvents !== undefined;
  const fixed = generation.fixed.slice(0, fixedCount);
  // Linux keeps the metrics' pseudo counters while there is a slots counter, even if it cannot read them.
  const metricCounters = fixed.includes(SLOTS_COUNTER) ? (generation.metrics ?? 0) : 0;
  const spec: IntelSpec = {
    ...generation,
    generation,
    version,
    tsx,
    pebs: host.pebs ? generation.pebs : undefined,
    bts: host.bts && generation.bts !== false,
    metrics: host.topdown ? (generation.metrics ?? 0) : 0,
    layout: architecturalCounters(general, fixed),
    pseudo: BTS | (metric(metricCounters) - metric(0)),
    rawBits: BigInt(EVTSEL.ANY) | (tsx ? TSX_BITS : 0n) | (version >= 6 ? (generation.moreBits ?? 0n) : 0n),
    inertBits: BigInt(ADAPTIVE_PEBS),
    constraints: generation.constraints.map((row) =>
      row === CYCLE_ACTIVITY_L1D ? CYCLE_ACTIVITY[cycleActivity] : row,
    ),
  };
  SPECS.set(given, specs.set(key, spec));
  return spec;
}
