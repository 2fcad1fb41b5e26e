import type { MachineSummary } from "@pmukit/explain";
import { marksOf, measure, metricLabel, titlesOf, WHOLE_RUN } from "@pmukit/metrics";
import { isInputError, type Model } from "@pmukit/perf-core";
import { boot, EventTable, type Excerpt, printCommand, readStat } from "@pmukit/perf-tool";
import type { MetricRow } from "./protocol.ts";

/** The metrics of every table in what perf printed for the pasted command. Nothing if it has no table. */
export async function metricsOf(
  { output, pasted }: Excerpt,
  model: Model,
  machine: MachineSummary,
): Promise<MetricRow[]> {
  const { smt, kernel, perf, host } = machine;
  try {
    const table = await EventTable.load(
      model,
      boot({ model, smt, kernel, perf, coreTypes: host.coreTypes, cpus: 2 }),
    );
    // The command tells what the rows do not: --all-user, --no-scale and the events behind name=.
    const command = pasted ? `$ ${printCommand(pasted.command)}\n` : "";
    const measurements = await measure([readStat(command + output)], table);
    const titles = titlesOf(measurements);
    return measurements.flatMap((measurement, at) => {
      const title = [titles[at], measurement.times.length > 0 && WHOLE_RUN].filter(Boolean).join(" · ");
      return measurement.values.flatMap((one): MetricRow[] => {
        const { metric, level, value, unit, over, only } = one;
        if (value === undefined) return [];
        const list = level === undefined ? `${at}` : `${at} ${metric.pmu} ${only}`;
        const [name, marks] = [metricLabel(one, table), marksOf(one, measurement)];
        return [{ title, list, name, marks, level, value, unit, over: over === true }];
      });
    });
  } catch (error) {
    if (isInputError(error)) return [];
    throw error;
  }
}
