export { type BrsOptions, brs } from "./brs.ts";
