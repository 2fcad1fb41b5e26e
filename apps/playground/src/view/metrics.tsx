import { Fragment, type VNode } from "preact";
import type { MetricRow } from "../engine/protocol.ts";
import { usePages, visible } from "./controls.tsx";

const PAGE = 40;

/** Where each node's bar starts, in percent: under its parent, and after its elder siblings. */
function startsOf(tree: readonly MetricRow[]): number[] {
  const next: number[] = [];
  return tree.map(({ level = 1, value }) => {
    const start = Math.max(0, Math.min(next[level] ?? 0, 100 - value));
    next[level] = start + value;
    next.length = level + 1;
    next[level + 1] = start;
    return start;
  });
}

const amount = ({ value, unit }: MetricRow): string =>
  unit === "%"
    ? `${value.toFixed(1)}%`
    : value.toLocaleString("en", { maximumSignificantDigits: 4, notation: "compact" });

/** The rows, cut wherever another tree or table begins. */
function listsOf(rows: readonly MetricRow[]): MetricRow[][] {
  const lists: MetricRow[][] = [];
  for (const [at, row] of rows.entries()) {
    if (row.list !== rows[at - 1]?.list) lists.push([]);
    lists.at(-1)?.push(row);
  }
  return lists;
}

/** One top-down tree as bars, or some other metrics. */
function List({ rows }: { readonly rows: readonly MetricRow[] }): VNode {
  const starts = startsOf(rows);
  return (
    <ol class={rows[0]?.level === undefined ? "plain" : "tree"}>
      {rows.map((metric, index) => (
        <li key={index} class={metric.over ? "over" : undefined}>
          <span class="label" style={`padding-left:${2 * ((metric.level ?? 1) - 1)}ch`}>
            {visible(metric.name)}
            {metric.marks.length > 0 && <small class="marks"> {metric.marks.join(", ")}</small>}
          </span>
          <span class="share">
            {metric.over && "▲ "}
            {amount(metric)}
            {metric.unit && metric.unit !== "%" && <small class="unit"> {visible(metric.unit)}</small>}
          </span>
          {metric.level !== undefined && (
            <span class="slots" style={`--start:${starts[index]}%;--size:${Math.max(0, metric.value)}%`} />
          )}
        </li>
      ))}
    </ol>
  );
}

/** What the pasted counts come to, for each CPU or run that has a table of its own. */
export function Metrics({ metrics }: { readonly metrics: readonly MetricRow[] }): VNode | null {
  const [shown, more] = usePages(metrics, PAGE);
  if (shown.length === 0) return null;
  const lists = listsOf(shown);
  const titles = lists.map(([first]) => first?.title ?? "");
  return (
    <section class="metrics">
      <h3>
        Metrics{" "}
        <small>from the pasted counts{shown.some(({ over }) => over) && "; ▲ is over its threshold"}</small>
      </h3>
      {lists.map((rows, index) => (
        <Fragment key={index}>
          {titles[index] && titles[index] !== titles[index - 1] && <h4>{visible(titles[index])}</h4>}
          <List rows={rows} />
        </Fragment>
      ))}
      {more}
    </section>
  );
}
