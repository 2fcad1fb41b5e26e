import { loadEventIndex, loadEvents, loadMetricIndex, loadMetrics, loadTopics } from "@pmukit/catalog";
import type { EventLoader, MetricLoader, Model, Pmu } from "@pmukit/perf-core";
import { type Board, defineModel, type ModelDefinition } from "@pmukit/silicon";
import { DESIGNS } from "./designs.ts";
import { type BuiltInVariant, type DriverOptions, optionsFor } from "./variants.ts";
import { verifiedOn } from "./verified.ts";

export interface Drivers {
  readonly variants: readonly BuiltInVariant[];
  readonly coreTypes?: number;
  attach(board: Board, options: DriverOptions): readonly Pmu[];
}

/** A built-in model. The first row whose `cpuid` matches is the CPU's. */
export interface Row extends Omit<ModelDefinition, "pmus" | "variants"> {
  readonly drivers: Drivers;
  /** The catalog's list, if it is not under the model's name; null if perf has none. */
  readonly catalog?: string | null;
}

const eventsOf = (list: string): EventLoader =>
  Object.assign((perf?: string) => loadEvents(list, perf), {
    index: (perf?: string) => loadEventIndex(list, perf),
  });

const metricsOf = (list: string): MetricLoader =>
  Object.assign((perf?: string) => loadMetrics(list, perf), {
    index: (perf?: string) => loadMetricIndex(list, perf),
  });

export const modelOf = ({ drivers, catalog, ...row }: Row): Model =>
  defineModel({
    verifiedOn: verifiedOn(row.name),
    coreTypes: drivers.coreTypes,
    designs: DESIGNS[row.name],
    variants: drivers.variants.map(({ name, summary }) => ({ name, summary })),
    pmus: (board) => drivers.attach(board, optionsFor(drivers.variants, board.variants)),
    ...(catalog !== null && {
      events: eventsOf(catalog ?? row.name),
      metrics: metricsOf(catalog ?? row.name),
      topics: () => loadTopics(catalog ?? row.name),
    }),
    ...row,
  });
