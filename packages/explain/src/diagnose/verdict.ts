import type { Explanation, Row, Verdict } from "../types.ts";
import { percent, thousands } from "../words.ts";

/** The whole answer in one sentence. */
export function verdictOf({ failure, rows, hidden, attrs }: Omit<Explanation, "verdict">): Verdict {
  if (failure) return { tone: "bad", text: `perf would fail${failure.only ? ` ${failure.only}` : ""}` };
  const all = [...rows, ...hidden].filter(({ status }) => status !== "not modelled");
  const dead = all.filter(({ running }) => running === 0);
  const partial = all.filter(({ running }) => running > 0 && running < 100);
  const verb = attrs ? "sampled" : "counted";
  const events = `${thousands(all.length)} ${all.length > 1 ? "events" : "event"}`;
  const some = ({ length }: readonly Row[]): string =>
    `${length < all.length ? `${thousands(length)} of ` : ""}${events} ${length > 1 ? "are" : "is"}`;
  if (all.length === 0) return { tone: "good", text: "The command uses no core counter" };
  if (dead.length > 0) return { tone: "bad", text: `${some(dead)} never ${verb}` };
  if (partial.length === 0) {
    const which = all.length < rows.length + hidden.length ? "modelled event" : "event";
    return { tone: "good", text: `Every ${which} is ${verb} all of the time` };
  }
  const shares = partial.map(({ running }) => running).sort((a, b) => a - b);
  const range = [...new Set([shares[0] ?? 0, shares.at(-1) ?? 0].map(percent))].join(" to ");
  return { tone: "fair", text: `${some(partial)} ${verb} only ${range} of the time` };
}
