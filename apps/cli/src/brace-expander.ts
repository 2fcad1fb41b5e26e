// The build gives this to @pmukit/perf-tool in place of brace-expansion, which only unquoted braces need.
import type * as Braces from "brace-expansion";

export const expand: typeof Braces.expand = (...args) => require("./braces.cjs").expand(...args);
