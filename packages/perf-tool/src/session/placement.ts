import type { Machine } from "@pmukit/perf-core";
import type { Selector } from "../events/selector.ts";
import type { PerfProfile } from "../profiles/index.ts";
import type { Slot } from "./counter.ts";

/** Where a command's events are to be opened. */
export interface Target {
  /** -1 alone for a task. */
  readonly cpus: readonly number[];
  /** They were named with `-C`. */
  readonly named: boolean;
}

/** The target's CPUs on which perf opens the events of each PMU. */
function cpusByPmu(machine: Machine, { cpus, named }: Target): Map<string, readonly number[]> {
  return new Map(
    machine.pmus.map((pmu) => {
      // Linux moves an event that was asked for on any other CPU of a socket to the socket's own.
      const own = new Set(named ? (pmu.cpus ?? cpus) : machine.cpusOf(pmu));
      return [pmu.name, cpus.filter((cpu) => cpu < 0 || own.has(cpu))];
    }),
  );
}

/**
 * Settles each event's CPUs. That can take it out of its group, where they differ from its leader's, or out of the
 * list, where there are none.
 */
export function place(
  machine: Machine,
  selectors: readonly Selector[],
  target: Target,
  perf: PerfProfile,
): { slots: Slot[]; dropped: Selector[] } {
  const byPmu = cpusByPmu(machine, target);
  // perf takes a PMU that lists no CPUs for one that has them all.
  for (const { name, cpus } of machine.pmus) if (cpus?.length === 0) byPmu.delete(name);
  const cpusOf = ({ pmu }: Selector): readonly number[] => byPmu.get(pmu) ?? target.cpus;
  const strays = (member: Selector): boolean =>
    member.leader !== undefined &&
    cpusOf(member).length > 0 &&
    `${cpusOf(member)}` !== `${cpusOf(member.leader)}`;
  const uneven = [...byPmu.values()].some(({ length }) => length !== target.cpus.length);
  const loose = new Set(uneven ? selectors.filter(strays) : []);
  const broken = new Set(perf.cpuMismatchBreaksGroup ? [...loose].map(({ leader }) => leader) : []);

  const slots = new Map<Selector | undefined, Slot>();
  const dropped: Selector[] = [];
  for (const selector of selectors) {
    const cpus = cpusOf(selector);
    const leaves = (loose.has(selector) || broken.has(selector.leader)) && !selector.topdown;
    const leader = leaves ? undefined : slots.get(selector.leader);
    if (cpus.length === 0) {
      if (leader) leader.lost = selector;
      dropped.push(selector);
      continue;
    }
    const slot: Slot = {
      selector,
      name: selector.name,
      attr: selector.attr,
      events: [],
      leader,
      siblings: [],
      cpus: (selector.kind === "tool" && !perf.opensToolEvents) || selector.latency ? [] : cpus,
      hidden: selector.hidden,
      refusal: undefined,
      lost: undefined,
      dissolved: undefined,
      steppedDown: undefined,
      fallbacks: [],
    };
    leader?.siblings.push(slot);
    slots.set(selector, slot);
  }
  return { slots: [...slots.values()], dropped };
}
