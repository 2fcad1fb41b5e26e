import { isRefusal, type PerfEvent, type Pmu } from "@pmukit/perf-core";
import type { EventTable, Selector, Stage } from "@pmukit/perf-tool";
import type { Need } from "./needs.ts";
import { compareEvents } from "./order.ts";
import { pack } from "./pack.ts";

export type Group = readonly Selector[];

/** The groups for one PMU. */
export interface Grouping {
  readonly pmu: Pmu;
  readonly groups: readonly Group[];
  readonly lowerBound: number;
}

/** Asks a staged machine which groups would run on one CPU. */
export class Fitter {
  private readonly prepared = new Map<Selector, PerfEvent | string>();
  /** The leader of each event that cannot run without one. */
  private readonly leaders = new Map<Selector, Selector>();
  private spare: Selector[] | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly table: EventTable,
    readonly pmu: Pmu,
    readonly cpu: number,
  ) {}

  /** Why the event can never run, if it cannot. One that needs a leader gets one of `others`, or else of sysfs. */
  admit(selector: Selector, others: () => Iterable<Selector>): string | undefined {
    const reason = this.obstacle([selector]);
    if (reason === undefined || typeof this.prepare(selector) === "string") return reason;
    for (const candidates of [() => new Set(this.leaders.values()), others, () => this.sysfsEvents()])
      for (const leader of candidates())
        if (this.obstacle([leader, selector]) === undefined) {
          this.leaders.set(selector, leader);
          return undefined;
        }
    return reason;
  }

  /** Why these events would not run as a group, led by the first. */
  obstacle(group: Group): string | undefined {
    const events = group.map((selector) => this.prepare(selector));
    const refusal = events.find((event) => typeof event === "string");
    if (refusal) return refusal;
    const found = this.stage.machine.fits(events as PerfEvent[], this.cpu);
    return found && ("errno" in found ? found.reason : `it finds no room: ${found.reason}`);
  }

  /** An event, behind its leader if it needs one. */
  unitOf(selector: Selector): Group {
    const leader = this.leaders.get(selector);
    return leader ? [leader, selector] : [selector];
  }

  /** Packs sets of admitted events into groups. */
  pack(sets: readonly Group[]): Grouping {
    const leaders = new Set(this.leaders.values());
    const selectors = [
      ...new Set([...new Set(sets.flat())].flatMap((selector) => this.unitOf(selector))),
    ].sort((a, b) => Number(leaders.has(b)) - Number(leaders.has(a)) || compareEvents(a, b));
    const indexes = new Map(selectors.map((selector, index) => [selector, index]));
    const indexed = (group: Group): number[] => group.map((selector) => indexes.get(selector) ?? 0);
    const events = selectors.map((selector) => this.prepare(selector) as PerfEvent);
    const { machine } = this.stage;
    const { groups, lowerBound } = pack(
      sets.map(indexed),
      selectors.map((selector) => indexed(this.unitOf(selector))),
      (group) =>
        !machine.fits(
          group.map((index) => events[index] as PerfEvent),
          this.cpu,
        ),
    );
    const ordered = groups.toSorted(([a = 0], [b = 0]) => b - a);
    return {
      pmu: this.pmu,
      lowerBound,
      groups: ordered.map((group) => group.map((index) => selectors[index] as Selector)),
    };
  }

  /**
   * Where one thread's events limit its sibling's, a CPU-wide plan gets in its own way. This starts on the sibling
   * the event that stops the most groups but no single event, so that what is packed next runs beside anything.
   */
  provoke(groups: readonly Group[]): boolean {
    const { machine } = this.stage;
    const selectors = [...new Set(groups.flat())];
    const start = (selector: Selector): PerfEvent | undefined => {
      const event = machine.tryOpen(selector.attr, { cpu: this.cpu ^ 1 });
      return isRefusal(event) ? undefined : event;
    };
    const sample = groups.slice(0, SAMPLE);
    let worst: { selector?: Selector; stopped: number } = { stopped: 0 };
    for (const selector of selectors) {
      const event = start(selector);
      if (!event) continue;
      const stopped = sample.filter((group) => this.obstacle(group)).length;
      if (stopped > worst.stopped && selectors.every((other) => !this.obstacle(this.unitOf(other))))
        worst = { selector, stopped };
      machine.close(event);
    }
    return worst.selector !== undefined && start(worst.selector) !== undefined;
  }

  private prepare(selector: Selector): PerfEvent | string {
    let event = this.prepared.get(selector);
    if (!event) {
      const result = this.stage.machine.prepare(selector.attr, { cpu: this.cpu, label: selector.name });
      event = isRefusal(result) ? result.reason : result;
      this.prepared.set(selector, event);
    }
    return event;
  }

  private sysfsEvents(): Selector[] {
    const { name, sysfs } = this.pmu;
    this.spare ??= Object.keys(sysfs.events)
      .filter((alias) => !alias.includes("."))
      .flatMap((alias) => this.table.resolve(`${name}/${alias}/`));
    return this.spare;
  }
}

/** The groups that {@link Fitter.provoke} tries each event against. */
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
