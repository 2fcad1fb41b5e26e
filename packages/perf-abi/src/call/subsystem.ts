import {
  isRefusal,
  type Machine,
  PERF_SAMPLE,
  type PerfEvent,
  type Refusal,
  refuse,
  type Sample,
  type Task,
  type TaskOptions,
} from "@pmukit/perf-core";
import type { AbiAttr } from "../attr.ts";
import { readFormatBytes } from "../records/read-format.ts";
import { isExecutable, type Sideband } from "../records/sideband.ts";
import { checkForPmu, checkRights, clockOf, copyAttr, forCore, LONGEST_STACK_DUMP } from "./attr-checks.ts";
import { BreakpointPmu } from "./breakpoints.ts";
import { PerfFile } from "./file.ts";
import { type IoctlArgument, ioctl, NOT_AN_EVENT } from "./ioctl.ts";
import { nameOf } from "./names.ts";
import { RELEASES } from "./releases.ts";

/** The `flags` of `perf_event_open`. */
export const PERF_FLAG = { FD_NO_GROUP: 1, FD_OUTPUT: 2, PID_CGROUP: 4, FD_CLOEXEC: 8 } as const;

/** The arguments of `perf_event_open`, with its pid and descriptors looked up. */
export interface OpenCall {
  readonly caller: Task;
  /** All that can be read at the pointer to the attributes, up to a page. */
  readonly attr: Uint8Array;
  /** The task that the pid names, with `PID_CGROUP` the path of the cgroup, or why it names none. Nothing for a pid of -1. */
  readonly target?: Task | string | Refusal | undefined;
  readonly cpu?: number;
  /** The event that `group_fd` is of, or `other` if it is of no event. Nothing for -1. */
  readonly group?: PerfFile | "other" | undefined;
  readonly flags?: number;
}

/** What the rest of a kernel would provide. */
export interface Surroundings {
  /** May turn away an event that Linux would open. */
  admit?(event: PerfEvent): Refusal | undefined;
  /** Is told of each event that does not open. */
  refused?(name: string, refusal: Refusal): void;
  /** Sends a task the SIGTRAP of an event with `sigtrap`. */
  trap?(task: Task, attr: AbiAttr, address: bigint): void;
  /** What a clock showed, in nanoseconds, when the machine's was 0. The kernel's own clock is -1. */
  epoch?(clock: number): number;
  /** The id of the cgroup with that path, for samples. */
  cgroupId?(path: string): bigint | undefined;
  /** The running task's return addresses, the innermost first. */
  callers?(ip: bigint): readonly bigint[];
}

/** What only the running program knows of itself. */
export type UserState = Required<Pick<Sample, "registers" | "stack">>;

const USER_STATE = PERF_SAMPLE.REGS_USER | PERF_SAMPLE.REGS_INTR | PERF_SAMPLE.STACK_USER;
const REGISTER_IP = 8;
const RDPMC_FIXED = 2 ** 30;
const LONGEST_READ = 16 * 1024;
const IDLE = { pid: 0, tid: 0 };

/** Whether its samples wait for {@link PerfSubsystem.stopped}. */
export const needsUserState = (attr: AbiAttr): boolean => (attr.sample_type & USER_STATE) !== 0;

function wants(attr: AbiAttr, record: Sideband): boolean {
  if (record.type === "comm") return attr.comm;
  if (record.type === "namespaces") return attr.namespaces;
  if (record.type === "switch") return attr.context_switch;
  if (record.type === "mmap") return isExecutable(record.mapping) ? attr.mmap || attr.mmap2 : attr.mmap_data;
  return attr.task || attr.comm || attr.mmap || attr.mmap2 || attr.mmap_data;
}

/**
 * A machine as programs meet it: the system call, the files that it opens, and the records that tasks cause.
 * Tasks are to fork, exec, switch and exit through it, so that their events hear of it.
 */
export class PerfSubsystem {
  /** The files that are open. */
  readonly files = new Map<PerfEvent, PerfFile>();
  private unfinished: { taker: PerfEvent; task: Task | undefined; sample: Sample; wake: boolean }[] = [];

  constructor(
    readonly machine: Machine,
    private readonly surroundings: Surroundings = {},
  ) {}

  /** The size of this kernel's `perf_event_attr`, which the rule `attr-size` writes back to the caller's. */
  get attrBytes(): number {
    return RELEASES[this.machine.kernel.version].attrBytes;
  }

  /** `perf_event_open`. */
  open(call: OpenCall): PerfFile | Refusal {
    const { flags = 0 } = call;
    const attr =
      flags < 2 * PERF_FLAG.FD_CLOEXEC
        ? copyAttr(call.attr, this.machine)
        : refuse("EINVAL", "flags", "the call has a flag that Linux does not know", "Clear it");
    const name = isRefusal(attr) ? "an event" : nameOf(attr, this.machine.pmus);
    const result = isRefusal(attr) ? attr : this.openChecked(attr, name, call);
    if (isRefusal(result)) this.surroundings.refused?.(name, result);
    return result;
  }

  /** An ioctl on an event. Any bytes that it gives are to be stored where the argument points. */
  ioctl(file: PerfFile, command: number, argument: IoctlArgument): Refusal | Uint8Array | undefined {
    return ioctl(this.machine, file, command, argument);
  }

  /** The two prctls: they reach the events that the thread has opened, whichever tasks those follow. Gives those. */
  prctl(caller: Task, action: "enable" | "disable"): PerfFile[] {
    const own = [...this.files.values()].filter(({ owner }) => owner === caller);
    for (const { event } of own) this.machine[action](event);
    return own;
  }

  /** What `rdpmc` gives a task that is on a CPU. A counter that no event has holds 0; one that the CPU lacks gives nothing. */
  rdpmc(task: Task, index: number): bigint | undefined {
    for (const event of this.watching(task)) {
      const counter = event.state === "running" ? event.pmu.userCounter?.(event) : undefined;
      if (counter?.index === index) return counter.value;
    }
    const name = index >= RDPMC_FIXED ? `fixed${index - RDPMC_FIXED}` : `gp${index}`;
    const cores = this.machine.pmus.filter(
      ({ kind, cpus }) => kind === "core" && (cpus?.includes(task.cpu) ?? true),
    );
    return cores.some(({ counters }) => counters.includes(name)) ? 0n : undefined;
  }

  /** The file's last descriptor and last mapping have gone. */
  close(file: PerfFile): void {
    this.machine.close(file.event);
    this.files.delete(file.event);
    file.leaveGroup();
  }

  /** The file that an event, or a child task's copy of it, belongs to. */
  fileOf(event: PerfEvent): PerfFile | undefined {
    return this.files.get(event.parent ?? event);
  }

  /** As `Machine.fork`. */
  fork(parent: Task, options: TaskOptions): Task {
    const child = this.machine.fork(parent, options);
    for (const copy of child.context.events()) this.fileOf(copy)?.copies.add(copy);
    this.announce(parent, { type: "fork", child });
    return child;
  }

  /** The task starts a program of that name. */
  exec(task: Task, name: string): void {
    this.retire(
      task,
      task.context.events().filter(({ attr }) => attr.remove_on_exec),
    );
    this.machine.exec(task);
    for (const file of this.files.values())
      if (file.event.task === task && file.event.state === "closed") file.leaveGroup();
    this.announce(task, { type: "comm", name, exec: true });
  }

  /** The task ends. `parent` is the pid of its process's parent. */
  exit(task: Task, parent: number): void {
    this.stopped(task, undefined);
    this.announce(task, { type: "exit", parent });
    this.retire(task, task.context.events());
    this.machine.exit(task);
  }

  /** As `Machine.switchTo`. The task that leaves is `preempted`, or else it sleeps. */
  switchTo(cpu: number, task: Task | undefined, preempted = false): void {
    const previous = this.machine.cpus[cpu]?.task;
    if (previous === task) return;
    if (previous)
      this.announce(previous, { type: "switch", way: preempted ? "preempted" : "out", other: task ?? IDLE });
    this.machine.switchTo(cpu, task);
    if (task) this.announce(task, { type: "switch", way: "in", other: previous ?? IDLE });
  }

  /** Gives a record to the events that watch a task and have asked for its kind. The task is to be on a CPU. */
  announce(task: Task, record: Sideband): void {
    for (const event of this.watching(task)) {
      const file = this.fileOf(event);
      if (
        !file ||
        !event.isEnabled ||
        (event.cpu >= 0 && event.cpu !== task.cpu) ||
        !wants(file.attr, record)
      )
        continue;
      this.tell(
        file,
        event,
        task,
        record.type === "switch" && event.task ? { ...record, other: undefined } : record,
      );
    }
  }

  /** How many bytes of its stack the task's unfinished samples want; nothing if it has none. */
  stackWanted(task: Task): number | undefined {
    const own = this.unfinished.filter((entry) => entry.task === task);
    const sizes = new Set(own.map(({ taker }) => this.fileOf(taker)?.attr.sample_stack_user ?? 0));
    return own.length > 0 ? Math.min(LONGEST_STACK_DUMP, Math.max(...sizes)) : undefined;
  }

  /**
   * The program has stopped, as it would for an interrupt, and the task's samples that need its registers or
   * stack are written. One that is not exact is given the address of the stop, so that the two agree.
   */
  stopped(task: Task, state: UserState | undefined): void {
    if (this.unfinished.length === 0) return;
    const own = this.unfinished.filter((entry) => entry.task === task);
    this.unfinished = this.unfinished.filter((entry) => entry.task !== task);
    for (const { taker, sample, wake } of own) {
      const ip = (sample.exact ? undefined : state?.registers?.[REGISTER_IP]) ?? sample.ip;
      this.fileOf(taker)?.writeSample(taker, { ...sample, ...state, ip }, wake);
    }
  }

  /** The events of a task, and those of the CPU that it is on. */
  private watching(task: Task): PerfEvent[] {
    return task.context.events().concat(this.machine.cpus[task.cpu]?.context.events() ?? []);
  }

  private openChecked(attr: AbiAttr, label: string, call: OpenCall): PerfFile | Refusal {
    const { machine, surroundings } = this;
    const { caller, target, cpu = -1, group, flags = 0 } = call;
    // Linux finds fault with the attributes before it looks at the target, so perf-core is first asked with none.
    const alone = machine.prepare(forCore(attr), {}) as Refusal;
    const early = alone.rule === "no-target" ? checkRights(attr, machine) : alone;
    if (early) return early;
    if (flags & PERF_FLAG.PID_CGROUP && (!target || cpu === -1))
      return refuse("EINVAL", "no-target", "a cgroup's event needs the cgroup and a CPU", "Name both");
    if (group === "other") return NOT_AN_EVENT;
    if (group?.event.state === "closed")
      return refuse("ENODEV", "no-leader", "its leader's task has exited", "Open a new leader");
    const missing = typeof target === "object" && isRefusal(target) ? target : undefined;
    // Linux looks a task up now, but a cgroup only once a PMU has accepted the event.
    if (missing && !(flags & PERF_FLAG.PID_CGROUP)) return missing;
    const task = typeof target === "object" && !isRefusal(target) ? target : undefined;
    const cgroup = typeof target === "string" ? target : undefined;
    if (attr.sigtrap && !task)
      return refuse("EINVAL", "sigtrap", "a CPU-wide event has no task to signal", "Name a task");

    const leader = flags & PERF_FLAG.FD_NO_GROUP ? undefined : group;
    const place = { task, cgroup, cpu, leader: leader?.event, label };
    const trial = machine.prepare(forCore(attr), place);
    if (isRefusal(trial)) return trial;
    const output = flags & PERF_FLAG.FD_OUTPUT ? group : undefined;
    const refusal =
      checkForPmu(attr, trial, missing) ??
      checkGroup(attr, leader) ??
      output?.checkWriter(trial, attr) ??
      surroundings.admit?.(trial);
    machine.close(trial);
    const event = refusal ?? machine.tryOpen(forCore(attr), place);
    if (isRefusal(event)) return event;
    const file = new PerfFile(
      machine,
      this.files,
      event,
      attr,
      caller,
      surroundings.epoch?.(clockOf(attr)) ?? 0,
    );
    file.ring = output?.ring;
    this.install(file, leader);
    return file;
  }

  private install(file: PerfFile, leader: PerfFile | undefined): void {
    this.files.set(file.event, file);
    if (leader) file.group = leader.group;
    leader?.group.push(file);
    this.machine.mmap(file.event, {
      onSample: (sample, taker, wake) => this.overflow(file, taker, sample, wake),
      callers: (ip) => this.surroundings.callers?.(ip) ?? [],
    });
  }

  private overflow(file: PerfFile, taker: PerfEvent, taken: Sample, wake: boolean): void {
    const { attr } = file;
    const task = this.machine.cpus[taker.oncpu]?.task;
    const values = taken.values && (attr.inherit ? file.valuesOf(taker) : file.values());
    const cgroup =
      task && attr.sample_type & PERF_SAMPLE.CGROUP ? this.surroundings.cgroupId?.(task.cgroup) : undefined;
    const sample = values || cgroup ? { ...taken, values, cgroup } : taken;
    if (needsUserState(attr)) this.unfinished.push({ taker, task, sample, wake });
    else file.writeSample(taker, sample, wake);
    const last = file.limit !== 0 && --file.limit === 0;
    if (last) this.machine.disable(taker);
    const address = taker.pmu instanceof BreakpointPmu ? taker.pmu.watched(taker).address : sample.addr;
    if (attr.sigtrap && task) this.surroundings.trap?.(task, attr, address ?? 0n);
    file.listener.signal?.(last);
  }

  /** Takes leave of events that a task is about to lose. */
  private retire(task: Task, events: readonly PerfEvent[]): void {
    for (const event of events) {
      const file = this.fileOf(event);
      if (file?.copies.delete(event) && file.attr.inherit_stat)
        this.tell(file, event, task, { type: "read", values: file.valuesOf(event) });
    }
  }

  private tell(file: PerfFile, event: PerfEvent, { pid, tid, cpu }: Task, record: Sideband): void {
    file.writeSideband(event, { pid, tid, cpu, time: this.machine.cpus[cpu]?.now ?? 0 }, record);
  }
}

function checkGroup(attr: AbiAttr, leader: PerfFile | undefined): Refusal | undefined {
  if (!leader) return undefined;
  if (clockOf(attr) !== clockOf(leader.attr))
    return refuse("EINVAL", "clock", "it and its leader differ in their clock", "Give both the same");
  const formats = [attr, ...leader.group.map((member) => member.attr)].map(({ read_format }) => read_format);
  if (formats.every((format) => readFormatBytes(format, formats.length) <= LONGEST_READ)) return undefined;
  return refuse("E2BIG", "read-size", "its group would be too large to read at once", "Split the group");
}
