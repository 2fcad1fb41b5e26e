// The obstacles that are the core's own.
import type { PerfEvent } from "../event.ts";
import type { Obstacle } from "../reasons.ts";

/** The group was not tried, because `failed` stood ahead of it. */
export function behind(event: PerfEvent, failed: PerfEvent): Obstacle {
  const reason = "a group ahead of it did not fit, and Linux tries no group behind one that fails";
  return { rule: "behind", resource: "its turn in the queue", reason, event, holders: [failed] };
}

export function excluded(event: PerfEvent, holder: PerfEvent): Obstacle {
  const reason = "an exclusive group is on the PMU, so no other may join it";
  return { rule: "exclusive", resource: "the whole PMU", reason, event, holders: [holder] };
}

export function notAlone(event: PerfEvent, running: readonly PerfEvent[]): Obstacle {
  const reason = "it is exclusive, and another group of its class is already on the PMU";
  return { rule: "not-alone", resource: "the whole PMU", reason, event, holders: [...running] };
}

/** The group is not for the CPU or the cgroup that is running. */
export function elsewhere(event: PerfEvent): Obstacle {
  if (event.cgroup?.active === false) {
    const reason = "its CPU is running no task of its cgroup";
    return { rule: "other-cgroup", resource: `a task of ${event.cgroup.path}`, reason, event, holders: [] };
  }
  const foreign = event.siblings.find(
    (sibling) => event.competes && sibling.competes && sibling.pmu !== event.pmu,
  );
  if (foreign) {
    const reason = `it belongs to ${foreign.pmu.name} and its group to ${event.pmu.name}, and no CPU has both`;
    return { rule: "mixed-pmus", resource: "one type of core", reason, event: foreign, holders: [event] };
  }
  const reason = "its task is on a CPU where this event cannot count";
  return { rule: "other-cpu", resource: `a CPU with the ${event.pmu.name} PMU`, reason, event, holders: [] };
}

export function notRefilled(event: PerfEvent): Obstacle {
  const reason = "Linux has not filled the PMU since the group became ready";
  return { rule: "not-refilled", resource: "a reschedule", reason, event, holders: [] };
}
