export { stripLog } from "./log.ts";
export { type Excerpt, type Pasted, readCommand, readExcerpt, untyped } from "./paste.ts";
export type { Runs } from "./runs.ts";
