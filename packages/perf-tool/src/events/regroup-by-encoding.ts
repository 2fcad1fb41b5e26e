import { PERF_TYPE } from "@pmukit/perf-core";
import type { Draft } from "./selector.ts";

const SLOTS = 0x400n;

export const isSlotsEncoding = ({ attr }: Draft): boolean =>
  attr.type === PERF_TYPE.RAW && attr.config === SLOTS;

/** Event 0 with a unit mask from 0x80 to 0x87. */
export const isMetricEncoding = ({ attr }: Draft): boolean =>
  attr.type === PERF_TYPE.RAW && (attr.config & 0xffff_f8ffn) === 0x8000n && !attr.config1;

/** An event, and where it was written. */
interface Entry {
  readonly event: Draft;
  readonly index: number;
  /** The first event of its group, which is itself if it stands alone. */
  readonly first: Draft;
  /** The place of that first event. */
  readonly start: number;
  /** A software event counts as being of its group's first hardware PMU. */
  readonly pmu: string;
}

function entriesOf(written: readonly (readonly Draft[])[]): Entry[] {
  const entries: Entry[] = [];
  for (const group of written) {
    const start = entries.length;
    const host = group.find(({ software }) => !software)?.pmu;
    for (const event of group) {
      const pmu = (event.software && host) || event.pmu;
      entries.push({ event, index: entries.length, first: group[0] ?? event, start, pmu });
    }
  }
  // Metrics cannot open without slots, so a list that has none gains one, in the group of its first metric.
  const metric = entries.find(({ event }) => event.topdown);
  if (metric && !entries.some(({ event }) => event.topdown && isSlotsEncoding(event))) {
    const attr = { ...metric.event.attr, config: SLOTS };
    const event = {
      ...metric.event,
      name: metric.pmu === "cpu" ? "slots" : `${metric.pmu}/slots/`,
      text: `${metric.pmu}/slots/`,
      attr,
      scale: 1,
      renamed: false,
    };
    entries.push({ ...metric, event, index: entries.length });
  }
  return entries;
}

/**
 * A merge sort that splits its list where perf's does. That matters, since the order is not a consistent one when
 * top-down events come from several groups.
 */
function mergeSort(list: readonly Entry[], precedes: (a: Entry, b: Entry) => boolean): readonly Entry[] {
  if (list.length < 2) return list;
  let split = 1;
  while (3 * split <= list.length) split *= 2;
  const [left, right] = [mergeSort(list.slice(0, split), precedes), mergeSort(list.slice(split), precedes)];
  const merged: Entry[] = [];
  let taken = 0;
  for (const entry of left) {
    while (taken < right.length && !precedes(entry, right[taken] as Entry))
      merged.push(right[taken++] as Entry);
    merged.push(entry);
  }
  return merged.concat(right.slice(taken));
}

/** Every top-down event moves to the group in which the first of them was written. */
function ordered(entries: readonly Entry[]): readonly Entry[] {
  const home = entries.find(({ event }) => event.topdown)?.start ?? 0;
  const placeOf = ({ event, index, start }: Entry): number =>
    event.keepsPlace ? index : event.topdown ? home : start;
  const leads = ({ event }: Entry): boolean => event.topdown && isSlotsEncoding(event);
  return mergeSort(entries, (a, b) => {
    if (placeOf(a) !== placeOf(b)) return placeOf(a) < placeOf(b);
    if (a.pmu !== b.pmu) return a.pmu < b.pmu;
    if (leads(a) || leads(b)) return leads(a);
    if (a.first !== b.first && a.event.topdown !== b.event.topdown) return a.event.topdown;
    return a.event.latency === b.event.latency ? a.index < b.index : b.event.latency;
  });
}

/**
 * Sorts the events, then cuts them into groups. An event stays in the group before it if that is still known as the
 * one that it was written in. Otherwise a top-down event joins the first of its kind, and any other starts a group.
 */
export function regroupByEncoding(written: readonly (readonly Draft[])[]): Draft[] {
  const entries = ordered(entriesOf(written));
  const lastTopdown = new Map(
    entries.flatMap(({ event, first }, at) => (event.topdown ? [[first, at] as const] : [])),
  );
  let group: { leader: Draft; pmu: string; knownAs: Draft } | undefined;
  let slots: Draft | undefined;
  for (const [at, { event, first, pmu }] of entries.entries()) {
    const moves = event.topdown && !event.keepsPlace;
    // Slots that was moved up keeps the next event if that one's group has a top-down event still to come.
    const kept =
      slots !== undefined && entries[at - 1]?.event === slots && (lastTopdown.get(first) ?? -1) > at;
    if (event.keepsPlace) group = { leader: first, pmu, knownAs: first };
    else if (group?.pmu !== pmu) {
      group = { leader: event, pmu, knownAs: first };
      if (moves) slots ??= event;
    } else if (group.knownAs !== first && !kept) {
      if (moves) slots ??= event;
      group =
        moves && slots ? { leader: slots, pmu, knownAs: slots } : { leader: event, pmu, knownAs: first };
    }
    event.leader = group.leader === event ? undefined : group.leader;
  }
  // A member that joined an earlier group then moves up to it.
  const groups = new Map<Draft, Draft[]>();
  for (const { event } of entries) {
    const members = groups.get(event.leader ?? event);
    if (members) members.push(event);
    else groups.set(event.leader ?? event, [event]);
  }
  return [...groups.values()].flat();
}
