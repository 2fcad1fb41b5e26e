export { ContractError, type ContractOptions, type ContractReport, checkPmu } from "./contract/contract.ts";
export type { ContractStep } from "./contract/rig.ts";
export { type Answer, Player } from "./replay/player.ts";
export { type LocatedCase, readCases } from "./replay/read-cases.ts";
export { type Case, replay } from "./replay/replay.ts";
export type { Step } from "./replay/steps.ts";
