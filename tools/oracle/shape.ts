// Turns a bare-metal machine into the one that a host description tells of, by taking away what the CPU would not show.
import { type CompleteHost, completeHost, type Host, InputError } from "@pmukit/perf-core";
import { isIntel, type Leaf, PERF_METRICS, perfmon, type StandIn } from "./machines.ts";

/** What is left out of the CPU's answers when a fact is false. */
interface Loss {
  readonly features?: readonly string[];
  /** Bits of IA32_PERF_CAPABILITIES. */
  readonly capabilities?: number;
  readonly lacks?: StandIn["lacks"];
}

const LOSSES: Partial<Record<keyof Host, Loss>> = {
  hasPmu: { features: ["ARCH_PERFMON", "PERFCTR_CORE", "PERFMON_V2"], lacks: [[0xc001_0000, 0xc001_0007]] },
  pebs: { features: ["PEBS"], capabilities: 0x3_4fc0 },
  bts: { features: ["BTS"] },
  ibs: { features: ["IBS"] },
  brs: { features: ["BRS"] },
  lbr: { features: ["ARCH_LBR", "AMD_LBR_V2"], capabilities: 0x3f, lacks: [[0x1c8, 0x1c9]] },
  topdown: { capabilities: PERF_METRICS },
  sharedRegisters: {
    lacks: [
      [0x1a6, 0x1a7],
      [0x3e0, 0x3e3],
      [0x3f6, 0x3f7],
      [0x1328, 0x1329],
    ],
  },
  fullWidthCounters: { capabilities: 1 << 13 },
  tsx: { features: ["RTM"] },
};
const FACTS = [
  ...Object.keys(LOSSES),
  ..."guest smt generalCounters fixedCounters pmuVersion tsxTakesCounter3 watchdog root paranoid".split(" "),
];
/** What KVM offers of Intel's PMU. */
const [KVM_VERSION, KVM_FIXED] = [2, 3];
const LEGACY_AMD_COUNTERS = 4;

/** Leaf 0xA, with the host's counters in place of the CPU's own. */
function counterLeaf([, , , eax = 0, missing = 0, , edx = 0]: Leaf, host: CompleteHost): Leaf {
  const { guest, generalCounters = (eax >> 8) & 0xff } = host;
  const { pmuVersion = guest ? KVM_VERSION : eax & 0xff } = host;
  const { fixedCounters = pmuVersion === KVM_VERSION ? KVM_FIXED : edx & 0x1f } = host;
  return perfmon(pmuVersion, generalCounters, fixedCounters, missing);
}

/** The features that a hypervisor hides, beyond those of {@link LOSSES}. */
function hidden(machine: StandIn, host: CompleteHost): string[] {
  const { guest, pmuVersion = guest ? 0 : 2, generalCounters, pebs, bts } = host;
  return [
    ...(guest ? ["HYBRID_CPU", "ARCH_PERFMON_EXT"] : []),
    ...(pebs || bts ? [] : ["DTES64"]),
    ...(pmuVersion < 2 ? ["PERFMON_V2"] : []),
    ...(!isIntel(machine) && generalCounters === LEGACY_AMD_COUNTERS ? ["PERFCTR_CORE", "PERFMON_V2"] : []),
  ];
}

export function shaped(machine: StandIn, facts: Host): StandIn {
  const unknown = Object.keys(facts).find((fact) => !FACTS.includes(fact));
  if (unknown)
    throw new InputError(`The recorder cannot stand in for ${unknown}, only for ${FACTS.join(", ")}.`);
  const host = completeHost({ tsx: !facts.guest, ...facts });
  const losses = Object.entries(LOSSES).flatMap(([fact, loss]) =>
    host[fact as keyof Host] === false ? loss : [],
  );
  const gone = [...losses.flatMap(({ features = [] }) => features), ...hidden(machine, host)];
  return {
    ...machine,
    facts: {
      ...machine.facts,
      ...facts,
      ...(machine.facts?.ibs && { ibs: host.ibs }),
      ...(!host.hasPmu && { watchdog: false }),
    },
    smt: facts.smt ?? machine.smt,
    features: [
      ...machine.features.filter((feature) => !gone.includes(feature)),
      ...(host.guest ? ["HYPERVISOR"] : []),
      ...(host.tsxTakesCounter3 ? ["TSX_FORCE_ABORT"] : []),
    ],
    capabilities: losses.reduce((left, { capabilities = 0 }) => left & ~capabilities, machine.capabilities),
    cpuid: machine.cpuid.map((leaf) => (leaf[1] === 0xa ? counterLeaf(leaf, host) : leaf)),
    lacks: losses.flatMap(({ lacks = [] }) => lacks),
  };
}
