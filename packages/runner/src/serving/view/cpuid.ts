import { type CounterKind, counterKind, type Machine, type Pmu } from "@pmukit/perf-core";
import type { CoreDesign } from "@pmukit/silicon";
import type { CpuidRow } from "../protocol.ts";
import type { Identity } from "./identity.ts";

const ALL = 0xffff_ffff;
const HYPERVISOR = 1 << 31;
const EXTENDED = 0x8000_0000;
const COUNTER_WIDTH = 48;
/** Bits of ECX in AMD's leaf 0x80000001. */
const AMD = { IBS: 1 << 10, CORE_COUNTERS: 1 << 23 } as const;

/** In AMD's leaves for the caches, by which the C library chooses how to copy: one line of 64 bytes for each tag. */
const LINE = 0x140;
const [EIGHT_WAYS, SIXTEEN_WAYS] = [0x6000, 0x8000];

export const isAmd = ({ vendor }: Identity): boolean =>
  vendor === "AuthenticAMD" || vendor === "HygonGenuine";

/** Text as registers hold it. */
function words(text: string, count: number): number[] {
  const bytes = Buffer.alloc(4 * count);
  bytes.write(text, "latin1");
  return Array.from({ length: count }, (_, n) => bytes.readUInt32LE(4 * n));
}

function signature({ family, model, stepping }: Identity): number {
  const base = Math.min(family, 15);
  return stepping | ((model & 15) << 4) | (base << 8) | ((model >> 4) << 16) | ((family - base) << 20);
}

/** The counters of a kind that every type of core has. */
const counters = (pmus: readonly Pmu[], kind: CounterKind): number =>
  pmus.length === 0
    ? 0
    : Math.min(...pmus.map((pmu) => pmu.counters.filter((name) => counterKind(name) === kind).length));

/** Leaf 0xA, the architectural PMU. */
function architecturalPmu(pmus: readonly Pmu[]): number[] {
  const [general, fixed] = [counters(pmus, "general"), counters(pmus, "fixed")];
  const version = pmus[0]?.version ?? 2;
  if (pmus.length === 0) return [];
  // The eighth architectural event, slots, came with the fourth fixed counter.
  const events = fixed > 3 ? 8 : 7;
  return [
    version | (general << 8) | (COUNTER_WIDTH << 16) | (events << 24),
    0,
    version >= 5 ? (1 << fixed) - 1 : 0,
    fixed | (COUNTER_WIDTH << 5),
  ];
}

/** AMD's extended leaves. Valgrind has none past 0x80000008, and gives rubbish for them. */
function amdLeaves(
  identity: Identity,
  machine: Machine,
  pmus: readonly Pmu[],
  { l1d, l1i, l2, l3 }: CoreDesign,
): CpuidRow[] {
  const firstLevel = ({ kilobytes, ways }: CoreDesign["l1i"]): number =>
    (kilobytes << 24) | (ways << 16) | LINE;
  const general = counters(pmus, "general");
  const ibs = machine.pmus.some(({ name }) => name.startsWith("ibs"));
  const features = (general >= 6 ? AMD.CORE_COUNTERS : 0) | (ibs ? AMD.IBS : 0);
  const unknown = Array.from({ length: 0x21 - 8 }, (_, n) => EXTENDED + 9 + n);
  const [ebx, edx, ecx] = words(identity.vendor, 3) as [number, number, number];
  const threads = machine.topology.sockets[0]?.length ?? 1;
  return [
    { leaf: EXTENDED, set: [EXTENDED + 0x22, ebx, ecx, edx] },
    { leaf: EXTENDED + 1, set: [signature(identity), 0, features], keep: [0, 0, ALL, ALL] },
    { leaf: EXTENDED + 5, set: [0, 0, firstLevel(l1d), firstLevel(l1i)] },
    {
      leaf: EXTENDED + 6,
      set: [
        0,
        0,
        (l2.kilobytes << 16) | EIGHT_WAYS | LINE,
        l3 ? ((l3.kilobytes / 512) << 18) | SIXTEEN_WAYS | LINE : 0,
      ],
    },
    { leaf: EXTENDED + 8, set: [0, 0, Math.min(threads - 1, 255)], keep: [ALL] },
    { leaf: EXTENDED + 0x22, set: pmus[0]?.version ? [1, general] : [] },
    ...[2, 4, 0xa, ...unknown].map((leaf) => ({ leaf, set: [] })),
  ];
}

/** What CPUID is to say of the CPU's identity, its topology and its PMU. The features stay those that Valgrind has. */
export function cpuidRows(
  identity: Identity,
  title: string,
  machine: Machine,
  design: CoreDesign,
): CpuidRow[] {
  const { topology, host } = machine;
  const pmus = machine.pmus.filter(({ kind }) => kind === "core");
  const vendor = identity.vendor === "Shanghai" ? "  Shanghai  " : identity.vendor;
  const [ebx, edx, ecx] = words(vendor, 3) as [number, number, number];
  const [perCore, perSocket] = [topology.threadsOf(0).length, topology.sockets[0]?.length ?? 1];
  const level = (subleaf: number, threads: number): CpuidRow => ({
    leaf: 0xb,
    subleaf,
    set: [Math.ceil(Math.log2(threads)), threads, subleaf | ((subleaf + 1) << 8)],
  });
  const brand = words(title.slice(0, 47), 12);
  return [
    { leaf: 0, set: [0, ebx, ecx, edx], keep: [ALL] },
    {
      leaf: 1,
      set: [signature(identity), Math.min(perSocket, 255) << 16, host.guest ? HYPERVISOR : 0],
      keep: [0, 0xffff, ~HYPERVISOR, ALL],
    },
    level(0, perCore),
    level(1, perSocket),
    ...[0, 1, 2].map((n) => ({ leaf: EXTENDED + 2 + n, set: brand.slice(4 * n) })),
    ...(host.guest
      ? [
          {
            leaf: 0x4000_0000,
            set: [0x4000_0000, ...words((host.hypervisor ?? "KVM") === "KVM" ? "KVMKVMKVM" : "", 3)],
          },
        ]
      : []),
    ...(isAmd(identity)
      ? amdLeaves(identity, machine, pmus, design)
      : [{ leaf: 0xa, set: architecturalPmu(pmus) }]),
  ];
}
