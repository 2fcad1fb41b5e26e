import { PERF_SAMPLE_BRANCH, type Refusal, refuse } from "@pmukit/perf-core";
import { type BranchKind, FAR_BRANCHES } from "@pmukit/silicon";
import { MSR } from "@pmukit/x86";
import { DEBUGCTL_LBR } from "../form.ts";
import { wantsEverything } from "../software-filter.ts";
import { type Family, kindsIn, zeroSlots } from "./family.ts";

const { TYPE_SAVE, NO_FLAGS, NO_CYCLES, COUNTERS } = PERF_SAMPLE_BRANCH;
const LBR_SELECT = 0x1c8;
const LBR_TOS = 0x1c9;
/** The bits of LBR_SELECT in which a 1 suppresses. */
const SUPPRESSING = 0x1ff;
/** The kinds behind its bits 2 to 8. */
const KINDS: readonly (readonly BranchKind[])[] = [
  ["conditional"],
  ["call", "zero-length-call"],
  ["indirect-call"],
  ["return"],
  ["indirect-jump"],
  ["jump"],
  FAR_BRANCHES,
];
const NO_INFO = NO_FLAGS | NO_CYCLES;

const NO_COUNTERS: Refusal = refuse(
  "EINVAL",
  "lbr-counters",
  "the modelled LBR cannot log counters",
  "Drop the counter filter",
);

/** Intel's LBR from Nehalem to Tiger Lake: a ring with a top-of-stack register, turned on in DEBUGCTL. */
export const RING: Family = {
  enable: { address: MSR.DEBUGCTL, bit: DEBUGCTL_LBR },
  select: { address: LBR_SELECT, name: "LBR_SELECT", callStack: 1 << 9 },
  encode: (wanted) => wanted ^ SUPPRESSING,
  decode: (value) => ({ kernel: !(value & 1), user: !(value & 2), kinds: kindsIn(KINDS, ~value, 2) }),
  install(chip, stack) {
    chip.map(LBR_TOS, {
      read: () => BigInt(stack.top),
      write: (value) => {
        stack.top = Number(value) % stack.slots.length;
      },
    });
  },

  topRegister: LBR_TOS,
  check: (filter) => (filter & COUNTERS ? NO_COUNTERS : undefined),
  claimsFilter: true,
  start(bus, select = 0n) {
    bus.write(MSR.DEBUGCTL, bus.read(MSR.DEBUGCTL) | DEBUGCTL_LBR);
    bus.write(LBR_SELECT, select);
  },
  wipe: zeroSlots,
  reading: ({ registers }, filter) => ({
    skipsInfo: registers.length > 2 && (filter & NO_INFO) === NO_INFO,
    unfiltered: !(filter & TYPE_SAVE) && wantsEverything(filter),
  }),
};
