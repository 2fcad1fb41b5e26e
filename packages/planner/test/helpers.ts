import { findModel } from "@pmukit/machines";
import { boot, EventTable, parseCommand, readStat } from "@pmukit/perf-tool";
import { measure, plan } from "@pmukit/planner";

export const stat = (words) => parseCommand(["stat", ...words.split(" ").filter(Boolean), "./app"]);

/** A model, ready to plan for and to evaluate counts on. */
export async function on(name, settings = {}) {
  const scene = { model: typeof name === "string" ? findModel(name) : name, ...settings };
  const table = await EventTable.load(scene.model, boot(scene));
  return {
    scene,
    table,
    plan: (words, options = {}) => plan(stat(words), table, scene, { compare: false, ...options }),
    measure: (texts, options = {}) => measure([texts].flat().map(readStat), table, options),
  };
}
