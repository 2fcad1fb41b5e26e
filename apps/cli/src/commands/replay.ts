import { readCases, replay } from "@pmukit/driver-kit";
import { InputError, isInputError, type Model } from "@pmukit/perf-core";
import type { Command } from "commander";
import { readText } from "../input.ts";
import { addMachineOptions, chooseMachine, loadRegistry, type MachineOptions } from "../machine.ts";
import { print, safe } from "../terminal.ts";

/** Output is written this many cases at a time. */
const PIECE = 32;

export function define(command: Command): void {
  addMachineOptions(command)
    .argument("<file>", "cases, one JSON object a line; - for standard input")
    .option("--json", "print one JSON list, rather than a case a line")
    .action(run);
}

async function run(file: string, options: MachineOptions & { readonly json?: boolean }): Promise<void> {
  if (options.nmiWatchdog === "on")
    throw new InputError(
      "replay starts with no watchdog. Open one as a step: a pinned cycles event on each CPU.",
    );
  const [text, registry] = await Promise.all([readText(file), loadRegistry(options)]);
  const models = new Map<unknown, Model>();
  const lines: string[] = [];
  let cases = 0;
  try {
    for (const { line, value } of readCases(text)) {
      try {
        // The options stand in for what a case leaves out.
        const model =
          models.get(value.model) ??
          (value.model === undefined
            ? (await chooseMachine(options)).model
            : registry.find(`${value.model}`));
        models.set(value.model, model);
        const played = {
          ...value,
          model: value.model ?? model.name,
          smt: value.smt ?? options.smt !== "off",
          variants: value.variants ?? options.variant,
        };
        const steps = replay(model, played).map((answer, n) =>
          Object.assign(value.steps[n] as object, answer),
        );
        const separator = options.json ? (cases === 0 ? "[" : ",") : "";
        lines.push(separator + safe(JSON.stringify({ ...played, steps })));
        cases++;
      } catch (error) {
        throw isInputError(error) ? new InputError(`The case on line ${line}: ${error.message}`) : error;
      }
      if (lines.length === PIECE) print(lines.splice(0));
    }
  } finally {
    if (options.json && cases > 0) lines.push("]");
    if (lines.length > 0) print(lines);
  }
  if (cases === 0) throw new InputError(`There is no case in ${file === "-" ? "standard input" : file}.`);
}
