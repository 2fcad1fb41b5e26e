import {
  type EventAttr,
  isRefusal,
  type Machine,
  type PerfEvent,
  type Pmu,
  type Task,
} from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";

/** A call, or a few calls, that the core could make. Numbers are positions in the list of events. */
export type ContractStep =
  | { readonly op: "add" | "del" | "start" | "stop"; readonly event: number }
  /** A transaction that adds these events, and is then committed or cancelled. */
  | { readonly op: "commit" | "cancel"; readonly events: readonly number[] }
  /** The task executes a short workload, or moves to the PMU's next CPU with its events. */
  | { readonly op: "run" | "migrate" };

export const RULES = {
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
  /** Those that the PMU refused are undefined. */
  readonly events: readonly (PerfEvent | undefined)[];
  /** The events that hold a counter, each with whether it is started. */
  readonly held = new Map<PerfEvent, boolean>();
  private readonly task: Task;
  private readonly cpus: readonly number[];

  constructor(
    private readonly machine: Machine,
    pmuName: string,
    attrs: readonly EventAttr[],
  ) {
    this.pmu = machine.pmus.find(({ name }) => name === pmuName) as Pmu;
    this.cpus = this.pmu.cpus ?? machine.cpus.map(({ index }) => index);
    this.task = machine.spawn({ cpu: this.cpus[0] });
    this.events = attrs.map((attr) => this.prepare(attr));
  }

  prepare(attr: EventAttr): PerfEvent | undefined {
    const event = this.machine.prepare(attr, { task: this.task });
    return isRefusal(event) || event.pmu !== this.pmu ? undefined : event;
  }

  close(event: PerfEvent): void {
    this.machine.close(event);
  }

  /** Does some calls as one operation of the core's. */
  operate<T>(calls: () => T): T {
    const { cpu } = this.task;
    this.pmu.disable?.(cpu);
    const result = calls();
    this.pmu.enable?.(cpu);
    return result;
  }

  add(event: PerfEvent): boolean {
    event.oncpu = this.task.cpu;
    if (this.pmu.add(event)) event.oncpu = -1;
    else this.held.set(event, false);
    return this.held.has(event);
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

  /** Adds the events in one transaction, and says whether they stayed on. */
  transact(events: readonly PerfEvent[], commit: boolean): boolean {
    const { pmu } = this;
    const { cpu } = this.task;
    pmu.startTxn?.(cpu);
    if (events.every((event) => this.add(event)) && commit && !pmu.commitTxn?.(cpu)) return true;
    for (const event of events.toReversed()) if (this.held.has(event)) this.del(event);
    pmu.cancelTxn?.(cpu);
    return false;
  }

  run(): void {
    this.machine.execute(this.task.cpu, WORKLOAD.thread());
  }

  migrate(): void {
    const moving = [...this.held];
    this.clear();
    this.machine.switchTo(
      this.cpus[(this.cpus.indexOf(this.task.cpu) + 1) % this.cpus.length] as number,
      this.task,
    );
    this.operate(() => {
      for (const [event, started] of moving) if (this.add(event) && started) this.setStarted(event, true);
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
        return `${this.events.indexOf(event)} on ${this.pmu.counterOf(event)}${control ? ` as 0x${control.toString(16)}` : ""}`;
      })
      .join(", ");
  }
}
