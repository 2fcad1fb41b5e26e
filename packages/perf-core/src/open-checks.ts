import { type Attr, hasBranchStack, isSampling, PERF_SAMPLE, PERF_SAMPLE_BRANCH, PERF_TYPE } from "./attr.ts";
import type { Context } from "./context.ts";
import type { PerfEvent } from "./event.ts";
import type { KernelProfile } from "./host/kernels/profile.ts";
import { competes, type Pmu } from "./pmu.ts";
import { type Refusal, refuse } from "./reasons.ts";

/** The initial value of `perf_event_max_sample_rate`. */
const MAX_SAMPLE_RATE = 100_000;
const SAMPLE_BITS = 25;
const BOTH_WEIGHTS = PERF_SAMPLE.WEIGHT | PERF_SAMPLE.WEIGHT_STRUCT;

const paranoia = (what: string, level: number): Refusal =>
  refuse(
    "EACCES",
    "paranoid",
    `perf_event_paranoid forbids ${what}`,
    `Run as root, or set kernel.perf_event_paranoid to ${level}`,
  );

/** The checks that need nothing but the attributes, in Linux's order. */
export function checkAttr(attr: Attr, paranoid: number, kernel: KernelProfile): Refusal | undefined {
  if (attr.sample_type >= 2 ** SAMPLE_BITS || attr.sample_type < 0)
    return refuse("EINVAL", "sample-type", "sample_type has a bit that Linux does not know", "Clear it");
  if (hasBranchStack(attr)) {
    const filter = attr.branch_sample_type;
    if (filter >>> kernel.branchFilterBits !== 0 || (filter & ~PERF_SAMPLE_BRANCH.PLM_ALL) === 0)
      return refuse(
        "EINVAL",
        "branch-filter",
        "the filter names no known kind of branch",
        "Add one, such as any",
      );
    if (paranoid > 1 && filter & (PERF_SAMPLE_BRANCH.KERNEL | PERF_SAMPLE_BRANCH.HV))
      return paranoia("kernel branches", 1);
  }
  if ((attr.sample_type & BOTH_WEIGHTS) === BOTH_WEIGHTS)
    return refuse(
      "EINVAL",
      "sample-type",
      "a sample has room for only one form of weight",
      "Ask for one of the two",
    );
  if (attr.inherit_thread && !attr.inherit)
    return refuse("EINVAL", "inherit", "inherit_thread only narrows inherit", "Set inherit as well");
  if (attr.enable_on_exec && attr.remove_on_exec)
    return refuse(
      "EINVAL",
      "exec-flags",
      "exec cannot both enable and remove an event",
      "Clear one of the two",
    );
  if (paranoid > 2) return paranoia("all events", 2);
  if (paranoid > 1 && !attr.exclude_kernel) return paranoia("counting in the kernel", 1);
  const kernelFrames = attr.sample_type & PERF_SAMPLE.CALLCHAIN && !attr.exclude_callchain_kernel;
  if (paranoid > 1 && kernelFrames && kernel.guardsCallChains)
    return paranoia("call chains that do not leave the kernel out (perf's --user-callchains does)", 1);
  if (paranoid > 1 && attr.sample_type & PERF_SAMPLE.PHYS_ADDR) return paranoia("physical addresses", 1);
  if (attr.sample_freq > MAX_SAMPLE_RATE) {
    const reason = `${attr.sample_freq} Hz is above perf_event_max_sample_rate`;
    return refuse("EINVAL", "sample-rate", reason, `Use ${MAX_SAMPLE_RATE} Hz or less`);
  }
  if (attr.sample_period >= 2 ** 63 || attr.sample_period < 0)
    return refuse("EINVAL", "period-range", "the period does not fit in 63 bits", "Use a shorter period");
  return undefined;
}

/** A sample of an inherited event holds the counts of one thread, if any. */
export function checkInheritedReads(
  { inherit, sample_type }: Attr,
  kernel: KernelProfile,
): Refusal | undefined {
  if (!inherit || !(sample_type & PERF_SAMPLE.READ)) return undefined;
  if (kernel.inheritedReads && sample_type & PERF_SAMPLE.TID) return undefined;
  const reason = `an inherited event cannot put counts in its samples ${kernel.inheritedReads ? "unless they name the thread" : `in Linux ${kernel.version}`}`;
  return refuse("EINVAL", "inherited-reads", reason, "Turn inheritance off, with --no-inherit");
}

/** The PMUs that are offered the event, in turn. */
export function pmusFor({ type, config }: Attr, pmus: readonly Pmu[]): Pmu[] {
  if (type !== PERF_TYPE.HARDWARE && type !== PERF_TYPE.HW_CACHE) {
    const owners = pmus.filter((pmu) => pmu.type === type);
    return owners.length === 0 && type === PERF_TYPE.RAW ? pmus.filter((pmu) => pmu.kind === "core") : owners;
  }
  const named = config > 0xffffffffn ? Number(config >> 32n) : 0;
  return pmus.filter((pmu) => pmu.kind === "core" && (named === 0 || pmu.type === named));
}

/** Refuses what the event's PMU has said that it cannot do. */
export function checkAbilities({ pmu, attr, task, cpu, cgroup, paranoid }: PerfEvent): Refusal | undefined {
  const { name, scope = "cpu", abilities, cpus } = pmu;
  if (cpu >= 0 && cpus && !cpus.includes(cpu))
    return refuse(
      "ENOENT",
      "other-cpu",
      `CPU ${cpu} has no ${name} PMU`,
      cpus.length > 0 ? `Use CPU ${cpus[0]}` : "Use another PMU",
    );
  if ((task || cgroup) && (scope !== "cpu" || abilities?.tasks === false)) {
    const reason = `${name} counts for a whole ${scope === "cpu" ? "CPU" : scope}, so it cannot follow a ${task ? "task" : "cgroup"}`;
    return refuse(
      "EINVAL",
      "cpu-wide-only",
      reason,
      task ? "Count on every CPU, with -a" : "Count it without a cgroup",
    );
  }
  if (!abilities) return undefined;
  if (!task && abilities.cpuWide === false)
    return paranoid > 0
      ? paranoia("CPU-wide events", 0)
      : refuse("EINVAL", "tasks-only", `${name} watches tasks, not CPUs`, "Drop -a or -C");
  const { exclude_user, exclude_kernel, exclude_hv, exclude_host, exclude_guest } = attr;
  if (
    abilities.exclusion === false &&
    (exclude_user || exclude_kernel || exclude_hv || exclude_host || exclude_guest)
  ) {
    const reason = `${name} cannot tell the user from the kernel, or the host from a guest`;
    return refuse("EINVAL", "no-exclusion", reason, "Drop the u, k, h, G and H modifiers");
  }
  if (abilities.sampling === false && isSampling(attr))
    return refuse(
      "EOPNOTSUPP",
      "no-sampling",
      `${name} cannot interrupt, so it cannot sample`,
      "Use perf stat",
    );
  return undefined;
}

/** The trial on an empty PMU. The leader takes part in any state, and siblings only if they are enabled. */
export function checkTrial(event: PerfEvent): Refusal | undefined {
  const { leader, pmu } = event;
  if (!pmu.validateGroup) return undefined;
  const anyCore = leader.home?.shared && pmu.kind === "core";
  const competing = (member: PerfEvent): boolean =>
    anyCore ? member.pmu.kind === "core" : member.pmu === pmu;
  const members: PerfEvent[] = leader !== event && competing(leader) ? [leader] : [];
  for (const sibling of leader.siblings) if (competing(sibling) && sibling.isEnabled) members.push(sibling);
  members.push(event);
  return pmu.validateGroup(members, leader);
}

/** The checks that Linux makes once the driver has accepted the event. */
export function checkPlacement(event: PerfEvent, context: Context): Refusal | undefined {
  const { leader, attr } = event;
  if (!context.task && event.paranoid > 0) return paranoia("CPU-wide events", 0);
  if (leader === event) return undefined;
  if (leader.leader !== leader)
    return refuse(
      "EINVAL",
      "nested-group",
      "its leader is a member of another group",
      "Name that group's leader",
    );
  if (
    leader.context !== context ||
    leader.cpu !== event.cpu ||
    (event.cgroup && event.cgroup !== leader.cgroup)
  )
    return refuse(
      "EINVAL",
      "group-target",
      "its leader watches another task, CPU or cgroup",
      "Give both the same target",
    );
  if (attr.pinned || attr.exclusive) {
    const reason = `only a group's leader may be ${attr.pinned ? "pinned" : "exclusive"}`;
    return refuse("EINVAL", "leader-only-flag", reason, "Put the modifier on the group's leader");
  }
  if (!leader.home?.shared || event.pmu.kind !== "core") return checkOnePmu(leader.home?.pmu, event.pmu);
  // Where core PMUs share a context, Linux compares only the members that the group has already. So one member of
  // another type of core gets in, after which the group never runs and takes no more.
  const pmus = [...new Set([leader, ...leader.siblings].map(({ pmu }) => pmu).filter(competes))];
  return pmus.length > 1
    ? checkOnePmu(
        pmus.find((pmu) => pmu !== event.pmu),
        event.pmu,
      )
    : undefined;
}

/** A group may hold software events, and hardware events of one PMU. */
export function checkOnePmu(group: Pmu | undefined, member: Pmu): Refusal | undefined {
  if (!group || group === member || !competes(group) || !competes(member)) return undefined;
  const reason = `it belongs to ${member.name} and its group to ${group.name}`;
  return refuse("EINVAL", "mixed-pmus", reason, "Use one group for each PMU");
}
