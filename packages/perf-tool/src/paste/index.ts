export { stripLog } from "./log.ts";
export { type Pasted, readCommand } from "./paste.ts";
