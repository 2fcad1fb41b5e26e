export { type CommandInput, type ExplainOptions, explain } from "./explain.ts";
export type {
  Explanation,
  Failure,
  Fix,
  Holder,
  Lane,
  MachineSummary,
  Reason,
  RecordAttr,
  Remark,
  Row,
  Status,
} from "./types.ts";
export { percent } from "./words.ts";
