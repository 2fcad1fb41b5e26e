import { type Cpu, competes, type Obstacle, type PerfEvent, WATCHDOG } from "@pmukit/perf-core";
import { type Cycle, inEachCgroup, MOST_TICKS, type Prediction, step } from "@pmukit/perf-tool";
import type { CounterTimeline, Holder, Remark } from "../types.ts";

/** An obstacle, with its holders as they stood at that moment. */
export interface Sighting extends Pick<Obstacle, "rule" | "resource" | "reason" | "tooMany"> {
  /** The event that found no place: a member of the group, or one that the group would have pushed out. */
  readonly event: Holder;
  readonly cpu: number;
  readonly holders: readonly Holder[];
}

/** What was seen of a command's events in one cycle of the rotation. Lists are indexed by row. */
export interface Observation {
  readonly counters: readonly ReadonlySet<string>[];
  /** On leaders: what kept the group off, once for each rule. */
  readonly obstacles: readonly (readonly Sighting[])[];
  readonly notes: readonly Remark[];
  readonly timeline: readonly CounterTimeline[];
}

/** Runs one more cycle, and records what the core and the drivers say as it goes. */
export function observe(prediction: Prediction, timelineTicks = 0): Observation {
  return new Observer(prediction, timelineTicks);
}

class Observer implements Observation {
  readonly counters: Set<string>[];
  readonly obstacles: Sighting[][];
  readonly notes: Remark[] = [];
  readonly timeline: (CounterTimeline & { ticks: CounterTimeline["ticks"][number][] })[] = [];
  private readonly rows = new Map<PerfEvent, number>();
  private readonly noted = new Set<string>();

  constructor(
    private readonly prediction: Prediction,
    timelineTicks: number,
  ) {
    const { outcomes, session } = prediction;
    this.counters = outcomes.map(() => new Set());
    this.obstacles = outcomes.map(() => []);
    for (const [row, { counter }] of outcomes.entries())
      for (const event of counter.events) this.rows.set(event, row);
    const hasCgroups = session.counters.some(({ selector }) => selector.cgroup !== undefined);
    // The timeline is that of the first cgroup, and after it only the events in play need a look.
    let all: PerfEvent[] | undefined = [...this.rows.keys()];
    for (const { cycles } of hasCgroups
      ? inEachCgroup(prediction, { sharesOnly: timelineTicks === 0 })
      : [prediction]) {
      this.watch(all ?? this.inPlay(), cycles, this.timeline.length > 0 ? 0 : timelineTicks);
      all = undefined;
    }
  }

  private inPlay(): PerfEvent[] {
    return this.prediction.machine.cpus
      .flatMap(({ context }) => context.events(true))
      .filter((event) => this.rows.has(event))
      .sort((a, b) => this.rowOf(a) - this.rowOf(b));
  }

  private watch(events: readonly PerfEvent[], cycles: readonly Cycle[], timelineTicks: number): void {
    const { machine, outcomes } = this.prediction;
    const shown = Math.min(timelineTicks, Math.max(...cycles.map(({ ticks }) => ticks)));

    for (const { cpus, ticks, exact } of cycles) {
      const own = events.filter((event) => cpus.some(({ index }) => index === cpuOf(event)));
      if (own.length === 0) continue;
      const used = new Set(own.map(cpuOf));
      // These have counters of their own, but are scheduled as software events are.
      const steady = own.filter(({ pmu, counter }) => !competes(pmu) && pmu.counters.includes(counter ?? ""));
      // A group that never reaches the head of the queue is asked once; the others are heard when they fail.
      let unasked = own.filter(
        (event) => event.leader === event && (outcomes[this.rowOf(event)]?.running ?? 0) < 100,
      );
      for (const event of own) if (event.counter) this.see(event);
      for (const { index } of cpus) if (shown > 0 && used.has(index)) this.addLines(index, own, ticks, shown);
      // The shares can repeat long before the counters do, so cycles go on while a new counter may yet turn up.
      const states = new Set<string>();
      const most = mostCounters(own, cpus);
      const mayGetMore = (event: PerfEvent): boolean => {
        const seen = this.counters[this.rowOf(event)]?.size ?? 0;
        return seen > 0 && seen < (most.get(event) ?? 0);
      };
      const goesOn = (tick: number): boolean => {
        if (tick % ticks > 0) return true;
        if (!exact || tick + ticks > MOST_TICKS) return tick === 0;
        const isNew = states.size < states.add(machine.fingerprint(cpus)).size;
        return tick === 0 || (isNew && own.some(mayGetMore));
      };
      for (let tick = 0; tick < shown || (shown > 0 ? tick < ticks : goesOn(tick)); tick++) {
        if (unasked.length > 0) unasked = unasked.filter((leader) => !this.ask(leader));
        for (const cpu of cpus) {
          const running = onPmu(cpu);
          for (const event of running) if (this.rows.has(event)) this.see(event);
          for (const leader of cpu.blocked()) if (this.rows.has(leader)) this.ask(leader);
          if (tick < shown) this.draw(cpu, [...running, ...steady], tick);
        }
        step(machine, cpus);
      }
      for (const event of own) if (this.counters[this.rowOf(event)]?.size === 0) this.takeNotes(event);
    }
  }

  private rowOf(event: PerfEvent): number {
    return this.rows.get(event) ?? -1;
  }

  private see(event: PerfEvent): void {
    const counters = this.counters[this.rowOf(event)];
    // Who else is on the PMU matters only to precise events, so the others are asked once.
    if (counters?.size === 0 || event.attr.precise_ip > 0) this.takeNotes(event);
    counters?.add(event.counter ?? "");
  }

  private takeNotes(event: PerfEvent): void {
    const row = this.rowOf(event);
    for (const { rule, text, others = [] } of event.pmu.notes?.(event) ?? []) {
      if (this.noted.has(`${row} ${rule}`)) continue;
      this.noted.add(`${row} ${rule}`);
      this.notes.push({ rule, text, rows: [row], others: others.map((other) => this.holder(other, event)) });
    }
  }

  private ask(leader: PerfEvent): boolean {
    const obstacle = this.prediction.machine.obstacle(leader);
    if (!obstacle) return false;
    const { rule, resource, reason, tooMany, event } = obstacle;
    const seen = this.obstacles[this.rowOf(leader)];
    if (rule === "other-cgroup" || seen?.some((other) => other.rule === rule)) return true;
    seen?.push({
      rule,
      resource,
      reason,
      tooMany: tooMany === true,
      event: this.holder(event, leader),
      cpu: cpuOf(leader),
      holders: obstacle.holders.map((holder) => this.holder(holder, leader)),
    });
    return true;
  }

  private holder(event: PerfEvent, of: PerfEvent): Holder {
    const row = this.rows.get(event);
    const own = event.leader === of.leader ? "same group" : "command";
    return {
      event: event.label,
      owner: row !== undefined ? own : event.label === WATCHDOG ? "watchdog" : "alongside",
      row,
      pinned: event.leader.attr.pinned,
      counter: event.counter,
      cpu: event.oncpu < 0 ? undefined : event.oncpu,
    };
  }

  private addLines(cpu: number, own: readonly PerfEvent[], cycle: number, length: number): void {
    const { machine } = this.prediction;
    for (const pmu of machine.pmus.filter((one) => machine.cpusOf(one).includes(cpu))) {
      const users = own
        .filter((event) => event.pmu === pmu && cpuOf(event) === cpu)
        .map((event) => ({ row: this.rowOf(event), allowed: pmu.countersFor?.(event) }));
      for (const counter of pmu.counters) {
        const usableBy = users
          .filter(({ allowed }) => allowed?.includes(counter) ?? true)
          .map(({ row }) => row);
        this.timeline.push({ cpu, pmu: pmu.name, counter, cycle, usableBy, ticks: Array(length).fill(null) });
      }
    }
  }

  private draw({ index: cpu }: Cpu, running: readonly PerfEvent[], tick: number): void {
    for (const event of running) {
      const taken = [event.counter, event.pmu.partnerOf?.(event)];
      for (const line of this.timeline)
        if (line.cpu === cpu && line.pmu === event.pmu.name && taken.includes(line.counter))
          line.ticks[tick] = this.rows.get(event) ?? event.label;
    }
  }
}

const cpuOf = (event: PerfEvent): number => event.task?.cpu ?? event.cpu;

/** How many counters each event can get in all. Where every event has the same choice, the pinned ones keep theirs. */
function mostCounters(events: readonly PerfEvent[], cpus: readonly Cpu[]): Map<PerfEvent, number> {
  const choiceOf = (event: PerfEvent): readonly string[] =>
    event.pmu.countersFor?.(event) ?? event.pmu.counters;
  const contenders = events.filter(({ pmu }) => competes(pmu));
  const running = cpus.map((cpu) =>
    onPmu(cpu).filter(({ pmu, leader }) => competes(pmu) && leader.attr.pinned),
  );
  const alike = new Set([...contenders, ...running.flat()].map((event) => `${choiceOf(event)}`)).size === 1;
  const used = new Set(contenders.map(cpuOf));
  const kept = Math.min(
    ...running.filter((_, at) => used.has(cpus[at]?.index ?? -1)).map(({ length }) => length),
  );
  return new Map(contenders.map((event) => [event, choiceOf(event).length - (alike ? kept : 0)]));
}

function onPmu(cpu: Cpu): PerfEvent[] {
  const events: PerfEvent[] = [];
  for (const leader of cpu.running()) events.push(leader, ...leader.siblings);
  return events;
}
