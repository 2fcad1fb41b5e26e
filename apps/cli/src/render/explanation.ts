import {
  type Explanation,
  type Fix,
  type MachineSummary,
  percent,
  type RecordAttr,
  type Row,
} from "@pmukit/explain";
import { type CounterKind, counterKind } from "@pmukit/perf-core";
import { lineWidth, safe, style, wrap } from "../terminal.ts";
import { renderTimeline } from "./timeline.ts";

/** Longer names overhang their column. */
const NAME_WIDTH = 52;
const MOST_PARAGRAPHS = 8;
/** The room for "Either" before a fix. */
const MARGIN = 8;

/** The answer for a terminal: the machine, the rows, why, and what to do. */
export function renderExplanation(answer: Explanation, notice: string | undefined): string[] {
  const { verdict, failure, rows, hidden, reasons, notes, fixes, timeline } = answer;
  const sections = [[header(answer.machine), ...(notice ? wrap(notice).map(style.dim) : [])]];
  if (failure) {
    sections.push([style.red(style.bold(`${verdict.text}.`)), ...wrap(failure.text)]);
    if (failure.place) sections.push(failure.place.split("\n").map(safe));
  }
  const table = rowLines(answer);
  sections.push(table.slice(0, rows.length));
  if (hidden.length > 0)
    sections.push([
      `These take counters${rows.length > 0 ? " too" : ""}, but perf prints only their metrics:`,
      ...table.slice(rows.length),
    ]);
  if (timeline) sections.push(renderTimeline(answer));
  for (const { text } of reasons.slice(0, MOST_PARAGRAPHS)) sections.push(wrap(text));
  if (reasons.length > MOST_PARAGRAPHS)
    sections.push([`--json has ${reasons.length - MOST_PARAGRAPHS} more reasons.`]);
  if (answer.ok && reasons.length === 0) sections.push([`${verdict.text}.`]);
  for (const { text } of notes) sections.push(wrap(`Note: ${text}`));
  sections.push(fixesLines(fixes));
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}

function header({
  model,
  verified,
  pmus,
  smt,
  watchdog,
  assumed,
  variants,
  alongside,
}: MachineSummary): string {
  const counters = pmus.map(({ name, counters }) => {
    const count = (kind: CounterKind): number => counters.filter((name) => counterKind(name) === kind).length;
    return `${pmus.length > 1 ? `${name} ` : ""}${count("general")} general${count("fixed") ? ` + ${count("fixed")} fixed` : ""}`;
  });
  const state = (name: "smt" | "watchdog", on: boolean): string =>
    (on ? "on" : "off") + (assumed.includes(name) ? " (assumed)" : "");
  const parts = [
    `${counters.join(", ")} counters`,
    `SMT ${state("smt", smt)}`,
    `NMI watchdog ${state("watchdog", watchdog)}`,
    ...variants.map((name) => `variant ${name}`),
    ...(alongside.length > 0 ? [`${alongside.length} more perf running`] : []),
  ];
  return [
    style.bold(safe(model)) + (verified ? "" : " (not verified against Linux)"),
    ...parts.map(safe),
  ].join(" · ");
}

/** Runs of neighbours are written as ranges: `fixed0 gp0-3`. */
function counterRanges(counters: readonly string[]): string {
  const runs: { kind: string; low: number; high: number }[] = [];
  const parsed = counters.map((counter) => ({
    kind: counter.replace(/\d+$/, ""),
    index: Number(/\d+$/.exec(counter)?.[0] ?? -1),
  }));
  for (const { kind, index } of parsed.sort((a, b) =>
    a.kind === b.kind ? a.index - b.index : a.kind < b.kind ? -1 : 1,
  )) {
    const last = runs.at(-1);
    if (last?.kind === kind && last.high === index - 1) last.high = index;
    else runs.push({ kind, low: index, high: index });
  }
  return runs
    .map(({ kind, low, high }) => kind + (low < 0 ? "" : low) + (high > low ? `-${high}` : ""))
    .join(" ");
}

function sampling({ sample_freq, sample_period, precise_ip, branch_sample_type }: RecordAttr): string {
  const pace = sample_freq
    ? `${sample_freq} Hz`
    : sample_period
      ? `every ${sample_period}`
      : "read with its group";
  return [
    pace,
    precise_ip && `precise_ip ${precise_ip}`,
    branch_sample_type && `branches ${branch_sample_type}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function rowLines({ rows, hidden, attrs }: Explanation): string[] {
  const all = [...rows, ...hidden];
  const widest = (texts: readonly string[]): number =>
    texts.reduce((most, text) => Math.max(most, text.length), 0);
  const shares = all.map(({ status, running }) => (status === "counted" ? percent(running) : `<${status}>`));
  const names = all.map(({ event }) => safe(event));
  const places = all.map(({ status, counters, pmu }) =>
    safe(status === "not modelled" ? pmu : counterRanges(counters)),
  );
  const [shareWidth, nameWidth, placeWidth] = [
    widest(shares),
    Math.min(widest(names), NAME_WIDTH),
    widest(places),
  ];
  const grouped = all.some(({ group }) => group !== undefined);
  return all.map((row, index) => {
    const attr = attrs?.[index];
    const place = attr ? `${places[index]?.padEnd(placeWidth)}  ${sampling(attr)}` : (places[index] ?? "");
    const cells = [
      colour(row)(shares[index]?.padStart(shareWidth) ?? ""),
      names[index]?.padEnd(nameWidth),
      (grouped ? `${bracket(row, all[index - 1], all[index + 1])} ` : "") + (place && style.dim(place)),
    ];
    return `  ${cells.join("  ")}`.trimEnd();
  });
}

function colour({ status, running }: Row): (text: string) => string {
  if (status === "not modelled") return style.dim;
  return running === 100 ? style.green : running > 0 ? style.yellow : style.red;
}

function bracket({ group }: Row, above: Row | undefined, below: Row | undefined): string {
  if (group === undefined) return " ";
  return above?.group !== group ? "┐" : below?.group === group ? "│" : "┘";
}

/** Commands are never wrapped, so that they can be pasted. */
function fixLines({ steps, summary, result, commands }: Fix, lead: string, width: number): string[] {
  const indent = " ".repeat(MARGIN);
  // A change to the machine speaks for itself.
  const outcome = commands.some((command) => steps.includes(command)) ? `${result}; ${summary}` : result;
  const lines = steps.map(
    (step, index) => (index > 0 ? indent : lead.padEnd(MARGIN)) + style.bold(safe(step)),
  );
  if (width === 0) return [...lines, ...wrap(outcome, `${indent}  `).map(style.dim)];
  return [
    ...lines.slice(0, -1),
    lines.at(-1) + " ".repeat(width - (steps.at(-1)?.length ?? 0)) + style.dim(safe(outcome)),
  ];
}

function fixesLines(fixes: readonly Fix[]): string[] {
  const longest = (lengths: number[]): number => Math.max(0, ...lengths);
  const width = longest(fixes.flatMap(({ steps }) => steps.map(({ length }) => length))) + 4;
  const beside =
    MARGIN + width + longest(fixes.map(({ result, summary }) => `${result}; ${summary}`.length)) <=
    lineWidth();
  const first = fixes.length > 1 ? "Either" : "Fix";
  return fixes.flatMap((fix, index) => fixLines(fix, index > 0 ? "or" : first, beside ? width : 0));
}
