import type { Breakpoint } from "@pmukit/perf-abi";
import type { PerfEvent } from "@pmukit/perf-core";
import { ORDER } from "./protocol.ts";
import type { Tasks } from "./tasks.ts";

/** What is wanted of a process for as long as no event, task or mapping changes: all that its threads' watches ask. */
export interface StandingOrders {
  /** The {@link Tasks.changes} that they hold for. */
  readonly changes: number;
  readonly flags: number;
  /** The CPU that all its threads are on, or -1. */
  readonly cpu: number;
  readonly timely: readonly PerfEvent[];
  readonly breakpoints: ReadonlyMap<number, Breakpoint>;
}

/** `given` are flags that no watch knows of. */
export function standingOrders(pid: number, tasks: Tasks, given: number): StandingOrders {
  const threads = [...tasks.threadsOf(pid)];
  const watches = threads.map((member) => tasks.watchOf(member));
  const timely = [...new Set(watches.flatMap((watch) => watch.timely))];
  const breakpoints = new Map(watches.flatMap((watch) => [...watch.breakpoints]));
  const metering = timely.length + breakpoints.size > 0 ? ORDER.METER : 0;
  const cpus = new Set(threads.map(({ cpu }) => cpu));
  const [cpu = -1] = cpus.size === 1 ? cpus : [];
  const flags = watches.reduce((all, watch) => all | watch.flags, given | metering);
  return { changes: tasks.changes, flags, cpu, timely, breakpoints };
}
