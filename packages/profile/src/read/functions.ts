import type { Frame, Location, Profile, Sample } from "../profile.ts";

/** One source line of a function. */
export interface LineCounts {
  readonly file: string;
  readonly line: number;
  readonly values: readonly number[];
}

/** One function, wherever it was called from or inlined. Each list of values has one for each event. */
export interface FunctionCounts {
  readonly name: string;
  readonly home: string;
  /** In its own code, without what it calls or has inlined. */
  readonly self: readonly number[];
  /** With those. Without call stacks, that is only what it has inlined. */
  readonly inclusive: readonly number[];
  /** If it has no code but in other functions: the one in which most of it ran. */
  readonly inlinedIn: string | undefined;
}

interface Sums {
  readonly name: string;
  readonly home: string;
  readonly self: number[];
  readonly inclusive: number[];
  inlinedIn: string | undefined;
  /** The first event's count at the location that gave {@link inlinedIn}; infinite once it was seen not inlined. */
  weight: number;
  /** The last turn that added to it, so that recursion counts once. */
  seen: number;
  /** The next function of this name. */
  namesake: Sums | undefined;
}

export function addTo(sums: number[], values: readonly number[]): void {
  for (let i = 0; i < sums.length; i++) (sums[i] as number) += values[i] as number;
}

/** The runs of samples that share their callers. */
export function* byCallers(
  samples: readonly Sample[],
): Generator<{ callers: readonly number[]; samples: readonly Sample[] }> {
  for (let first = 0, end = 0; first < samples.length; first = end) {
    const { callers } = samples[first] as Sample;
    while (samples[end]?.callers === callers) end++;
    yield { callers, samples: samples.slice(first, end) };
  }
}

/** The whole count of each event. */
export function totalsOf({ events, samples }: Pick<Profile, "events" | "samples">): number[] {
  const totals = events.map(() => 0);
  for (const { values } of samples) addTo(totals, values);
  return totals;
}

/** Every function, with the greatest own count of the first event first. */
export function functionsOf({ events, locations, samples }: Profile): FunctionCounts[] {
  const byName = new Map<string, Sums>();
  const all: Sums[] = [];
  const sumsOf = ({ name, home }: Frame): Sums => {
    const namesake = byName.get(name);
    for (let sums = namesake; sums; sums = sums.namesake) if (sums.home === home) return sums;
    const [self, inclusive] = [events.map(() => 0), events.map(() => 0)];
    const sums: Sums = { name, home, self, inclusive, inlinedIn: undefined, weight: -1, seen: -1, namesake };
    byName.set(name, sums);
    all.push(sums);
    return sums;
  };
  /** The function of each frame of each location in turn, and where each location's begin. */
  const functions: Sums[] = [];
  const firsts = new Int32Array(locations.length).fill(-1);
  const firstOf = (index: number): number => {
    if (firsts[index] === -1) {
      firsts[index] = functions.length;
      for (const frame of (locations[index] as Location).frames) functions.push(sumsOf(frame));
    }
    return firsts[index] as number;
  };
  /** Adds to the functions of a location, but for those that this turn or that of the callers has added to. */
  const include = (index: number, values: readonly number[], turn: number, callersTurn: number): void => {
    const first = firstOf(index);
    for (let depth = (locations[index] as Location).frames.length - 1; depth >= 0; depth--) {
      const sums = functions[first + depth] as Sums;
      if (sums.seen === turn || sums.seen === callersTurn) continue;
      addTo(sums.inclusive, values);
      sums.seen = turn;
    }
  };
  let turn = 0;
  for (const { callers, samples: called } of byCallers(samples)) {
    const callersTurn = turn++;
    const totals = totalsOf({ events, samples: called });
    for (const caller of callers) include(caller, totals, callersTurn, callersTurn);
    for (const { location, values } of called) {
      include(location, values, turn++, callersTurn);
      const { frames } = locations[location] as Location;
      const own = functions[firstOf(location)] as Sums;
      addTo(own.self, values);
      const weight = frames.length > 1 ? (values[0] as number) : Number.POSITIVE_INFINITY;
      if (weight <= own.weight) continue;
      own.weight = weight;
      own.inlinedIn = frames.length > 1 ? frames.at(-1)?.name : undefined;
    }
  }
  return all
    .sort((a, b) => (b.self[0] as number) - (a.self[0] as number) || (a.name < b.name ? -1 : 1))
    .map(({ name, home, self, inclusive, inlinedIn }) => ({ name, home, self, inclusive, inlinedIn }));
}

/** The lines of the functions of some names, in the order of the source: one pass serves them all. */
export function linesOf(
  { events, locations, samples }: Profile,
  names: ReadonlySet<string>,
): (name: string, home?: string) => LineCounts[] {
  const found = new Map<string, [Frame, readonly number[]][]>(Array.from(names, (name) => [name, []]));
  for (const { location, values } of samples) {
    const frame = locations[location]?.frames[0] as Frame;
    if (frame.line > 0) found.get(frame.name)?.push([frame, values]);
  }
  return (name, home) => {
    const lines = new Map<string, LineCounts & { values: number[] }>();
    for (const [{ file, line, home: its }, values] of found.get(name) ?? []) {
      if (home !== undefined && its !== home) continue;
      const counts = lines.get(`${line} ${file}`) ?? { file, line, values: events.map(() => 0) };
      lines.set(`${line} ${file}`, counts);
      addTo(counts.values, values);
    }
    return [...lines.values()].sort((a, b) =>
      a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1,
    );
  };
}
