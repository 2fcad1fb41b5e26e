import { Sequence } from "./sequence.ts";

/** Events by their index. In a group they stand in the order of their indexes. */
export type Events = readonly number[];

/** Events that compete for the same places, and how many of them one group has been seen to hold. */
export interface Crowd {
  /** 1 for each event that is in it. */
  readonly members: Uint8Array;
  readonly capacity: number;
}

/** A power of two. It grows with the events, since each page of it that is touched costs more than a question does. */
const cacheSizeFor = (events: number): number => 2 ** Math.min(16, 3 + Math.ceil(2 * Math.log2(events + 1)));
/** A question to the driver takes about as long as looking at this many events. */
const QUESTION_COST = 150;

/**
 * A group that is being tried out. The search asks the same questions over and over, so the driver's answers are
 * remembered, and a group with too many of the {@link crowd} is turned down unasked. Only the driver says yes.
 */
export class Candidate {
  /** What has been spent so far, in events looked at. */
  work = 0;
  /** How many of the crowd are in the group. */
  load = 0;
  crowd: Crowd;
  private size = 0;
  private readonly stack: Int32Array;
  /** An event is in the group if its stamp is the current one. */
  private readonly stamps: Int32Array;
  private stamp = 1;
  /** A group is known by the sums of its events' two keys: one picks a place in the cache and one is kept there. */
  private readonly placeKeys: Int32Array;
  private readonly tagKeys: Float64Array;
  private readonly cache: Float64Array;

  constructor(
    readonly events: number,
    private readonly ask: (group: Events) => boolean,
  ) {
    const sequence = new Sequence();
    this.crowd = { members: new Uint8Array(events), capacity: 1 };
    this.cache = new Float64Array(cacheSizeFor(events));
    this.stack = new Int32Array(events);
    this.stamps = new Int32Array(events);
    // Multiplying keeps the keys from being a linear function of each other, as xorshift's own outputs are.
    const key = (): number => Math.imul(sequence.next(), 0x9e3779b1) >>> 10;
    this.placeKeys = new Int32Array(events).map(key);
    this.tagKeys = new Float64Array(events).map(() => 1 + key() * 2 ** 22 + key());
  }

  /** Starts again with an empty group. */
  clear(): void {
    this.stamp++;
    this.size = 0;
    this.load = 0;
  }

  /** Adds the events unless that overfills the group with the crowd or, if `sure`, the driver turns it down. */
  add(events: Events, sure: boolean): boolean {
    const { stack, stamps, stamp, size, load } = this;
    const { members, capacity } = this.crowd;
    this.work += events.length;
    for (let i = 0; i < events.length; i++) {
      const event = events[i] as number;
      if (stamps[event] === stamp) continue;
      stamps[event] = stamp;
      stack[this.size++] = event;
      this.load += members[event] as number;
    }
    if (this.size === size || (this.load <= capacity && (!sure || this.runs()))) return true;
    while (this.size > size) stamps[stack[--this.size] as number] = 0;
    this.load = load;
    return false;
  }

  /** Whether the driver takes the group as it stands. */
  runs(): boolean {
    const { stack, size, placeKeys, tagKeys, cache } = this;
    let place = 0;
    let tag = 0;
    for (let i = 0; i < size; i++) {
      const event = stack[i] as number;
      place ^= placeKeys[event] as number;
      tag += tagKeys[event] as number;
    }
    place &= cache.length - 1;
    this.work += size;
    if (Math.abs(cache[place] as number) !== tag) {
      this.work += QUESTION_COST;
      cache[place] = this.ask(this.members()) ? tag : -tag;
    }
    return (cache[place] as number) >= 0;
  }

  /** The group's events, in order. */
  members(): number[] {
    const members: number[] = [];
    if (this.size > 32) return Array.from(this.stack.slice(0, this.size).sort());
    // A group is small, and for so few this is several times as quick as the built-in sort.
    for (let i = 0; i < this.size; i++) {
      const event = this.stack[i] as number;
      let at = i;
      for (; at > 0 && (members[at - 1] as number) > event; at--) members[at] = members[at - 1] as number;
      members[at] = event;
    }
    return members;
  }

  /** Whether these events, and those others, run as one group. */
  fits(events: Events, others: Events = []): boolean {
    this.clear();
    return this.add(events, false) && this.add(others, false) && this.runs();
  }
}

/** How many of the crowd are among the events. */
export function loadOf(events: Events, { members }: Crowd): number {
  let load = 0;
  for (const event of events) load += members[event] as number;
  return load;
}
