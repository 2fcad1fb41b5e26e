import { type ExplainOptions, type Explanation, explain } from "@pmukit/explain";
import { fitsClue, type HostReading, otherMachine, readHost } from "@pmukit/host";
import { Registry } from "@pmukit/machines";
import { InputError, isInputError, KERNELS, type Model } from "@pmukit/perf-core";
import { quoteWords, readExcerpt } from "@pmukit/perf-tool";
import { commandOf, type State } from "../state.ts";
import type { Calls, MachineFacts, ModelName, Problem, Question, Reply } from "./protocol.ts";
import { withShellParser } from "./shell-parser.ts";

/** As many as a wide screen has room for. */
const TIMELINE_TICKS = 64;
const MOST_SUGGESTIONS = 5;

const registry = new Registry();
const nameOf = ({ name, title }: Model): ModelName => ({ name, title });

function messageOf(error: unknown): string {
  if (isInputError(error)) return error.message;
  throw error;
}

export const calls: Calls = {
  models: () => registry.models.map(nameOf),
  answer: (question) => withShellParser(() => answer(question)),
};

async function answer({ state, fixes, samples }: Question): Promise<Reply> {
  const { smt, watchdog, variants, host } = state;
  const text = commandOf(state);
  const reading = state.cpuFromText ? machineIn(text) : undefined;
  const named = reading?.host.cpu;
  let model: Model;
  try {
    model = registry.find(named ?? state.model);
  } catch (error) {
    return { problem: unknownCpu(named ?? state.model, messageOf(error)) };
  }
  const foreign = named ? undefined : otherCpu(reading, model);
  if (foreign) return { problem: foreign };
  let field: Problem["field"] = "machine";
  let reply: Reply = { machine: factsOf(model, variants) };
  try {
    if (variants.length > 0) model.boot({ variants });
    if (samples) reply = { ...reply, samples: (await import("./samples.ts")).sampleSwitch(model, variants) };

    field = "alongside";
    const alongside = commandsIn(state.alongside);
    for (const line of alongside) await checkReadable(line, { model, perf: host?.perf ?? host?.kernel });

    field = "command";
    if (!text.trim()) return reply;
    const cpu = named ? undefined : state.model;
    const options = { ...host, registry, cpu, smt, watchdog, variants, alongside, fixes };
    const answer = await explain(text, { ...options, timeline: TIMELINE_TICKS });
    const metrics =
      fixes && answer.evidence
        ? await (await import("./metrics.ts")).metricsOf(readExcerpt(text), model, answer.machine)
        : undefined;
    const line = answer.command && shellLine(state, cpu, answer);
    return { ...reply, answer, metrics, ...(line && { shellLine: line }) };
  } catch (error) {
    return { ...reply, problem: { field, message: messageOf(error) } };
  }
}

function machineIn(text: string): HostReading | undefined {
  try {
    return readHost(readExcerpt(text).facts);
  } catch (error) {
    // explain meets the same fault, and it is shown then.
    if (isInputError(error)) return undefined;
    throw error;
  }
}

/** A paste that names no CPU is answered for the one that was in use, unless it shows that it is of another. */
function otherCpu(reading: HostReading | undefined, model: Model): Problem | undefined {
  const clues = reading?.clues ?? [];
  const clue = clues.find((one) => !fitsClue(model, one));
  if (!clue) return undefined;
  const fitting = registry.models.filter((other) => clues.every((one) => fitsClue(other, one)));
  return {
    field: "machine",
    message: `${otherMachine(clue, model.name)} Choose the CPU, or add what lscpu prints.`,
    // The first few of many would look like a guess.
    suggestions: fitting.length > MOST_SUGGESTIONS ? [] : fitting.map(nameOf),
  };
}

/** The registry's own guesses are names for a command line. These go by titles too, and are for clicking. */
function unknownCpu(description: string, message: string): Problem {
  const [fault = "", guesses = ""] = message.split(" Did you mean ");
  const words = description.includes("\n") ? [] : (description.toLowerCase().match(/[a-z]{3,}/g) ?? []);
  const score = ({ name, title }: Model): number =>
    words.filter((word) => title.toLowerCase().includes(word)).length +
    Number(guesses.split(/[ ?]/).includes(name));
  const suggestions = registry.models
    .filter(score)
    .sort((a, b) => score(b) - score(a))
    .slice(0, MOST_SUGGESTIONS);
  return { field: "machine", message: fault, suggestions: suggestions.map(nameOf) };
}

/** Joins the lines that end in a backslash, and drops blank lines and comments. Root's prompt is no comment. */
const commandsIn = (lines: readonly string[]): string[] =>
  lines
    .join("\n")
    .split(/(?<!\\ *)\n/)
    .filter((line) => !/^\s*(#(?! *perf (stat|record|top) ).*)?$/s.test(line));

/** Among the other commands, a misspelt event would be laid at the main command's door. */
async function checkReadable(command: string, machine: ExplainOptions): Promise<void> {
  const { failure } = await explain(command, { ...machine, fixes: false });
  if (failure && !failure.errno) throw new InputError([failure.text, failure.place ?? []].flat().join("\n"));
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
    releases: KERNELS.map(({ version }) => version),
    variants: model.variants.map(({ name, summary }) => ({
      name,
      summary,
      rivals: chosen.filter((other) => other !== name && clash(name, other)),
    })),
  };
}

/** Nothing if the page has set a fact for which the command line has no option. */
function shellLine(state: State, cpu: string | undefined, answer: Explanation): string | undefined {
  const { command, machine, evidence } = answer;
  const { kernel, ...rest } = state.host ?? {};
  if (Object.keys(rest).length > 0) return undefined;
  const given = (option: string, name: "smt" | "watchdog"): string[] =>
    machine.sources[name] === "given" ? [option, machine[name] ? "on" : "off"] : [];
  const sources = Object.values(machine.sources);
  return quoteWords([
    ...["pmukit", "explain"],
    ...(cpu ? ["--model", cpu] : []),
    ...(kernel ? ["--kernel", kernel] : []),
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
