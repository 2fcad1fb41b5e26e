import type { Location, Profile, Sample } from "../profile.ts";
import { isCalled } from "../symbols/names.ts";
import { Chains, CUT, inclusiveShares } from "./chains.ts";
import { Charges } from "./charges.ts";
import { type Contexts, ROOT } from "./contexts.ts";
import type { Amounts, Ledger } from "./ledger.ts";

export interface Located {
  readonly locations: readonly Location[];
  /** By place. */
  readonly locationOf: Int32Array;
}

export interface Selection {
  readonly events: number;
  readonly stacks: boolean;
  readonly only: readonly string[];
  /** pprof spells out every stack. This is how many frames they may have in all. */
  readonly mostFrames: number;
}

export interface Sampled extends Pick<Profile, "locations" | "samples"> {
  /** Below a call that has less than this share of every event, the stacks are cut short. 0 if they are all whole. */
  readonly rare: number;
  /** Whether an inlined function of `only` ran where a tail call from it would not be seen. */
  readonly mayMissTailCalls: boolean;
}

/** The shares under which a call counts as rare, to be tried in turn until the stacks fit. */
const RARE = [0, 1e-5, 1e-4, 1e-3, 1e-2, 1];
/** Besides its callers, a sample takes as much room as so many frames. */
const SAMPLE_FRAMES = 16;

/** Merges what was charged to places into one sample for each stack of lines, keeping only what was asked for. */
export function samplesOf(
  ledger: Ledger,
  contexts: Contexts,
  located: Located,
  selection: Selection,
): Sampled {
  const { events, stacks, only, mostFrames } = selection;
  const all = ledger.amounts(located.locationOf);
  let mayMissTailCalls = false;
  const onInlined = (context: number): void => {
    mayMissTailCalls ||= contexts.takesNoMoreJumps(context);
  };
  const amounts = only.length > 0 ? confined(all, contexts, located, only, onInlined) : all;
  const cut = located.locations.length;
  let shares: Float64Array | undefined;
  const callerOf = (context: number, rare: number): number | undefined => {
    const site = contexts.siteOf(context);
    if (!stacks || site === undefined) return undefined;
    return (shares?.[contexts.parentOf(context)] ?? 1) < rare ? cut : located.locationOf[site];
  };
  for (let attempt = 0; ; attempt++) {
    const rare = RARE[attempt] as number;
    const chains = new Chains(contexts, (context) => callerOf(context, rare), cut);
    const merged = new Charges(events);
    let room = stacks && attempt + 1 < RARE.length ? mostFrames : Number.POSITIVE_INFINITY;
    amounts((context, location, event, amount) => {
      if (room < 0) return;
      const { size } = merged;
      merged.add(chains.of(context), location, event, amount);
      if (merged.size > size) room -= chains.depthOf(chains.of(context)) + SAMPLE_FRAMES;
    });
    if (room >= 0)
      return { ...spelledOut(merged, chains, [...located.locations, CUT]), rare, mayMissTailCalls };
    shares ??= inclusiveShares(contexts, events, amounts);
  }
}

/** An inlined function has no symbol, and a JIT's has none until the end, so only now can `only` be applied in full. */
function confined(
  amounts: Amounts,
  contexts: Contexts,
  { locations, locationOf }: Located,
  only: readonly string[],
  onInlined: (context: number) => void,
): Amounts {
  const isWanted = locations.map(({ frames }) =>
    only.some((wanted) => frames.some(({ name }) => isCalled(name, wanted))),
  );
  const inside = [false];
  for (let context = ROOT + 1; context < contexts.size; context++) {
    const site = contexts.siteOf(context) ?? contexts.jumpOf(context);
    inside[context] =
      inside[contexts.parentOf(context)] ||
      site === undefined ||
      isWanted[locationOf[site] as number] === true;
  }
  return (visit) =>
    amounts((context, location, event, amount) => {
      if (!inside[context] && !isWanted[location]) return;
      if (!inside[context]) onInlined(context);
      visit(context, location, event, amount);
    });
}

function spelledOut(
  merged: Charges,
  chains: Chains,
  locations: readonly Location[],
): Pick<Profile, "locations" | "samples"> {
  const used: Location[] = [];
  const indexes = new Int32Array(locations.length).fill(-1);
  const indexOf = (location: number): number => {
    if (indexes[location] === -1) indexes[location] = used.push(locations[location] as Location) - 1;
    return indexes[location] as number;
  };
  const samples: Sample[] = [];
  /** By chain. A copy of its parent's is far quicker to make than a walk to the root. */
  const callersByChain: (readonly number[] | undefined)[] = Array(chains.size).fill(undefined).with(ROOT, []);
  const callersOf = (chain: number): readonly number[] => {
    const nearest: number[] = [];
    let at = chain;
    for (; !callersByChain[at]; at = chains.parentOf(at)) nearest.push(indexOf(chains.locationOf(at)));
    callersByChain[chain] ??= nearest.concat(callersByChain[at] as readonly number[]);
    return callersByChain[chain];
  };
  merged.forEach((chain, location, amounts) => {
    const values = amounts.map(Math.round);
    if (values.every((value) => value === 0)) return;
    const callers = callersOf(chain);
    samples.push({ location: indexOf(location), callers, values });
  });
  return { locations: used, samples };
}
