import {
  type Evidence,
  type Explanation,
  type Fix,
  glossaryFor,
  machineLine,
  type PrintedRow,
  percent,
  type RecordAttr,
  type Row,
} from "@pmukit/explain";
import { lineWidth, safe, style, wrap } from "../terminal.ts";
import { renderTimeline } from "./timeline.ts";

/** Longer names overhang their column. */
const NAME_WIDTH = 52;
const MOST_PARAGRAPHS = 8;
/** The room for "Either" before a fix. */
const MARGIN = 8;

const TONES = { good: style.green, fair: style.yellow, bad: style.red };

/** The answer for a terminal: the machine, the verdict, the rows, why, and what to do. */
export function renderExplanation(answer: Explanation): string[] {
  const { verdict, notice, evidence, failure, rows, hidden, reasons, notes, fixes, timeline } = answer;
  const sections = [
    [safe(machineLine(answer.machine)), TONES[verdict.tone](style.bold(safe(`${verdict.text}.`)))],
    [...wrap(notice ?? "").map(style.dim), ...(evidence ? evidenceLines(evidence) : [])],
  ];
  if (failure) sections.push(wrap(failure.text), failure.place?.split("\n").map(safe) ?? []);
  const table = rowLines(answer);
  sections.push(table.slice(0, rows.length));
  if (evidence?.agrees === false && evidence.printed.length > 0)
    sections.push(["perf printed:", ...printedLines(evidence.printed)]);
  if (hidden.length > 0)
    sections.push([
      `These take counters${rows.length > 0 ? " too" : ""}, but perf prints only their metrics:`,
      ...table.slice(rows.length),
    ]);
  if (timeline) sections.push(renderTimeline(answer));
  for (const { text } of reasons.slice(0, MOST_PARAGRAPHS)) sections.push(wrap(text));
  if (reasons.length > MOST_PARAGRAPHS)
    sections.push([`--json has ${reasons.length - MOST_PARAGRAPHS} more reasons.`]);
  for (const { text } of notes) sections.push(wrap(`Note: ${text}`));
  sections.push(fixesLines(fixes));
  sections.push(glossaryLines(sections.flat().join("\n")));
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}

function evidenceLines({ agrees, text, confirm }: Evidence): string[] {
  const lead = agrees ? "To confirm: " : "Run there:  ";
  return [
    ...wrap(text),
    ...confirm.map((line, index) => (index > 0 ? "" : lead).padEnd(lead.length) + style.bold(line)),
  ];
}

const shareOf = ({ status, running }: Pick<Row, "status" | "running">): string =>
  status === "counted" ? percent(running) : `<${status}>`;

function printedLines(rows: readonly PrintedRow[]): string[] {
  const width = rows.reduce((most, row) => Math.max(most, shareOf(row).length), 0);
  return rows.map((row) => `  ${shareOf(row).padStart(width)}  ${safe(row.event)}`);
}

/** As many entries to a line as fit. */
function glossaryLines(text: string): string[] {
  const lines: string[] = [];
  for (const entry of glossaryFor(text)) {
    const longer = `${lines.at(-1)} · ${entry}`;
    if (lines.length > 0 && longer.length <= lineWidth()) lines[lines.length - 1] = longer;
    else lines.push(entry);
  }
  return lines.map(style.dim);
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
  const shares = all.map(shareOf);
  const names = all.map(({ event, cgroup }) => safe(cgroup === undefined ? event : `${event}  ${cgroup}`));
  const places = all.map(({ status, counters, pmu, elsewhere }) =>
    safe(
      status === "not modelled"
        ? pmu
        : elsewhere
          ? `${percent(elsewhere)} while it runs there`
          : counterRanges(counters),
    ),
  );
  const [shareWidth, nameWidth, placeWidth] = [
    widest(shares),
    Math.min(widest(names), NAME_WIDTH),
    widest(places),
  ];
  const grouped = all.some(({ group }) => group !== undefined);
  let opened = 0;
  return all.map((row, index) => {
    const attr = row.status === "not supported" ? undefined : attrs?.[opened++];
    const place = attr ? `${places[index]?.padEnd(placeWidth)}  ${sampling(attr)}` : (places[index] ?? "");
    const cells = [
      colour(row)(shares[index]?.padStart(shareWidth) ?? ""),
      names[index]?.padEnd(nameWidth),
      (grouped ? `${bracket(row, all[index - 1], all[index + 1])} ` : "") + (place && style.dim(place)),
    ];
    return `  ${cells.join("  ")}`.trimEnd();
  });
}

function colour({ status, running, elsewhere }: Row): (text: string) => string {
  if (status === "not modelled" || elsewhere) return style.dim;
  return running === 100 ? style.green : running > 0 ? style.yellow : style.red;
}

function bracket({ group }: Row, above: Row | undefined, below: Row | undefined): string {
  // perf can show one member of a group and hide the rest.
  if (group === undefined || (above?.group !== group && below?.group !== group)) return " ";
  return above?.group !== group ? "┐" : below?.group === group ? "│" : "┘";
}

/** Commands are never wrapped, so that they can be pasted. */
function fixLines({ steps, summary, result }: Fix, lead: string, width: number): string[] {
  const indent = " ".repeat(MARGIN);
  // A change to the machine speaks for itself.
  const outcome = steps.every((step) => /^(#|sudo sysctl )/.test(step)) ? result : `${result}; ${summary}`;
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
