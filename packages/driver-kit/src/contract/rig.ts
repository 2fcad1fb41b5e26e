import {
  type EventAttr,
  isRefusal,
  type Machine,
  type Obstacle,
  type PerfEvent,
  type Pmu,
  type Refusal,
  type Target,
  type Task,
} from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";

/** A call, or a few calls, that the core could make. Numbers are positions in the list of events. */
export type ContractStep =
  | { readonly op: "add" | "del" | "start" | "stop"; readonly event: number }
  /** A transaction that adds these events, and is then committed or cancelled. */
  | { readonly op: "commit" | "cancel"; readonly events: readonly number[] }
  /** The task executes a short workload, or moves to the PMU's next CPU with its events. */
  | { readonly op: "run" | "migrate" }
  /** On an empty PMU, these events are put to `validateGroup`, and then added in one transaction. */
  | { readonly op: "validate"; readonly events: readonly number[] }
  /** On an empty PMU, the event counts a long workload, and then samples it. */
  | { readonly op: "measure"; readonly event: number };

export const RULES = {
  listed: "an event that sysfs lists can be opened",
  alone: "an event gets a counter on an empty PMU",
  validate: "validateGroup accepts the groups that fit on an empty PMU, and no others",
  counting: "an event that is modelled counts",
  overflow: "every period ends in an overflow",
  failedAdd: "a failed add changes nothing",
  del: "del undoes add",
  cancel: "a cancelled transaction leaves no trace",
  counts: "counts survive stop, start and migration",
  owner: "each event has a counter of its own",
  throws: "a call that the contract allows does not throw",
} as const;

/** A broken rule, before its steps have been shortened. */
export class Breach extends Error {
  constructor(
    readonly rule: string,
    detail: string,
  ) {
    super(detail);
  }
}

export const WORKLOAD = new Workload({
  main: [{ loop: 40, body: [7, { if: "110", body: [{ call: "leaf" }] }] }],
  leaf: [3],
});

/** A fresh machine, on which the rig calls one PMU directly, in the core's place. */
export class Rig {
  readonly pmu: Pmu;
  /** Undefined where the PMU has refused one beside those before it. */
  readonly events: readonly (PerfEvent | undefined)[];
  /** The events that hold a counter, each with whether it is started. */
  readonly held = new Map<PerfEvent, boolean>();
  private readonly task: Task;
  private readonly cpus: readonly number[];

  constructor(
    readonly machine: Machine,
    pmuName: string,
    attrs: readonly EventAttr[],
  ) {
    this.pmu = machine.pmus.find(({ name }) => name === pmuName) as Pmu;
    this.cpus = this.pmu.cpus ?? machine.cpus.map(({ index }) => index);
    this.task = machine.spawn({ cpu: this.cpus[0] });
    this.events = attrs.map((attr) => this.accepted(attr));
  }

  /** Makes or opens an event for the task, or for its CPU where the PMU counts no tasks. */
  request(attr: EventAttr, how: "prepare" | "tryOpen" = "prepare"): PerfEvent | Refusal {
    const ask = (target: Target): PerfEvent | Refusal => this.machine[how](attr, target);
    const own = ask({ task: this.task });
    const wide = isRefusal(own) ? ask({ cpu: this.task.cpu }) : own;
    return isRefusal(wide) ? own : wide;
  }

  accepted(attr: EventAttr): PerfEvent | undefined {
    const event = this.request(attr);
    return isRefusal(event) ? undefined : event;
  }

  /** Does some calls as one operation of the core's. */
  operate<T>(calls: () => T): T {
    const { cpu } = this.task;
    this.pmu.disable?.(cpu);
    const result = calls();
    this.pmu.enable?.(cpu);
    return result;
  }

  add(event: PerfEvent): Obstacle | undefined {
    event.oncpu = this.task.cpu;
    const obstacle = this.pmu.add(event);
    if (obstacle) event.oncpu = -1;
    else this.held.set(event, false);
    return obstacle;
  }

  del(event: PerfEvent): void {
    this.pmu.del(event);
    this.held.delete(event);
    event.oncpu = -1;
  }

  setStarted(event: PerfEvent, started: boolean): void {
    this.pmu[started ? "start" : "stop"](event);
    this.held.set(event, started);
  }

  /** Adds the events in one transaction, which is cancelled unless `commit` is set and they all fit. */
  transact(events: readonly PerfEvent[], commit: boolean): Obstacle | undefined {
    const { pmu } = this;
    const { cpu } = this.task;
    pmu.startTxn?.(cpu);
    let obstacle: Obstacle | undefined;
    for (const event of events) obstacle ??= this.add(event);
    if (commit) obstacle ??= pmu.commitTxn?.(cpu);
    if (commit && !obstacle) return undefined;
    for (const event of events.toReversed()) if (this.held.has(event)) this.del(event);
    pmu.cancelTxn?.(cpu);
    return obstacle;
  }

  run(workload = WORKLOAD): void {
    this.machine.execute(this.task.cpu, workload.thread());
  }

  /** An event that is bound to a CPU cannot follow, so the task stays with it. */
  migrate(): void {
    if (this.events.some((event) => event && event.cpu >= 0)) return;
    const moving = [...this.held];
    this.clear();
    this.machine.switchTo(
      this.cpus[(this.cpus.indexOf(this.task.cpu) + 1) % this.cpus.length] as number,
      this.task,
    );
    this.operate(() => {
      for (const [event, started] of moving) if (!this.add(event) && started) this.setStarted(event, true);
    });
  }

  clear(): void {
    this.operate(() => {
      for (const event of [...this.held.keys()]) this.del(event);
    });
  }

  counts(): bigint[] {
    return this.events.map((event) => (event ? this.pmu.read(event) : 0n));
  }

  /** Where each held event is, and how it is programmed. */
  placement(): string {
    return [...this.held]
      .map(([event, started]) => {
        const control = started ? this.pmu.programming?.(event).control : undefined;
        const counters = [this.pmu.counterOf(event), this.pmu.partnerOf?.(event) ?? []].flat().join(" and ");
        return `${this.events.indexOf(event)} on ${counters}${control ? ` as 0x${control.toString(16)}` : ""}`;
      })
      .join(", ");
  }
}
