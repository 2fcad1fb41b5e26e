import { PERF_SAMPLE_BRANCH } from "@pmukit/perf-core";
import type { BranchKind } from "@pmukit/silicon";
import type { Slot } from "./form.ts";

const { USER, KERNEL, ANY, ANY_CALL, ANY_RETURN, IND_CALL, COND, CALL_STACK, IND_JUMP, CALL, IN_TX, NO_TX } =
  PERF_SAMPLE_BRANCH;

/** For each kind: the filter bits that let it through beside ANY, and its `PERF_BR_*` type. */
const KINDS: Readonly<Record<BranchKind, readonly [bits: number, type: number]>> = {
  none: [0, 0],
  conditional: [COND, 1],
  jump: [0, 2],
  "indirect-jump": [IND_JUMP, 3],
  call: [ANY_CALL | CALL | CALL_STACK, 4],
  "zero-length-call": [ANY_CALL | CALL, 4],
  "indirect-call": [ANY_CALL | IND_CALL | CALL_STACK, 5],
  return: [ANY_RETURN | CALL_STACK, 6],
  syscall: [ANY_CALL, 7],
  sysret: [ANY_RETURN, 8],
  iret: [ANY_RETURN, 11],
  interrupt: [ANY_CALL, 0],
  far: [0, 0],
};

export const branchType = (kind: BranchKind): number => KINDS[kind][1];

/** Whether the filter would let every entry through, so that Linux does not run it. */
export const wantsEverything = (filter: number): boolean =>
  (filter & (ANY | USER | KERNEL)) === (ANY | USER | KERNEL);

/** Whether Linux keeps an entry, given the kind of instruction at its source. None is ever in a transaction. */
export function passes(filter: number, { from, to }: Slot, kind: BranchKind): boolean {
  if (from === 0 || to === 0 || kind === "none") return false;
  if (!(filter & (ANY | KINDS[kind][0])) || (filter & (IN_TX | NO_TX)) === IN_TX) return false;
  return (filter & (to < 0 ? KERNEL : USER)) !== 0 && (from > 0 || (filter & KERNEL) !== 0);
}
