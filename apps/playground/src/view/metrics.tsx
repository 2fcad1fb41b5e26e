import type { VNode } from "preact";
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

/** What the pasted counts come to: the top-down tree as bars, and then the other metrics. */
export function Metrics({ metrics }: { readonly metrics: readonly MetricRow[] }): VNode | null {
  const [shown, more] = usePages(metrics, PAGE);
  const starts = startsOf(metrics.filter(({ level }) => level !== undefined));
  if (shown.length === 0) return null;
  return (
    <section class="metrics">
      <h3>
        Metrics{" "}
        <small>from the pasted counts{shown.some(({ over }) => over) && "; ▲ is over its threshold"}</small>
      </h3>
      <ol>
        {shown.map((metric, index) => (
          <li key={index} class={metric.over ? "over" : undefined}>
            <span style={`padding-left:${2 * ((metric.level ?? 1) - 1)}ch`}>{visible(metric.name)}</span>
            <span class="share">
              {metric.over && "▲ "}
              {amount(metric)}
            </span>
            {metric.level === undefined ? (
              <small>{metric.unit !== "%" && visible(metric.unit)}</small>
            ) : (
              <span class="slots" style={`--start:${starts[index]}%;--size:${Math.max(0, metric.value)}%`} />
            )}
          </li>
        ))}
      </ol>
      {more}
    </section>
  );
}
