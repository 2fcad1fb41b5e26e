import {
  type Accuracy,
  hasBranchStack,
  isRefusal,
  isSampling,
  type Note,
  type PerfEvent,
  type Pmu,
  type Programming,
  type Refusal,
  refuse,
  type Sysfs,
  type Task,
} from "@pmukit/perf-core";
import type { Board, Bus } from "@pmukit/silicon";
import { type BranchLoan, NO_RECORDER, type X86Pmu } from "@pmukit/x86";
import { MonitorUnit } from "./monitor-unit.ts";
import {
  BR_DETECT_CTRL,
  BR_DETECT_STATUS,
  COUNTER_ON,
  COUNTERS,
  counterConfig,
  EN_EXCEPT,
  EN_MONITORING,
  EVENT_NAMES,
  eventType,
  packStatus,
  threshold,
  unpackStatus,
  windowSize,
} from "./registers.ts";

export interface BranchMonitoringOptions {
  /** The core PMU whose LBR a trip can carry. */
  readonly core?: X86Pmu | undefined;
  /** As in the first posting of the driver: two counters for the whole machine, rather than for each task. */
  readonly globalOwners?: boolean | undefined;
}

interface MonitorHw {
  readonly counter: 0 | 1;
  readonly config: number;
  readonly control: number;
  readonly owners: Owners;
  readonly branches: BranchLoan | undefined;
  trips: number;
  /** Its trips depend on the predictor. */
  estimated: boolean;
  // The hardware's state belongs to the event while it is off the CPU, so that it follows the task.
  count: number;
  window: number;
}
type MonitorEvent = PerfEvent<MonitorHw>;
/** By counter. */
type Owners = (MonitorEvent | undefined)[];

/** The counter's configuration is the low half of `config` and BR_DETECT_CTRL the high half, less their enable bits. */
const SYSFS: Sysfs = {
  format: {
    event: "config:1-7",
    threshold: "config:8-14",
    mispred_evt_cnt: "config:15",
    lbr_freeze: "config:34",
    guest_disable: "config:35",
    window_size: "config:40-49",
    window_cnt_sel: "config:56-57",
    cnt_and_mode: "config:58",
  },
  events: Object.fromEntries(
    EVENT_NAMES.map((name, type) => [name, `event=0x${type},threshold=127,window_size=1023`]),
  ),
  caps: { num_counters: "2" },
};
const VALID_BITS = 0x0703_ff0c_0000_fffen;
const MISPREDICTIONS = [2, 3, 4];

/** Intel Branch Monitoring: per-task events whose count is the number of times that they have tripped. */
export class BranchMonitoringPmu implements Pmu<MonitorHw> {
  readonly name = "intel_bm";
  /** Linux would hand this out at boot; tools read it from sysfs. */
  readonly type = 9;
  readonly kind = "other";
  // An event owns its counter from open to close, so it never has to wait for one.
  readonly abilities = { competes: false, cpuWide: false };
  readonly counters = COUNTERS.map((counter) => `bm${counter}`);
  readonly sysfs = SYSFS;
  private readonly buses: readonly Bus[];
  /** By CPU: the events that are counting there. */
  private readonly active: Owners[];
  private readonly taskOwners = new WeakMap<Task, Owners>();
  private readonly machineOwners: Owners = [];

  constructor(
    board: Board,
    private readonly options: BranchMonitoringOptions = {},
  ) {
    this.buses = board.chips;
    this.active = board.chips.map(() => []);
    for (const [cpu, chip] of board.chips.entries()) {
      chip.install(() => new MonitorUnit(chip));
      chip.onInterrupt((ip) => this.interrupt(cpu, ip));
    }
  }

  eventInit(event: MonitorEvent): Refusal | undefined {
    const { attr } = event;
    const task = event.task as Task;
    const [config, control] = [
      Number(attr.config & 0xffffn),
      Number(attr.config >> 32n) | EN_MONITORING | EN_EXCEPT,
    ];
    if (event.paranoid > 0)
      return refuse(
        "EACCES",
        "paranoid",
        "perf_event_paranoid forbids Branch Monitoring",
        "Run as root, or set kernel.perf_event_paranoid to 0",
      );
    if (attr.config & ~VALID_BITS || !EVENT_NAMES[eventType(config)])
      return refuse(
        "EINVAL",
        "bm-event",
        "Branch Monitoring has no such event",
        `Use one of ${EVENT_NAMES.join(", ")}`,
      );
    if (threshold(config) === 0 || windowSize(control) === 0)
      return refuse(
        "EINVAL",
        "bm-zero",
        "a threshold or window of 0 would trip always or never",
        "Give a threshold from 1 to 127 and a window_size from 1 to 1023",
      );
    if (isSampling(attr))
      return refuse(
        "EINVAL",
        "bm-period",
        "a Branch Monitoring event has a threshold, not a period",
        "Drop the period or frequency",
      );
    const owners = this.ownersFor(task);
    const counter = COUNTERS.find((n) => !owners[n]);
    if (counter === undefined) {
      const reason = `both Branch Monitoring counters of this ${this.options.globalOwners ? "machine" : "task"} are taken`;
      return refuse("EBUSY", "bm-counters", reason, "Use at most two intel_bm events at once");
    }
    const branches = hasBranchStack(attr)
      ? (this.options.core?.lendBranches(event) ?? NO_RECORDER)
      : undefined;
    if (branches && isRefusal(branches)) return branches;
    owners[counter] = event;
    event.hw = {
      counter,
      config,
      control,
      owners,
      branches,
      trips: 0,
      estimated: false,
      count: 0,
      window: 0,
    };
    // A trip restarts both counters, so a partner that counts mispredictions sways the other's trips too.
    const both = owners.flatMap((owner) => (owner?.task === task ? owner.hw : []));
    if (both.some((hw) => MISPREDICTIONS.includes(eventType(hw.config))))
      for (const hw of both) hw.estimated = true;
    return undefined;
  }

  destroy({ hw }: MonitorEvent): void {
    hw.owners[hw.counter] = undefined;
    hw.branches?.release();
  }

  add({ hw }: MonitorEvent): undefined {
    hw.branches?.add();
  }

  del(event: MonitorEvent): void {
    this.stop(event);
    event.hw.branches?.del();
  }

  start(event: MonitorEvent): void {
    const { hw } = event;
    const [bus, active] = this.cpu(event.oncpu);
    if (active[hw.counter] === event) return;
    const status = unpackStatus(bus.read(BR_DETECT_STATUS));
    status.counts[hw.counter] = hw.count;
    // The two counters share one window, which a counter that is already running keeps.
    if (!active.some(Boolean)) status.window = hw.window;
    active[hw.counter] = event;
    bus.write(BR_DETECT_STATUS, packStatus(status));
    bus.write(BR_DETECT_CTRL, BigInt(hw.control));
    bus.write(counterConfig(hw.counter), BigInt(hw.config | COUNTER_ON));
  }

  stop(event: MonitorEvent): void {
    const { hw } = event;
    const [bus, active] = this.cpu(event.oncpu);
    if (active[hw.counter] !== event) return;
    active[hw.counter] = undefined;
    bus.write(counterConfig(hw.counter), BigInt(hw.config));
    const { counts, window } = unpackStatus(bus.read(BR_DETECT_STATUS));
    hw.count = counts[hw.counter];
    hw.window = window;
  }

  read({ hw }: MonitorEvent): bigint {
    return BigInt(hw.trips);
  }

  counterOf({ hw }: MonitorEvent): string {
    return `bm${hw.counter}`;
  }

  accuracy({ hw }: MonitorEvent): Accuracy {
    return hw.estimated ? "estimated" : "exact";
  }

  notes(event: MonitorEvent): Note[] {
    const other = event.hw.owners.find(
      (owner) => owner && owner.task === event.task && owner.hw.control !== event.hw.control,
    );
    const text =
      "A task's two Branch Monitoring events share one window and one mode. These two ask for different ones, and the later event's hold for both.";
    return other ? [{ rule: "bm-shared-window", text, others: [other] }] : [];
  }

  programming({ hw, oncpu }: MonitorEvent): Programming {
    return { control: this.cpu(oncpu)[0].read(counterConfig(hw.counter)), extra: undefined };
  }

  registers(cpu: number): Record<string, bigint> | undefined {
    const [bus, active] = this.cpu(cpu);
    return active.some(Boolean) ? { BR_DETECT_CTRL: bus.read(BR_DETECT_CTRL) } : undefined;
  }

  private interrupt(cpu: number, ip: bigint): void {
    const [bus, active] = this.cpu(cpu);
    const { signaled, hits } = unpackStatus(bus.read(BR_DETECT_STATUS));
    if (!signaled) return;
    bus.write(BR_DETECT_STATUS, 0n);
    for (const counter of COUNTERS) {
      const event = hits & (1 << counter) ? active[counter] : undefined;
      if (!event) continue;
      event.hw.trips++;
      event.overflow({ ip, period: 1, branches: event.hw.branches?.read(), wake: true });
    }
  }

  private ownersFor(task: Task): Owners {
    if (this.options.globalOwners) return this.machineOwners;
    const owners = this.taskOwners.get(task) ?? [];
    this.taskOwners.set(task, owners);
    return owners;
  }

  private cpu(index: number): [Bus, Owners] {
    return [this.buses[index] as Bus, this.active[index] as Owners];
  }
}
