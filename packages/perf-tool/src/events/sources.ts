import { competes, type Machine, type NamedEvent, PERF_TYPE, type Pmu } from "@pmukit/perf-core";
import type { PerfProfile } from "../profiles/index.ts";
import { type Format, parseFormats } from "./terms.ts";

/** What perf learns of a PMU from sysfs and from its own lists. */
export interface Source extends Pick<Pmu, "name" | "type" | "kind" | "sysfs"> {
  /** It counts for more than one CPU, so it cannot follow a task. */
  readonly needsCpu: boolean;
  /** Its events may join a group of any PMU. */
  readonly software: boolean;
  readonly formats: ReadonlyMap<string, Format>;
  /** Terms by lower-case name: the vendor's list, and sysfs. */
  readonly aliases: Map<string, string>;
}

/** The PMUs of a machine, as perf sees them. */
export interface Sources {
  /** In the order in which perf tries them. */
  readonly all: readonly Source[];
  readonly cores: readonly Source[];
  /** The listed event of this lower-case name, if none of them has it. */
  elsewhere(name: string): NamedEvent | undefined;
  /** The listed events that are not the core's. */
  uncore(): NamedEvent[];
}

/** Where there is no core PMU, perf makes one up for the generic and cache events to fail on. */
export const NO_CORE: Source = {
  name: "cpu",
  type: PERF_TYPE.RAW,
  kind: "core",
  sysfs: { format: {}, events: {}, caps: {} },
  needsCpu: false,
  software: false,
  formats: new Map(),
  aliases: new Map(),
};

function sourceOf(pmu: Pmu): Source {
  const { name, type, kind, sysfs, scope } = pmu;
  const aliases = Object.entries(sysfs.events).filter(
    ([alias]) => !/\.(scale|unit|per-pkg|snapshot)$/.test(alias),
  );
  return {
    name,
    type,
    kind,
    sysfs,
    needsCpu: (scope ?? "cpu") !== "cpu",
    software: !competes(pmu),
    formats: parseFormats(sysfs),
    aliases: new Map(aliases.map(([alias, terms]) => [alias.toLowerCase(), terms])),
  };
}

/** Whether a PMU's name is one that was written without its `uncore_` or its number, or with `*` and `?`. */
export function matchesPmu(written: string, name: string): boolean {
  const [sought = "", own = ""] = [written, name].map((text) => text.replace(/^uncore_/, ""));
  if (/^[\w*?]{1,64}$/.test(sought) && /[*?]/.test(sought))
    return new RegExp(`^${sought.replaceAll("?", ".").replace(/\*+/g, ".*")}$`).test(own);
  return own.startsWith(sought) && /^(_?(\d+|[\da-f]{3,}))?$/.test(own.slice(sought.length));
}

/** Gives each PMU its names. */
export function readSources({ pmus }: Machine, events: readonly NamedEvent[], perf: PerfProfile): Sources {
  const all = pmus.map(sourceOf);
  if (!perf.earlyHybrid) all.sort((a, b) => (a.name < b.name ? -1 : 1));
  const cores = all.filter(({ kind }) => kind === "core");
  // A list calls the core PMU of any machine with one type of core `cpu`.
  const ownersOf = (pmu: string): Source[] =>
    pmu === "cpu" && cores.length === 1 ? cores : all.filter(({ name }) => matchesPmu(pmu, name));
  let [last, owners]: [string, Source[]] = ["", []];
  for (const { name, pmu, terms } of events) {
    if (terms === "") continue;
    if (pmu !== last) [last, owners] = [pmu, ownersOf(pmu)];
    for (const { aliases } of owners) aliases.set(name, terms);
  }
  // Intel's uncore names are thousands, and few commands have one, so they are indexed only when one is asked for.
  let index: Map<string, NamedEvent> | undefined;
  const elsewhere = (name: string): NamedEvent | undefined => {
    if (all.some(({ aliases }) => aliases.has(name))) return undefined;
    if (!name.startsWith("unc_")) return events.find((event) => event.name === name);
    index ??= new Map(events.map((event) => [event.name, event]));
    return index.get(name);
  };
  return { all, cores, elsewhere, uncore: () => events.filter((event) => !isOfCore(event)) };
}

/** Whether a list has the event for a core PMU. */
export const isOfCore = ({ pmu }: NamedEvent): boolean => pmu.startsWith("cpu");
