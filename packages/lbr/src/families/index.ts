import type { LbrForm } from "../form.ts";
import { AMD } from "./amd.ts";
import { ARCHITECTURAL } from "./architectural.ts";
import type { Family } from "./family.ts";
import { RING } from "./ring.ts";

const FAMILIES = { ring: RING, architectural: ARCHITECTURAL, amd: AMD };

export const familyOf = (form: LbrForm): Family => FAMILIES[form.family];

/** The value for the filter register that a `branch_sample_type` needs. */
export function selectFor(form: LbrForm, filter: number): bigint {
  let wanted = 0;
  for (let rest = filter; rest !== 0; rest &= rest - 1)
    wanted |= form.wants[31 - Math.clz32(rest & -rest)] ?? 0;
  return BigInt(familyOf(form).encode(wanted));
}
