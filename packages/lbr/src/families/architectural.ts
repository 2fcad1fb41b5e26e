import { type BranchKind, FAR_BRANCHES } from "@pmukit/silicon";
import { type Family, kindsIn } from "./family.ts";
import { RING } from "./ring.ts";

const LBR_CTL = 0x14ce;
const LBR_DEPTH = 0x14cf;
const ON = 1n;
/** The kinds behind bits 16 to 22 of LBR_CTL. */
const KINDS: readonly (readonly BranchKind[])[] = [
  ["conditional"],
  ["jump"],
  ["indirect-jump"],
  ["call", "zero-length-call"],
  ["indirect-call"],
  ["return"],
  FAR_BRANCHES,
];

/** Intel's architectural LBR: slot 0 is always the newest, and LBR_CTL both filters and turns it on. */
export const ARCHITECTURAL: Family = {
  enable: { address: LBR_CTL, bit: ON },
  select: { address: LBR_CTL, name: "LBR_CTL", callStack: 1 << 3 },
  encode: (wanted) => wanted,
  decode: (value) => ({
    kernel: (value & 2) !== 0,
    user: (value & 4) !== 0,
    kinds: kindsIn(KINDS, value, 16),
  }),
  install(chip, { slots }) {
    chip.map(LBR_DEPTH, {
      read: () => BigInt(slots.length),
      write: () => {
        for (const slot of slots) slot.clear();
      },
    });
  },

  check: RING.check,
  claimsFilter: true,
  start: (bus, select = 0n) => bus.write(LBR_CTL, select | ON),
  wipe: (bus, { depth }) => bus.write(LBR_DEPTH, BigInt(depth)),
  reading: () => ({ typed: true, endsAtEmpty: true }),
};
