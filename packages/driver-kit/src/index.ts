export { ContractError, type ContractOptions, checkPmu } from "./contract.ts";
export { type Answer, Player } from "./player.ts";
export { type Case, type LocatedCase, readCases, replay } from "./replay.ts";
export type { ContractStep } from "./rig.ts";
export type { Step } from "./steps.ts";
