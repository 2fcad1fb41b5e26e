export { type CommandInput, type ExplainOptions, explain } from "./explain.ts";
export type {
  CounterTimeline,
  Explanation,
  Failure,
  Fix,
  Holder,
  MachineSummary,
  Reason,
  RecordAttr,
  Remark,
  Row,
  Status,
  Verdict,
} from "./types.ts";
export { percent } from "./words.ts";
