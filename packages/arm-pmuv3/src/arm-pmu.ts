import {
  type Accuracy,
  FILTERED,
  hasBranchStack,
  InputError,
  isFiltered,
  type Note,
  type Obstacle,
  type PerfEvent,
  type Pmu,
  type Programming,
  type Refusal,
  refuse,
  type Sysfs,
} from "@pmukit/perf-core";
import { type Board, isExact, type Quantity } from "@pmukit/silicon";
import { type ArmCore, CHAIN, COUNTS, CPU_CYCLES } from "./cores.ts";
import { CounterUnit } from "./counter-unit.ts";
import { type ArmEvent, type ArmHw, CpuDriver, countersOf } from "./cpu-driver.ts";
import { CYCLE_COUNTER, typeRegister } from "./registers.ts";
import { eventNumber, levelsOf } from "./select.ts";

// The fields of `config1`.
const LONG = 1n;
const RDPMC = 2n;
const THRESHOLD = 0xfffn << 5n;
const FORMAT = { event: "config:0-15", long: "config1:0", rdpmc: "config1:1" };
const THRESHOLD_FORMAT = {
  threshold_count: "config1:2",
  threshold_compare: "config1:3-4",
  threshold: "config1:5-16",
};

const nameOf = (counter: number): string => (counter === CYCLE_COUNTER ? "fixed0" : `gp${counter}`);
const hex = (value: number, digits: number): string => `0x${value.toString(16).padStart(digits, "0")}`;

/** Arm's core PMU: `new ArmPmu(board, NEOVERSE_V1)`. An event keeps the counter that it gets until it comes off. */
export class ArmPmu implements Pmu<ArmHw> {
  /** As ACPI names it on servers. */
  readonly name = "armv8_pmuv3_0";
  /** Linux hands this out at boot; tools read it from sysfs. */
  readonly type = 8;
  readonly kind = "core";
  readonly counters: readonly string[];
  private readonly general: readonly number[];
  private readonly hasThresholds: boolean;
  private readonly drivers: readonly CpuDriver[];
  private files: Sysfs | undefined = undefined;

  constructor(
    private readonly board: Board,
    private readonly core: ArmCore,
  ) {
    const { generalCounters: general = core.general, guest } = board.host;
    if (general > CYCLE_COUNTER)
      throw new InputError(`An Arm CPU has at most 31 general counters, not ${general}.`);
    this.general = Array.from({ length: general }, (_, n) => n);
    this.counters = [...this.general, CYCLE_COUNTER].map(nameOf);
    this.hasThresholds = !board.kernel.drivers.includes("arm/no-thresholds");
    const width = core.longCounters ? 64 : 32;
    this.drivers = board.chips.map((chip) => {
      chip.install(
        () => new CounterUnit(chip, { general, width, guest, quantityOf: (n) => this.quantityOf(n) }),
      );
      return new CpuDriver(chip, width);
    });
  }

  get sysfs(): Sysfs {
    const { events, slots } = this.core;
    this.files ??= {
      format: { ...FORMAT, ...(this.hasThresholds && THRESHOLD_FORMAT) },
      events: Object.fromEntries(
        Object.entries(events).map(([name, number]) => [name, `event=${hex(number, 4)}`]),
      ),
      caps: { slots: hex(slots, 8), ...(this.hasThresholds && { threshold_max: hex(0, 8) }) },
    };
    return this.files;
  }

  eventInit(event: ArmEvent): Refusal | undefined {
    const { attr, task } = event;
    if (hasBranchStack(attr))
      return refuse(
        "EOPNOTSUPP",
        "no-branch-recorder",
        "this CPU cannot record branches",
        "Drop the branch option",
      );
    const number = eventNumber(attr, this.core, this.board.kernel);
    if (typeof number !== "number") return number;
    if (number === CHAIN)
      return refuse(
        "EINVAL",
        "chain",
        "the CHAIN event is the driver's own",
        "Use the long term to chain two counters",
      );
    const isWide = (attr.config1 & LONG) !== 0n && !this.core.longCounters;
    const userReads = (attr.config1 & RDPMC) !== 0n;
    if (userReads && !task)
      return refuse("EINVAL", "rdpmc", "only a task can read its own counter", "Drop the rdpmc term, or -a");
    if (userReads && isWide && number !== CPU_CYCLES)
      return refuse(
        "EOPNOTSUPP",
        "rdpmc",
        "user code cannot read two chained counters at once",
        "Drop the long term",
      );
    if (this.hasThresholds && attr.config1 & THRESHOLD)
      return refuse("EINVAL", "threshold", "this CPU has no thresholds", "Drop the threshold term");
    event.hw = {
      number,
      type: BigInt(number) | levelsOf(attr, this.board.host.guest),
      chains: isWide,
      cycleCounterOnly: isWide && userReads,
      counter: -1,
      started: false,
      count: 0n,
      previous: 0n,
      left: 0,
      period: 0,
    };
    return undefined;
  }

  /** Unlike x86's trial, this one leaves out a leader that is off, and takes in any member that exec will enable. */
  validateGroup(events: readonly ArmEvent[], leader: PerfEvent): Refusal | undefined {
    const members = [...new Set([leader, ...leader.siblings, ...events])].filter(
      (member): member is ArmEvent =>
        member.pmu === this && (member.isEnabled || (member.state === "off" && member.awaitsExec)),
    );
    const owners = new Map<number, ArmEvent>();
    for (const member of members) {
      const counter = this.freeCounter(member.hw, owners);
      if (counter === undefined) {
        const obstacle = this.noCounter(member, owners);
        const reason = `the group would not fit even on an empty PMU: ${obstacle.reason}`;
        return { errno: "EINVAL", rule: "group-too-big", reason, fix: "Split the group", obstacle };
      }
      for (const n of countersOf({ ...member.hw, counter })) owners.set(n, member);
    }
    return undefined;
  }

  add(event: ArmEvent): Obstacle | undefined {
    const { owners } = this.driverOf(event);
    const counter = this.freeCounter(event.hw, owners);
    if (counter === undefined) return this.noCounter(event, owners);
    event.hw.counter = counter;
    for (const n of countersOf(event.hw)) owners.set(n, event);
    return undefined;
  }

  del(event: ArmEvent): void {
    this.stop(event);
    for (const n of countersOf(event.hw)) this.driverOf(event).owners.delete(n);
    event.hw.counter = -1;
  }

  start(event: ArmEvent): void {
    if (this.board.schedulesOnly) return;
    // A guest has no level at which to tell itself from guests of its own, so Linux leaves such a counter off.
    this.driverOf(event).start(event, !(this.board.host.guest && event.attr.exclude_host));
  }

  stop(event: ArmEvent): void {
    this.driverOf(event).stop(event);
  }

  read(event: ArmEvent): bigint {
    if (event.hw.started) this.driverOf(event).update(event.hw);
    return event.hw.count;
  }

  restartPeriod({ hw }: ArmEvent): void {
    hw.left = 0;
  }

  disable(cpu: number): void {
    this.drivers[cpu]?.setRunning(false);
  }

  enable(cpu: number): void {
    this.drivers[cpu]?.setRunning(true);
  }

  counterOf({ hw }: ArmEvent): string {
    return nameOf(hw.counter);
  }

  partnerOf({ hw }: ArmEvent): string | undefined {
    return countersOf(hw).map(nameOf)[1];
  }

  quantity({ hw }: ArmEvent): Quantity | undefined {
    return this.quantityOf(hw.number);
  }

  accuracy({ hw }: ArmEvent): Accuracy {
    const quantity = this.quantityOf(hw.number);
    if (quantity) return isExact(quantity) ? "exact" : "estimated";
    return isFiltered(this.board.host, hw.number) ? "exact" : "absent";
  }

  notes({ attr, hw }: ArmEvent): Note[] {
    const text =
      "Arm's counters have no precise mode. Linux accepts the p modifier and does nothing with it.";
    return [
      ...(attr.precise_ip > 0 ? [{ rule: "not-precise", text }] : []),
      ...(isFiltered(this.board.host, hw.number) ? [FILTERED] : []),
    ];
  }

  programming(event: ArmEvent): Programming {
    return { control: this.driverOf(event).bus.read(typeRegister(event.hw.counter)), extra: undefined };
  }

  /** Where the others sit decides whether a chained event finds two counters side by side. */
  fingerprint(events: readonly ArmEvent[]): string {
    return events.some(({ hw }) => hw.chains) ? events.map(({ hw }) => hw.counter).join() : "";
  }

  /** Cycles go to the cycle counter if they can, and all else to the lowest free general counter, or pair of them. */
  private freeCounter(hw: ArmHw, owners: ReadonlyMap<number, ArmEvent>): number | undefined {
    if (hw.number === CPU_CYCLES && !owners.has(CYCLE_COUNTER)) return CYCLE_COUNTER;
    if (hw.cycleCounterOnly) return undefined;
    const isFree = (n: number): boolean => n < this.general.length && !owners.has(n);
    return this.general.find((n) => isFree(n) && (!hw.chains || (n % 2 === 0 && isFree(n + 1))));
  }

  private noCounter(event: ArmEvent, owners: ReadonlyMap<number, ArmEvent>): Obstacle {
    const { number, chains, cycleCounterOnly } = event.hw;
    const wanted = (n: number): boolean => (n === CYCLE_COUNTER ? number === CPU_CYCLES : !cycleCounterOnly);
    const holders = [...new Set([...owners].filter(([n]) => wanted(n)).map(([, owner]) => owner))];
    if (cycleCounterOnly) {
      const reason = "user code can read 64 bits only from the cycle counter";
      return { rule: "constraint", resource: "the cycle counter", reason, event, holders };
    }
    const resource = `general counters 0-${this.general.length - 1}`;
    if (!chains)
      return { rule: "counters", resource, reason: "every counter that it may use is taken", event, holders };
    const reason = "with the long term it needs two general counters, an even one and the next";
    return { rule: "constraint", resource, reason, event, holders };
  }

  private quantityOf(number: number): Quantity | undefined {
    return isFiltered(this.board.host, number) ? undefined : COUNTS.get(number);
  }

  private driverOf({ oncpu }: ArmEvent): CpuDriver {
    return this.drivers[oncpu] as CpuDriver;
  }
}
