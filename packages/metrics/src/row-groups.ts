import { type EventFinder, keyOf, type RowEvent } from "./event-finder.ts";
import { compareEvents } from "./planned-order.ts";
import type { Column, Series } from "./runs.ts";

/** A row of perf's output whose event is known. */
export interface Source extends RowEvent {
  readonly series: Series;
  readonly column: Column;
}

/** The percentage of its time that a row was running. */
export const runningOf = ({ column, series }: Source): number => column.running / series.intervals.length;

export const isCounted = ({ column }: Source): boolean => column.status === "counted";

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

export const needsCounter = (row: RowEvent | undefined): boolean =>
  row?.selector.kind === "kernel" && row.selector.pmu !== "software";

/** The rows of one run for one scope, in the groups that they were counted in, as far as that shows. */
export interface RowGroups {
  readonly groups: readonly (readonly Source[])[];
  /** Whether they could be one run of a plan in several runs: one group for each PMU, in a plan's order. */
  readonly planned: boolean;
}

export function rowGroupsOf(series: Series, finder: EventFinder): RowGroups {
  const rows = series.columns.flatMap((column): Source[] => {
    const event = finder.ofRow(column.event);
    if (!event) return [];
    const { selector, identity, privilege, key } = event;
    return [{ selector, identity, privilege, key, series, column }];
  });
  const kernel = rows.filter(({ selector }) => selector.kind === "kernel");
  const others = rows.filter(({ selector }) => selector.kind !== "kernel").map((row) => [row]);
  const planned = plannedGroups(kernel);
  // In any other command, neighbours that ran alike were most likely a group.
  const found =
    planned ?? stretches(kernel, (previous, row, keys) => ranAlike(previous, row) && !keys.has(row.key));
  const leaders = found.flatMap(([leader]) => (needsCounter(leader) ? [leader?.selector.pmu] : []));
  const groups = [...found, ...others];
  addTotals(groups, rows);
  return { groups, planned: planned !== undefined && new Set(leaders).size === leaders.length };
}

/** An event that was counted for the user and for the kernel, and not as a whole, gets their sum as a row. */
function addTotals(groups: Source[][], rows: readonly Source[]): void {
  const users = rows.filter(({ privilege }) => privilege === "user");
  if (users.length === 0) return;
  const byKey = new Map(rows.toReversed().map((row) => [row.key, row]));
  const groupOf = new Map(groups.flatMap((group) => group.map((row) => [row, group] as const)));
  for (const user of users) {
    const key = keyOf({ identity: user.identity, privilege: "" });
    const kernel = byKey.get(keyOf({ identity: user.identity, privilege: "kernel" }));
    // The clocks ignore :u and :k, so theirs would be twice the time.
    if (!kernel || byKey.has(key) || !needsCounter(user)) continue;
    const [a, b] = [user.column, kernel.column];
    const column = {
      ...(isCounted(user) ? b : a),
      values: a.values.map((value, at) => value + (b.values[at] ?? Number.NaN)),
      running: Math.min(a.running, b.running),
      estimated: a.estimated || b.estimated,
    };
    const total = { ...user, privilege: "", key, column };
    byKey.set(key, total);
    const shared = groupOf.get(user) === groupOf.get(kernel) && groupOf.get(user);
    if (shared) shared.push(total);
    else groups.push([total]);
  }
}
