import type { MachineSummary } from "@pmukit/explain";
import { measure } from "@pmukit/metrics";
import { isInputError, type Model } from "@pmukit/perf-core";
import { boot, EventTable, readStat } from "@pmukit/perf-tool";
import type { MetricRow } from "./protocol.ts";

/** The metrics of the first table in what perf printed. Nothing if it has no table. */
export async function metricsOf(output: string, model: Model, machine: MachineSummary): Promise<MetricRow[]> {
  const { smt, kernel, perf, host } = machine;
  try {
    const table = await EventTable.load(
      model,
      boot({ model, smt, kernel, perf, coreTypes: host.coreTypes, cpus: 2 }),
    );
    const [first] = await measure([readStat(output)], table);
    return (first?.values ?? []).flatMap(({ metric, level, value, unit, over }) =>
      value === undefined ? [] : [{ name: metric.name, level, value, unit, over: over === true }],
    );
  } catch (error) {
    if (isInputError(error)) return [];
    throw error;
  }
}
