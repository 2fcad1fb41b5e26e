import { Tally } from "./tally.ts";

export enum Milestone {
  /** A tally is kept of all that comes before every so many blocks. */
  SHIFT = 9,
  BLOCKS = 1 << SHIFT,
}

interface Prefix {
  end: number;
  readonly tally: Tally;
}

/** Tallies of a span's first so many blocks. However many samples fall in the span, it is gone through about once. */
export class Prefixes {
  /** The nth is of the first n times {@link Milestone.BLOCKS} blocks. */
  private readonly milestones = [new Tally()];
  private reached = 0;
  /** The last two that were asked for. Every counter asks about the same stretch in turn. */
  private newer: Prefix = { end: -1, tally: new Tally() };
  private older: Prefix = { end: -1, tally: new Tally() };

  /** `count` tallies the blocks from `from` up to `to`. */
  constructor(private readonly count: (into: Tally, from: number, to: number) => void) {}

  /** The span has changed. */
  clear(): void {
    this.reached = 0;
    this.newer.end = this.older.end = -1;
  }

  /** The tally is reused, so read it at once. */
  upTo(end: number): Tally {
    const last = end >> Milestone.SHIFT;
    while (this.reached < last) {
      const next = this.reached + 1;
      this.milestones[next] ??= new Tally();
      this.extend(this.reached, next << Milestone.SHIFT, this.milestones[next]);
      this.reached = next;
    }
    if (end === last << Milestone.SHIFT) return this.milestones[last] as Tally;
    if (this.newer.end !== end) [this.newer, this.older] = [this.older, this.newer];
    if (this.newer.end !== end) this.extend(last, end, this.newer.tally);
    this.newer.end = end;
    return this.newer.tally;
  }

  private extend(milestone: number, end: number, into: Tally): void {
    this.count(into, milestone << Milestone.SHIFT, end);
    into.add(this.milestones[milestone] as Tally);
  }
}
