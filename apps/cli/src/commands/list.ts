import type { Model } from "@pmukit/perf-core";
import { builtinNames, didYouMean, nearest } from "@pmukit/perf-tool";
import { Argument, type Command } from "commander";
import { addMachineOptions, chooseMachine, loadRegistry, type MachineOptions } from "../machine.ts";
import { columns, EXIT, print, printJson, safe, style } from "../terminal.ts";

interface Options extends MachineOptions {
  readonly json?: boolean;
}

interface Entry {
  /** What `--json` prints. */
  readonly data: { readonly name: string; readonly [field: string]: unknown };
  readonly cells: readonly string[];
  /** What a pattern may match besides the name. */
  readonly also: readonly string[];
}

interface Listing {
  readonly heading: readonly string[];
  readonly entries: readonly Entry[];
  readonly notice?: string | undefined;
}

const LISTINGS = { models, events, metrics, variants };

export function define(command: Command): void {
  addMachineOptions(command)
    .addArgument(new Argument("<what>", "what to list").choices(Object.keys(LISTINGS)))
    .argument("[pattern]", "part of a name, an alias or a metric group, in any case; * and ? are wildcards")
    .option("--json", "print one JSON document")
    .action(run);
}

async function run(
  what: keyof typeof LISTINGS,
  pattern: string | undefined,
  options: Options,
): Promise<void> {
  const { heading, entries, notice } = await LISTINGS[what](options);
  const matches = matcher(pattern ?? "");
  const found = entries.filter(({ data, also }) => matches(data.name) || also.some(matches));
  if (notice) process.stderr.write(`${safe(notice)}\n`);
  if (options.json) printJson({ [what]: found.map(({ data }) => data) });
  else if (found.length > 0) {
    const [first = "", ...rest] = columns([heading, ...found.map(({ cells }) => cells)]);
    print([style.dim(first), ...rest]);
  }
  if (found.length > 0) return;
  const hint = didYouMean(
    nearest(
      pattern ?? "",
      entries.map(({ data }) => data.name),
    ),
  );
  process.stderr.write(
    `${safe(pattern ? `No ${what} match ${pattern}.${hint}` : `This model has no ${what}.`)}\n`,
  );
  if (pattern) process.exitCode = EXIT.verdict;
}

/** Looks for the pieces between the stars in turn, so that no pattern can take long. */
function matcher(pattern: string): (text: string) => boolean {
  const pieces = pattern
    .trim()
    .split("*")
    .map((piece) => new RegExp(piece.replace(/[^\w?]/g, "\\$&").replaceAll("?", "."), "i"));
  return (text) => {
    let rest = text;
    return pieces.every((piece) => {
      const found = piece.exec(rest);
      rest = rest.slice((found?.index ?? 0) + (found?.[0].length ?? 0));
      return found;
    });
  };
}

/** Every model, or the one that `--model` names. */
async function chosenModels(options: Options): Promise<readonly Model[]> {
  const registry = await loadRegistry(options);
  return options.model === undefined ? registry.models : [registry.find(options.model)];
}

async function models(options: Options): Promise<Listing> {
  const entries = (await chosenModels(options)).map(({ name, title, aliases, verified, variants }) => ({
    data: { name, title, aliases, verified, variants: variants.map((variant) => variant.name) },
    cells: [name, title, verified ? "verified" : "not verified", aliases.join(", ")],
    also: [title, ...aliases],
  }));
  return { heading: ["model", "CPU", "against Linux", "aliases"], entries };
}

async function variants(options: Options): Promise<Listing> {
  const byName = new Map<string, { name: string; summary: string; models: string[] }>();
  const all = await chosenModels(options);
  for (const model of all)
    for (const { name, summary } of model.variants)
      byName.set(name, { name, summary, models: [...(byName.get(name)?.models ?? []), model.name] });
  const few = (names: readonly string[]): string =>
    names.length > 3 ? `${names.length} models` : names.join(", ");
  const entries = [...byName.values()].map((data) => ({
    data,
    cells: [data.name, few(data.models), data.summary],
    also: data.models,
  }));
  return { heading: ["variant", "on", "what changes"], entries };
}

async function events(options: Options): Promise<Listing> {
  const { model, notice, smt, variants } = await chooseMachine(options);
  const { pmus } = model.boot({ smt, variants });
  const aliases = pmus.flatMap(({ name: pmu, sysfs }) =>
    Object.entries(sysfs.events)
      .filter(([name]) => !/\.(scale|unit)$/.test(name))
      .map(([name, terms]) => ({ name, pmu, terms })),
  );
  const generic = builtinNames().filter((name) => !aliases.some((alias) => alias.name === name));
  const entries = [
    ...generic.map((name) => ({ name, pmu: "generic", terms: "" })),
    ...aliases,
    ...(await model.events()),
  ].map((event) => {
    const modelled = event.pmu === "generic" || pmus.some(({ name }) => name === event.pmu);
    return {
      data: { ...event, modelled },
      cells: [event.name, event.pmu, modelled ? event.terms : "not modelled"],
      also: [],
    };
  });
  return { heading: ["event", "PMU", "terms"], entries, notice };
}

async function metrics(options: Options): Promise<Listing> {
  const { model, notice } = await chooseMachine(options);
  const entries = (await model.metrics()).map((metric) => ({
    data: { ...metric },
    cells: [metric.name, metric.pmu, metric.groups.join(", ")],
    also: metric.groups,
  }));
  return { heading: ["metric", "PMU", "groups"], entries, notice };
}
