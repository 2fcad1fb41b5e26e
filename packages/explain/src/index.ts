export { type CommandInput, type ExplainOptions, explain } from "./explain.ts";
export { glossaryFor } from "./glossary.ts";
export {
  type ChoiceOptions,
  type ChosenMachine,
  chooseMachine,
  type MachineRequest,
  withSettings,
} from "./machine/choose.ts";
export { machineLine, summariseMachine } from "./machine/summary.ts";
export type * from "./types.ts";
export { percent } from "./words.ts";
