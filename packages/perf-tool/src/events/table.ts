import type { MetricTable } from "@pmukit/catalog";
import {
  type CompleteHost,
  competes,
  type EventAttr,
  type EventIndex,
  isRefusal,
  type KernelVersion,
  type Machine,
  type Metric,
  type MetricIndex,
  type Model,
} from "@pmukit/perf-core";
import { PERFS, type PerfProfile } from "../profiles/index.ts";
import { builtinNames, findBuiltin } from "./builtin.ts";
import { type ResolveOptions, resolveList } from "./resolve.ts";
import type { Selector } from "./selector.ts";
import { has, loadList, readSources, type Sources } from "./sources.ts";

/** What a metric's formula may ask about a run, beyond what the machine says. */
export interface MetricContext {
  /** Whether perf counts on every thread of each core that it counts on; see `isCoreWide`. */
  readonly coreWide: boolean;
  /** Whether it watches CPUs at all; as {@link coreWide} unless given. */
  readonly cpuWide?: boolean | undefined;
  /** Values for `#name`, by lower-case name. They outrank those that follow from the machine. */
  readonly literals?: Readonly<Record<string, number>> | undefined;
}

/** Turns events as they are written into attributes, for one version of perf on one kind of machine. */
export class EventTable {
  /** The names of the core PMUs, in the order in which perf tries them. */
  readonly corePmus: readonly string[];
  /** Those of them that have no CPUs, as `cpu_atom` has none on a part with no E-cores. */
  readonly emptyPmus: readonly string[];
  /** The names of all the PMUs. */
  readonly pmuNames: readonly string[];
  /** Whether the machine runs two threads to a core. */
  readonly smt: boolean;
  readonly host: CompleteHost;
  /** Whether this perf has a list of events for the CPU. */
  readonly hasList: boolean;
  /** @internal */
  readonly sources: Sources;
  private loadedMetrics: Promise<MetricIndex> | undefined;
  private readonly metricTables = new Map<string, MetricTable>();
  private readonly others = new Map<KernelVersion, EventTable>();

  /**
   * Loads the names that the machine's perf has for the model. Only sysfs is read, so the table serves any machine
   * that is booted alike.
   */
  static async load(model: Model, machine: Machine = model.boot()): Promise<EventTable> {
    const { perf } = machine.host;
    return new EventTable(model, machine, PERFS[perf], await loadList(model, PERFS[perf]));
  }

  private constructor(
    readonly model: Model,
    private readonly machine: Machine,
    /** What this version of perf does where versions differ. */
    readonly perf: PerfProfile,
    list: EventIndex,
    /** @internal Whether an unknown name is worth the search for near ones. */
    readonly suggests = true,
  ) {
    this.smt = machine.smt;
    this.host = machine.host;
    this.hasList = !list.isEmpty;
    this.sources = readSources(machine, list, perf);
    this.corePmus = this.sources.cores.map(({ name }) => name);
    this.emptyPmus = this.sources.cores.flatMap(({ name, empty }) => (empty ? name : []));
    this.pmuNames = this.sources.all.map(({ name }) => name);
  }

  /** @internal The table of another perf on the same machine, to ask whether that would take a command. */
  async forPerf(perf: PerfProfile): Promise<EventTable> {
    const { model, others } = this;
    const known = others.get(perf.version);
    if (known) return known;
    // A CPU that is too new for this perf is too new for its kernel, whose PMUs another perf's list would not fit.
    const machine = this.hasList ? this.machine : model.boot({ ...this.host, kernel: perf.version });
    const table = new EventTable(model, machine, perf, await loadList(model, perf), false);
    others.set(perf.version, table);
    return table;
  }

  /** The terms of a vendor's or sysfs name, in any case, on the PMU that is named or else the first that has it. */
  termsOf(name: string, pmu?: string): string | undefined {
    const key = name.toLowerCase();
    return this.sources.all
      .find((source) => (pmu ?? source.name) === source.name && has(source, key))
      ?.alias(key);
  }

  /** @internal Whether Linux would take the event by itself, on one CPU or another. */
  opens(attr: EventAttr): boolean {
    const { machine } = this;
    return machine.topology.coreTypes.some(([cpu]) => {
      const event = machine.prepare(attr, { cpu, privileged: true });
      if (!isRefusal(event)) machine.close(event);
      return !isRefusal(event);
    });
  }

  /** Whether one run could count all of these events all of the time. */
  fitTogether(selectors: readonly Selector[]): boolean {
    const { machine } = this;
    return machine.pmus.filter(competes).every((pmu) => {
      const [cpu = 0] = machine.cpusOf(pmu);
      const own = selectors.filter((selector) => selector.pmu === pmu.name);
      if (own.length > pmu.counters.length) return false;
      const events = own.flatMap(({ attr }) => {
        const event = machine.prepare(attr, { cpu, privileged: true });
        return isRefusal(event) ? [] : event;
      });
      const obstacle = machine.fits(events, cpu);
      for (const event of events) machine.close(event);
      return !obstacle;
    });
  }

  /** A formula's `has_event`: whether the name, bare or inside a PMU's slashes, is known here. */
  has(event: string): boolean {
    const name = event.split("/")[1] ?? event;
    return findBuiltin(name) !== undefined || this.termsOf(name) !== undefined;
  }

  /** The model's metrics and those that this perf has on every CPU, which are loaded on first use. */
  async metrics(): Promise<readonly Metric[]> {
    return (await this.metricIndex()).all();
  }

  /** @internal Those of the loaded {@link metrics} that perf has on every CPU. */
  common: ReadonlySet<Metric> = new Set();

  private metricIndex(): Promise<MetricIndex> {
    const { model, perf } = this;
    this.loadedMetrics ??= Promise.all([
      import("./catalog.ts"),
      model.metrics.index?.(perf.version) ?? model.metrics(perf.version),
    ]).then(async ([{ joinMetrics, loadCommonMetrics }, own]) => {
      const common = await loadCommonMetrics(perf.version);
      this.common = new Set(common);
      return joinMetrics(own, common);
    });
    return this.loadedMetrics;
  }

  /** The metrics as perf would work them out here. */
  async metricTable({ coreWide, cpuWide = coreWide, literals }: MetricContext): Promise<MetricTable> {
    const [{ literalsFor, MetricTable }, metrics] = await Promise.all([
      import("./catalog.ts"),
      this.metricIndex(),
    ]);
    const slots = Number(this.sources.cores[0]?.sysfs.caps.slots);
    const all = {
      ...literalsFor({ smt: this.smt, coreWide }),
      target_cpu: Number(cpuWide),
      ...(slots > 0 && { slots }),
      ...literals,
    };
    const key = JSON.stringify(all);
    const table =
      this.metricTables.get(key) ??
      new MetricTable(metrics, { literals: all, hasEvent: (event) => this.has(event) });
    this.metricTables.set(key, table);
    return table;
  }

  /** Every name that needs no PMU before it. */
  names(): string[] {
    const listed = this.sources.all.flatMap(({ aliases }) => [...aliases().keys()]);
    return [...new Set([...builtinNames(), ...this.perf.toolEvents, ...listed])];
  }

  /**
   * The events of one `-e`, expanded over hybrid PMUs, reordered and regrouped as perf does it. Throws a
   * `Rejection` where perf would turn the text down.
   */
  resolve(text: string, options: ResolveOptions = {}): Selector[] {
    return resolveList(text, this, options);
  }
}
