import { PERF_SAMPLE_BRANCH, type Refusal, refuse } from "@pmukit/perf-core";
import { type Family, zeroSlots } from "./family.ts";
import { RING } from "./ring.ts";

const { ABORT_TX, IN_TX, NO_TX, NO_FLAGS, NO_CYCLES } = PERF_SAMPLE_BRANCH;
const LBR_SELECT = 0xc000_010e;
const DBG_EXTN_CFG = 0xc000_010f;
const ON = 1n << 6n;
/** `PERF_BR_NON_SPEC_CORRECT_PATH`: only retired branches are modelled. */
const NOT_SPECULATIVE = 2;

const NO_SUCH_FILTER: Refusal = refuse(
  "EOPNOTSUPP",
  "lbr-filter",
  "AMD's LBR has no transaction filters, no_flags or no_cycles",
  "Drop that filter",
);

/** AMD's LbrExtV2: slot 0 is always the newest, and the filter has the bits of Intel's ring. */
export const AMD: Family = {
  enable: { address: DBG_EXTN_CFG, bit: ON },
  select: { address: LBR_SELECT, name: "LBR_SELECT", callStack: 0 },
  encode: RING.encode,
  decode: RING.decode,

  check: (filter) =>
    filter & (ABORT_TX | IN_TX | NO_TX | NO_FLAGS | NO_CYCLES) ? NO_SUCH_FILTER : undefined,
  claimsFilter: false,
  start(bus, select) {
    if (select !== undefined) bus.write(LBR_SELECT, select);
    bus.write(DBG_EXTN_CFG, ON);
  },
  wipe(bus, form) {
    zeroSlots(bus, form);
    bus.write(LBR_SELECT, 0n);
  },
  reading: () => ({ speculation: NOT_SPECULATIVE }),
};
