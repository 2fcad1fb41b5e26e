import type { Metric } from "@pmukit/perf-core";
import type { Selector } from "../events/selector.ts";
import type { EventTable } from "../events/table.ts";
import type { Derived } from "./rows.ts";

/** From the rows' values, the metrics to print beside each row. */
export type MetricColumn = (values: readonly number[]) => Derived[][];

/** A hybrid model's rows name their PMU where a formula may not. */
const bare = (event: string): string => event.replace(/^cpu\w*\/([^/]*)\/?/, "$1").toLowerCase();

/**
 * Prepares the metrics of `-M` for the given rows. Each is printed beside the first row that it reads, and not at
 * all if a count that it needs is missing.
 */
export async function metricColumn(rows: readonly Selector[], table: EventTable): Promise<MetricColumn> {
  const readers = new Map<Metric, number[]>();
  for (const [index, { metrics }] of rows.entries())
    for (const metric of metrics) readers.set(metric, [...(readers.get(metric) ?? []), index]);
  if (readers.size === 0) return () => [];

  const { scaleOf } = await import("@pmukit/catalog");
  const catalog = await table.metricTable({ coreWide: false });
  const prepared = [...readers].map(([metric, indexes]) => {
    const calculation = catalog.calculation(metric);
    const rowOf = (input: string): number =>
      indexes.find((i) => bare(rows[i]?.text ?? "") === bare(input)) ?? -1;
    return { metric, calculation, beside: indexes[0] ?? 0, inputs: calculation.inputs.map(rowOf) };
  });
  // Formulas take the tool's times in seconds.
  const factors = rows.map(({ kind, scale }) => (kind === "tool" ? 1e-9 : scale));

  return (values) => {
    const column: Derived[][] = [];
    for (const { metric, calculation, beside, inputs } of prepared) {
      const value = calculation.evaluate(inputs.map((i) => (values[i] ?? Number.NaN) * (factors[i] ?? 1)));
      if (Number.isNaN(value)) continue;
      const { factor, unit } = scaleOf(metric);
      const form = metric.scaleUnit
        ? { decimals: 1, unit: `${unit}  ${metric.name}` }
        : { decimals: 2, unit: metric.name };
      column[beside] = [...(column[beside] ?? []), { value: value * factor, suffix: "", ...form }];
    }
    return column;
  };
}
