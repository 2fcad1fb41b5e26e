import {
  type Accuracy,
  type CompleteHost,
  FILTERED,
  hasBranchStack,
  isRefusal,
  type KernelProfile,
  type Note,
  type Obstacle,
  PERF_TYPE,
  type PerfEvent,
  type Pmu,
  type Programming,
  type Refusal,
  refuse,
  type Sysfs,
  type Task,
  type UserCounter,
} from "@pmukit/perf-core";
import { type Board, type CoreDesign, isExact, type Quantity } from "@pmukit/silicon";
import { Capacity } from "../assignment/capacity.ts";
import { CounterAssigner } from "../assignment/counter-assigner.ts";
import { missesNoPlacement } from "../assignment/placement.ts";
import type { PlacementHook } from "../assignment/placement-hook.ts";
import { SharedRegisters } from "../assignment/shared-registers.ts";
import { CounterUnit } from "../hardware/counter-unit.ts";
import { COUNTER_NAMES, indexesOf } from "../spec/counter-set.ts";
import { countedBy } from "../spec/counts.ts";
import { type Constraint, matches } from "../spec/encoding.ts";
import type { CoreSpec } from "../spec/spec.ts";
import { sysfsOf } from "../spec/sysfs.ts";
import { BranchLoan } from "./branch-loan.ts";
import { type BranchRecorder, type BranchUser, NO_RECORDER } from "./branch-recorder.ts";
import { CpuDriver, type Facility, type FacilityHost } from "./cpu-driver.ts";
import { fitToHost, missing, readsZero } from "./host.ts";
import { HwEvent, type X86Event } from "./hw-event.ts";
import { checkFloor, resolveConfig } from "./resolve-config.ts";

export interface X86Options {
  /** `cpu` and the raw type unless given, as for the only core PMU of a machine. */
  readonly name?: string | undefined;
  readonly type?: number | undefined;
  /** Its CPUs, on a hybrid machine. */
  readonly cpus?: readonly number[] | undefined;
  /** The hardware that records branches, from `@pmukit/lbr`, `@pmukit/brs` or elsewhere. */
  readonly branches?: BranchRecorder | undefined;
}

const namesOf = (set: number): string[] => indexesOf(set).map((index) => COUNTER_NAMES[index] as string);

/**
 * The base driver of an x86 core PMU. It builds the counters in each chip and drives them. A vendor that needs
 * more than a {@link CoreSpec} extends it, through its protected methods.
 */
export class X86Pmu implements Pmu<HwEvent> {
  readonly name: string;
  readonly type: number;
  readonly kind = "core";
  readonly cpus: readonly number[] | undefined;
  protected readonly host: CompleteHost;
  protected readonly kernel: KernelProfile;
  protected readonly spec: CoreSpec;
  protected readonly recorder: BranchRecorder | undefined;
  /** The refusal of a branch stack, where there is no {@link recorder}. */
  protected readonly noRecorder: Refusal;
  private readonly capacity: Capacity;
  private readonly design: CoreDesign | undefined;
  private readonly drivers: CpuDriver[] = [];
  private files: Sysfs | undefined = undefined;

  constructor(
    board: Board,
    given: CoreSpec,
    { name = "cpu", type = PERF_TYPE.RAW, cpus, branches }: X86Options = {},
  ) {
    const { host, topology, chips } = board;
    const spec = fitToHost(given, host);
    const facility = spec.branchFacility ?? "lbr";
    const recorder = host[facility] ? branches : undefined;
    this.name = name;
    this.type = type;
    this.cpus = cpus;
    this.host = host;
    this.kernel = board.kernel;
    this.spec = spec;
    this.recorder = recorder;
    this.noRecorder =
      branches && !recorder
        ? missing(
            host,
            "EOPNOTSUPP",
            "no-lbr",
            `the branch recorder (${facility.toUpperCase()})`,
            "Drop the branch option",
          )
        : NO_RECORDER;
    this.capacity = new Capacity(spec);
    const counted = (encoding: number, extra: bigint): Quantity | undefined =>
      this.quantityOf(encoding, extra);
    this.design = chips[cpus?.[0] ?? 0]?.core.design;
    for (const cpu of cpus ?? topology.cpus) {
      const chip = chips[cpu];
      if (!chip) continue;
      const first = spec.threadsShareRegisters ? this.drivers[topology.firstOf("core", cpu)] : undefined;
      const registers = first?.assigner.registers ?? new SharedRegisters(spec.extraRegisters ?? []);
      chip.install(
        () =>
          new CounterUnit(
            chip,
            spec.layout,
            counted,
            spec.inertBits ?? 0n,
            spec.constraints,
            spec.extraRegisters,
          ),
      );
      if (recorder) chip.install(() => recorder.silicon(chip));
      const assigner = new CounterAssigner(this.capacity, registers);
      this.drivers[cpu] = new CpuDriver(chip, spec, assigner, recorder?.driver(chip), board.schedulesOnly);
    }
  }

  get counters(): readonly string[] {
    return namesOf(this.capacity.all);
  }

  get version(): number {
    return this.spec.version ?? (this.spec.layout.global ? 2 : 0);
  }

  get sysfs(): Sysfs {
    this.files ??= this.describe();
    return this.files;
  }

  eventInit(event: X86Event): Refusal | undefined {
    const hw = new HwEvent(event);
    event.hw = hw;
    const refusal =
      this.admit(event) ??
      resolveConfig(hw, this.spec) ??
      this.checkRegister(hw) ??
      this.refine(event) ??
      this.constrain(hw);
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
    const driver = this.driverOf(oncpu);
    const tooMany = driver.assigner.propose(hw);
    if (tooMany) return tooMany;
    const obstacle = driver.inTransaction ? undefined : driver.assigner.attempt();
    if (obstacle) driver.assigner.remove(hw);
    else if (hw.branches) driver.branches?.add(hw.branches);
    driver.refresh();
    return obstacle;
  }

  del({ hw, oncpu }: X86Event): void {
    const driver = this.driverOf(oncpu);
    hw.started = false;
    driver.halt(hw);
    driver.assigner.remove(hw);
    if (hw.branches) driver.branches?.del(hw.branches);
    driver.refresh();
  }

  start({ hw, oncpu }: X86Event): void {
    hw.started = true;
    this.driverOf(oncpu).refresh();
  }

  stop({ hw, oncpu }: X86Event): void {
    const driver = this.driverOf(oncpu);
    hw.started = false;
    driver.halt(hw);
    driver.refresh();
  }

  read({ hw, oncpu }: X86Event): bigint {
    if (hw.live) this.driverOf(oncpu).bank.update(hw);
    return BigInt(hw.count);
  }

  periodLeft({ hw, oncpu, period }: X86Event): number {
    if (hw.live) this.driverOf(oncpu).bank.update(hw);
    return hw.left > 0 ? hw.left : period;
  }

  checkPeriod({ hw }: X86Event, period: number): Refusal | undefined {
    return checkFloor(hw, this.spec, period);
  }

  restartPeriod({ hw }: X86Event): void {
    hw.left = 0;
  }

  startTxn(cpu: number): void {
    this.driverOf(cpu).inTransaction = true;
  }

  commitTxn(cpu: number): Obstacle | undefined {
    const obstacle = this.driverOf(cpu).assigner.attempt();
    if (!obstacle) this.cancelTxn(cpu);
    return obstacle;
  }

  cancelTxn(cpu: number): void {
    const driver = this.driverOf(cpu);
    driver.inTransaction = false;
    driver.refresh();
  }

  disable(cpu: number): void {
    this.driverOf(cpu).disable();
  }

  enable(cpu: number): void {
    this.driverOf(cpu).enable();
  }

  schedTask(cpu: number, task: Task, direction: "in" | "out"): void {
    this.driverOf(cpu).branches?.schedTask(task, direction);
  }

  counterOf({ hw }: X86Event): string {
    return COUNTER_NAMES[hw.assigned] as string;
  }

  countersFor({ hw }: X86Event): string[] {
    return namesOf(hw.allowed);
  }

  partnerOf({ hw }: X86Event): string | undefined {
    return hw.pair ? COUNTER_NAMES[hw.assigned + 1] : undefined;
  }

  accuracy({ hw }: X86Event): Accuracy {
    if (readsZero(this.host, hw.encoding)) return "exact";
    const quantity = this.quantityOf(hw.encoding, hw.extraValue);
    if (!quantity) return "absent";
    return isExact(quantity) ? "exact" : "estimated";
  }

  quantity({ hw }: X86Event): Quantity | undefined {
    return this.quantityOf(hw.encoding, hw.extraValue);
  }

  notes({ hw }: X86Event): Note[] {
    return readsZero(this.host, hw.encoding) ? [FILTERED] : [];
  }

  userCounter({ hw, oncpu }: X86Event): UserCounter | undefined {
    return this.driverOf(oncpu).bank.userCounter(hw);
  }

  programming({ hw, oncpu }: X86Event): Programming {
    return this.driverOf(oncpu).bank.programming(hw);
  }

  registers(cpu: number): Readonly<Record<string, bigint>> | undefined {
    const driver = this.drivers[cpu];
    let all = driver?.branches?.registers();
    for (const facility of driver?.facilities ?? []) {
      const more = facility.registers?.();
      if (more) all = all ? { ...more, ...all } : more;
    }
    return all;
  }

  fingerprint(events: readonly X86Event[], cpus: readonly number[], sharesOnly = false): string {
    const drivers = cpus.map((cpu) => {
      const assigner = this.drivers[cpu]?.assigner;
      return assigner && `${assigner.events.map((hw) => hw.event.id)}${assigner.hook?.fingerprint()}`;
    });
    // An event's last counter can win it a place only where a fresh placement would miss one.
    const forgets =
      sharesOnly &&
      !cpus.some((cpu) => this.drivers[cpu]?.assigner.hook) &&
      missesNoPlacement(events.map(({ hw }) => hw));
    const kept = events.map(({ hw }) => (forgets ? 0 : hw.counter) + 32 * (hw.extra?.address ?? 0));
    return `${drivers.join(";")};${kept}`;
  }

  /** Lets an event of another PMU use the branch recorder. If its filter is not free, it sees what others record. */
  lendBranches(event: PerfEvent): BranchLoan | Refusal {
    const user = this.requestBranches(event, event.attr.branch_sample_type, 0);
    return isRefusal(user) ? user : new BranchLoan(user, this.recorder, this.drivers);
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
    const { format, events, caps } = sysfsOf(this.spec);
    const { recorder } = this;
    return {
      format,
      events: { ...recorder?.events, ...events },
      caps: { ...(recorder && { branches: `${recorder.depth}` }), ...caps },
    };
  }

  /** Adds a facility to the driver of each CPU. */
  protected addFacility(make: (host: FacilityHost) => Facility): void {
    for (const driver of this.drivers) driver?.facilities.push(make(driver));
  }

  /** Gives the vendor a say in the placements on one CPU. */
  protected setPlacementHook(cpu: number, hook: PlacementHook): void {
    this.driverOf(cpu).assigner.hook = hook;
  }

  /** The events that are on a CPU's counters now, in the order that they got on. The list is live. */
  protected runningOn(cpu: number): readonly HwEvent[] {
    return this.drivers[cpu]?.assigner.events ?? [];
  }

  private requestBranches(event: PerfEvent, filter: number, encoding: number): BranchUser | Refusal {
    const request = this.recorder?.accept(event, filter, encoding) ?? this.noRecorder;
    return isRefusal(request) ? request : { event, request, hasRun: false };
  }

  private quantityOf(encoding: number, extra: bigint): Quantity | undefined {
    return readsZero(this.host, encoding) ? undefined : countedBy(this.spec, encoding, extra, this.design);
  }

  private checkRegister({ extra }: HwEvent): Refusal | undefined {
    if (!extra || this.host.sharedRegisters) return undefined;
    return missing(
      this.host,
      "ENXIO",
      "no-shared-register",
      `the ${extra.name} register`,
      "Use another event",
    );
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

  private driverOf(cpu: number): CpuDriver {
    return this.drivers[cpu] as CpuDriver;
  }
}
