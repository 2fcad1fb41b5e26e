import { basename } from "node:path";
import {
  bySize,
  changeOf,
  type Difference,
  type FunctionChange,
  functionsOf,
  type LineChange,
  lineChanges,
  type Profile,
  readSource,
  totalsOf,
} from "@pmukit/profile";
import { count, percent, relativeChange, signed } from "../../report/numbers.ts";
import { safe, wrap } from "../terminal.ts";
import { headingOf, whereOf } from "./words.ts";

/** Lines are shown for so many of the functions that changed most, and so many lines of each. */
const WORST = { functions: 3, lines: 5, characters: 80 };

/** A cell that holds a program's own text, which Markdown has to fence. */
interface Code {
  readonly code: string;
  readonly aside?: string;
}

/** Figures, and last whatever they are about. The first row has the headings. */
type Table = (readonly [...figures: string[], subject: string | Code])[];

/** How a table and a sentence are written. */
interface Style {
  table(rows: Table): string[];
  sentence(text: string): string[];
}

const TERMINAL: Style = {
  table(rows) {
    const widths = rows[0]?.map((_, at) => Math.max(...rows.map((row) => `${row[at]}`.length))) ?? [];
    const plain = (cell: string | Code): string =>
      safe(typeof cell === "string" ? cell : `${cell.code}${cell.aside ? `  (${cell.aside})` : ""}`);
    return rows.map((row) =>
      row.map((cell, at) => plain(cell).padStart(at < row.length - 1 ? (widths[at] ?? 0) : 0)).join("  "),
    );
  },
  sentence: (text) => wrap(text),
};

/** Nothing in it is markup, a link or a mention, whatever a name holds. */
const escaped = (text: string): string =>
  safe(text).replace(/[\\`*_{}[\]<>|~&#@!$]|:(?=\/\/)|(?<=www)\./g, (mark) =>
    mark === "@" ? "@&#8203;" : `\\${mark}`,
  );

function fenced(text: string): string {
  const fence = "`".repeat(1 + Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length)));
  const padding = fence.length > 1 ? " " : "";
  return fence + padding + safe(text).replace(/(\\*)\|/g, "$1$1\\|") + padding + fence;
}

const MARKDOWN: Style = {
  table([headings = [""], ...rows]) {
    const cell = (text: string | Code): string =>
      typeof text === "string"
        ? escaped(text)
        : `${fenced(text.code)} ${escaped(text.aside ?? "")}`.trimEnd();
    const line = (row: Table[number]): string =>
      `| ${[row.at(-1) ?? "", ...row.slice(0, -1)].map(cell).join(" | ")} |`;
    return [line(headings), `|---|${"--:|".repeat(headings.length - 1)}`, ...rows.map(line)];
  },
  sentence: (text) => [escaped(text)],
};

/** The totals, and the functions with the most of the first event. */
export function renderProfile(profile: Profile, most: number): string[] {
  const totals = totalsOf(profile);
  const functions = functionsOf(profile).filter(({ self }) => self.some((value) => value > 0));
  const total = totals[0] ?? 0;
  const figures = (own: readonly number[], inclusive: number): string[] => [
    percent(own[0] ?? 0, total),
    ...(profile.stacks ? [percent(inclusive, total)] : []),
    ...own.map(count),
  ];
  const more = functions.length > most ? `, of which ${most} are shown` : "";
  return TERMINAL.table([
    [...["own"], ...(profile.stacks ? ["with callees"] : []), ...profile.events.map(headingOf), "function"],
    [...figures(totals, total), `all ${count(functions.length)}${more}`],
    ...functions
      .slice(0, most)
      .map((one): Table[number] => [
        ...figures(one.self, one.inclusive[0] ?? 0),
        { code: one.name, aside: whereOf(one) },
      ]),
  ]);
}

const hasChanged = (change: FunctionChange | LineChange): boolean =>
  change.new.some((_, event) => changeOf(change, event) !== 0);

/** The lines that changed most in each of the functions that did. */
export const worstLines = (difference: Difference): LineChange[][] =>
  lineChanges(difference, difference.functions.slice(0, WORST.functions).filter(hasChanged)).map((lines) =>
    lines.filter(hasChanged).sort(bySize).slice(0, WORST.lines),
  );

export interface DifferenceLayout {
  readonly markdown: boolean;
  /** How many functions to show. */
  readonly most: number;
  /** The sentence of `--fail-above`. */
  readonly verdict: string | undefined;
}

/** The totals, the functions that changed, and the lines inside the worst of them. */
export function renderDifference(
  difference: Difference,
  { markdown, most, verdict }: DifferenceLayout,
): string[] {
  const { table, sentence } = markdown ? MARKDOWN : TERMINAL;
  const { events, totals } = difference;
  const figures = (change: Difference["totals"], event = 0): string[] => {
    const [base = 0, next = 0] = [change.base[event], change.new[event]];
    return [signed(next - base), relativeChange(base, next), count(base), count(next)];
  };
  const others = (change: Difference["totals"]): string[] =>
    events.slice(1).map((_, at) => signed(changeOf(change, at + 1)));
  const [first = "", ...rest] = events.map(headingOf);
  const changed = difference.functions.filter(hasChanged);
  const unchanged = difference.functions.length - changed.length;
  const blocks = [
    sentence(verdict ?? ""),
    table([
      ["change", "%", "base", "new", "total"],
      ...events.map((event, at): Table[number] => [...figures(totals, at), headingOf(event)]),
    ]),
  ];
  if (changed.length > 0)
    blocks.push(
      table([
        [first, "%", "base", "new", ...rest, "function"],
        ...changed
          .slice(0, most)
          .map((one): Table[number] => [
            ...figures(one),
            ...others(one),
            { code: one.name, aside: whereOf(one) },
          ]),
      ]),
    );
  const hidden = changed.length > most ? `${count(changed.length - most)} more changed by less, and ` : "";
  blocks.push(
    sentence(
      changed.length > 0
        ? `${hidden}${count(unchanged)} ${unchanged === 1 ? "function" : "functions"} did not change.`
        : "No function changed.",
    ),
  );
  worstLines(difference).forEach((lines, at) => {
    if (lines.length === 0) return;
    const subject = ({ file, line, removed }: LineChange): Code => {
      const text = removed
        ? ""
        : (readSource(difference.new, file)?.[line - 1] ?? "").trim().slice(0, WORST.characters);
      return { code: `${basename(file)}:${line}${text && `  ${text}`}`, aside: removed ? "in the base" : "" };
    };
    const heading = `lines of ${changed[at]?.name}`;
    blocks.push(
      table([
        [first, "%", "base", "new", heading],
        ...lines.map((line): Table[number] => [...figures(line), subject(line)]),
      ]),
    );
  });
  blocks.push(...difference.notes.map(sentence));
  return blocks
    .filter((lines) => lines.some(Boolean))
    .flatMap((lines, at) => (at > 0 ? ["", ...lines] : lines));
}
