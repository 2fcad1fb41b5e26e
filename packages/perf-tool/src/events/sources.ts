import {
  competes,
  type EventIndex,
  type Machine,
  type Model,
  type NamedEvent,
  PERF_TYPE,
  type Pmu,
} from "@pmukit/perf-core";
import type { PerfProfile } from "../profiles/index.ts";
import { type Format, parseFormats } from "./terms.ts";

/** What perf learns of a PMU from sysfs and from its own lists. */
export interface Source extends Pick<Pmu, "name" | "type" | "kind" | "sysfs"> {
  /** It counts for more than one CPU, so it cannot follow a task. */
  readonly needsCpu: boolean;
  /** It is of a type of core that the machine lacks. */
  readonly empty: boolean;
  /** Its events may join a group of any PMU. */
  readonly software: boolean;
  readonly formats: ReadonlyMap<string, Format>;
  /** The terms of a lower-case name, from the vendor's list or else from sysfs. */
  alias(name: string): string | undefined;
  /** All of those names. It reads the whole list. */
  aliases(): Map<string, string>;
}

/** The PMUs of a machine, as perf sees them. */
export interface Sources {
  /** In the order in which perf tries them. */
  readonly all: readonly Source[];
  readonly cores: readonly Source[];
  /**
   * Whether perf says which PMU a generic or cache event is for. A later perf first tries that on every core PMU, and
   * gives it up if one has no CPUs (`perf_pmus__supports_extended_type`).
   */
  readonly extendedTypes: boolean;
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
  empty: false,
  software: false,
  formats: new Map(),
  alias: () => undefined,
  aliases: () => new Map(),
};

/** `owns` is whether the list's events for a PMU of that name are this one's. */
function sourceOf(pmu: Pmu, list: EventIndex, owns: (listed: string) => boolean): Source {
  const { name, type, kind, sysfs, scope } = pmu;
  const inSysfs = new Map<string, string>();
  for (const alias of Object.keys(sysfs.events))
    if (!/\.(scale|unit|per-pkg|snapshot)$/.test(alias))
      inSysfs.set(alias.toLowerCase(), sysfs.events[alias] ?? "");
  const isOwn = (event: NamedEvent): boolean => event.terms !== "" && owns(event.pmu);
  let formats: Source["formats"] | undefined;
  let aliases: Map<string, string> | undefined;
  return {
    name,
    type,
    kind,
    sysfs,
    needsCpu: (scope ?? "cpu") !== "cpu",
    empty: pmu.cpus?.length === 0,
    software: !competes(pmu),
    get formats() {
      formats ??= parseFormats(sysfs);
      return formats;
    },
    alias: (key) =>
      aliases ? aliases.get(key) : (list.named(key).findLast(isOwn)?.terms ?? inSysfs.get(key)),
    aliases() {
      aliases ??= list
        .all()
        .filter(isOwn)
        .reduce((all, event) => all.set(event.name, event.terms), new Map(inSysfs));
      return aliases;
    },
  };
}

/** Whether a PMU's name is one that was written without its `uncore_` or its number, or with `*` and `?`. */
export function matchesPmu(written: string, name: string): boolean {
  const [sought = "", own = ""] = [written, name].map((text) => text.replace(/^uncore_/, ""));
  if (/^[\w*?]{1,64}$/.test(sought) && /[*?]/.test(sought))
    return new RegExp(`^${sought.replaceAll("?", ".").replace(/\*+/g, ".*")}$`).test(own);
  return own.startsWith(sought) && /^(_?(\d+|[\da-f]{3,}))?$/.test(own.slice(sought.length));
}

/** The list of a model for a perf. One that comes as a plain array is indexed here. */
export async function loadList(model: Model, { version }: PerfProfile): Promise<EventIndex> {
  if (model.events.index) return model.events.index(version);
  const events = await model.events(version);
  const byName = new Map<string, NamedEvent[]>();
  for (const event of events) byName.set(event.name, [...(byName.get(event.name) ?? []), event]);
  return { isEmpty: events.length === 0, named: (name) => byName.get(name) ?? [], all: () => events };
}

/** Gives each PMU its names. */
export function readSources({ pmus }: Machine, list: EventIndex, perf: PerfProfile): Sources {
  const hasOneCore = pmus.filter(({ kind }) => kind === "core").length === 1;
  const all = pmus.map((pmu) =>
    // A list calls the core PMU of any machine with one type of core `cpu`.
    sourceOf(pmu, list, (listed) =>
      listed === "cpu" && hasOneCore
        ? pmu.kind === "core"
        : listed === pmu.name || matchesPmu(listed, pmu.name),
    ),
  );
  if (!perf.earlyHybrid) all.sort((a, b) => (a.name < b.name ? -1 : 1));
  const cores = all.filter(({ kind }) => kind === "core");
  return {
    all,
    cores,
    extendedTypes: cores.length > 1 && (perf.earlyHybrid || !cores.some(({ empty }) => empty)),
    elsewhere: (name) => (all.some((source) => has(source, name)) ? undefined : list.named(name)[0]),
    uncore: () => list.all().filter((event) => !isOfCore(event)),
  };
}

/** Whether a PMU has an event of this lower-case name. */
export const has = (source: Source, name: string): boolean => source.alias(name) !== undefined;

/** Whether a list has the event for a core PMU. */
export const isOfCore = ({ pmu }: NamedEvent): boolean => pmu.startsWith("cpu");
