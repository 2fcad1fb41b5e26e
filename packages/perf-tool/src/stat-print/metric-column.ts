import type { Metric } from "@pmukit/perf-core";
import type { Selector } from "../events/selector.ts";
import type { EventTable } from "../events/table.ts";
import type { Derived, Row } from "./rows.ts";

/** From the rows, the metrics to print beside each row. */
export type MetricColumn = (rows: readonly Pick<Row, "value" | "estimated">[]) => Derived[][];

/** A hybrid model's rows name their PMU where a formula may not. */
const bare = (event: string): string => event.replace(/^cpu\w*\/([^/]*)\/?/, "$1").toLowerCase();

/**
 * Prepares the metrics of `-M` for the given rows. Each is printed beside one of the rows that it reads, and not
 * at all if a count that it needs is missing.
 */
export async function metricColumn(rows: readonly Selector[], table: EventTable): Promise<MetricColumn> {
  const readers = new Map<Metric, number[]>();
  for (const [index, { metrics }] of rows.entries())
    for (const metric of metrics) readers.set(metric, [...(readers.get(metric) ?? []), index]);
  if (readers.size === 0) return () => [];

  const { scaleOf } = await import("../events/catalog.ts");
  const catalog = await table.metricTable({ coreWide: false });
  const prepared = [...readers].map(([metric, indexes]) => {
    const calculation = catalog.calculation(metric);
    const rowOf = (input: string): number =>
      indexes.find((i) => bare(rows[i]?.text ?? "") === bare(input)) ?? -1;
    const beside = indexes.find((i) => rows[i]?.printed.includes(metric)) ?? indexes[0] ?? 0;
    return { metric, calculation, beside, inputs: calculation.inputs.map(rowOf) };
  });
  // Formulas take the tool's times in seconds, and all else unscaled: so a clock in nanoseconds.
  const factors = rows.map(({ kind }) => (kind === "tool" ? 1e-9 : 1));

  return (values) => {
    const column: Derived[][] = [];
    for (const { metric, calculation, beside, inputs } of prepared) {
      const value = calculation.evaluate(
        inputs.map((i) => (values[i]?.value ?? Number.NaN) * (factors[i] ?? 1)),
      );
      if (Number.isNaN(value)) continue;
      const { factor, unit } = scaleOf(metric);
      const estimated = inputs.some((i) => values[i]?.estimated);
      const form = metric.scaleUnit
        ? { decimals: 1, unit: `${unit}  ${metric.name}` }
        : { decimals: 2, unit: metric.name };
      column[beside] = [...(column[beside] ?? []), { value: value * factor, suffix: "", estimated, ...form }];
    }
    return column;
  };
}
