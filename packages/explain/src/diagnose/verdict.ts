import type { Explanation, Row, Verdict } from "../types.ts";
import { percent, thousands } from "../words.ts";

/** The whole answer in one sentence. `shares` is the verdict on the rows alone, if perf runs. */
export function verdictOf(answer: Omit<Explanation, "verdict">, shares: Verdict | undefined): Verdict {
  const { failure, rows, hidden, machine, reasons, notes, evidence } = answer;
  const bad = (text: string): Verdict => ({ tone: "bad", text });
  const noted = (rule: string): boolean => notes.some((note) => note.rule === rule);
  const noPmu = machine.pmus.length === 0;
  if (evidence?.agrees === false) return bad("The model does not give what perf printed");
  if (failure?.rule === "paranoid")
    return bad(`perf would be refused, as perf_event_paranoid is ${machine.paranoid}`);
  if (!shares) return bad(`perf would fail${noPmu ? " on this machine, which has no PMU" : ""}`);
  if (noted("software-clock")) return { tone: "fair", text: "perf samples a timer in place of cycles" };
  if (rows.length + hidden.length === 0 && noted("other-cpus"))
    return bad("No event is opened on those CPUs");

  const { tone, text } = shares;
  if (tone === "bad" && noPmu) return bad(`${text}, as the machine has no PMU`);
  if (reasons[0]?.rule === "asleep")
    return bad(
      rows.some(({ cgroup }) => cgroup !== undefined)
        ? `${text}, as a cgroup never ran`
        : "Nothing was counted, as the process never ran",
    );
  if (reasons[0]?.rule === "short-run") return bad(`${text}, as the run was too short`);
  if (tone !== "bad" && evidence && noted("filtered"))
    return { tone: "fair", text: `${text}, but some read 0` };
  return { tone, text: noted("user-only") && tone !== "bad" ? `${text}, in user mode only` : text };
}

/** The verdict on a command that perf runs. */
export function sharesVerdict(rows: readonly Row[], sampled: boolean): Verdict {
  const all = rows
    .filter(({ status }) => status !== "not modelled")
    .map(({ running, elsewhere }) => elsewhere ?? running);
  const dead = all.filter((share) => share === 0);
  const partial = all.filter((share) => share > 0 && share < 100).sort((a, b) => a - b);
  const verb = sampled ? "sampled" : "counted";
  const time = rows.some(({ elsewhere }) => elsewhere !== undefined)
    ? "time that the program is on its type of core"
    : "time";
  const events = `${thousands(all.length)} ${all.length > 1 ? "events" : "event"}`;
  const some = ({ length }: readonly number[]): string =>
    `${length < all.length ? `${thousands(length)} of ` : ""}${events} ${length > 1 ? "are" : "is"}`;
  if (all.length === 0) return { tone: "good", text: "The command uses no core counter" };
  if (dead.length > 0) return { tone: "bad", text: `${some(dead)} never ${verb}` };
  if (partial.length === 0) {
    const which = all.length < rows.length ? "modelled event" : "event";
    return { tone: "good", text: `Every ${which} is ${verb} all of the ${time}` };
  }
  const range = [...new Set([partial[0] ?? 0, partial.at(-1) ?? 0].map(percent))].join(" to ");
  return {
    tone: "fair",
    text: `${some(partial)} ${verb} only ${range} of the ${time.replace("its", partial.length > 1 ? "their" : "its")}`,
  };
}
