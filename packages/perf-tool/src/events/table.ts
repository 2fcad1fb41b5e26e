import type { MetricTable } from "@pmukit/catalog";
import {
  type Machine,
  type Metric,
  type Model,
  type NamedEvent,
  PERF_TYPE,
  type Pmu,
  SOFTWARE_EVENTS,
} from "@pmukit/perf-core";
import { brief, didYouMean, EventFault, nearest, pointAt, Rejection } from "../errors.ts";
import { type Builtin, builtinNames, findBuiltin, TOOL_EVENTS } from "./builtin.ts";
import { diagnose, fromLibpfm } from "./dialects.ts";
import { applyModifiers, isModifiers } from "./modifiers.ts";
import { regroup } from "./regroup.ts";
import { type Draft, draft, type Selector } from "./selector.ts";
import { type EventText, locateEvents, printEvent } from "./syntax.ts";
import {
  applyCommonTerm,
  applyFormat,
  type Format,
  isCommonTerm,
  parseFormats,
  parseTerms,
  printTerms,
  type Term,
} from "./terms.ts";

export interface ResolveOptions {
  /** `--cputype`: the one core PMU that a bare name goes to. */
  readonly pmu?: string | undefined;
  /** The names are libpfm4's, as after `--pfm-events`. */
  readonly libpfm?: boolean;
  /** A name that no PMU has is taken for an event that is not modelled, as the uncore events of metrics are. */
  readonly lenient?: boolean;
}

/** What a metric's formula may ask about a run, beyond what the machine says. */
export interface MetricContext {
  /** Whether perf counts on every thread of each core that it counts on; see `isCoreWide`. */
  readonly coreWide: boolean;
  /** Values for `#name`, by lower-case name. They outrank those that follow from the machine. */
  readonly literals?: Readonly<Record<string, number>> | undefined;
}

/** What the table keeps of a PMU. */
interface Source {
  readonly pmu: Pick<Pmu, "name" | "type" | "kind" | "sysfs">;
  readonly formats: ReadonlyMap<string, Format>;
  /** Terms by lower-case name: the vendor's list, and sysfs. */
  readonly aliases: Map<string, string>;
}

/** A model has these wherever its CPU does, so to name a missing one is a mistake. */
const MODELLED_PMUS = ["cpu", "cpu_core", "cpu_atom", "intel_bm"];
/** The PMUs that are not modelled and whose events Linux lets join any group. */
const SOFTWARE_PMUS = ["tracepoint", "breakpoint", "msr", "kprobe", "uprobe"];
/** Names that other PMUs give their events, and which perf finds without being told the PMU. */
const FOREIGN_NAMES: readonly [RegExp, string][] = [
  [/^(unc_\w+(\.[\w.]+)?|cas_count_\w+)$/i, "uncore"],
  [/^energy-\w+$/i, "power"],
  [/^c\d+-residency$/i, "cstate"],
  [/^(tsc|aperf|mperf|smi)$/i, "msr"],
];
const DUMMY = BigInt(SOFTWARE_EVENTS.indexOf("dummy"));

/** Turns events as they are written into attributes, for one kind of machine. */
export class EventTable {
  /** The names of the core PMUs, in the order in which perf tries them. */
  readonly corePmus: readonly string[];
  /** Whether the machine runs two threads to a core. */
  readonly smt: boolean;
  private loadedMetrics: Promise<readonly Metric[]> | undefined;
  private readonly metricTables = new Map<string, MetricTable>();
  private readonly sources: readonly Source[];
  private readonly cores: readonly Source[];
  /** The PMUs of the listed events that the machine has no PMU for. */
  private readonly foreign = new Map<string, string>();

  /** Loads the model's event names. Only sysfs is read, so the table serves any machine that is booted alike. */
  static async load(model: Model, machine: Machine = model.boot()): Promise<EventTable> {
    return new EventTable(model, machine, await model.events());
  }

  private constructor(
    readonly model: Model,
    { pmus, smt }: Machine,
    events: readonly NamedEvent[],
  ) {
    this.smt = smt;
    this.sources = pmus
      .map(({ name, type, kind, sysfs }) => {
        const aliases = Object.entries(sysfs.events).filter(
          ([alias]) => !/\.(scale|unit|per-pkg|snapshot)$/.test(alias),
        );
        return {
          pmu: { name, type, kind, sysfs },
          formats: parseFormats(sysfs),
          aliases: new Map(aliases.map(([alias, terms]) => [alias.toLowerCase(), terms])),
        };
      })
      .sort((a, b) => (a.pmu.name < b.pmu.name ? -1 : 1));
    this.cores = this.sources.filter(({ pmu }) => pmu.kind === "core");
    this.corePmus = this.cores.map(({ pmu }) => pmu.name);
    const byName = new Map(this.sources.map(({ pmu, aliases }) => [pmu.name, aliases]));
    for (const { name, pmu, terms } of events) {
      const aliases = byName.get(pmu);
      if (aliases) aliases.set(name, terms);
      else this.foreign.set(name, pmu);
    }
  }

  /** The terms of a vendor's or sysfs name, in any case, on the PMU that is named or else the first that has it. */
  termsOf(name: string, pmu?: string): string | undefined {
    const key = name.toLowerCase();
    return this.sources
      .find((source) => (pmu ?? source.pmu.name) === source.pmu.name && source.aliases.has(key))
      ?.aliases.get(key);
  }

  /** A formula's `has_event`: whether the name, bare or inside a PMU's slashes, is known here. */
  has(event: string): boolean {
    const name = event.split("/")[1] ?? event;
    return findBuiltin(name) !== undefined || this.termsOf(name) !== undefined;
  }

  /** The model's metrics, which are loaded on first use. */
  metrics(): Promise<readonly Metric[]> {
    this.loadedMetrics ??= this.model.metrics();
    return this.loadedMetrics;
  }

  /** The metrics as perf would work them out here. */
  async metricTable({ coreWide, literals }: MetricContext): Promise<MetricTable> {
    const [{ literalsFor, MetricTable }, metrics] = await Promise.all([
      import("@pmukit/catalog"),
      this.metrics(),
    ]);
    const all = { ...literalsFor({ smt: this.smt, coreWide }), ...literals };
    const key = JSON.stringify(all);
    const table =
      this.metricTables.get(key) ??
      new MetricTable(metrics, { literals: all, hasEvent: (event) => this.has(event) });
    this.metricTables.set(key, table);
    return table;
  }

  /** Every name that needs no PMU before it. */
  names(): string[] {
    return [
      ...new Set([
        ...builtinNames(),
        ...TOOL_EVENTS,
        ...this.sources.flatMap(({ aliases }) => [...aliases.keys()]),
      ]),
    ];
  }

  /**
   * The events of one `-e`, expanded over hybrid PMUs, reordered and regrouped as perf does it. Throws a
   * {@link Rejection} where perf would turn the text down.
   */
  resolve(text: string, options: ResolveOptions = {}): Selector[] {
    return this.drafts(text, options);
  }

  /** @internal */
  drafts(text: string, options: ResolveOptions = {}): Draft[] {
    const { groups, places } = locateEvents(text);
    const written: Draft[][] = [];
    for (const [group, { braces, members, modifiers }] of groups.entries()) {
      const events: Draft[] = [];
      for (const [member, event] of members.entries()) {
        const [start, end] = places.get(event) ?? [0, 0];
        try {
          for (const found of this.event(event, text.slice(start, end).trimEnd(), options)) {
            if (found.kind === "tool" && members.length > 1)
              throw new EventFault(
                "tool-in-group",
                `perf 6.12 crashes on ${found.name} inside a group. Move it out.`,
              );
            applyModifiers(found, modifiers, true, events.length === 0);
            found.groupModifiers = modifiers;
            found.source = { group, member };
            events.push(found);
          }
        } catch (error) {
          if (!(error instanceof EventFault)) throw error;
          const to = error.instead.map((other) => text.slice(0, start) + other + text.slice(end));
          throw new Rejection(
            error.rule,
            error.message,
            pointAt(text, start, end),
            to.length > 0 ? { from: text, to } : undefined,
          );
        }
      }
      if (braces) written.push(events);
      else for (const event of events) written.push([event]);
    }
    return regroup(written);
  }

  private event(written: EventText, typed: string, options: ResolveOptions): Draft[] {
    const event = options.libpfm ? fromLibpfm(typed, this) : written;
    const found = this.lookUp(event, options);
    for (const one of found) {
      applyModifiers(one, event.modifiers, false, true);
      const bare = one.text === event.text && !event.text.includes("/");
      const wrap =
        this.cores.length > 1 && this.corePmus.includes(one.pmu) && !event.text.startsWith(`${one.pmu}/`);
      if (!one.renamed)
        one.name = one.attr.type === PERF_TYPE.HW_CACHE && bare && !options.libpfm ? event.text : typed;
      one.topdown =
        one.attr.type === PERF_TYPE.RAW &&
        /slots|topdown/i.test(one.name) &&
        !/uops_retired\.slots/i.test(one.name) &&
        this.termsOf("slots", one.pmu) !== undefined;
      if (wrap) {
        const [head, terms] = event.text.split("/");
        one.text = `${one.pmu}/${head}${terms ? `,${terms}` : ""}/`;
        if (!one.renamed)
          one.name = bare ? `${one.pmu}/${one.name}/` : one.pmu + one.name.slice(head?.length);
      }
      one.text = printEvent({ text: one.text, modifiers: event.modifiers });
    }
    return found;
  }

  private lookUp(event: EventText, options: ResolveOptions): Draft[] {
    const { text } = event;
    if (/^mem:(0x[\da-f]+|\d+)\b/i.test(text)) return [unmodelled(text, "breakpoint")];
    const slash = text.indexOf("/");
    const head = slash < 0 ? text : text.slice(0, slash);
    const terms = slash < 0 ? [] : parseTerms(text.slice(slash + 1, -1));
    const named = slash < 0 ? undefined : this.sources.find(({ pmu }) => pmu.name === head);
    if (named) return [this.onPmu(named, event, terms)];
    if (TOOL_EVENTS.includes(head))
      return [{ ...draft(text, "tool", -1, 0n), kind: "tool", software: true, unit: "ns" }];

    const cores = this.cores.filter(({ pmu }) => (options.pmu ?? pmu.name) === pmu.name);
    const builtin = findBuiltin(head);
    if (builtin && builtin.type !== PERF_TYPE.SOFTWARE)
      return cores.map((core) => this.builtin(core, builtin, text, terms));
    const [, raw] = /^r([\da-fA-F]{1,16})$/.exec(head) ?? [];
    const [, type, config] = raw
      ? ["", PERF_TYPE.RAW, `0x${raw}`]
      : (/^(\d+):(0x[\da-fA-F]{1,16}|\d{1,19})$/.exec(head) ?? []);
    const numbered = builtin ?? (config ? { type: Number(type), config: BigInt(config) } : undefined);
    if (numbered) {
      const owner = this.sources.find(({ pmu }) => pmu.type === numbered.type) ?? cores.at(-1);
      if (owner) return [this.builtin(owner, numbered, text, terms)];
    }
    const key = head.toLowerCase();
    const owners = this.sources.filter(
      (source) => source.aliases.has(key) && (source.pmu.kind !== "core" || cores.includes(source)),
    );
    if (owners.length > 0)
      return owners.map((owner) => this.onPmu(owner, event, [{ name: head, value: undefined }, ...terms]));
    const matches = slash < 0 ? [] : this.sources.filter(({ pmu }) => matchesPmu(head, pmu.name));
    if (matches.length > 0)
      return matches.map((match) =>
        Object.assign(this.onPmu(match, event, terms), { text: match.pmu.name + text.slice(slash) }),
      );
    return [this.stranger(event, head, terms, options)];
  }

  /** An event that none of the machine's PMUs has: another PMU's, or a mistake. */
  private stranger(
    event: EventText,
    head: string,
    terms: readonly Term[],
    { lenient }: ResolveOptions,
  ): Draft {
    const { text } = event;
    const pmu =
      this.foreign.get(head.toLowerCase()) ?? FOREIGN_NAMES.find(([pattern]) => pattern.test(head))?.[1];
    const hasTerms = text !== head;
    if (pmu || lenient) return unmodelled(text, pmu ?? (hasTerms ? head : "uncore"), terms);
    const fault = diagnose(event, head, this);
    if (fault) throw fault;
    if (/^[\w*?-]+:[\w*?.-]+$/.test(head)) return unmodelled(text, "tracepoint", terms);
    const rewrite = (other: string): string =>
      printEvent({ ...event, text: other + text.slice(head.length) });
    if (hasTerms && /^[\w*?-]+$/.test(head)) {
      const meant = MODELLED_PMUS.includes(head) || /^(cpu|cup$|core$|atom$)/i.test(head);
      if (!meant) return unmodelled(text, head, terms);
      const pmus = [...nearest(head, this.corePmus), ...this.corePmus.toReversed()];
      const reason = `${this.model.name} has no PMU named ${head}. It has ${this.corePmus.join(" and ")}.`;
      throw new EventFault(
        "unknown-pmu",
        reason,
        head.startsWith("intel_") ? [] : [...new Set(pmus)].map(rewrite),
      );
    }
    const names = nearest(head, this.names());
    const reason =
      names[0]?.toLowerCase() === head.toLowerCase()
        ? `perf knows ${names[0]} only in that case, not as ${head}.`
        : `${this.model.name} has no event named ${brief(head)}.${didYouMean(names)}`;
    throw new EventFault("unknown-event", reason, names.map(rewrite));
  }

  private builtin({ pmu }: Source, { type, config }: Builtin, text: string, terms: readonly Term[]): Draft {
    const event = draft(text, pmu.name, type, config | this.extendedType(pmu, type));
    event.software = pmu.kind === "software";
    if (type === PERF_TYPE.SOFTWARE && config < 2n) Object.assign(event, { scale: 1e-6, unit: "msec" });
    for (const term of terms) {
      if (isCommonTerm(term.name)) applyCommonTerm(event, term, false);
      else
        throw new EventFault(
          "unknown-term",
          `This event cannot take the term ${brief(term.name)}. Write it as ${pmu.name}/event=…,${brief(term.name)}…/.`,
        );
    }
    return event;
  }

  /** On a hybrid machine, a generic or cache event names its PMU in the upper half of `config`. */
  private extendedType(pmu: Source["pmu"], type: number): bigint {
    const generic = type === PERF_TYPE.HARDWARE || type === PERF_TYPE.HW_CACHE;
    return generic && this.cores.length > 1 ? BigInt(pmu.type) << 32n : 0n;
  }

  private onPmu({ pmu, formats, aliases }: Source, written: EventText, terms: readonly Term[]): Draft {
    const event = draft(written.text, pmu.name, pmu.type, 0n);
    event.software = pmu.kind === "software";
    const fields: Term[] = [];
    const take = (term: Term, listed: boolean): void => {
      if (isCommonTerm(term.name) && !formats.has(term.name)) applyCommonTerm(event, term, listed);
      else fields.push(term);
    };
    for (const term of terms) {
      // An event's name may stand alone, or be the value of event=.
      const name =
        term.value === undefined
          ? term.name
          : term.name === "event" && /^\D/.test(term.value)
            ? term.value
            : "";
      if (name === "" || formats.has(name) || isCommonTerm(name)) {
        take(term, false);
        continue;
      }
      const alias = aliases.get(name.toLowerCase());
      const builtin = pmu.kind === "core" ? findBuiltin(name) : undefined;
      const [, raw] = /^r(?:0x)?([\da-fA-F]{1,16})$/.exec(name) ?? [];
      if (alias !== undefined) {
        // On a core PMU perf ORs the user's value into the name's. Elsewhere a name's values are only defaults.
        const yields = (listed: Term): boolean =>
          pmu.kind !== "core" && terms.some((own) => own !== term && own.name === listed.name);
        for (const listed of parseTerms(alias)) if (!yields(listed)) take(listed, true);
        event.scale = Number(pmu.sysfs.events[`${name.toLowerCase()}.scale`] ?? 1);
        event.unit = pmu.sysfs.events[`${name.toLowerCase()}.unit`] ?? "";
      } else if (builtin && builtin.type !== PERF_TYPE.SOFTWARE) {
        event.attr.type = builtin.type;
        event.attr.config = builtin.config | this.extendedType(pmu, builtin.type);
      } else if (raw) event.attr.config = BigInt(`0x${raw}`);
      else if (term.value !== undefined) fields.push(term);
      else throw this.unknownAlias(pmu.name, written, terms, term, [...aliases.keys(), ...formats.keys()]);
    }
    // perf ignores the fields of a generic or cache event.
    if (event.attr.type === pmu.type) for (const term of fields) applyFormat(event, term, formats);
    return event;
  }

  private unknownAlias(
    pmu: string,
    { modifiers }: EventText,
    terms: readonly Term[],
    term: Term,
    known: string[],
  ): EventFault {
    const rewrite = (name: string, more = ""): string =>
      `${pmu}/${printTerms(terms.map((other) => (other === term ? { name, value: undefined } : other)))}/${more}${modifiers}`;
    const [name, inner] = term.name.split(":");
    if (name && inner && isModifiers(inner)) {
      const reason = "perf prints modifiers inside the slashes, but reads them only after the closing one.";
      return new EventFault("event-syntax", reason, [rewrite(name, inner)]);
    }
    const names = nearest(term.name, [...known, ...builtinNames()]);
    const reason = `The ${pmu} PMU of ${this.model.name} has no event or term named ${brief(term.name)}.${didYouMean(names)}`;
    return new EventFault(
      "unknown-event",
      reason,
      names.map((other) => rewrite(other)),
    );
  }
}

/** Whether a PMU's name is one that was written without its `uncore_` or its number. */
function matchesPmu(written: string, name: string): boolean {
  const [sought = "", own = ""] = [written, name].map((text) => text.replace(/^uncore_/, ""));
  return own.startsWith(sought) && /^(_?\d+)?$/.test(own.slice(sought.length));
}

function unmodelled(text: string, pmu: string, terms: readonly Term[] = []): Draft {
  const software = SOFTWARE_PMUS.includes(pmu);
  const event: Draft = {
    ...draft(text, pmu, software ? PERF_TYPE.SOFTWARE : -1, software ? DUMMY : 0n),
    kind: "unmodelled",
    software,
  };
  for (const term of terms) if (term.name === "name") applyCommonTerm(event, term, false);
  return event;
}
