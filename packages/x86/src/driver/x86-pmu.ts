import {
  type Accuracy,
  type BranchStack,
  hasBranchStack,
  isRefusal,
  type Obstacle,
  PERF_TYPE,
  type PerfEvent,
  type Pmu,
  type Programming,
  type Refusal,
  refuse,
  type Sysfs,
  type Task,
} from "@pmukit/perf-core";
import type { Board } from "@pmukit/silicon";
import { isExact } from "@pmukit/silicon";
import { Capacity, Roster } from "../assignment/roster.ts";
import { SharedRegisters } from "../assignment/shared-registers.ts";
import { SmtErratum } from "../assignment/smt-erratum.ts";
import { CounterUnit } from "../hardware/counter-unit.ts";
import { COUNTER_NAMES, indexesOf } from "../spec/counter-set.ts";
import { type Constraint, matches, quantityOf, toTerms } from "../spec/encoding.ts";
import type { CoreSpec } from "../spec/spec.ts";
import { encode } from "./encode.ts";
import { HwEvent, type X86Event } from "./hw-event.ts";
import { type Facility, type FacilityHost, Lane } from "./lane.ts";
import type { BranchRecorder, BranchUser } from "./recorder.ts";

export interface X86Options {
  /** `cpu` and the raw type unless given, as for the only core PMU of a machine. */
  readonly name?: string | undefined;
  readonly type?: number | undefined;
  /** Its CPUs, on a hybrid machine. */
  readonly cpus?: readonly number[] | undefined;
  /** The hardware that records branches, from `@pmukit/lbr`, `@pmukit/brs` or elsewhere. */
  readonly branches?: BranchRecorder | undefined;
}

/** Another PMU's event's use of the branch recorder. Call its methods while that event has a CPU. */
export interface BranchLoan {
  add(): void;
  del(): void;
  read(): BranchStack | undefined;
  /** The event is gone. */
  release(): void;
}

const FORMAT = {
  event: "config:0-7",
  umask: "config:8-15",
  edge: "config:18",
  inv: "config:23",
  cmask: "config:24-31",
};

/**
 * The base driver of an x86 core PMU. It builds the counters in each chip and drives them. A vendor that needs
 * more than a {@link CoreSpec} extends it, through its protected methods.
 */
export class X86Pmu implements Pmu<HwEvent> {
  readonly name: string;
  readonly type: number;
  readonly kind = "core";
  readonly cpus: readonly number[] | undefined;
  protected readonly recorder: BranchRecorder | undefined;
  private readonly capacity: Capacity;
  private readonly lanes: Lane[] = [];
  private files: Sysfs | undefined = undefined;

  constructor(
    board: Board,
    protected readonly spec: CoreSpec,
    { name = "cpu", type = PERF_TYPE.RAW, cpus, branches }: X86Options = {},
  ) {
    this.name = name;
    this.type = type;
    this.cpus = cpus;
    this.recorder = branches;
    this.capacity = new Capacity(spec);
    for (const [cpu, chip] of board.chips.entries()) {
      if (cpus && !cpus.includes(cpu)) continue;
      const sibling = board.host.smt && cpu % 2 === 1 ? this.lanes[cpu - 1]?.roster : undefined;
      const common = spec.threadsShareRegisters ? sibling?.registers : undefined;
      const roster = new Roster(this.capacity, common ?? new SharedRegisters(spec.extraRegisters ?? []));
      if (spec.smtErratum && board.host.smt) roster.erratum = new SmtErratum(roster.events);
      if (roster.erratum && sibling?.erratum) {
        roster.erratum.sibling = sibling.erratum;
        sibling.erratum.sibling = roster.erratum;
      }
      chip.install(
        () => new CounterUnit(chip, spec.layout, spec.counts, spec.inertBits ?? 0n, spec.constraints),
      );
      if (branches) chip.install(() => branches.silicon(chip));
      this.lanes[cpu] = new Lane(chip, spec, roster, branches?.driver(chip));
    }
  }

  get counters(): readonly string[] {
    return indexesOf(this.capacity.all).map((index) => COUNTER_NAMES[index] as string);
  }

  get sysfs(): Sysfs {
    this.files ??= this.describe();
    return this.files;
  }

  eventInit(event: X86Event): Refusal | undefined {
    const hw = new HwEvent(event);
    event.hw = hw;
    const refusal = this.admit(event) ?? encode(hw, this.spec) ?? this.refine(event) ?? this.constrain(hw);
    if (refusal) this.destroy(event);
    return refusal;
  }

  validateGroup(events: readonly X86Event[], _leader: PerfEvent): Refusal | undefined {
    const obstacle = events.length > 1 ? this.capacity.trial(events.map(({ hw }) => hw)) : undefined;
    if (!obstacle) return undefined;
    const reason = `the group would not fit even on an empty PMU: ${obstacle.reason}`;
    return { errno: "EINVAL", rule: "group-too-big", reason, fix: "Split the group", obstacle };
  }

  destroy(event: X86Event): void {
    if (event.hw.branches) this.recorder?.release?.(event);
  }

  add({ hw, oncpu }: X86Event): Obstacle | undefined {
    const lane = this.lane(oncpu);
    const tooMany = lane.roster.propose(hw);
    if (tooMany) return tooMany;
    const obstacle = lane.inTransaction ? undefined : lane.roster.attempt();
    if (obstacle) lane.roster.remove(hw);
    else if (hw.branches) lane.branches?.add(hw.branches);
    lane.refresh();
    return obstacle;
  }

  del({ hw, oncpu }: X86Event): void {
    const lane = this.lane(oncpu);
    hw.started = false;
    lane.halt(hw);
    lane.roster.remove(hw);
    if (hw.branches) lane.branches?.del(hw.branches);
    lane.refresh();
  }

  start({ hw, oncpu }: X86Event): void {
    hw.started = true;
    this.lane(oncpu).refresh();
  }

  stop({ hw, oncpu }: X86Event): void {
    const lane = this.lane(oncpu);
    hw.started = false;
    lane.halt(hw);
    lane.refresh();
  }

  read({ hw, oncpu }: X86Event): bigint {
    if (hw.live) this.lane(oncpu).bank.update(hw);
    return BigInt(hw.count);
  }

  startTxn(cpu: number): void {
    this.lane(cpu).inTransaction = true;
  }

  commitTxn(cpu: number): Obstacle | undefined {
    const obstacle = this.lane(cpu).roster.attempt();
    if (!obstacle) this.cancelTxn(cpu);
    return obstacle;
  }

  cancelTxn(cpu: number): void {
    const lane = this.lane(cpu);
    lane.inTransaction = false;
    lane.refresh();
  }

  disable(cpu: number): void {
    this.lane(cpu).disable();
  }

  enable(cpu: number): void {
    this.lane(cpu).enable();
  }

  schedTask(cpu: number, task: Task, direction: "in" | "out"): void {
    this.lane(cpu).branches?.schedTask(task, direction);
  }

  counterOf({ hw }: X86Event): string {
    return COUNTER_NAMES[hw.assigned] as string;
  }

  partnerOf({ hw }: X86Event): string | undefined {
    return hw.pair ? COUNTER_NAMES[hw.assigned + 1] : undefined;
  }

  accuracy({ hw }: X86Event): Accuracy {
    const quantity = quantityOf(this.spec.counts, hw.encoding);
    if (!quantity) return "absent";
    return isExact(quantity) ? "exact" : "estimated";
  }

  programming({ hw, oncpu }: X86Event): Programming {
    return this.lane(oncpu).bank.programming(hw);
  }

  registers(cpu: number): Readonly<Record<string, bigint>> | undefined {
    const lane = this.lanes[cpu];
    let all = lane?.branches?.registers();
    for (const facility of lane?.facilities ?? []) {
      const more = facility.registers?.();
      if (more) all = all ? { ...more, ...all } : more;
    }
    return all;
  }

  fingerprint(events: readonly X86Event[]): string {
    const lanes = this.lanes.map(
      ({ roster }) => `${roster.events.map((hw) => hw.event.id)}${roster.erratum?.fingerprint()}`,
    );
    return `${lanes.join(";")};${events.map(({ hw }) => hw.counter + 32 * (hw.extra?.address ?? 0))}`;
  }

  /** Lets an event of another PMU use the branch recorder. If its filter is not free, it sees what others record. */
  lendBranches(event: PerfEvent): BranchLoan | Refusal {
    const user = this.requestBranches(event, event.attr.branch_sample_type, 0);
    if (isRefusal(user)) return user;
    let holds = false;
    return {
      add: () => {
        const { roster, branches } = this.lane(event.oncpu);
        const { claim, alone } = user.request;
        holds = claim !== undefined && roster.registers.filter.claim(event, claim, alone);
        branches?.add(user);
      },
      del: () => {
        const { roster, branches } = this.lane(event.oncpu);
        if (holds) roster.registers.filter.release(event);
        branches?.del(user);
        user.hasRun = true;
      },
      read: () => this.lane(event.oncpu).branches?.read(),
      release: () => this.recorder?.release?.(event),
    };
  }

  /** The vendor's checks that come before the event is encoded. By default no event may be precise. */
  protected admit({ attr }: X86Event): Refusal | undefined {
    if (attr.precise_ip === 0) return undefined;
    return refuse("EOPNOTSUPP", "precise-level", "this CPU has no precise sampling", "Drop the p modifier");
  }

  /** The vendor's work on the encoded event. By default it only sets up branch sampling. */
  protected refine(event: X86Event): Refusal | undefined {
    return hasBranchStack(event.attr) ? this.useBranches(event, event.attr.branch_sample_type) : undefined;
  }

  /** Makes the event a user of the branch recorder, with this `branch_sample_type`. */
  protected useBranches(event: X86Event, filter: number): Refusal | undefined {
    const user = this.requestBranches(event, filter, event.hw.encoding);
    if (isRefusal(user)) return user;
    const { constraint } = user.request;
    event.hw.branches = user;
    if (constraint)
      event.hw.constraint ??= { ...constraint, pair: this.rowFor(event.hw.encoding)?.pair ?? false };
    return undefined;
  }

  /** The spec's row for an encoding. */
  protected rowFor(encoding: number): Constraint | undefined {
    return this.spec.constraints.find((row) => matches(row, encoding));
  }

  /** The counters that a row allows on this PMU. With no row, they are the general ones. */
  protected countersOf(row: Constraint | undefined): number {
    const { all, general } = this.capacity;
    return row ? (row.counters | (row.orGeneral ? general : 0)) & all : general;
  }

  /** The PMU's sysfs files. */
  protected describe(): Sysfs {
    const { generic, sysfs } = this.spec;
    const aliases = Object.entries(generic).map(([name, encoding]) => [name, toTerms(encoding)]);
    return {
      format: { ...FORMAT, ...sysfs?.format },
      events: { ...Object.fromEntries(aliases), ...this.recorder?.events, ...sysfs?.events },
      caps: {
        max_precise: "0",
        ...(this.recorder && { branches: `${this.recorder.depth}` }),
        ...sysfs?.caps,
      },
    };
  }

  /** Adds a facility to the driver of each CPU. */
  protected addFacility(make: (host: FacilityHost) => Facility): void {
    for (const lane of this.lanes) lane?.facilities.push(make(lane));
  }

  /** The events that are on a CPU's counters now. */
  protected runningOn(cpu: number): readonly HwEvent[] {
    return this.lanes[cpu]?.roster.events ?? [];
  }

  private requestBranches(event: PerfEvent, filter: number, encoding: number): BranchUser | Refusal {
    const request = this.recorder?.accept(event, filter, encoding) ?? NO_RECORDER;
    return isRefusal(request) ? request : { event, request, hasRun: false };
  }

  private constrain(hw: HwEvent): Refusal | undefined {
    hw.constraint ??= this.rowFor(hw.encoding);
    hw.allowed = this.countersOf(hw.constraint);
    hw.pair = hw.constraint?.pair ?? false;
    if (hw.allowed !== 0) return undefined;
    return refuse(
      "EINVAL",
      "no-counter",
      `no counter can take ${hw.constraint?.name}`,
      "Use another event or modifier",
    );
  }

  private lane(cpu: number): Lane {
    return this.lanes[cpu] as Lane;
  }
}

/** The refusal of a branch stack where there is no hardware for one. */
export const NO_RECORDER: Refusal = refuse(
  "EOPNOTSUPP",
  "no-branch-recorder",
  "this CPU cannot record branches",
  "Drop the branch option, or use a CPU with an LBR or BRS",
);
