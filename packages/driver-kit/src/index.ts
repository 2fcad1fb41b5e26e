export { type Answer, Player } from "./player.ts";
export { type Case, type LocatedCase, readCases, replay } from "./replay.ts";
export type { Step } from "./steps.ts";
