import { compareEvents, resolveOne } from "@pmukit/metrics";
import {
  competes,
  isRefusal,
  type Obstacle,
  type PerfEvent,
  type Pmu,
  type Refusal,
} from "@pmukit/perf-core";
import {
  type Counter,
  type EventTable,
  isCpuWide,
  openCommand,
  type PerfCommand,
  type Selector,
  type Stage,
  targetCpus,
} from "@pmukit/perf-tool";
import type { Cause, Need } from "./needs.ts";
import { solve } from "./solver/solve.ts";

export type Group = readonly Selector[];

/** The groups for one PMU. */
export interface Grouping {
  readonly pmu: Pmu;
  readonly groups: readonly Group[];
  readonly lowerBound: number;
}

const FILTERED: Cause = {
  reason: "the hypervisor filters it, so it reads 0",
  fix: "Have the hypervisor allow more events",
};

/** What comes of perf opening one event, after any fallback. It is closed again. */
export function openAlone(
  { machine, task }: Stage,
  command: PerfCommand,
  selector: Selector,
): Pick<Counter, "attr" | "refusal"> {
  const {
    counters: [counter],
    failure,
  } = openCommand(machine, command, [selector], task);
  for (const event of counter?.events ?? []) machine.close(event);
  return { attr: (counter ?? selector).attr, refusal: counter?.refusal ?? failure?.refusal };
}

/** Asks a staged machine which groups would run on one CPU. */
export class Fitter {
  private readonly prepared = new Map<Selector, PerfEvent | Refusal>();

  constructor(
    private readonly stage: Stage,
    private readonly table: EventTable,
    private readonly command: PerfCommand,
    readonly pmu: Pmu,
    readonly cpu: number,
    /** The leader of each event that cannot run without one. */
    private readonly leaders = new Map<Selector, Selector>(),
  ) {}

  /** Why the event can never count, if it cannot. One that needs a leader gets one of `others`, or else of sysfs. */
  admit(selector: Selector, others: Iterable<Selector>): Cause | undefined {
    const event = this.prepare(selector);
    if (isRefusal(event)) return event;
    if (this.pmu.notes?.(event).some(({ rule }) => rule === "filtered")) return FILTERED;
    const found = this.obstacle([selector]);
    if (!found) return undefined;
    if (!isRefusal(found)) return { reason: `it finds no room: ${found.reason}` };
    for (const candidates of [new Set(this.leaders.values()), others, this.sysfsEvents()])
      for (const leader of candidates)
        if (leader !== selector && !this.obstacle([leader, selector])) {
          this.leaders.set(selector, leader);
          return undefined;
        }
    return found;
  }

  /** Whether perf will count some event in user code alone, although more was asked for. */
  get losesKernel(): boolean {
    return [...this.prepared].some(
      ([{ attr }, event]) => !isRefusal(event) && event.attr.exclude_kernel && !attr.exclude_kernel,
    );
  }

  /** Why these events would not run as a group, led by the first. */
  private obstacle(group: Group): Refusal | Obstacle | undefined {
    const events = group.map((selector) => this.prepare(selector));
    return events.find(isRefusal) ?? this.stage.machine.fits(events as PerfEvent[], this.cpu);
  }

  /** An event, behind its leader if it needs one. */
  unitOf(selector: Selector): Group {
    const leader = this.leaders.get(selector);
    return leader ? [leader, selector] : [selector];
  }

  /** Packs sets of admitted events into groups. Those that are `repeatable` may be in more groups than need be. */
  group(sets: readonly Group[], repeatable: readonly Group[] = [], enough = 0): Grouping {
    const leaders = new Set(this.leaders.values());
    const selectors = [
      ...new Set([...new Set(sets.flat())].flatMap((selector) => this.unitOf(selector))),
    ].sort((a, b) => Number(leaders.has(b)) - Number(leaders.has(a)) || compareEvents(a, b));
    const indexes = new Map(selectors.map((selector, index) => [selector, index]));
    const indexed = (group: Group): number[] => group.map((selector) => indexes.get(selector) ?? 0);
    const events = selectors.map((selector) => this.prepare(selector) as PerfEvent);
    const { machine } = this.stage;
    const { groups, lowerBound } = solve(
      sets.map(indexed),
      selectors.map((selector) => indexed(this.unitOf(selector))),
      (group) =>
        !machine.fits(
          group.map((index) => events[index] as PerfEvent),
          this.cpu,
        ),
      repeatable.map(indexed),
      enough,
    );
    const ordered = groups.toSorted(([a = 0], [b = 0]) => b - a);
    return {
      pmu: this.pmu,
      lowerBound,
      groups: ordered.map((group) => group.map((index) => selectors[index] as Selector)),
    };
  }

  /**
   * Where one thread's events limit its sibling's, a CPU-wide plan gets in its own way. This gives a fitter whose
   * sibling thread runs the event that stops the most groups but no single event, if there is one that stops any.
   * Each event is tried on a fresh machine, since a driver may remember what it has been asked.
   */
  async provoked(groups: readonly Group[], restage: () => Promise<Stage>): Promise<Fitter | undefined> {
    const sample = groups.slice(0, SAMPLE);
    const selectors = [...new Set(groups.flat())];
    let worst: { fitter?: Fitter; stopped: number } = { stopped: 0 };
    for (const { attr } of new Set(sample.flat())) {
      const stage = await restage();
      stage.machine.tryOpen(attr, { cpu: stage.machine.topology.siblingOf(this.cpu) ?? this.cpu });
      const fitter = new Fitter(stage, this.table, this.command, this.pmu, this.cpu, this.leaders);
      const stopped = sample.filter((group) => fitter.obstacle(group)).length;
      if (stopped > worst.stopped && selectors.every((other) => !fitter.obstacle(this.unitOf(other))))
        worst = { fitter, stopped };
    }
    return worst.fitter;
  }

  private prepare(selector: Selector): PerfEvent | Refusal {
    let event = this.prepared.get(selector);
    if (event) return event;
    const { machine, task } = this.stage;
    const target = { ...(isCpuWide(this.command) ? { cpu: this.cpu } : { task }), label: selector.name };
    event = machine.prepare(selector.attr, target);
    // perf tries again with less, such as user mode alone, and the plan is for what it ends up with.
    if (isRefusal(event)) event = machine.prepare(openAlone(this.stage, this.command, selector).attr, target);
    this.prepared.set(selector, event);
    return event;
  }

  private *sysfsEvents(): Generator<Selector> {
    const { name, sysfs } = this.pmu;
    for (const alias of Object.keys(sysfs.events))
      if (!alias.includes(".")) yield* resolveOne(this.table, `${name}/${alias}/`, {});
  }
}

/** One for each PMU whose events compete for counters on the CPUs that the command counts on. */
export function fittersFor(stage: Stage, table: EventTable, command: PerfCommand): Fitter[] {
  const { machine } = stage;
  const asked = targetCpus(command, machine)?.cpus;
  return machine.pmus.filter(competes).flatMap((pmu) => {
    // The core moves the event of a socket's PMU to that socket's first CPU, whichever is asked for.
    const anywhere = (pmu.scope ?? "cpu") !== "cpu";
    const cpu = machine.cpusOf(pmu).find((index) => anywhere || (asked?.includes(index) ?? true));
    return cpu === undefined ? [] : [new Fitter(stage, table, command, pmu, cpu)];
  });
}

/** How many groups {@link Fitter.provoked} tries its events against. */
const SAMPLE = 50;

/** The part of each need that one PMU counts. Software events go along with its last hardware event. */
export function setsOn(pmu: Pmu, needs: readonly Need[]): Group[] {
  return needs.flatMap(({ events }) => {
    const kernel = events.filter(({ kind }) => kind === "kernel");
    const host = kernel.findLast((event) => event.pmu !== "software")?.pmu;
    const own = kernel.filter((event) => (event.pmu === "software" ? host : event.pmu) === pmu.name);
    return own.length > 0 ? [own] : [];
  });
}
