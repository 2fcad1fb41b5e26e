import { Charges } from "./charges.ts";
import { PairIndex } from "./pair-index.ts";

/** What one run of a word is charged with: a place, an event and an amount, and so on in threes. */
export type Shares = readonly number[];

/** Is told of an amount at a place, or at a location. */
type Visitor = (context: number, where: number, event: number, amount: number) => void;

/** Goes through all that was counted, by location. */
export type Amounts = (visit: Visitor) => void;

/** Tells of what so many runs of a word are charged with. */
export function spread(shares: Shares, context: number, runs: number, visit: Visitor): void {
  for (let at = 0; at < shares.length; at += 3)
    visit(context, shares[at] as number, shares[at + 1] as number, runs * (shares[at + 2] as number));
}

/** Adds an amount to a list of shares. Neighbours often have one place, and then share an entry. */
export function addShare(shares: number[], place: number, event: number, amount: number): void {
  const last = shares.length - 3;
  if (last >= 0 && shares[last] === place && shares[last + 1] === event)
    (shares[last + 2] as number) += amount;
  else if (amount !== 0) shares.push(place, event, amount);
}

/**
 * All that has been counted, by context. A word runs in many contexts, so there it is kept as a number of runs, and is
 * spread over its lines only when those are known.
 */
export class Ledger {
  private readonly direct: Charges;
  /** By context and list of shares. */
  private readonly runs = new Charges(1);
  private readonly lists: Shares[] = [];
  /** Of a list's first place and its hash, so that processes which share code share lists. */
  private readonly keys = new PairIndex();
  private readonly listByKey: number[] = [];

  constructor(events: number) {
    this.direct = new Charges(events);
  }

  add(context: number, place: number, event: number, amount: number): void {
    this.direct.add(context, place, event, amount);
  }

  /** The number by which {@link addRuns} knows some shares. */
  listOf(shares: Shares): number {
    const hash = shares.reduce((sum, value) => (Math.imul(sum, 31) + value) | 0, 0);
    const key = this.keys.of(shares[0] ?? 0, hash);
    const known = this.lists[this.listByKey[key] ?? this.lists.length];
    if (known?.length !== shares.length || known.some((value, at) => value !== shares[at]))
      this.listByKey[key] = this.lists.push(shares) - 1;
    return this.listByKey[key] as number;
  }

  addRuns(context: number, list: number, runs: number): void {
    this.runs.add(context, list, 0, runs);
  }

  /** `locationOf` is by place. */
  amounts(locationOf: Int32Array): Amounts {
    const located = this.lists.map((shares) => {
      const merged: number[] = [];
      for (let at = 0; at < shares.length; at += 3)
        addShare(
          merged,
          locationOf[shares[at] as number] as number,
          shares[at + 1] as number,
          shares[at + 2] as number,
        );
      return merged;
    });
    return (visit) => {
      this.direct.forEach((context, place, amounts) => {
        for (let event = 0; event < amounts.length; event++)
          visit(context, locationOf[place] as number, event, amounts[event] as number);
      });
      this.runs.forEach((context, list, runs) => {
        spread(located[list] as Shares, context, runs[0] as number, visit);
      });
    };
  }
}
