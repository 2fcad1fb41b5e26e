import { findModel } from "@pmukit/machines";
import { boot, EventTable, parseCommand } from "@pmukit/perf-tool";
import { plan } from "@pmukit/planner";

export const stat = (words) => parseCommand(["stat", ...words.split(" ").filter(Boolean), "./app"]);

/** A model, ready to plan for. */
export async function on(name, settings = {}) {
  const scene = { model: typeof name === "string" ? findModel(name) : name, ...settings };
  const table = await EventTable.load(scene.model, boot(scene));
  return {
    scene,
    table,
    plan: (words, options = {}) => plan(stat(words), table, scene, { compare: false, ...options }),
  };
}
