import {
  type EventAttr,
  isRefusal,
  type Machine,
  PERF_TYPE,
  type PerfEvent,
  type Refusal,
  type Task,
} from "@pmukit/perf-core";
import { optionCount, optionValue, type PerfCommand } from "../command/command.ts";
import { isAttached, targetCpus } from "../command/target.ts";
import { foreignPmu } from "../events/foreign.ts";
import { selectEvents } from "../events/select.ts";
import type { Selector } from "../events/selector.ts";
import type { EventTable } from "../events/table.ts";
import { PERFS, type PerfProfile } from "../profiles/index.ts";
import type { Counter, Slot } from "./counter.ts";
import { type Circumstances, fallBack } from "./fallbacks.ts";
import { place } from "./placement.ts";
import type { Setup } from "./setup.ts";

/** A command's events, open on a machine. */
export interface Session {
  /** In the order of perf's rows. */
  readonly counters: readonly Counter[];
  /** The events that perf leaves out, with a warning, because their PMU has none of the CPUs that were asked for. */
  readonly dropped: readonly Selector[];
  /** The CPUs that it watches; nothing if it follows a task. */
  readonly cpus: readonly number[] | undefined;
  /** The refusal at which perf gives up. Nothing is then left open. */
  readonly failure: { readonly selector: Selector; readonly refusal: Refusal } | undefined;
  /** Starts counting: the task calls exec, or else perf enables the leaders one by one. */
  start(): void;
}

/** The errors that perf stat reports as `<not supported>`. */
const UNSUPPORTED = ["EINVAL", "ENOENT", "ENXIO", "EOPNOTSUPP"];

/**
 * Opens the events as perf does, with its fallbacks. `task` is the program's, and is unused with `-a` or `-C`. A
 * `privileged` command is root's, whoever the machine's user is.
 */
export const openCommand = (
  machine: Machine,
  command: PerfCommand,
  selectors: readonly Selector[],
  task: Task,
  { privileged = false }: { privileged?: boolean } = {},
): Session => new Opener(machine, command, selectors, task, privileged);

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

class Opener implements Session {
  readonly counters: readonly Counter[];
  readonly dropped: readonly Selector[];
  readonly cpus: readonly number[] | undefined;
  failure: Session["failure"] = undefined;
  private readonly slots: readonly Slot[];
  private readonly perf: PerfProfile;
  private readonly circumstances: Circumstances;
  /** Each CPU, or -1 for the task. */
  private readonly places: readonly number[];
  private readonly onExec: boolean;
  private readonly inherit: boolean;

  constructor(
    private readonly machine: Machine,
    private readonly command: PerfCommand,
    selectors: readonly Selector[],
    private readonly task: Task,
    private readonly privileged: boolean,
  ) {
    const cpus = targetCpus(command, machine, selectors)?.cpus;
    const perf = PERFS[machine.host.perf];
    const samples = command.tool === "record";
    this.cpus = cpus;
    this.perf = perf;
    this.circumstances = {
      perf,
      samples,
      cpuWide: cpus !== undefined,
      paranoid: privileged ? -1 : machine.paranoid,
    };
    this.places = cpus ?? [-1];
    this.onExec = !cpus && !isAttached(command) && (optionValue(command, "delay") ?? "0") === "0";
    this.inherit = !cpus && !optionCount(command, "no-inherit");
    const target = { cpus: this.places, named: optionCount(command, "cpu") > 0 };
    ({ slots: this.slots, dropped: this.dropped } = place(machine, selectors, target, perf));
    if (samples) this.openForRecord();
    else this.openForStat();
    const [first] = this.slots;
    if (perf.skipsRefused && first?.refusal && this.slots.every(({ refusal }) => refusal))
      this.failure ??= { selector: first.selector, refusal: first.refusal };
    if (this.failure) this.close(this.slots);
    this.counters = merged(this.slots);
  }

  start(): void {
    if (this.failure) return;
    if (this.onExec) this.machine.exec(this.task);
    else
      for (const cpu of this.places)
        for (const slot of this.slots) {
          const event = slot.leader ? undefined : eventOn(slot, cpu);
          if (!event) continue;
          this.machine.enable(event);
          // A group that the next one pushes off for good has still run, and perf prints a count for it.
          this.machine.advance(1);
        }
  }

  /** CPU by CPU. The members of a broken weak group wait until everything else is open. */
  private openForStat(): void {
    const { skipsRefused } = this.perf;
    for (const again of [false, true]) {
      if (again) this.close(this.slots.filter((slot) => slot.dissolved ?? slot.refusal));
      for (const cpu of this.places)
        for (const slot of this.slots) {
          if (slot.refusal || (slot.dissolved !== undefined) !== again) continue;
          const refusal = this.open(slot, cpu);
          if (!refusal || (!again && this.dissolve(slot, refusal))) continue;
          const { selector } = slot;
          const tolerated = UNSUPPORTED.includes(refusal.errno) && slot.siblings.length === 0;
          if (!tolerated && !selector.optional && !skipsRefused) {
            this.failure = { selector, refusal };
            return;
          }
          slot.refusal = refusal;
          slot.hidden ||= selector.optional;
          if (slot.leader) slot.leader.lost ??= selector;
        }
    }
  }

  /** Event by event. A broken weak group is reopened at once. perf top knows of no weak groups, and skips nothing. */
  private openForRecord(): void {
    const lenient = this.command.form !== "top";
    for (let index = 0; index < this.slots.length; index++) {
      const slot = this.slots[index] as Slot;
      const { leader, selector } = slot;
      let refusal: Refusal | undefined;
      for (const cpu of this.places) refusal ??= this.open(slot, cpu);
      slot.refusal = undefined;
      if (!refusal) continue;
      if (lenient && leader && !slot.dissolved && this.dissolve(slot, refusal)) {
        const first = this.slots.lastIndexOf(leader, index);
        this.close(this.slots.slice(first, index + 1));
        index = first - 1;
      } else if (lenient && this.perf.skipsRefused) {
        slot.refusal = refusal;
        this.close([slot]);
      } else {
        this.failure = { selector, refusal };
        return;
      }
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

  /** Opens an event on one of its CPUs, by every means that perf has. A member fares as its leader did, if that failed. */
  private open(slot: Slot, cpu: number): Refusal | undefined {
    if (!slot.cpus.includes(cpu)) return undefined;
    for (;;) {
      const refusal = slot.leader?.refusal ?? this.openPrecisely(slot, cpu);
      if (!refusal || !fallBack(slot, refusal, this.circumstances)) return refusal;
    }
  }

  /** `:P` goes down the levels. Then, as it would for an old kernel, perf tries without leaving guests out. */
  private openPrecisely(slot: Slot, cpu: number): Refusal | undefined {
    let { attr } = slot;
    let above: Refusal | undefined;
    for (;;) {
      const refusal = this.attempt(slot, attr, cpu);
      const precise = attr.precise_ip ?? 0;
      if (!refusal) {
        slot.attr = attr;
        slot.steppedDown = above ?? slot.steppedDown;
        return undefined;
      }
      if (slot.selector.preciseMax && precise > 0)
        [attr, above] = [{ ...attr, precise_ip: precise - 1 }, refusal];
      else if (refusal.errno === "EINVAL" && !refusal.obstacle && (attr.exclude_guest || attr.exclude_host))
        [attr, above] = [{ ...slot.attr, exclude_guest: false, exclude_host: false }, undefined];
      else return refusal;
    }
  }

  private attempt(slot: Slot, attr: EventAttr, cpu: number): Refusal | undefined {
    const { selector, leader } = slot;
    const readsGroup =
      this.circumstances.samples && selector.sampleRead && (leader ?? slot).siblings.length > 0;
    const inherit = selector.sampling.inherit ?? (this.inherit && !readsGroup);
    const task = cpu < 0 ? this.task : undefined;
    if (attr.type < 0) return this.permission(task, cpu);
    const result = this.machine.tryOpen(
      // Fields that follow a spread cost Node 20 a slow call each.
      { inherit, disabled: !leader, enable_on_exec: !leader && this.onExec, ...attr },
      {
        task,
        cpu,
        cgroup: selector.cgroup,
        leader: leader && eventOn(leader, cpu),
        label: slot.name,
        privileged: this.privileged,
      },
    );
    if (isRefusal(result)) return result;
    const narrowed = attr.exclude_user || attr.exclude_kernel || attr.exclude_hv;
    if (narrowed && selector.kind === "unmodelled" && foreignPmu(selector.pmu)?.countsAllLevels) {
      this.machine.close(result);
      const reason = `the ${selector.pmu} PMU cannot tell user code from the kernel's`;
      return { errno: "EINVAL", rule: "no-exclude", reason, fix: "Count it as root, without :u or :k" };
    }
    slot.events.push(result);
    return undefined;
  }

  /** Of an event that is not modelled, all that is known is whether this user may open any event there. */
  private permission(task: Task | undefined, cpu: number): Refusal | undefined {
    if (this.circumstances.paranoid < 0) return undefined;
    const result = this.machine.tryOpen(
      { type: PERF_TYPE.SOFTWARE, config: 0n, exclude_kernel: true },
      { task, cpu },
    );
    if (isRefusal(result)) return result;
    this.machine.close(result);
    return undefined;
  }

  private close(slots: readonly Slot[]): void {
    for (const slot of slots) for (const event of slot.events.splice(0)) this.machine.close(event);
  }
}

/** A slot has its events in the order of its CPUs. An event's own `cpu` will not do, since Linux may have moved it. */
const eventOn = ({ events, cpus }: Slot, cpu: number): PerfEvent | undefined => events[cpus.indexOf(cpu)];

/** The events of a name that matched several PMUs make one row. */
function merged(slots: readonly Slot[]): Counter[] {
  const rows = new Map<Selector | undefined, Slot>();
  for (const slot of slots) {
    const row = rows.get(slot.selector.mergedInto);
    if (row) row.events = row.events.concat(slot.events);
    else rows.set(slot.selector, slot);
  }
  return [...rows.values()];
}
