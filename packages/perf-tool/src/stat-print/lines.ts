import type { Derived, Row } from "./rows.ts";

/** What the lines of one table have in common. */
export interface LineStyle {
  /** The interval's end, in seconds with nine decimals; `summary` in the CSV after the intervals; or empty. */
  readonly time: string;
  readonly repeated: boolean;
  readonly separator: string;
  readonly thousands: boolean;
  readonly unitWidth: number;
}

/** One row as one line, and a further line for each derived figure after its first. */
export type LineFormat = (row: Row, derived: readonly (Derived | undefined)[], style: LineStyle) => string[];

export const ESTIMATE = "(est.)";

const COUNT_WIDTH = 18;
const NAME_WIDTH = 32;
const METRIC_WIDTH = 38;
const FURTHER_METRIC_INDENT = 49;

const countText = ({ status, value, selector: { scale } }: Row, decimals = scale % 1 ? 2 : 0): string =>
  status === "counted" ? (value * scale).toFixed(decimals) : `<${status}>`;

/** In CSV and JSON, perf divides whole numbers. */
const wholeShare = ({ reading: { enabled, running } }: Row): string =>
  (running === enabled ? 100 : Math.floor((100 * running) / enabled)).toFixed(2);

export const noiseText = (percent: number): string =>
  percent ? `  ( +-${percent.toFixed(2).padStart(6)}% )` : "";

function comment({ value, decimals, suffix, unit, estimated }: Derived, isCountEstimated: boolean): string {
  const figure = (estimated && !isCountEstimated ? "~" : "") + value.toFixed(decimals) + suffix;
  return `${figure.padStart(8)} ${unit}${estimated || isCountEstimated ? ` ${ESTIMATE}` : ""}`;
}

/**
 * The mark of an estimate goes into the comment, where it disturbs no parser. If it is about the figure there and not
 * about the count, the figure has a tilde.
 */
export const textLines: LineFormat = (row, derived, { time, thousands, unitWidth }) => {
  const comments = derived.map((one, index) => (one ? comment(one, index === 0 && row.estimated) : ""));
  if (row.estimated) comments[0] ??= `${" ".repeat(8)} ${ESTIMATE}`;
  const [first = " ".repeat(METRIC_WIDTH), ...further] = comments.map((text) =>
    ` # ${text}`.padEnd(METRIC_WIDTH),
  );
  const count = thousands ? countText(row).replace(/\B(?=(\d{3})+(?!\d))/g, ",") : countText(row);
  const lines = [
    `${count.padStart(COUNT_WIDTH)} ${row.selector.unit.padEnd(unitWidth)} ${row.name.padEnd(NAME_WIDTH)}${first}`,
    ...further.map((text) => " ".repeat(FURTHER_METRIC_INDENT) + text),
  ];
  const { enabled, running } = row.reading;
  const share = running === enabled ? "" : `  (${((100 * running) / enabled).toFixed(2)}%)`;
  lines.push(lines.pop() + noiseText(row.noise) + share);
  return lines.map((line) => (time ? `${time.padStart(16)} ${line}` : line));
};

/** The mark of an estimate goes into the last field, which is free text, so the fields stay as many. */
export const csvLines: LineFormat = (row, derived, { time, repeated, separator }) => {
  const [[value = "", unit = ""] = [], ...further] = derived.map((one, index) => {
    const mark = one?.estimated && !(index === 0 && row.estimated) ? " (from estimates)" : "";
    return one ? [one.value.toFixed(one.decimals), one.unit.trim() + mark] : [];
  });
  const noise = repeated ? [`${row.noise.toFixed(2)}%`] : [];
  const last = row.estimated ? `${unit} (estimated)`.trim() : unit;
  return [
    [
      countText(row),
      row.selector.unit,
      row.name,
      ...noise,
      row.reading.running,
      wholeShare(row),
      value,
      last,
    ],
    ...further.map((figure) => ["", "", "", "", "", ...figure]),
  ].map((fields) => (time ? [time, ...fields] : fields).join(separator));
};

/** After perf's own keys come `accuracy` for the count, and `metric-accuracy` for a figure. */
export const jsonLines: LineFormat = (row, derived, { time, repeated }) => {
  const text = (key: string, value: string): string => `"${key}" : ${JSON.stringify(value)}`;
  const counted = row.status === "counted";
  const figure = (one: Derived | undefined): string[] => [
    text("metric-value", (one?.value ?? 0).toFixed(6)),
    text("metric-unit", one?.unit ?? (counted ? "(null)" : "")),
    ...(one ? [text("metric-accuracy", one.estimated ? "estimated" : "exact")] : []),
  ];
  const [first, ...further] = derived;
  const own = [
    text("counter-value", countText(row, 6)),
    text("unit", row.selector.unit),
    text("event", row.name),
    ...(repeated ? [`"variance" : ${row.noise.toFixed(2)}`] : []),
    `"event-runtime" : ${row.reading.running}`,
    `"pcnt-running" : ${wholeShare(row)}`,
    ...figure(first),
    text("accuracy", counted ? (row.estimated ? "estimated" : "exact") : "absent"),
  ];
  const interval = time ? [`"interval" : ${time}`] : [];
  return [own, ...further.map(figure)].map((pairs) => `{${[...interval, ...pairs].join(", ")}}`);
};
