import { Registry } from "@pmukit/machines";
import { EventTable, isRejection, parseCommand, predict } from "@pmukit/perf-tool";

export const registry = new Registry();

/** Predicts a line such as `stat -e cycles ./app`, whose words hold no spaces. What precedes `perf` launches it. */
export async function run(line, { model: name = "icelakex", ...host } = {}) {
  const scene = { model: typeof name === "string" ? registry.find(name) : name, ...host };
  const table = await EventTable.load(scene.model, scene.model.boot(scene));
  const words = line.split(" ");
  const at = words.indexOf("perf") + 1;
  return predict(parseCommand(words.slice(at), words.slice(0, at)), table, scene);
}

/** The rows that perf would print, as `name share` or `name status`. */
export async function rows(line, host) {
  const { outcomes, session } = await run(line, host);
  if (session.failure) return `${session.failure.selector.name}: ${session.failure.refusal.errno}`;
  return outcomes
    .filter(({ counter }) => !counter.hidden)
    .map(
      ({ counter, status, running }) =>
        `${counter.name} ${status === "counted" ? Math.floor(running) : status}`,
    );
}

/** The names of the events, with a `+` before each that follows a leader. */
export const grouping = async (line, host) =>
  (await run(line, host)).session.counters.map(({ name, leader }) => (leader ? "+" : "") + name).join(" ");

/** Why perf would turn the line down; nothing if it would not. */
export const rejection = (line, host) =>
  run(line, host).then(
    () => undefined,
    (error) => {
      if (isRejection(error)) return error;
      throw error;
    },
  );
