import { type Explanation, explain } from "@pmukit/explain";
import { Registry } from "@pmukit/machines";
import { isInputError, type Model } from "@pmukit/perf-core";
import { quoteWords, readCommand } from "@pmukit/perf-tool";
import { commandOf, type State } from "../state.ts";
import type { Calls, MachineFacts, ModelName, Problem, Question, Reply } from "./protocol.ts";

/** As many as a wide screen has room for. */
const TIMELINE_TICKS = 64;

const registry = new Registry();
const nameOf = ({ name, title }: Model): ModelName => ({ name, title });

function messageOf(error: unknown): string {
  if (isInputError(error)) return error.message;
  throw error;
}

export const calls: Calls = {
  models: () => registry.models.map(nameOf),
  find(description) {
    try {
      return { model: nameOf(registry.find(description)) };
    } catch (error) {
      return { message: messageOf(error) };
    }
  },
  answer,
};

async function answer({ state, fixes, samples }: Question): Promise<Reply> {
  const { smt, watchdog, variants, host } = state;
  let field: Problem["field"] = "machine";
  let reply: Reply = {};
  try {
    const model = registry.find(state.model);
    reply = { machine: factsOf(model, variants) };
    if (variants.length > 0) model.boot({ variants });
    if (samples) reply = { ...reply, samples: (await import("./samples.ts")).sampleSwitch(model, variants) };

    field = "alongside";
    const alongside = state.alongside.filter((line) => line.trim());
    for (const line of alongside) readCommand(line);

    field = "command";
    if (!commandOf(state).trim()) return reply;
    const options = {
      ...host,
      registry,
      cpu: state.model,
      smt,
      watchdog,
      variants,
      alongside,
      fixes,
      timeline: TIMELINE_TICKS,
    };
    const answer = await explain(commandOf(state), options);
    return { ...reply, answer, ...(answer.command && !host && { shellLine: shellLine(state, answer) }) };
  } catch (error) {
    return { ...reply, problem: { field, message: messageOf(error) } };
  }
}

function factsOf(model: Model, chosen: readonly string[]): MachineFacts {
  const clash = (...variants: string[]): boolean => {
    try {
      model.boot({ variants });
      return false;
    } catch (error) {
      return Boolean(messageOf(error));
    }
  };
  return {
    ...nameOf(model),
    verified: model.verified,
    hasSmt: model.boot().smt,
    variants: model.variants.map(({ name, summary }) => ({
      name,
      summary,
      rivals: chosen.filter((other) => other !== name && clash(name, other)),
    })),
  };
}

function shellLine(state: State, { command, machine, evidence }: Explanation): string {
  const given = (option: string, name: "smt" | "watchdog"): string[] =>
    machine.sources[name] === "given" ? [option, machine[name] ? "on" : "off"] : [];
  const sources = Object.values(machine.sources);
  return quoteWords([
    ...["pmukit", "explain", "--model", state.model],
    ...given("--smt", "smt"),
    ...given("--nmi-watchdog", "watchdog"),
    ...machine.variants.flatMap((name) => ["--variant", name]),
    ...(machine.sources.alongside === "given" ? machine.alongside : []).flatMap((line) => [
      "--alongside",
      line,
    ]),
    // The rest of the paste is needed only where it says something.
    evidence || sources.includes("read") ? commandOf(state) : command,
  ]);
}
