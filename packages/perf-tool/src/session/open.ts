import {
  addReadings,
  type EventAttr,
  isRefusal,
  type Machine,
  type PerfEvent,
  type Reading,
  type Refusal,
  type Task,
} from "@pmukit/perf-core";
import { optionCount, optionValue, type PerfCommand } from "../command/command.ts";
import { isAttached, targetCpus } from "../command/target.ts";
import { selectEvents } from "../events/select.ts";
import type { Mutable, Selector } from "../events/selector.ts";
import type { EventTable } from "../events/table.ts";
import type { Setup } from "./setup.ts";

/** A selector, as it has fared in being opened. */
export interface Counter {
  readonly selector: Selector;
  /** The selector's name, and the modifier of any fallback that perf took. */
  readonly name: string;
  /** As last tried, after any fallback. */
  readonly attr: EventAttr;
  /** One for each CPU that it is open on, or one for the task. None if it needs none, or was refused. */
  readonly events: readonly PerfEvent[];
  /** Nothing for a leader or a lone event. It differs from the selector's where perf broke the group up. */
  readonly leader: Counter | undefined;
  /** Why it is `<not supported>`. */
  readonly refusal: Refusal | undefined;
  /** On a leader: a member that its group lost, which keeps perf from reading the others. */
  readonly lost: Selector | undefined;
  /** Why perf broke up its weak group. */
  readonly dissolved: Refusal | undefined;
  /** Why `:P` did not get the next higher precision. */
  readonly steppedDown: Refusal | undefined;
}

/** A command's events, open on a machine. */
export interface Session {
  /** In the order of perf's rows. An event whose PMU has none of the CPUs asked for is left out. */
  readonly counters: readonly Counter[];
  /** The refusal at which perf gives up. Nothing is then left open. */
  readonly failure: { readonly selector: Selector; readonly refusal: Refusal } | undefined;
  /** Starts counting: the task calls exec, or else perf enables the leaders one by one. */
  start(): void;
}

/** What perf stat would print for a counter now. */
export interface CounterReading {
  readonly status: "counted" | "not counted" | "not supported";
  /** Summed over its CPUs. */
  readonly reading: Reading;
}

interface Slot extends Mutable<Omit<Counter, "events" | "leader">> {
  events: PerfEvent[];
  leader: Slot | undefined;
  siblings: Slot[];
  /** -1 alone for a task's event. */
  readonly cpus: readonly number[];
}

/** The errors that perf stat reports as `<not supported>`. */
const UNSUPPORTED = ["EINVAL", "ENOENT", "EOPNOTSUPP"];

/** Opens the events as perf does, with its fallbacks. `task` is the program's, and is unused with `-a` or `-C`. */
export const openCommand = (
  machine: Machine,
  command: PerfCommand,
  selectors: readonly Selector[],
  task: Task,
): Session => new Opener(machine, command, selectors, task);

/** Selects a command's events, opens them and starts them. */
export async function startCommand(
  machine: Machine,
  command: PerfCommand,
  table: EventTable,
  setup: Setup,
  task: Task,
): Promise<Session> {
  const session = openCommand(machine, command, await selectEvents(command, table, setup), task);
  session.start();
  return session;
}

/** Reads a counter by perf's rules. An event that perf does not open, such as `duration_time`, is counted. */
export function readCounter(machine: Machine, counter: Counter): CounterReading {
  let reading: Reading = { count: 0n, enabled: 0, running: 0 };
  if (counter.refusal) return { status: "not supported", reading };
  let unread = (counter.leader ?? counter).lost !== undefined;
  for (const event of counter.events) {
    const own = event.leader.state === "error" ? undefined : machine.read(event);
    if (own) reading = addReadings(reading, own);
    else unread = true;
  }
  return {
    status: unread || (counter.events.length > 0 && reading.running === 0) ? "not counted" : "counted",
    reading,
  };
}

class Opener implements Session {
  readonly counters: Slot[] = [];
  failure: Session["failure"] = undefined;
  private readonly cpus: readonly number[];
  private readonly onExec: boolean;
  private readonly inherit: boolean;

  constructor(
    private readonly machine: Machine,
    private readonly command: PerfCommand,
    selectors: readonly Selector[],
    private readonly task: Task,
  ) {
    const cpus = targetCpus(command, machine)?.cpus;
    this.cpus = cpus ?? [-1];
    this.onExec = !cpus && !isAttached(command) && (optionValue(command, "delay") ?? "0") === "0";
    this.inherit = !cpus && !optionCount(command, "no-inherit");
    this.place(selectors);
    if (command.tool === "stat") this.openForStat();
    else this.openForRecord();
    if (this.failure) this.close(this.counters);
  }

  start(): void {
    if (this.failure) return;
    if (this.onExec) this.machine.exec(this.task);
    else
      for (const cpu of this.cpus)
        for (const slot of this.counters) {
          const event = slot.leader ? undefined : eventOn(slot, cpu);
          if (!event) continue;
          this.machine.enable(event);
          // A group that the next one pushes off for good has still run, and perf prints a count for it.
          this.machine.advance(1);
        }
  }

  /** Settles each event's CPUs, which on a hybrid machine can take it out of its group or out of the list. */
  private place(selectors: readonly Selector[]): void {
    const slots = new Map<Selector | undefined, Slot>();
    const cpusByPmu = new Map(
      this.machine.pmus.map((pmu) => [
        pmu.name,
        this.cpus.filter((cpu) => cpu < 0 || this.machine.cpusOf(pmu).includes(cpu)),
      ]),
    );
    for (const selector of selectors) {
      const cpus = cpusByPmu.get(selector.pmu) ?? this.cpus;
      let leader = slots.get(selector.leader);
      if (cpus.length === 0) {
        if (leader) leader.lost = selector;
        continue;
      }
      if (leader && leader.cpus.length !== cpus.length && !selector.topdown) leader = undefined;
      const slot: Slot = {
        selector,
        name: selector.name,
        attr: selector.attr,
        events: [],
        leader,
        siblings: [],
        cpus: selector.attr.type < 0 ? [] : cpus,
        refusal: undefined,
        lost: undefined,
        dissolved: undefined,
        steppedDown: undefined,
      };
      leader?.siblings.push(slot);
      slots.set(selector, slot);
      this.counters.push(slot);
    }
  }

  /** CPU by CPU. The members of a broken weak group wait until everything else is open. */
  private openForStat(): void {
    for (const again of [false, true]) {
      if (again) this.close(this.counters.filter((slot) => slot.dissolved ?? slot.refusal));
      for (const cpu of this.cpus)
        for (const slot of this.counters) {
          if (slot.refusal || (slot.dissolved !== undefined) !== again) continue;
          const refusal = this.open(slot, cpu);
          if (!refusal || (!again && this.dissolve(slot, refusal))) continue;
          const { selector } = slot;
          const tolerated = UNSUPPORTED.includes(refusal.errno) && slot.siblings.length === 0;
          if (!tolerated && !selector.optional) {
            this.failure = { selector, refusal };
            return;
          }
          slot.refusal = refusal;
          if (slot.leader) slot.leader.lost ??= selector;
          for (const sibling of slot.siblings) sibling.refusal = refusal;
        }
    }
  }

  /** Event by event. A broken weak group is reopened at once, and any other refusal is the end. */
  private openForRecord(): void {
    for (let index = 0; index < this.counters.length; index++) {
      const slot = this.counters[index] as Slot;
      const { leader, selector } = slot;
      let refusal: Refusal | undefined;
      for (const cpu of this.cpus) refusal ??= this.open(slot, cpu);
      if (!refusal) continue;
      if (!leader || slot.dissolved || !this.dissolve(slot, refusal)) {
        this.failure = { selector, refusal };
        return;
      }
      const first = this.counters.lastIndexOf(leader, index);
      this.close(this.counters.slice(first, index + 1));
      index = first - 1;
    }
  }

  /** Breaks up the weak group of a sibling that was refused. Top-down events stay with their leader. */
  private dissolve({ leader, selector }: Slot, refusal: Refusal): boolean {
    if (!leader || !selector.weak || (refusal.errno !== "EINVAL" && refusal.errno !== "EBADF")) return false;
    leader.dissolved = refusal;
    if (!leader.lost?.topdown) leader.lost = undefined;
    for (const sibling of leader.siblings) {
      sibling.dissolved = refusal;
      if (!sibling.selector.topdown) sibling.leader = undefined;
    }
    leader.siblings = leader.siblings.filter((sibling) => sibling.leader);
    return true;
  }

  private open(slot: Slot, cpu: number): Refusal | undefined {
    if (!slot.cpus.includes(cpu)) return undefined;
    const { selector, leader } = slot;
    const asked = slot.attr;
    const readsGroup =
      this.command.tool === "record" && selector.sampleRead && (leader ?? slot).siblings.length > 0;
    const inherit = selector.sampling.inherit ?? (this.inherit && !readsGroup);
    const target = {
      task: cpu < 0 ? this.task : undefined,
      cpu,
      leader: leader && eventOn(leader, cpu),
      label: slot.name,
    };
    for (;;) {
      const result = this.machine.tryOpen(
        { ...slot.attr, inherit, disabled: !leader, enable_on_exec: !leader && this.onExec },
        target,
      );
      if (!isRefusal(result)) {
        slot.events.push(result);
        return undefined;
      }
      const precise = slot.attr.precise_ip ?? 0;
      if (selector.preciseMax && precise > 0) {
        slot.attr = { ...slot.attr, precise_ip: precise - 1 };
        slot.steppedDown = result;
        continue;
      }
      if (result.errno === "EINVAL" && !result.obstacle && slot.attr.exclude_guest) {
        slot.attr = { ...asked, exclude_guest: false };
        continue;
      }
      slot.attr = asked;
      slot.steppedDown = undefined;
      return fallBack(slot, result) ? this.open(slot, cpu) : result;
    }
  }

  private close(slots: readonly Slot[]): void {
    for (const slot of slots) for (const event of slot.events.splice(0)) this.machine.close(event);
  }
}

const eventOn = ({ events }: Slot, cpu: number): PerfEvent | undefined =>
  events.find((event) => event.cpu === cpu);

/** Without the right to count in the kernel, perf tries again in user mode only. */
function fallBack(slot: Slot, { errno }: Refusal): boolean {
  if (errno !== "EACCES" || slot.attr.exclude_kernel || slot.attr.exclude_user) return false;
  slot.attr = { ...slot.attr, exclude_kernel: true, exclude_hv: true };
  slot.name += /[/:]/.test(slot.name) ? "u" : ":u";
  return true;
}
