import { type Case, readCases, replay } from "@pmukit/driver-kit";
import { InputError, isInputError, type Model } from "@pmukit/perf-core";
import type { Command } from "commander";
import { readText } from "../input.ts";
import {
  addMachineOptions,
  type ChosenMachine,
  chooseMachine,
  loadRegistry,
  type MachineOptions,
} from "../machine.ts";
import { safe, write } from "../terminal.ts";

/** Output is written once there are this many characters of it. A whole case may be too long for one string. */
const PIECE = 1 << 18;

export function define(command: Command): void {
  addMachineOptions(command)
    .argument("<file>", "cases, one JSON object a line; - for standard input")
    .option("--json", "print one JSON list, rather than a case a line")
    .action(run);
}

function once<T>(make: (key: string) => T): (key: string) => T {
  const made = new Map<string, T>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as T;
  };
}

/** The case with all that the options say of its machine, so that what is printed plays the same without them. */
function withFacts(
  value: Case,
  model: Model,
  options: MachineOptions,
  machine: ChosenMachine | undefined,
): Case {
  const { model: _, notice, watchdog, cpu, variants, ...facts } = machine ?? ({} as Partial<ChosenMachine>);
  return {
    ...facts,
    ...value,
    model: value.model ?? model.name,
    smt: value.smt ?? facts.smt ?? options.smt !== "off",
    kernel: value.kernel ?? options.kernel ?? facts.kernel,
    variants: value.variants ?? options.variant,
  };
}

async function run(file: string, options: MachineOptions & { readonly json?: boolean }): Promise<void> {
  if (options.nmiWatchdog === "on")
    throw new InputError(
      "replay starts with no watchdog. Open one as a step: a pinned cycles event on each CPU.",
    );
  const [text, registry] = await Promise.all([readText(file), loadRegistry(options)]);
  const findModel = once((name: string) => registry.find(name));
  const chosen = once(() => chooseMachine(options));
  let [cases, pending] = [0, ""];
  const emit = (piece: string): void => {
    pending += piece;
    if (pending.length < PIECE) return;
    write(pending);
    pending = "";
  };
  try {
    for (const { line, value } of readCases(text)) {
      try {
        // The options stand in for what a case leaves out.
        const machine = value.model === undefined || options.machine ? await chosen("") : undefined;
        const model = value.model === undefined && machine ? machine.model : findModel(`${value.model}`);
        const { steps, ...played } = withFacts(value, model, options, machine);
        const answers = replay(model, { ...played, steps });
        emit(
          `${options.json ? (cases === 0 ? "[" : ",") : ""}${safe(JSON.stringify(played)).slice(0, -1)},"steps":[`,
        );
        for (const [n, step] of steps.entries())
          emit(`${n > 0 ? "," : ""}${safe(JSON.stringify(Object.assign(step, answers[n])))}`);
        emit("]}\n");
        cases++;
      } catch (error) {
        throw isInputError(error) ? new InputError(`The case on line ${line}: ${error.message}`) : error;
      }
    }
  } finally {
    write(options.json && cases > 0 ? `${pending}]\n` : pending);
  }
  if (cases === 0) throw new InputError(`There is no case in ${file === "-" ? "standard input" : file}.`);
}
