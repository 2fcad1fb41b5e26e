export { ContractError, type ContractOptions, checkPmu } from "./contract.ts";
export { type Answer, Player } from "./player.ts";
export { type LocatedCase, readCases } from "./read-cases.ts";
export { type Case, replay } from "./replay.ts";
export type { ContractStep } from "./rig.ts";
export type { Step } from "./steps.ts";
