import { FAR_BRANCHES, NEAR_BRANCHES, type Quantity } from "@pmukit/silicon";

/** What a CPU's IBS can do: EAX of CPUID leaf 0x8000001B. Linux puts it at the start of each raw sample. */
export type IbsGeneration = number;

/** Zen to Zen 3, and Hygon. */
export const ZEN_IBS: IbsGeneration = 0x3ff;
export const ZEN4_IBS: IbsGeneration = 0xbff;
export const ZEN5_IBS: IbsGeneration = 0x8_1bff;
export const ZEN6_IBS: IbsGeneration = 0x9_fbff;

/** The bits of an {@link IbsGeneration} that tell them apart. */
export const CAN = {
  l3MissOnly: 1 << 11,
  loadLatency: 1 << 12,
  fetchLatency: 1 << 14,
  privilege: 1 << 15,
  streamingStores: 1 << 16,
  pageSize: 1 << 19,
} as const;

export const MSR = {
  FETCH_CTL: 0xc001_1030,
  FETCH_LIN_AD: 0xc001_1031,
  FETCH_PHYS_AD: 0xc001_1032,
  OP_CTL: 0xc001_1033,
  OP_RIP: 0xc001_1034,
  OP_DATA: 0xc001_1035,
  OP_DATA2: 0xc001_1036,
  OP_DATA3: 0xc001_1037,
  DC_LIN_AD: 0xc001_1038,
  DC_PHYS_AD: 0xc001_1039,
  BR_TARGET: 0xc001_103b,
  FETCH_CTL_EXTD: 0xc001_103c,
} as const;

const bit = (n: number): bigint => 1n << BigInt(n);

export const OP_CTL = { COUNT_OPS: bit(19), LATENCY_ON: bit(63), LATENCY_SHIFT: 59n };
/** A latency threshold is a multiple of this many cycles. */
export const LATENCY_STEP = 128;
export const FETCH_CTL = { COMPLETE: bit(50), RANDOM: bit(57) };
export const OP_DATA = { RETURN: bit(34), TAKEN: bit(35), MISPREDICTED: bit(36), BRANCH: bit(37) };
/** Its low bits say what served a load that missed L2. */
export const OP_DATA2 = { DRAM: 3n, OLD_L3: 2n, L3: 1n };
export const OP_DATA3 = {
  LOAD: bit(0),
  STORE: bit(1),
  L1_TLB_MISS: bit(2),
  L2_TLB_MISS: bit(3),
  L1_MISS: bit(7),
  ADDRESS_VALID: bit(17),
  L2_MISS: bit(20),
  LATENCY_SHIFT: 32n,
};

/** A period is a multiple of this. */
export const PERIOD_STEP = 16;

/** One of IBS's two samplers, each of which is a control register and some that describe a sample. */
export interface Sampler {
  readonly name: "ibs_op" | "ibs_fetch";
  readonly control: number;
  /** The sampled address. */
  readonly address: number;
  /** The registers of a raw sample, in order. */
  readonly record: readonly number[];
  /** Bits of the control register. */
  readonly enable: bigint;
  readonly valid: bigint;
  readonly l3MissOnly: bigint;
  readonly longestPeriod: number;
  /** The control register's bits for a period, and back. */
  packPeriod(period: number): bigint;
  periodOf(control: bigint): number;
  /** The same for how far it has counted. */
  packCount(count: number): bigint;
  countOf(control: bigint): number;
  counts(control: bigint): Quantity;
}

/** Tags one op when it has counted so many cycles or ops. Every instruction is taken to be one op. */
export const OP: Sampler = {
  name: "ibs_op",
  control: MSR.OP_CTL,
  address: MSR.OP_RIP,
  record: [
    MSR.OP_CTL,
    MSR.OP_RIP,
    MSR.OP_DATA,
    MSR.OP_DATA2,
    MSR.OP_DATA3,
    MSR.DC_LIN_AD,
    MSR.DC_PHYS_AD,
    MSR.BR_TARGET,
  ],
  enable: bit(17),
  valid: bit(18),
  l3MissOnly: bit(16),
  longestPeriod: 0x7ff_fff0,
  // A period's bits 19:4 are at 15:0, and its bits 26:20 stay where they are.
  packPeriod: (period) => BigInt(((period >> 4) & 0xffff) | (period & 0x7f0_0000)),
  periodOf: (control) => Number(((control & 0xffffn) << 4n) | (control & 0x7f0_0000n)),
  packCount: (count) => BigInt(count) << 32n,
  countOf: (control) => Number((control >> 32n) & 0x7ff_ffffn),
  counts: (control) => (control & OP_CTL.COUNT_OPS ? "instructions" : "cycles"),
};

const BLOCKS: Quantity = { kinds: [...NEAR_BRANCHES, ...FAR_BRANCHES] };

/** Tags one fetch in so many. The code from one branch to the next is taken to be one fetch. */
export const FETCH: Sampler = {
  name: "ibs_fetch",
  control: MSR.FETCH_CTL,
  address: MSR.FETCH_LIN_AD,
  record: [MSR.FETCH_CTL, MSR.FETCH_LIN_AD, MSR.FETCH_PHYS_AD, MSR.FETCH_CTL_EXTD],
  enable: bit(48),
  valid: bit(49),
  l3MissOnly: bit(59),
  longestPeriod: 0xf_fff0,
  packPeriod: (period) => BigInt(period >> 4),
  periodOf: (control) => Number(control & 0xffffn) << 4,
  packCount: (count) => BigInt(count >> 4) << 16n,
  countOf: (control) => Number((control >> 16n) & 0xffffn) << 4,
  counts: () => BLOCKS,
};
