import type { RowEvent } from "./event-finder.ts";
import { GroupIndex } from "./groups.ts";
import { isCounted, needsCounter, type RowGroups, runningOf, type Source } from "./row-groups.ts";

/** Which events have a row, whatever they counted. */
export interface Present {
  readonly keys: ReadonlySet<string>;
  /** The privileges that the rows are limited to, in their order, where empty stands for none. */
  readonly privileges: readonly string[];
  /** Equal for equal keys, so that what follows from them is worked out once for thousands of threads. */
  readonly signature: string;
}

export function presentIn(events: readonly RowEvent[]): Present {
  const keys = new Set(events.map(({ key }) => key));
  const privileges = new Set(events.filter(needsCounter).map(({ privilege }) => privilege));
  return {
    keys,
    privileges: privileges.size > 0 ? [...privileges] : [events[0]?.privilege ?? ""],
    signature: [...keys].join("\n"),
  };
}

interface Choice {
  readonly rows: ReadonlyMap<string, Source>;
  /** Whether all the rows that need a counter counted over the same time. */
  readonly together: boolean;
  /** Whether rows of the same names are of different things, so that none can be used. */
  readonly ambiguous?: boolean;
}

/** Finds the rows that a metric takes its inputs from, among some groups of one scope. */
export class Sources {
  readonly present: Present;
  private readonly groups: ReadonlyMap<string, Source>[];
  private indexes: readonly [all: GroupIndex<string>, counted: GroupIndex<string>] | undefined;

  constructor(groups: RowGroups["groups"]) {
    const rows = groups.flat();
    this.present = presentIn(rows);
    const first = rows.find(needsCounter);
    // Where nothing took turns and nothing is there twice, there is nothing to choose.
    const plain =
      rows.length === this.present.keys.size &&
      rows.every((row) => !needsCounter(row) || ranThroughout(row, first as Source));
    this.groups = (plain ? [rows] : groups).map(
      (group) => new Map(group.toReversed().map((row) => [row.key, row])),
    );
  }

  /**
   * A row for each key that has one, from all the groups that have every key, or else from as few as can be.
   */
  choose(keys: readonly string[]): Choice {
    const rows = new Map<string, Source>();
    const [only, another] = this.groups;
    if (!another) {
      for (const key of keys) if (only?.has(key)) rows.set(key, only.get(key) as Source);
      return { rows, together: true };
    }
    this.indexes ??= [
      new GroupIndex(this.groups.map((group) => group.keys())),
      new GroupIndex(this.groups.map((group) => [...group.values()].filter(isCounted).map(({ key }) => key))),
    ];
    const [index, countedIndex] = this.indexes;
    const take = (pieces: ReadonlyMap<number, readonly string[]>): void => {
      for (const [at, piece] of pieces)
        for (const key of piece) if (!rows.has(key)) rows.set(key, this.groups[at]?.get(key) as Source);
    };
    const hardware = (taken: ReadonlyMap<number, readonly string[]>): number =>
      [...taken].filter(([at, [key = ""]]) => needsCounter(this.groups[at]?.get(key))).length;
    const counted = countedIndex.fewestFor(keys);
    const any = index.fewestFor(keys);
    // Where the one group that has them all failed to count, counts from elsewhere are no substitute.
    const pieces = hardware(any) === 1 && hardware(counted) > 1 ? any : counted;
    take(pieces);
    take(any);
    const own = [...rows.values()].filter(needsCounter);
    const whole = countedIndex
      .withAll(own.map(({ key }) => key))
      .map((at) => own.map(({ key }) => this.groups[at]?.get(key) as Source))
      .filter(([row]) => row?.series === own[0]?.series);
    if (contradict(whole)) return { rows, together: true, ambiguous: true };
    if (whole.length > 1) for (const row of pooled(whole)) rows.set(row.key, row);
    const throughout = own.every((row) => ranThroughout(row, own[0] as Source));
    return { rows, together: hardware(pieces) <= 1 || throughout };
  }
}

/**
 * One group's rows out of several groups of the same events. perf has scaled each count to the whole time, so each is
 * an estimate of the same total, and deserves the weight of the time for which it ran.
 */
function pooled(groups: readonly (readonly Source[])[]): Source[] {
  const [first = []] = groups;
  const intervals = first[0]?.series.intervals.length ?? 0;
  const sums = first.map(() => new Array<number>(intervals).fill(0));
  const weights = new Float64Array(intervals);
  let running = 0;
  for (const group of groups) {
    running += group[0]?.column.running ?? 0;
    // A share under 0.005% is printed as 0.
    const weight = group[0]?.column.running || 0.001;
    for (let interval = 0; interval < intervals; interval++) {
      if (!group.every(({ column }) => (column.values[interval] ?? -1) >= 0)) continue;
      (weights[interval] as number) += weight;
      for (let at = 0; at < group.length; at++)
        ((sums[at] as number[])[interval] as number) +=
          weight * ((group[at] as Source).column.values[interval] as number);
    }
  }
  return first.map((row, at) => {
    const values = sums[at]?.map((sum, interval) => sum / (weights[interval] as number)) ?? [];
    return { ...row, column: { ...row.column, values, running: Math.min(running, 100 * intervals) } };
  });
}

/** perf starts the events of one run within this part of a short run of each other. */
const STAGGER = 0.05;

/** Whether a row was counting for the whole of the run that the first is of. */
const ranThroughout = (row: Source, first: Source): boolean =>
  row.series === first.series &&
  runningOf(row) > 99.99 &&
  Math.abs(row.column.runtime - first.column.runtime) <= STAGGER * first.column.runtime;

/** Two counters of the same thing differ by no more than this part, or this many, from starting at different moments. */
const SKID = { part: 0.1, count: 1000 };

/**
 * Whether groups of the same events both ran throughout and still differ. perf does not print a group's modifiers, so
 * `{a,b}:u,{a,b}:k` looks like that.
 */
function contradict([first = [], ...others]: readonly (readonly Source[])[]): boolean {
  const total = ({ column }: Source): number => column.values.reduce((sum, value) => sum + (value || 0), 0);
  const differs = (a: Source, b: Source): boolean =>
    ranThroughout(a, b) &&
    ranThroughout(b, a) &&
    Math.abs(total(a) - total(b)) > SKID.count + SKID.part * total(a);
  return others.some((group) => group.some((row, at) => differs(row, first[at] as Source)));
}
