export { stripLog } from "./log.ts";
export { type Excerpt, type Pasted, readCommand, readExcerpt } from "./paste.ts";
