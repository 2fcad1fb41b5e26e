export { type Pasted, readCommand } from "./paste.ts";
