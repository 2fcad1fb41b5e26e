import { type Breakpoint, BreakpointPmu, needsUserState, type PerfSubsystem } from "@pmukit/perf-abi";
import { isSampling, type PerfEvent } from "@pmukit/perf-core";
import type { Descriptors } from "./descriptors.ts";
import { isScheduling } from "./findings.ts";
import { ORDER } from "./protocol.ts";
import type { Tasks } from "./tasks.ts";

/** What is wanted of a process for as long as no event, task or mapping changes. */
export interface StandingOrders {
  /** The {@link Tasks.version} that they hold for. */
  readonly version: number;
  readonly flags: number;
  /** The CPU that all its threads are on, or -1. */
  readonly cpu: number;
  /** The events at whose overflow it has to stop: for a signal, or for its registers. */
  readonly timely: readonly PerfEvent[];
  /** By the id of the event that was opened. */
  readonly breakpoints: ReadonlyMap<number, Breakpoint>;
}

export function standingOrders(
  pid: number,
  tasks: Tasks,
  descriptors: Descriptors,
  subsystem: PerfSubsystem | undefined,
): StandingOrders {
  let flags =
    (subsystem ? ORDER.HAS_EVENTS : 0) | (descriptors.readsRecords(pid) ? ORDER.STOP_AFTER_CALLS : 0);
  const cpus = new Set<number>();
  const events = new Set<PerfEvent>();
  for (const member of tasks.threadsOf(pid)) {
    const watch = tasks.watchOf(member);
    cpus.add(member.cpu);
    flags |= watch.flags;
    for (const event of watch.events) events.add(event);
  }
  const timely: PerfEvent[] = [];
  const breakpoints = new Map<number, Breakpoint>();
  for (const event of events) {
    const file = subsystem?.fileOf(event);
    if (!file) continue;
    const { attr } = file;
    if (file.owner.pid !== pid) flags |= ORDER.FLUSH_AT_CALLS;
    else if (file.ring) flags |= ORDER.CAN_WAKE;
    if (attr.context_switch || isScheduling(event)) flags |= ORDER.TELL_OF_SLEEP;
    if (attr.mmap_data) flags |= ORDER.DATA_MAPPINGS;
    if (event.pmu instanceof BreakpointPmu) breakpoints.set(file.event.id, event.pmu.watched(event));
    const signals = descriptors.find(file)?.asyncFd !== undefined;
    // A system call can write a record that wakes the reader.
    if (signals && file.ring) flags |= ORDER.STOP_AFTER_CALLS;
    if (!isSampling(attr)) continue;
    if (needsUserState(attr)) flags |= ORDER.SEND_REGISTERS;
    // Every hit of a breakpoint stops the process anyway.
    if (breakpoints.has(file.event.id)) continue;
    if (needsUserState(attr) || attr.sigtrap || signals) timely.push(event);
  }
  const [cpu = -1] = cpus.size === 1 ? cpus : [];
  return {
    version: tasks.version,
    flags: flags | (timely.length + breakpoints.size > 0 ? ORDER.METER : 0),
    cpu,
    timely,
    breakpoints,
  };
}
