import { findModel } from "@pmukit/machines";
import { measure } from "@pmukit/metrics";
import { boot, EventTable, readStat } from "@pmukit/perf-tool";

/** A model, ready to evaluate counts on. Each text stands for one file. */
export async function on(name, settings = {}) {
  const scene = { model: findModel(name), ...settings };
  const table = await EventTable.load(scene.model, boot(scene));
  return {
    scene,
    table,
    measure: (texts, options = {}) => measure([texts].flat().map(readStat), table, options),
  };
}
