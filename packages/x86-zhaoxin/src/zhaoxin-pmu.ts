import {
  hasBranchStack,
  type Note,
  PERF_SAMPLE_BRANCH,
  type PerfEvent,
  type Refusal,
  refuse,
} from "@pmukit/perf-core";
import { type X86Event, X86Pmu } from "@pmukit/x86";

const NO_CALL_STACK = refuse(
  "ENOMEM",
  "no-call-stack",
  "Linux has nowhere to keep a task's branch call stack on this CPU, and reports that as a lack of memory",
  "Use --call-graph fp or --call-graph dwarf",
);

/** Zhaoxin's core PMU: `new ZhaoxinPmu(board, LUJIAZUI)`. Linux records no branches on it, but lets users ask. */
export class ZhaoxinPmu extends X86Pmu {
  /** A task's call stack is found wanting only after the group has passed its trial. */
  override validateGroup(events: readonly X86Event[], leader: PerfEvent): Refusal | undefined {
    const forCpus = this.kernel.drivers.includes("zhaoxin/call-stack-for-cpus");
    const keepsCallStack = ({ attr, task }: PerfEvent): boolean =>
      (forCpus || task !== undefined) && (attr.branch_sample_type & PERF_SAMPLE_BRANCH.CALL_STACK) !== 0;
    return super.validateGroup(events, leader) ?? (events.some(keepsCallStack) ? NO_CALL_STACK : undefined);
  }

  override notes(event: X86Event): Note[] {
    const text = "Linux records no branches on Zhaoxin, yet it accepts the event: no sample will have any.";
    return [
      ...super.notes(event),
      ...(hasBranchStack(event.attr) ? [{ rule: "empty-branch-stack", text }] : []),
    ];
  }

  /** The base driver would refuse a branch stack here. */
  protected override refine(): undefined {
    return undefined;
  }
}
