import {
  EventFinder,
  formulasOf,
  keyOf,
  perfMetricWords,
  resolveOne,
  selectMetrics,
  thresholdMetrics,
} from "@pmukit/metrics";
import { InputError, type Metric } from "@pmukit/perf-core";
import {
  brief,
  type EventGroup,
  type EventTable,
  isCoreWide,
  isCpuWide,
  isRejection,
  metricRequests,
  metricWords,
  optionValue,
  optionValues,
  type PerfCommand,
  parseEvents,
  printEvent,
  printEvents,
  Rejection,
  type Selector,
} from "@pmukit/perf-tool";

/** Why an event can never count, as a clause, and what would let it, as an imperative. */
export interface Cause {
  readonly reason: string;
  readonly fix?: string | undefined;
}

/** Events that are to be counted together. One selector stands for an event in all the needs that have it. */
export interface Need {
  readonly name: string;
  readonly metric?: Metric;
  /** False for a metric that only the threshold of another calls for. */
  readonly asked: boolean;
  readonly events: readonly Selector[];
  /** The same events as a group of `-e`, unless this is a metric. */
  readonly written?: string;
  /** Why it cannot be measured whole. */
  readonly problem?: { readonly text: string; readonly cause: Cause } | undefined;
}

/** The rules under which perf knows a name only on other hardware. It is then no mistake, and is left out. */
const MISSING_HARDWARE = ["no-pmu", "not-in-guest"];

function unknownHere(names: readonly string[], { host }: EventTable): Need["problem"] {
  if (names.length === 0) return undefined;
  const reason = `perf does not know ${names.slice(0, 3).join(" or ")} on this machine`;
  const fix = host.guest ? "Use bare metal, or a guest that is given more of the PMU" : undefined;
  return { text: reason, cause: { reason, fix } };
}

/** A group's events, each with the group's modifiers, since it may end up in a group with others. */
const membersOf = ({ members, modifiers: shared }: EventGroup): string[] =>
  members.map(({ text, modifiers }) => {
    const added = [...shared].filter((letter) => !modifiers.includes(letter)).join("");
    // A weak group could be broken up, and a planned one has no need to be.
    return printEvent({ text, modifiers: (modifiers + added).replaceAll("W", "") });
  });

/** An event that has modifiers of its own keeps those alone. */
const withModifiers = (text: string, modifiers: string): string =>
  /:|\/\w+$|^duration_time$/.test(text) ? text : printEvent({ text, modifiers });

/** The command with its `-M` spelt as perf needs it, so that perf's own grouping can be run for comparison. */
export async function withPerfNames(command: PerfCommand, table: EventTable): Promise<PerfCommand> {
  const lists = optionValues(command, "metrics");
  if (lists.length === 0) return command;
  const value = (await perfMetricWords(table, lists)).join(",");
  const others = command.options.filter(({ name }) => name !== "metrics");
  return { ...command, options: value ? [...others, { name: "metrics", value }] : others };
}

/** Gathers what a command and some sets ask for. */
export async function gatherNeeds(
  command: PerfCommand,
  sets: ReadonlyMap<string, readonly string[]>,
  table: EventTable,
): Promise<Need[]> {
  const type = optionValue(command, "cputype");
  const pmu = table.corePmus.find((name) => name === type || name === `cpu_${type}`);
  // A bare name is not planned for a type of core that the machine lacks.
  const only =
    table.emptyPmus.length > 0 ? table.corePmus.find((name) => !table.emptyPmus.includes(name)) : undefined;
  const byText = new Map<string, Selector[]>();
  const bySpelling = new Map<string, Selector>();
  const known = (text: string): Selector[] => {
    try {
      return resolveOne(table, text, { pmu: pmu ?? only });
    } catch (error) {
      if (!isRejection(error)) throw error;
      const mistake = error.each().find(({ rule }) => !MISSING_HARDWARE.includes(rule));
      if (mistake) throw mistake;
      return [];
    }
  };
  const resolve = (text: string): Selector[] => {
    const selectors = byText.get(text) ?? known(text).map((found) => adopt(found, text));
    byText.set(text, selectors);
    return selectors;
  };
  const adopt = (selector: Selector, text: string): Selector => {
    if (selector.attr.pinned || selector.attr.exclusive)
      throw new InputError(
        `${brief(text)} is pinned or exclusive, so it takes no turns and cannot be planned. Run it as a command alongside.`,
      );
    bySpelling.set(selector.text, bySpelling.get(selector.text) ?? selector);
    return bySpelling.get(selector.text) ?? selector;
  };
  const eventsOf = (groups: readonly EventGroup[]): Pick<Need, "events" | "problem"> => {
    const texts = groups.flatMap(membersOf);
    const unknown = texts.filter((text) => resolve(text).length === 0);
    return { events: [...new Set(texts.flatMap(resolve))], problem: unknownHere(unknown, table) };
  };

  const needs: Need[] = [];
  for (const list of optionValues(command, "event")) {
    // A fault is reported at its place in the whole list.
    known(list);
    for (const group of parseEvents(list)) {
      const written = printEvents([group]);
      needs.push({ name: group.name || written, asked: true, ...eventsOf([group]), written });
    }
  }
  for (const [name, texts] of sets) {
    try {
      const { events, problem } = eventsOf(texts.flatMap(parseEvents));
      const members = events.filter(({ kind }) => kind === "kernel").map(({ text }) => text);
      needs.push({
        name,
        asked: true,
        events,
        problem,
        written: members.length > 0 ? `{${members.join(",")}}:W` : "",
      });
    } catch (error) {
      if (!isRejection(error)) throw error;
      throw new Rejection(error.rule, `In the set "${brief(name)}": ${error.reason}`, error.place);
    }
  }
  return needs.concat(await metricNeeds(command, table, pmu, bySpelling.values()));
}

async function metricNeeds(
  command: PerfCommand,
  table: EventTable,
  pmu: string | undefined,
  named: Iterable<Selector>,
): Promise<Need[]> {
  const requests = metricRequests(command, table.perf);
  if (requests.length === 0) return [];
  const catalog = await formulasOf(table, {
    coreWide: isCoreWide(command, table.smt),
    cpuWide: isCpuWide(command),
  });
  // Each metric, with the modifiers that follow its name, as in `-M TopdownL1:u`.
  const asked = new Map<Metric, string>();
  const supporting = new Map<Metric, string>();
  for (const { names, threshold } of requests)
    for (const word of names.split(",")) {
      const [name = "", modifiers = ""] = word.split(":");
      if (!/^[ukhGH]*$/.test(modifiers))
        throw new InputError(
          `A planned metric can take the modifiers u, k, h, G and H, not "${brief(modifiers)}".`,
        );
      for (const metric of selectMetrics(catalog, metricWords(catalog, [name], table))) {
        if ((pmu ?? metric.pmu) !== metric.pmu || table.emptyPmus.includes(metric.pmu)) continue;
        if ((asked.get(metric) ?? modifiers) !== modifiers)
          throw new InputError(
            `${metric.name} is asked for with different modifiers. Plan a command for each.`,
          );
        asked.set(metric, modifiers);
        if (threshold)
          for (const other of thresholdMetrics(catalog, metric)) supporting.set(other, modifiers);
      }
    }

  // The formulas spell one event in several ways, and each spelling would take a counter.
  const finder = new EventFinder(table);
  const byIdentity = new Map<string, Selector>();
  const shared = (selector: Selector): Selector => {
    const key = keyOf(finder.counted(selector));
    byIdentity.set(key, byIdentity.get(key) ?? selector);
    return byIdentity.get(key) ?? selector;
  };
  for (const selector of named) if (!selector.text.includes("name=")) shared(selector);
  return [...asked, ...[...supporting].filter(([metric]) => !asked.has(metric))].map(
    ([metric, modifiers]) => {
      const texts = catalog.events(metric).map((text) => withModifiers(text, modifiers));
      const found = texts.map((text) => finder.ofMetric(text, metric));
      const unknown = texts.filter((_, at) => !found[at]);
      const events =
        unknown.length > 0
          ? []
          : [...new Set(found.flatMap((selector) => (selector ? shared(selector) : [])))];
      const problem = unknownHere(unknown, table);
      return { name: metric.name, metric, asked: asked.has(metric), events, problem };
    },
  );
}
