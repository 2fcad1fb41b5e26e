import type { Attr } from "@pmukit/perf-core";
import type { Functions } from "@pmukit/silicon";

/** `perf_event_attr` in JSON. A number may be given as text, such as "0x1c0", and a flag as 0 or 1. */
export type AttrJson = Readonly<Partial<Record<keyof Attr | "freq", number | string | boolean>>>;

/** One task's part in a `run` step. */
export interface JobJson {
  readonly task?: number;
  readonly workload: Functions;
  /** Where its code is laid out. Jobs of one step with the same workload and address share their code. */
  readonly address?: number | string;
  readonly cpus?: readonly number[];
}

/**
 * A system call, or something that the kernel does. Events and tasks are numbered from 0 in the order that they
 * were asked for. Task 0 is there from the start, on CPU 0, and is meant wherever `task` is left out.
 */
export type Step =
  | {
      readonly op: "open";
      readonly attr: AttrJson;
      /** A task's number, true for task 0, or false for a CPU-wide event. */
      readonly task?: boolean | number;
      readonly cpu?: number;
      readonly leader?: number | null;
      /** For a CPU-wide event: it runs only while a task of this cgroup, or of one below it, does. */
      readonly cgroup?: string;
      readonly event?: number;
      readonly label?: string;
    }
  | { readonly op: "enable" | "disable" | "reset" | "read" | "close"; readonly event: number }
  | { readonly op: "tick"; readonly cpu?: number }
  | { readonly op: "exec" | "exit" | "fork"; readonly task?: number }
  | { readonly op: "spawn"; readonly cgroup?: string }
  /** The CPU's task is switched out and this one in. The CPU is the task's own, or else the last that was used. */
  | { readonly op: "switch"; readonly task?: number; readonly cpu?: number }
  | { readonly op: "migrate"; readonly task?: number; readonly cpu: number }
  | {
      readonly op: "run";
      readonly jobs: readonly JobJson[];
      readonly tick?: number;
      readonly slice?: number;
    };
