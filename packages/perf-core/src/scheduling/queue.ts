import type { PerfEvent } from "../event.ts";
import type { CgroupClock } from "./cgroups.ts";
import type { Cpu } from "./cpu.ts";

/** @internal A group's place in a {@link Chain}. `order` rises along the queue. */
export interface Link {
  readonly leader: PerfEvent;
  readonly order: number;
  previous: Link | undefined;
  next: Link | undefined;
}

/** A linked list, which keeps a rotation's cost flat. */
class Chain {
  first: Link | undefined = undefined;
  last: Link | undefined = undefined;

  insert(leader: PerfEvent, order: number, previous: Link | undefined): Link {
    const next = previous ? previous.next : this.first;
    const link = { leader, order, previous, next };
    if (previous) previous.next = link;
    else this.first = link;
    if (next) next.previous = link;
    else this.last = link;
    return link;
  }

  /** The link still points to its neighbours, so a walk can go on from it. */
  remove({ previous, next }: Link): void {
    if (previous) previous.next = next;
    else this.first = next;
    if (next) next.previous = previous;
    else this.last = previous;
  }
}

/** The groups of a queue that are for the same CPU or cgroup. */
class Lane {
  readonly all = new Chain();
  readonly enabled = new Chain();

  /** The last enabled group ahead of one that is not. It is sought in both chains at once, as either may be long. */
  enabledAhead({ order, previous }: Link): Link | undefined {
    if ((this.enabled.first?.order ?? order) >= order) return undefined;
    let fromBack = this.enabled.last as Link;
    for (let near = previous as Link; fromBack.order > order; near = near.previous as Link) {
      if (near.leader.ready) return near.leader.ready;
      fromBack = fromBack.previous as Link;
    }
    return fromBack;
  }
}

/**
 * @internal One class's groups on one PMU, by their leaders. They are filed by CPU or cgroup, and the enabled ones
 * apart, so that a reschedule pays nothing for the groups that cannot run.
 */
export class Queue {
  size = 0;
  /** How many of its groups are `softwareOnly`. */
  softwareGroups = 0;
  /** The groups that are on the PMU, in the order that they got on. */
  readonly running: PerfEvent[] = [];
  /** The group that failed in the last fill, which kept those behind it from being tried. */
  failed: PerfEvent | undefined = undefined;
  /** The groups that can run wherever their context does. */
  private readonly plain = new Lane();
  private others: Map<CgroupClock | number, Lane> | undefined = undefined;
  private appended = 0;

  append(leader: PerfEvent): void {
    const { all, enabled } = this.laneOf(leader);
    leader.queued = all.insert(leader, ++this.appended, all.last);
    if (leader.isEnabled) leader.ready = enabled.insert(leader, this.appended, enabled.last);
    this.size++;
    if (leader.softwareOnly) this.softwareGroups++;
  }

  remove(leader: PerfEvent): void {
    const { all, enabled } = this.laneOf(leader);
    all.remove(leader.queued as Link);
    if (leader.ready) enabled.remove(leader.ready);
    leader.queued = leader.ready = undefined;
    this.size--;
    if (leader.softwareOnly) this.softwareGroups--;
  }

  /** The group has gained a member that competes. */
  hardened(leader: PerfEvent): void {
    if (leader.softwareOnly) this.softwareGroups--;
    leader.softwareOnly = false;
  }

  /** The leader has just become enabled, or has ceased to be. */
  toggled(leader: PerfEvent): void {
    const lane = this.laneOf(leader);
    const queued = leader.queued as Link;
    if (leader.ready) lane.enabled.remove(leader.ready);
    leader.ready = leader.ready
      ? undefined
      : lane.enabled.insert(leader, queued.order, lane.enabledAhead(queued));
  }

  /** Adds its leaders to a list, in queue order. Given `cgroups`, it leaves out those of any other. */
  list(leaders: PerfEvent[], cgroups?: readonly CgroupClock[]): void {
    const { plain, others } = this;
    const lanes = others && (cgroups?.flatMap((cgroup) => others.get(cgroup) ?? []) ?? others.values());
    const links: Link[] = [];
    for (const { all } of lanes ? [plain, ...lanes] : [plain])
      for (let link = all.first; link; link = link.next) links.push(link);
    if (lanes) links.sort((a, b) => a.order - b.order);
    for (let i = 0; i < links.length; i++) leaders.push((links[i] as Link).leader);
  }

  /** Where {@link takeEarliest} is to start: at the first enabled group of each lane that may run on the CPU now. */
  fronts(cpu: Cpu): (Link | undefined)[] {
    const { plain, others } = this;
    const fronts = [plain.enabled.first];
    if (others)
      for (const key of [cpu.index, ...cpu.cgroups.active]) fronts.push(others.get(key)?.enabled.first);
    return fronts;
  }

  /** The first group that is bound to no CPU or cgroup. If there is none, the first of each lane. */
  heads(): PerfEvent[] {
    const { plain, others } = this;
    if (plain.all.first) return [plain.all.first.leader];
    return [...(others?.values() ?? [])].flatMap(({ all }) => all.first?.leader ?? []);
  }

  private laneOf({ cgroup, cpu, context }: PerfEvent): Lane {
    const key = context.task && cpu >= 0 ? cpu : cgroup;
    if (key === undefined) return this.plain;
    this.others ??= new Map();
    let lane = this.others.get(key);
    if (!lane) {
      lane = new Lane();
      this.others.set(key, lane);
    }
    return lane;
  }
}

/** @internal Gives the front that stands first in the queue, and moves it on by one. */
export function takeEarliest(fronts: (Link | undefined)[]): PerfEvent | undefined {
  let earliest = fronts[0];
  let lane = 0;
  for (let i = 1; i < fronts.length; i++) {
    const front = fronts[i];
    if (!front || (earliest && earliest.order < front.order)) continue;
    earliest = front;
    lane = i;
  }
  fronts[lane] = earliest?.next;
  return earliest?.leader;
}
