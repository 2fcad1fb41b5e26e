import { type Candidate, type Events, loadOf } from "./candidate.ts";
import { Sequence } from "./sequence.ts";

/** A set of events that must sit whole in a group. */
interface Item {
  readonly events: Events;
  /** How hard it has proved to place. The search would rather move several light items than a heavy one. */
  weight: number;
  /** It stays where it was put until this step, so that two items do not throw each other out for ever. */
  restsUntil: number;
}

/** A group's items, the heaviest first. A group is replaced, never changed, so a list of groups is a snapshot. */
type Group = readonly Item[];

/** The first packing looks at this many groups of each load and for each event, which keeps it linear. */
const WINDOW = 24;
/** The cost of throwing out an item that is resting. */
const FORBIDDEN = 1e9;

const heaviestFirst = (a: Item, b: Item): number => b.weight - a.weight;

/**
 * Sets of events, packed into groups that run. Sets that share events share their places, so this is harder than
 * bin packing. It improves by guided ejection: an item that has no room takes the place of lighter ones, which then
 * look for room in turn, and each time an item has to look it grows heavier.
 */
export class Search {
  private groups: Group[] = [];
  private step = 0;
  private readonly sequence = new Sequence();

  /** Each set must run by itself. The largest should come first. */
  constructor(
    private readonly candidate: Candidate,
    sets: readonly Events[],
  ) {
    const { crowd } = candidate;
    const loads: number[] = [];
    const byLoad = Array.from({ length: crowd.capacity + 1 }, (): number[] => []);
    const byEvent = Array.from({ length: candidate.events }, (): number[] => []);
    const contents: Events[] = [];
    for (const events of sets) {
      const own = loadOf(events, crowd);
      const roomy = byLoad.slice(0, crowd.capacity - own + 1).reverse();
      const near = [...events.map((event) => byEvent[event] ?? []), ...roomy].flatMap((list) =>
        list.slice(-WINDOW),
      );
      let best = { at: this.groups.length, growth: own + 1, load: own, members: events };
      for (const at of near) {
        candidate.clear();
        candidate.add(events, false);
        if (!candidate.add(contents[at] ?? [], false)) continue;
        const growth = candidate.load - (loads[at] ?? 0);
        if (growth < best.growth && candidate.runs())
          best = { at, growth, load: candidate.load, members: candidate.members() };
      }
      const { at, load, members } = best;
      for (const event of events) if (!contents[at]?.includes(event)) byEvent[event]?.push(at);
      if (load !== loads[at]) {
        const former = byLoad[loads[at] ?? -1];
        former?.splice(former.lastIndexOf(at), 1);
        byLoad[load]?.push(at);
      }
      loads[at] = load;
      contents[at] = members;
      this.groups[at] = [...(this.groups[at] ?? []), this.item(events)];
    }
  }

  get size(): number {
    return this.groups.length;
  }

  /** The events of each group. */
  contents(): Events[] {
    return this.groups.map((group) => this.eventsOf(group));
  }

  /** Tries to do without one group, within so much work. If that fails, nothing has changed. */
  shrink(budget: number): boolean {
    const before = this.groups;
    const weights = before.map((group) => loadOf(this.eventsOf(group), this.candidate.crowd));
    const lightest = weights.reduce((best, weight, at) => (weight <= (weights[best] ?? 0) ? at : best), 0);
    return this.settle(before.toSpliced(lightest, 1), [...(before[lightest] ?? [])], budget);
  }

  /** Tries to get one more set whole into a group, within so much work. If that fails, nothing has changed. */
  insert(events: Events, budget: number): boolean {
    const needless = (item: Item): boolean => item.events.every((event) => events.includes(event));
    const groups = this.groups.map((group) =>
      group.some(needless) ? group.filter((item) => !needless(item)) : group,
    );
    this.candidate.work += groups.length;
    return this.settle(groups, [this.item(events)], budget);
  }

  /** Keeps together, from now on, some events that the group at this index already has. */
  hold(at: number, events: Events): void {
    this.groups[at] = [...(this.groups[at] ?? []), this.item(events)];
  }

  private item(events: Events): Item {
    return { events, weight: 1 + loadOf(events, this.candidate.crowd), restsUntil: 0 };
  }

  private eventsOf(group: Group): Events {
    this.candidate.clear();
    for (const { events } of group) this.candidate.add(events, false);
    return this.candidate.members();
  }

  /** Finds room in the groups for every item of the pool, and adopts them if it does. */
  private settle(groups: Group[], pool: Item[], budget: number): boolean {
    const { candidate, sequence } = this;
    const end = candidate.work + budget;
    while (pool.length > 0) {
      if (candidate.work > end) return false;
      const [item] = pool.splice(sequence.below(pool.length), 1) as [Item];
      this.step++;
      const at = this.cheapest(groups, item);
      const kept = [item];
      this.displace(groups[at] as Group, item, Number.POSITIVE_INFINITY, true, kept, pool);
      if (kept.length <= (groups[at] as Group).length) item.weight++;
      item.restsUntil = this.step + 2 + sequence.below(4);
      groups[at] = kept.sort(heaviestFirst);
    }
    this.groups = groups.filter((group) => group.length > 0);
    return true;
  }

  /** The group in which the item displaces the least weight. */
  private cheapest(groups: readonly Group[], item: Item): number {
    const first = this.sequence.below(groups.length);
    let best = first;
    let lowest = Number.POSITIVE_INFINITY;
    for (let i = 0; i < groups.length && lowest > 0; i++) {
      const at = (first + i) % groups.length;
      const group = groups[at] as Group;
      // The driver is asked only where a look at the crowd leaves hope.
      let cost = this.displace(group, item, lowest, false);
      if (cost < lowest && !this.candidate.runs()) cost = this.displace(group, item, lowest, true);
      if (cost >= lowest) continue;
      best = at;
      lowest = cost;
    }
    return best;
  }

  /** Puts the item first and refills the group. Gives the weight left out, or stops once that reaches the limit. */
  private displace(
    group: Group,
    item: Item,
    limit: number,
    sure: boolean,
    kept?: Item[],
    out?: Item[],
  ): number {
    const { candidate, step } = this;
    let cost = 0;
    candidate.clear();
    candidate.add(item.events, false);
    for (let i = 0; i < group.length && cost < limit; i++) {
      const other = group[i] as Item;
      if (candidate.add(other.events, sure)) kept?.push(other);
      else {
        out?.push(other);
        cost += other.restsUntil > step ? FORBIDDEN : other.weight;
      }
    }
    return cost;
  }
}
