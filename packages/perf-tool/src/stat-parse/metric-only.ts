import { SEPARATORS, splitFields } from "./csv.ts";
import { figureOf, leadingPlace, type PlacedFigures } from "./figures.ts";
import { AGGREGATE, fault } from "./row.ts";

/** Labels that only perf prints. Any other header counts only under perf's own heading. */
const KNOWN_LABEL = /\btma_\w|%\w* {2}[a-z]|insn per cycle|of all branches|bad speculation/;
/** A listed metric with any unit; one of perf's own ratios; or words with single spaces between them. */
const LABEL =
  /(?:(?:%\w*|[^\s_]+(?= {2}\S))\s+)?\S*_\S*|%\w*\s+\w+|GHz|(?:stalled cycles|insn) per \w+|\S+ of all (?:branches|\S+ (?:cache )?\w+)|\w+ cycles idle|\S+(?: [^\s_%]+(?!\S))*/g;
/** The labels of the columns that say which table a line is for. */
const PLACE_LABELS =
  /^#?\s*(?:(?:time|CPU|cpus?|ctrs|core|cache|cluster|die|socket|node|comm-pid)(?:\s+|$))*/;
const FIGURE = /^(?:-?\d+(?:[.,]\d+)?%?|-?nan%?)$/;

interface Cell {
  readonly text: string;
  /** Where it ends in its line, since perf aligns to the right. */
  readonly end: number;
}

const cellsOf = (line: string, pattern: RegExp): Cell[] =>
  Array.from(line.matchAll(pattern), ({ 0: text, index }) => ({ text, end: index + text.length }));

/** perf pads a value and its label differently, so they drift apart by up to a character in each column. */
function labelAbove(labels: readonly Cell[], end: number): Cell | undefined {
  const nearest = labels.reduce((a, b) => (Math.abs(b.end - end) < Math.abs(a.end - end) ? b : a));
  return Math.abs(nearest.end - end) <= 2 + labels.indexOf(nearest) ? nearest : undefined;
}

/** The table that `--metric-only` and `--topdown` print: a line of labels, then lines of figures, with no counts. */
export class MetricOnlyTable {
  private constructor(
    private readonly labels: readonly Cell[],
    private readonly separator: string | undefined,
  ) {}

  /** The table that this line would be the header of. */
  static under(line: string, isPerfs: boolean): MetricOnlyTable | undefined {
    if (!(isPerfs || KNOWN_LABEL.test(line)) || /(?:^|[\s,;])\d[\d.,]*(?:$|[\s,;])/.test(line))
      return undefined;
    const separator = SEPARATORS.find((one) => !" #:".includes(one) && line.includes(one));
    const labels = separator
      ? splitFields(line.trim(), separator)
          .filter((text) => text.replace(PLACE_LABELS, ""))
          .map((text) => ({ text, end: 0 }))
      : cellsOf(
          line.replace(/^\s*(.*)/, (all, rest: string) =>
            rest.replace(PLACE_LABELS, "").padStart(all.length),
          ),
          LABEL,
        );
    return labels.length > 0 ? new MetricOnlyTable(labels, separator) : undefined;
  }

  /** The figures of a line, unless it is not one of this table's. */
  read(line: string, number: number): PlacedFigures | undefined {
    const { labels, separator } = this;
    const cells = separator
      ? splitFields(line.trim(), separator).map((text) => ({ text, end: 0 }))
      : cellsOf(line, /\S+/g);
    const place = leadingPlace(cells.map(({ text }) => text));
    let at = Number(place.time !== undefined);
    const thread = cells.findIndex(({ text }) => /.-\d+$/.test(text));
    if (place.scope) at += AGGREGATE.test(place.scope) ? 2 : 1;
    else if (thread >= 0) {
      place.scope = cells
        .slice(at, thread + 1)
        .map(({ text }) => text)
        .join(" ");
      at = thread + 1;
    }
    const values = cells.slice(at);
    const filled = values.filter(({ text }) => text);
    if (
      filled.length === 0 ||
      filled.length > labels.length ||
      !filled.every(({ text }) => FIGURE.test(text))
    )
      return undefined;
    // In text perf leaves a blank where it has no value, so only a figure's position tells its column.
    const complete = separator
      ? [labels.length, labels.length + 1].includes(values.length)
      : values.length === labels.length;
    const figures = values.flatMap(({ text, end }, column) => {
      if (!text) return [];
      const label = complete ? labels[column] : separator ? undefined : labelAbove(labels, end);
      // perf 7.3 leaves out the column of an event that is not supported, but not its label.
      if (!label)
        throw fault(
          number,
          "its values do not line up with the labels above; use -j, or leave out --metric-only",
          line.trim(),
        );
      return figureOf(label.text, text, false);
    });
    return { ...place, figures };
  }
}
