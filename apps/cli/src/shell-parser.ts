// The build gives this to @pmukit/perf-tool in place of unbash, which is large and which a plain command does not need.
import type * as Unbash from "unbash";

const unbash = (): typeof Unbash => require("./unbash.cjs");

export const parse: typeof Unbash.parse = (...args) => unbash().parse(...args);
export const forEachChild: typeof Unbash.forEachChild = (...args) => unbash().forEachChild(...args);
