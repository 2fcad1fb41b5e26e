import { type BranchKind, fromRegister, toRegister } from "@pmukit/silicon";
import { MSR } from "@pmukit/x86";

/** One slot of the stack. An empty one has no source. */
export class Slot {
  from = 0;
  to = 0;
  mispredicted = false;
  cycles = 0;
  /** Only the architectural form records it, and only for near branches. */
  kind: BranchKind | undefined = undefined;

  clear(): void {
    this.from = this.to = this.cycles = 0;
    this.mispredicted = false;
    this.kind = undefined;
  }
}

/** One of the registers that each slot has. Hardware packs it and the driver unpacks it. */
export interface SlotRegister {
  readonly base: number;
  readonly stride: number;
  pack(slot: Slot): bigint;
  unpack(slot: Slot, value: bigint): void;
}

/** A generation's last branch records, as data. */
export interface LbrForm {
  /**
   * A `ring` has a top-of-stack register and Intel's LBR_SELECT. In the other two, slot 0 is always the newest:
   * `architectural` is filtered by LBR_CTL, and `amd` is LbrExtV2.
   */
  readonly family: "ring" | "architectural" | "amd";
  readonly depth: number;
  /** The source, the target, and INFO if there is one. */
  readonly registers: readonly SlotRegister[];
  /** By `branch_sample_type` bit: the bits of the filter register that it wants. */
  readonly wants: Readonly<Record<number, number>>;
  readonly callStack: boolean;
  /** The global status register whose bit 58 freezes it. Without one, a freeze turns it off in DEBUGCTL. */
  readonly freezeStatus?: number | undefined;
}

/** Bits of DEBUGCTL. */
export const DEBUGCTL_LBR = 1n;
export const FREEZE_ON_PMI = 1n << 11n;

/** By the type in bits 59:56 of the architectural INFO. Any higher type has to be decoded. */
const INFO_TYPES: readonly BranchKind[] = [
  "conditional",
  "indirect-jump",
  "jump",
  "indirect-call",
  "call",
  "return",
];
const OTHER_TYPE = 8;

const TOP_BIT = 1n << 63n;
const MOST_CYCLES = 0xffff;

const plain = (base: number, end: "from" | "to"): SlotRegister => ({
  base,
  stride: 1,
  pack: (slot) => toRegister(slot[end]),
  unpack: (slot, value) => {
    slot[end] = fromRegister(value);
  },
});

/** A source whose top bit says that the branch was mispredicted, above an address of so many bits. */
const flaggedSource = (base: number, bits: number, stride = 1): SlotRegister => ({
  base,
  stride,
  pack: (slot) => BigInt.asUintN(bits, BigInt(slot.from)) | (slot.mispredicted ? TOP_BIT : 0n),
  unpack: (slot, value) => {
    slot.from = fromRegister(value, bits);
    slot.mispredicted = value >= TOP_BIT;
  },
});

const info = (base: number, typed: boolean): SlotRegister => ({
  base,
  stride: 1,
  pack: ({ from, mispredicted, cycles, kind }) => {
    const known = INFO_TYPES.indexOf(kind === "zero-length-call" ? "call" : (kind ?? "far"));
    // The top byte: mispredicted, then in the architectural form "cycles valid" and the type.
    const top =
      (mispredicted ? 0x80 : 0) | (typed && from !== 0 ? 0x10 | (known < 0 ? OTHER_TYPE : known) : 0);
    const low = BigInt(Math.min(cycles, MOST_CYCLES));
    return top === 0 ? low : (BigInt(top) << 56n) | low;
  },
  unpack: (slot, value) => {
    const top = value > 0xffffn ? Number(value >> 56n) : 0;
    slot.mispredicted = top >= 0x80;
    slot.cycles = Number(value & 0xffffn);
    slot.kind = typed ? INFO_TYPES[top & 15] : undefined;
  },
});

const SELECT_WANTS = {
  0: 0x002,
  1: 0x001,
  3: 0x1fc,
  4: 0x118,
  5: 0x120,
  6: 0x010,
  10: 0x004,
  11: 0x238,
  12: 0x040,
  13: 0x008,
};

/** Sandy Bridge and Ivy Bridge: 16 entries of format 3. */
export const SANDY_BRIDGE_LBR: LbrForm = {
  family: "ring",
  depth: 16,
  registers: [flaggedSource(0x680, 63), plain(0x6c0, "to")],
  wants: SELECT_WANTS,
  callStack: false,
};

/** Nehalem, whose errata make Linux ask for jumps as well and weed them out in software. */
export const NEHALEM_LBR: LbrForm = {
  ...SANDY_BRIDGE_LBR,
  wants: { ...SELECT_WANTS, 4: 0x1d8, 5: 0x1e0, 6: 0x050, 13: 0 },
};

/** Haswell and Broadwell: format 4, which keeps two bits for transactions, and call-stack mode. */
export const HASWELL_LBR: LbrForm = {
  ...SANDY_BRIDGE_LBR,
  registers: [flaggedSource(0x680, 61), plain(0x6c0, "to")],
  callStack: true,
};

/** Skylake to Tiger Lake: 32 entries of format 5, with cycle counts. */
export const SKYLAKE_LBR: LbrForm = {
  ...HASWELL_LBR,
  depth: 32,
  registers: [plain(0x680, "from"), plain(0x6c0, "to"), info(0xdc0, false)],
  freezeStatus: MSR.GLOBAL_STATUS,
};

/** The architectural LBR of Alder Lake, Sapphire Rapids and later, at its full depth. */
export const ARCHITECTURAL_LBR: LbrForm = {
  ...SKYLAKE_LBR,
  family: "architectural",
  registers: [plain(0x1500, "from"), plain(0x1600, "to"), info(0x1200, true)],
  wants: {
    0: 0x4,
    1: 0x2,
    3: 0x7f_0000,
    4: 0x58_0000,
    5: 0x60_0000,
    6: 0x10_0000,
    10: 0x1_0000,
    11: 0x38_0008,
    12: 0x4_0000,
    13: 0x8_0000,
  },
};

/** AMD's LbrExtV2, from Zen 4. Only retired branches are modelled, so every entry is valid and not speculative. */
export const AMD_LBR_V2: LbrForm = {
  family: "amd",
  depth: 16,
  registers: [
    flaggedSource(0xc001_0300, 63, 2),
    {
      base: 0xc001_0301,
      stride: 2,
      pack: ({ from, to }) => (from === 0 ? 0n : BigInt.asUintN(61, BigInt(to)) | TOP_BIT),
      unpack: (slot, value) => {
        slot.to = fromRegister(value, 61);
      },
    },
  ],
  wants: SELECT_WANTS,
  callStack: false,
  freezeStatus: 0xc000_0300,
};
