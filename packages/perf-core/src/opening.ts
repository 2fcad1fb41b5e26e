import { type Attr, completeAttr, type EventAttr } from "./attr.ts";
import type { Task } from "./context.ts";
import { PerfEvent } from "./event.ts";
import type { Machine } from "./machine.ts";
import { checkAbilities, checkAttr, checkInheritedReads, pmusFor } from "./open-checks.ts";
import { isRefusal, type Refusal, refuse } from "./reasons.ts";
import { cgroupPath } from "./scheduling/cgroups.ts";
import type { Cpu } from "./scheduling/cpu.ts";

/** The arguments of `perf_event_open` that follow the attributes. Give a task, a CPU or both. */
export interface Target {
  readonly task?: Task | undefined;
  readonly cpu?: number | undefined;
  /** With a CPU and no task: count only while a task of this cgroup, or of one below it, runs there. */
  readonly cgroup?: string | undefined;
  readonly leader?: PerfEvent | undefined;
  readonly label?: string | undefined;
  /** This call is root's or the kernel's own, whoever the machine's user is. */
  readonly privileged?: boolean | undefined;
}

const NO_SUCH_PMU = refuse("ENOENT", "no-pmu", "this machine has no PMU of that type", "Use another event");
const NO_PMU = refuse(
  "ENOENT",
  "no-pmu",
  "this machine has no hardware PMU, so Linux offers only software events",
  "Use a software event such as cpu-clock, or a machine with a PMU",
);

/** The first half of `perf_event_open`: from its arguments to an event that a driver has accepted. */
export class Opener {
  private lastId = 0;

  constructor(private readonly machine: Machine) {}

  prepare(given: EventAttr, target: Target): PerfEvent | Refusal {
    const attr = completeAttr(given);
    const paranoid = target.privileged ? -1 : this.machine.paranoid;
    return (
      checkAttr(attr, paranoid, this.machine.kernel) ??
      this.checkTarget(attr, target) ??
      this.offer(attr, target, paranoid)
    );
  }

  /** Offers the event to each PMU that might take it. */
  offer(attr: Attr, target: Target, paranoid: number): PerfEvent | Refusal {
    const { task, cpu: asked = -1, leader, label = "" } = target;
    const { pmus, topology, cpus, host } = this.machine;
    let refusal: Refusal | undefined;
    for (const pmu of pmusFor(attr, pmus)) {
      const cpu = pmu.scope && !task ? topology.firstOf(pmu.scope, asked) : asked;
      const { context } = task ?? (cpus[cpu] as Cpu);
      const cgroup =
        target.cgroup === undefined ? undefined : cpus[cpu]?.cgroups.clockOf(cgroupPath(target.cgroup));
      const event = new PerfEvent(++this.lastId, attr, pmu, context, cpu, label, paranoid, leader, cgroup);
      const answer = checkAbilities(event) ?? pmu.handOver?.(event) ?? pmu.eventInit(event);
      if (!answer) return event;
      if (!isRefusal(answer)) return this.offer(completeAttr(answer), target, paranoid);
      refusal = answer;
      if (refusal.errno !== "ENOENT") break;
    }
    return refusal ?? (host.hasPmu ? NO_SUCH_PMU : NO_PMU);
  }

  private checkTarget(attr: Attr, { task, cpu = -1, leader, cgroup }: Target): Refusal | undefined {
    const { cpus, kernel } = this.machine;
    if (cgroup !== undefined && (task || cpu === -1))
      return refuse(
        "EINVAL",
        "cgroup-target",
        "a cgroup is counted CPU by CPU",
        "Name a CPU and no task, as -a does",
      );
    if (leader?.state === "closed")
      return refuse("EBADF", "no-leader", "its leader is not open", "Open the leader first");
    if (task?.exited) return refuse("ESRCH", "no-task", "its task has exited", "Name a live task");
    if (task && leader && leader.attr.inherit !== attr.inherit)
      return refuse(
        "EINVAL",
        "inherit",
        "it and its leader differ in inherit",
        "Set inherit on both or neither",
      );
    if (cpus[cpu] || (task && cpu === -1)) return checkInheritedReads(attr, kernel);
    const reason = cpu === -1 ? "it names neither a task nor a CPU" : `there is no CPU ${cpu}`;
    return refuse("EINVAL", "no-target", reason, `Name a task, or a CPU from 0 to ${cpus.length - 1}`);
  }
}
