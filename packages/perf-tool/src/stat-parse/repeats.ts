import type { StatCount } from "./row.ts";

/** A row in the order in which it was printed. */
export interface PrintedRow {
  readonly scope: string;
  readonly row: StatCount;
  /** Whether a line that is not perf's, such as `after:`, stands just above it. */
  readonly titled: boolean;
}

/** Two counters of one run that count the same thing throughout differ by less than this part. */
const TOLERANCE = 0.02;

const keyOf = ({ scope, row }: PrintedRow): string => `${scope} ${row.pmu} ${row.event}`;
const differ = (a: number, b: number, by = TOLERANCE): boolean => Math.abs(a - b) > by * Math.max(a, b);

/** For how long its event was enabled, where the form tells. */
const enabledOf = ({ runtime, running }: StatCount): number =>
  running ? (runtime ?? Number.NaN) / running : Number.NaN;

/** Whether two rows of one event cannot have come from one run. */
function clash(a: StatCount, b: StatCount): boolean {
  if (a.running === 100 && b.running === 100 && differ(a.value, b.value)) return true;
  // CSV and JSON cut a share to a whole percent.
  return differ(enabledOf(a), enabledOf(b), TOLERANCE + 1 / Math.min(a.running, b.running));
}

/**
 * Whether rows that are printed a second time, all of them and in order, are a second group of the same run. Then
 * they ran as one, and either took turns with the first or ran for just as long.
 */
function isSecondGroup(first: readonly PrintedRow[], again: StatCount): boolean {
  const [{ row: leader, scope }] = first as [PrintedRow];
  const own = first.filter((other) => other.scope === scope).map(({ row }) => row);
  if (own.some((row) => row.running !== leader.running || row.runtime !== leader.runtime)) return false;
  return leader.running < 100 || (leader.runtime !== undefined && leader.runtime === again.runtime);
}

/**
 * Where each further run begins, among rows that no heading divides, as in CSV that was appended to. perf can print
 * an event twice in one run, so it takes more than that: a title, rows that clash, or the whole list over again.
 */
export function runStarts(rows: readonly PrintedRow[]): number[] {
  const keys = rows.map(keyOf);
  const starts: number[] = [];
  let start = 0;
  // Once the list has proved to repeat within one run, that need not be asked again.
  let pooled = false;
  let seen = new Map<string, number>();
  for (let at = 0; at < rows.length; at++) {
    const earlier = seen.get(keys[at] as string);
    if (earlier === undefined) {
      seen.set(keys[at] as string, at);
      continue;
    }
    const [before, now] = [rows[earlier], rows[at]] as [PrintedRow, PrintedRow];
    const listed: boolean = earlier === start && !pooled && repeats(keys, start, at);
    pooled ||= listed && isSecondGroup(rows.slice(start, at), now.row);
    const again = (listed && !pooled) || (earlier === start && now.titled);
    if (!again && !clash(before.row, now.row)) continue;
    start = again ? at : firstOfRun(rows, earlier, at);
    starts.push(start);
    seen = new Map();
    pooled = false;
    at = start - 1;
  }
  return starts;
}

/** Whether the keys from `start` up to `end` come again at once, and then either end or begin once more. */
function repeats(keys: readonly string[], start: number, end: number): boolean {
  const length = end - start;
  for (let at = start; at < end; at++) if (keys[at] !== keys[at + length]) return false;
  // A lone event that is named twice is no list.
  return length > 1 && (keys[end + length] ?? keys[start]) === keys[start];
}

/** The rows at `earlier` and `later` are of different runs. This is where the second run begins. */
function firstOfRun(rows: readonly PrintedRow[], earlier: number, later: number): number {
  for (let at = later; at > earlier; at--) if (rows[at]?.titled) return at;
  const length = (at: number): number => enabledOf((rows[at] as PrintedRow).row);
  let first = later;
  while (Math.abs(length(first - 1) - length(later)) < Math.abs(length(first - 1) - length(earlier))) first--;
  return first;
}
