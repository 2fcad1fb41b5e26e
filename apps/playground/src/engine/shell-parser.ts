// The build gives this to @pmukit/perf-tool in place of unbash, which is a tenth of the page and which a plain command
// does not need.
import type * as Unbash from "unbash";

const NOT_LOADED = new Error("The shell parser is not loaded.");
let unbash: Pick<typeof Unbash, "parse" | "forEachChild"> | undefined;

function loaded(): NonNullable<typeof unbash> {
  if (!unbash) throw NOT_LOADED;
  return unbash;
}

export const parse: typeof Unbash.parse = (...args) => loaded().parse(...args);
export const forEachChild: typeof Unbash.forEachChild = (...args) => loaded().forEachChild(...args);

/** Does some work, and if that turns out to need the parser, loads it and starts again. */
export async function withShellParser<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error !== NOT_LOADED) throw error;
    const { parse, forEachChild } = await import("unbash");
    unbash = { parse, forEachChild };
    return work();
  }
}
