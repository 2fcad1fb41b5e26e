import type { StatCount } from "@pmukit/perf-tool";

/** How long a row's event was enabled at most, given that CSV and JSON cut its share down to a whole percent. */
const longestOf = ({ runtime = Number.NaN, running }: StatCount): number => (100 * runtime) / running;

const tookTurns = ({ unscaled, status, running }: StatCount): boolean =>
  unscaled === true && status === "counted" && running < 100;

/** One table's rows as perf would have printed them without `--no-scale`: each scaled up to the whole time. */
export function scaledUp(rows: readonly StatCount[]): readonly StatCount[] {
  if (!rows.some(tookTurns)) return rows;
  // Events are as a rule enabled together, so the tightest bound on that time serves all that it fits.
  const enabled = rows
    .filter(tookTurns)
    .reduce((least, row) => Math.min(least, longestOf(row) || least), Number.POSITIVE_INFINITY);
  return rows.map((row) => {
    if (!tookTurns(row)) return row;
    const finer = (100 * (row.runtime ?? Number.NaN)) / enabled;
    const share = finer < row.running + 1 ? finer : row.running;
    // A share that was rounded to nothing leaves nothing to scale by.
    return share > 0
      ? { ...row, value: (100 * row.value) / share }
      : { ...row, status: "not counted", value: Number.NaN };
  });
}
