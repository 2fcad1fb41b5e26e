import { wordSearch } from "@pmukit/catalog";
import { perfMetricWords } from "@pmukit/metrics";
import { KERNELS, type Model, nearestKernel } from "@pmukit/perf-core";
import { boot, didYouMean, EventTable, isRejection, nearest, type Setup } from "@pmukit/perf-tool";
import { Argument, type Command } from "commander";
import { addMachineOptions, describeMachine, loadRegistry, type MachineOptions } from "../machine.ts";
import { columns, EXIT, print, printJson, style, warn } from "../terminal.ts";

interface Options extends MachineOptions {
  readonly json?: boolean;
}

interface Entry {
  readonly name: string;
  /** What a pattern may match besides the name. */
  readonly also: readonly string[];
  /** What a search by words may match besides the name. Nothing if the list is not searched so. */
  readonly topic?: string;
  /** What `--json` prints, and the cells of its line. It may take work, so it is asked only of what is shown. */
  describe(): { readonly data: object; readonly cells: readonly string[] };
}

interface Listing {
  readonly heading: readonly string[];
  readonly entries: readonly Entry[];
  readonly notice?: string | undefined;
  /** What to say of a pattern that matches nothing, if there is more than the nearest names. */
  advice?(pattern: string): Promise<string | undefined>;
}

const LISTINGS = { models, events, metrics, variants };

export function define(command: Command): void {
  addMachineOptions(command)
    .addArgument(new Argument("<what>", "what to list").choices(Object.keys(LISTINGS)))
    .argument("[pattern...]", "part of a name, with * and ? as wildcards; or words, such as: tlb miss")
    .option("--json", "print one JSON document")
    .action(run);
}

async function run(what: keyof typeof LISTINGS, words: readonly string[], options: Options): Promise<void> {
  const listing: Listing = await LISTINGS[what](options);
  const { heading, entries, notice } = listing;
  const pattern = words.join(" ").trim();
  const found = search(entries, pattern).map((entry) => entry.describe());
  if (notice) warn(notice);
  if (options.json) printJson({ [what]: found.map(({ data }) => data) });
  else if (found.length > 0) {
    const [first = "", ...rest] = columns([heading, ...found.map(({ cells }) => cells)]);
    print([style.dim(first), ...rest]);
  }
  if (found.length > 0) return;
  const near = nearest(
    pattern,
    entries.map(({ name }) => name),
  );
  const message = (await listing.advice?.(pattern)) ?? `No ${what} match ${pattern}.${didYouMean(near)}`;
  warn(pattern ? message : `This model has no ${what}.`);
  if (pattern) process.exitCode = EXIT.verdict;
}

/** The entries that match the pattern or, if it is plain words, have them. Those that only a topic finds come last. */
function search(entries: readonly Entry[], pattern: string): Entry[] {
  const matches = matcher(pattern);
  const byWords = /^[a-z\d\s-]+$/i.test(pattern) ? wordSearch(pattern) : undefined;
  return entries
    .flatMap((entry) => {
      const { name, also, topic } = entry;
      const rank =
        matches(name) || also.some(matches) ? 0 : topic === undefined ? undefined : byWords?.(name, topic);
      return rank === undefined ? [] : [{ entry, rank }];
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}

/** Looks for the pieces between the stars in turn, so that no pattern can take long. */
function matcher(pattern: string): (text: string) => boolean {
  const pieces = pattern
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
  const versions = KERNELS.map(({ version }) => version);
  const chosen = nearestKernel(options.kernel).version;
  const entries = (await chosenModels(options)).map((model): Entry => {
    const { name, title, aliases, architecture, verifiedOn } = model;
    const verified = options.kernel ? verifiedOn.includes(chosen) : model.verified;
    const variants = model.variants.map((variant) => variant.name);
    const marks = versions.map((version) => (verifiedOn.includes(version) ? "verified" : "-"));
    return {
      name,
      also: [title, ...aliases],
      describe: () => ({
        data: { name, title, aliases, architecture, verified, verifiedOn, variants },
        cells: [name, title, ...marks, aliases.join(", ")],
      }),
    };
  });
  return { heading: ["model", "CPU", ...versions.map((version) => `Linux ${version}`), "aliases"], entries };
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
    name: data.name,
    describe: () => ({ data, cells: [data.name, few(data.models), data.summary] }),
    also: data.models,
  }));
  return { heading: ["variant", "on", "what changes"], entries };
}

/** A list has no first line, so the notice also says when the lists are of another release than was named. */
async function listedMachine(options: Options): Promise<{ setup: Setup; notice: string | undefined }> {
  const { setup, notice } = await describeMachine(options, { host: "if-pmu" });
  const release = setup.perf ?? setup.kernel;
  const { version } = nearestKernel(release);
  const standIn =
    release && release !== version && `The lists are those of perf ${version}, the nearest to ${release}.`;
  return { setup, notice: [notice, standIn].filter(Boolean).join(" ") || undefined };
}

async function events(options: Options): Promise<Listing> {
  const { setup, notice } = await listedMachine(options);
  const { knownEvents } = await import("../known-events.ts");
  const entries = (await knownEvents(setup)).map(
    ({ name, pmu, terms, topic, scheduled, count }): Entry => ({
      name,
      also: [],
      topic: topic ?? "",
      describe() {
        const under = count();
        const data = {
          name,
          pmu,
          terms,
          topic,
          scheduled,
          modelled: under === "exact" || under === "estimated",
          count: under,
        };
        return { data, cells: [name, pmu, under, topic ?? "", terms] };
      },
    }),
  );
  return { heading: ["event", "PMU", "pmukit stat", "topic", "terms"], entries, notice };
}

async function metrics(options: Options): Promise<Listing> {
  const { setup, notice } = await listedMachine(options);
  const table = await EventTable.load(setup.model, boot(setup));
  const catalog = await table.metricTable({ coreWide: false });
  const entries = catalog.metrics.map(
    (metric): Entry => ({
      name: metric.name,
      also: metric.groups,
      topic: metric.groups.join(" "),
      describe: () => ({ data: metric, cells: [metric.name, metric.pmu, metric.groups.join(", ")] }),
    }),
  );
  const advice = async (pattern: string): Promise<string | undefined> => {
    try {
      if (/^\w+$/.test(pattern)) await perfMetricWords(table, [pattern]);
      return undefined;
    } catch (error) {
      if (isRejection(error)) return error.message;
      throw error;
    }
  };
  return { heading: ["metric", "PMU", "groups"], entries, notice, advice };
}
