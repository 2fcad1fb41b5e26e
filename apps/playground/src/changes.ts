// What each of the user's changes makes of the state.
import { type Explanation, type Fix, withSettings } from "@pmukit/explain";
import type { Host } from "@pmukit/perf-core";
import { EXAMPLES, exampleOf } from "./examples.ts";
import { commandOf, type State } from "./state.ts";

/** The caption to keep once the command has changed. A thread's still holds, and has its switch. */
const lastingCaption = ({ example }: State): string | undefined =>
  exampleOf(example)?.variants ? example : undefined;

/** Drops what an example brought with it. Its other perf outlasts its caption, so it is known by its text. */
function withoutExample(state: State): State {
  const brought = EXAMPLES.some(
    ({ model, alongside }) => model === state.model && alongside === state.alongside.join("\n"),
  );
  const itsVariants = exampleOf(state.example)?.variants ?? [];
  return {
    ...state,
    example: undefined,
    alongside: brought ? [] : state.alongside,
    variants: state.variants.filter((name) => !itsVariants.includes(name)),
  };
}

function withHost(state: State, { cpu: _, smt, watchdog, ...host }: Host): State {
  return { ...state, smt, watchdog, host: Object.keys(host).length > 0 ? host : undefined };
}

/** A line that ends in a backslash goes on, so it does not count. */
const linesOf = (text: string): number => text.trim().split(/(?<!\\)\n/).length;

/** An edit of the box. `shown` is the model of the last answer, which stays if the new text names no CPU. */
export function withText(state: State, text: string, replaces: boolean, shown: string | undefined): State {
  const model = state.cpuFromText ? (shown ?? state.model) : state.model;
  if (replaces) {
    const fresh = { ...withoutExample(state), commands: [text], run: 0, model, cpuFromText: true };
    // An excerpt describes its own machine, which the switches would overrule.
    return linesOf(text) > 1 ? withHost(fresh, {}) : fresh;
  }
  const earlier = commandOf(state);
  const pastesLines = linesOf(text) > linesOf(earlier) && text.length > earlier.length + 1;
  return {
    ...state,
    commands: state.commands.with(state.run, text),
    model,
    cpuFromText: state.cpuFromText || pastesLines,
    example: pastesLines ? undefined : lastingCaption(state),
  };
}

/** `model` is a name or any description. */
export function withModel(state: State, model: string): State {
  // The types of core that a fix has kept were the other CPU's.
  const { coreTypes: _, ...host } = state.host ?? {};
  const kept = Object.keys(host).length > 0 ? host : undefined;
  return { ...withoutExample(state), model, host: kept, cpuFromText: false, variants: [] };
}

/** A caption is about its example's machine, so it goes. */
export function withFacts(state: State, facts: Host): State {
  const { smt, watchdog, host } = state;
  return { ...withHost(state, withSettings({ ...host, smt, watchdog }, facts)), example: undefined };
}

export function withFix(state: State, { machine }: Explanation, { commands, settings }: Fix): State {
  const { alongside = state.alongside, ...changes } = settings;
  return {
    // The text that is replaced may be all that gave the CPU and these facts.
    ...withHost(state, withSettings(machine.host, changes)),
    model: machine.model,
    cpuFromText: false,
    commands: state.commands.toSpliced(state.run, 1, ...commands),
    alongside:
      machine.sources.alongside === "inferred" && !settings.alongside ? machine.alongside : alongside,
    example: lastingCaption(state),
  };
}
