export {
  AMD_LBR_V2,
  ARCHITECTURAL_LBR,
  HASWELL_LBR,
  type LbrForm,
  NEHALEM_LBR,
  SANDY_BRIDGE_LBR,
  SKYLAKE_LBR,
} from "./form.ts";
export { type LbrOptions, lbr } from "./lbr.ts";
