import type { Series } from "./runs.ts";

/** Where the values of one input of a formula come from. NaN stands for one that is not there. */
export type Feed =
  | { readonly constant: number }
  | { readonly series: Series; readonly values: readonly number[]; readonly scale: number };

export const valueAt = (feed: Feed, interval: number): number =>
  "constant" in feed ? feed.constant : (feed.values[interval] ?? Number.NaN) / feed.scale;

/** Whether it has a value in any interval. */
export const hasValue = (feed: Feed): boolean =>
  "constant" in feed ? !Number.isNaN(feed.constant) : feed.values.some((value) => value >= 0);

/** Whether it lacks a value in any interval. */
export const hasGaps = (feed: Feed): boolean =>
  "series" in feed && feed.series.intervals.some((_, at) => Number.isNaN(valueAt(feed, at)));

/** The sum of each input over the intervals in which all the inputs of its run were counted. NaN if there are none. */
export function totalsOf(feeds: readonly Feed[]): number[] {
  // Without -I there is nothing to add up.
  if (feeds.every((feed) => "constant" in feed || feed.series.intervals.length === 1))
    return feeds.map((feed) => valueAt(feed, 0));
  const gaps = new Map<Series, Uint8Array>();
  for (const feed of feeds) {
    if ("constant" in feed) continue;
    const own = gaps.get(feed.series) ?? new Uint8Array(feed.series.intervals.length);
    gaps.set(feed.series, own);
    for (let at = 0; at < own.length; at++) if (Number.isNaN(valueAt(feed, at))) own[at] = 1;
  }
  return feeds.map((feed) => {
    if ("constant" in feed) return feed.constant;
    const own = gaps.get(feed.series) as Uint8Array;
    let sum = 0;
    for (let at = 0; at < own.length; at++) if (!own[at]) sum += valueAt(feed, at);
    return own.includes(0) ? sum : Number.NaN;
  });
}
