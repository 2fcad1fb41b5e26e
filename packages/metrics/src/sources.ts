import { MODIFIER_LETTERS, type Selector } from "@pmukit/perf-tool";
import { type EventFinder, privilegeOf } from "./event-finder.ts";
import { GroupIndex } from "./groups.ts";
import { compareEvents } from "./planned-order.ts";
import type { Column, Series } from "./runs.ts";

/** A row of perf's output whose event is known. */
export interface Source {
  readonly series: Series;
  readonly column: Column;
  readonly selector: Selector;
  /** What it counts, and where: see {@link keyOf}. */
  readonly key: string;
}

export const keyOf = (identity: string, privilege: string): string => `${identity} ${privilege}`;

/** The percentage of its time that a row was running. */
export const runningOf = ({ column, series }: Source): number => column.running / series.intervals.length;

const isCounted = ({ column }: Source): boolean => column.status === "counted";

/** The members of a group run for the same time, up to what printing loses. */
const ranAlike = (a: Source, b: Source): boolean =>
  Math.abs(runningOf(a) - runningOf(b)) < 0.015 &&
  Math.abs(a.column.runtime - b.column.runtime) <= 1e-3 * a.column.runtime;

/** Cuts rows into stretches, before each row that does not continue the one in hand. */
function stretches(
  rows: readonly Source[],
  continues: (previous: Source, row: Source, keys: ReadonlySet<string>) => boolean,
): Source[][] {
  const groups: Source[][] = [];
  let keys = new Set<string>();
  for (const row of rows) {
    const previous = groups.at(-1)?.at(-1);
    if (!previous || !continues(previous, row, keys)) {
      groups.push([]);
      keys = new Set();
    }
    groups.at(-1)?.push(row);
    keys.add(row.key);
  }
  return groups;
}

/** The groups of a planned command, if these rows are in the order that a plan gives them. */
function plannedGroups(rows: readonly Source[]): Source[][] | undefined {
  const groups = stretches(
    rows,
    ({ selector: a }, { selector: b }) =>
      (a.pmu === b.pmu || b.pmu === "software") && compareEvents(a, b) < 0,
  );
  const planned = groups.every((group, at) => {
    const [first, next] = [group[0]?.selector, groups[at + 1]?.[0]?.selector];
    const counted = group.filter((row) => isCounted(row) && row.selector.pmu !== "software");
    const inOrder = !first || !next || first.pmu !== next.pmu || compareEvents(first, next) >= 0;
    return inOrder && counted.every((row) => ranAlike(counted[0] ?? row, row));
  });
  return planned ? groups : undefined;
}

/** The rows of one measurement for one scope, in the groups that they were counted in, as far as that shows. */
export class Sources {
  /** The privileges that rows are limited to: `user`, `kernel`, or empty for none. */
  readonly privileges: readonly string[];
  private readonly groups: ReadonlyMap<string, Source>[];
  private readonly index: GroupIndex<string>;
  private readonly countedIndex: GroupIndex<string>;

  constructor(all: readonly Series[], finder: EventFinder) {
    const groups = all.flatMap((series) => {
      const rows = series.columns.flatMap((column): Source[] => {
        const selector = findRow(column.event, finder);
        return selector
          ? [{ series, column, selector, key: keyOf(finder.identity(selector), privilegeOf(selector)) }]
          : [];
      });
      const kernel = rows.filter(({ selector }) => selector.kind === "kernel");
      const others = rows.filter(({ selector }) => selector.kind !== "kernel").map((row) => [row]);
      // In any other command, neighbours that ran alike were most likely a group.
      const found =
        plannedGroups(kernel) ??
        stretches(kernel, (previous, row, keys) => ranAlike(previous, row) && !keys.has(row.key));
      return [...found, ...others];
    });
    this.groups = groups.map((group) => new Map(group.toReversed().map((row) => [row.key, row])));
    this.index = new GroupIndex(this.groups.map((group) => [...group.keys()]));
    this.countedIndex = new GroupIndex(
      this.groups.map((group) => [...group.values()].filter(isCounted).map(({ key }) => key)),
    );
    this.privileges = [...new Set(["", ...groups.flat().map(({ selector }) => privilegeOf(selector))])];
  }

  has(key: string): boolean {
    return this.index.has(key);
  }

  /**
   * A row for each key that has one, from all the groups that have every key, or else from as few as can be. `together` says that all the rows that need a
   * counter counted over the same time.
   */
  choose(keys: readonly string[]): { rows: Map<string, Source>; together: boolean } {
    const rows = new Map<string, Source>();
    const take = (pieces: ReadonlyMap<number, readonly string[]>): void => {
      for (const [at, piece] of pieces)
        for (const key of piece) if (!rows.has(key)) rows.set(key, this.groups[at]?.get(key) as Source);
    };
    const hardware = (taken: ReadonlyMap<number, readonly string[]>): number =>
      [...taken].filter(([at, [key = ""]]) => needsCounter(this.groups[at]?.get(key))).length;
    const counted = this.countedIndex.fewestFor(keys);
    const any = this.index.fewestFor(keys);
    // Where the one group that has them all failed to count, counts from elsewhere are no substitute.
    const pieces = hardware(any) === 1 && hardware(counted) > 1 ? any : counted;
    take(pieces);
    take(any);
    const own = [...rows.values()].filter(needsCounter);
    const whole = this.countedIndex
      .withAll(own.map(({ key }) => key))
      .map((at) => own.map(({ key }) => this.groups[at]?.get(key) as Source))
      .filter(([row]) => row?.series === own[0]?.series);
    if (whole.length > 1) for (const row of pooled(whole)) rows.set(row.key, row);
    const throughout = own.every((row) => row.series === own[0]?.series && runningOf(row) > 99.99);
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

const needsCounter = (row: Source | undefined): boolean =>
  row?.selector.kind === "kernel" && row.selector.pmu !== "software";

const MODIFIERS_INSIDE = new RegExp(`:([${MODIFIER_LETTERS}]+)/([${MODIFIER_LETTERS}]*)$`);
const MODIFIERS_AFTER = new RegExp(`/:([${MODIFIER_LETTERS}]+)$`);

/** The event of a row. A bare name on a hybrid machine does not say which PMU it is of. */
function findRow(name: string, finder: EventFinder): Selector | undefined {
  // perf prints modifiers inside the slashes that it adds, and older versions kept a metric's `@`.
  const text = name.replaceAll("@", "/").replace(MODIFIERS_INSIDE, "/$1$2").replace(MODIFIERS_AFTER, "/$1");
  // perf knows generic events in lower case only, but a table of results may have been given capitals.
  const found = finder.all(text);
  const lower = found[0]?.kind === "unmodelled" ? finder.all(text.toLowerCase()) : [];
  const [selector, another] = lower[0]?.kind === "kernel" ? lower : found;
  return another ? undefined : selector;
}
