import type { CounterTimeline, Explanation } from "@pmukit/explain";
import { counterKind } from "@pmukit/perf-core";
import { columns, safe, screenWidth, style } from "../terminal.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const FREE = "·";
/** Stands for every event that is not the command's. */
const TAKEN = "#";

/** Counters against ticks, with a letter for each event and a key beneath. */
export function renderTimeline({ timeline = [], rows, hidden, cycle, machine }: Explanation): string[] {
  const isBusy = ({ ticks }: CounterTimeline): boolean => ticks.some((cell) => cell !== null);
  const busy = new Set(timeline.filter(isBusy).map(({ pmu }) => pmu));
  const counters = timeline.filter(
    (line) => isBusy(line) || (busy.has(line.pmu) && counterKind(line.counter) !== "pseudo"),
  );
  const everyCpu = new Set(counters.map(({ cpu }) => cpu)).size > 1;
  const label = ({ cpu, pmu, counter }: CounterTimeline): string =>
    safe(
      (everyCpu ? `CPU ${cpu} ` : "") +
        (machine.pmus.some(({ name }) => name === pmu) ? "" : `${pmu} `) +
        counter,
    );
  const margin = Math.max(4, ...counters.map((line) => label(line).length));
  const room = Math.floor((screenWidth() - margin - 4) / 3);
  const length = Math.min(counters[0]?.ticks.length ?? 0, Math.max(room, 8));
  if (length === 0) return [];

  const shown = new Set(counters.flatMap(({ ticks }) => ticks.slice(0, length)));
  const named = [...rows, ...hidden].filter(({ id }) => shown.has(id));
  const letter = (index: number): string =>
    (index < LETTERS.length ? "" : LETTERS.charAt(Math.floor(index / LETTERS.length) - 1)) +
    LETTERS.charAt(index % LETTERS.length);
  const letters = new Map(named.map(({ id }, index) => [id, letter(index)]));
  const cell = (holder: CounterTimeline["ticks"][number]): string =>
    typeof holder === "number"
      ? (letters.get(holder) ?? "").padStart(3)
      : style.dim((holder === null ? FREE : TAKEN).padStart(3));
  const outsiders = [...shown].filter((holder) => typeof holder === "string");
  const key = [
    ...named.map(({ id, event }) => [letters.get(id) ?? "", event]),
    ...(outsiders.length > 0 ? [[TAKEN, outsiders.join(", ")]] : []),
  ];
  const repeats = cycle.exact ? `The rotation repeats every ${cycle.ticks} ticks` : "The rotation";
  return [
    cycle.ticks === 1
      ? "Nothing rotates:"
      : `${repeats}${length < cycle.ticks ? `; the first ${length}` : ""}:`,
    style.dim(
      `  ${"tick".padEnd(margin)}${Array.from({ length }, (_, tick) => `${tick + 1}`.padStart(3)).join("")}`,
    ),
    ...counters.map(
      (line) => `  ${label(line).padEnd(margin)}${line.ticks.slice(0, length).map(cell).join("")}`,
    ),
    "",
    ...columns(key).map((line) => `  ${line}`),
  ];
}
