import type { Location, Profile, Sample } from "../profile.ts";
import { isCalled } from "../symbols/names.ts";
import { Charges } from "./charges.ts";
import { type Contexts, ROOT } from "./contexts.ts";
import { PairIndex } from "./pair-index.ts";

export interface Located {
  readonly locations: readonly Location[];
  /** By place. */
  readonly locationOf: Int32Array;
}

export interface Selection {
  readonly events: number;
  readonly stacks: boolean;
  readonly only: readonly string[];
}

/** Merges what was charged to places into one sample for each stack of lines, keeping only what was asked for. */
export function samplesOf(
  charges: Charges,
  contexts: Contexts,
  { locations, locationOf }: Located,
  { events, stacks, only }: Selection,
): Pick<Profile, "locations" | "samples"> {
  // An inlined function has no symbol, and a JIT's has none until the end, so only now can these be known.
  const isWanted = locations.map(({ frames }) =>
    only.some((wanted) => frames.some(({ name }) => isCalled(name, wanted))),
  );
  const chains = new PairIndex();
  const chainOf = [chains.of(ROOT, -1)];
  const inside = [only.length === 0];
  for (let context = ROOT + 1; context < contexts.size; context++) {
    const [parent, site] = [contexts.parentOf(context), contexts.siteOf(context)];
    const caller = site === undefined ? undefined : (locationOf[site] as number);
    inside[context] = inside[parent] || caller === undefined || isWanted[caller] === true;
    const chain = chainOf[parent] as number;
    chainOf[context] = stacks && caller !== undefined ? chains.of(chain, caller) : chain;
  }

  const merged = new Charges(events);
  charges.forEach((context, place, amounts) => {
    const location = locationOf[place] as number;
    if (inside[context] || isWanted[location])
      for (let event = 0; event < events; event++)
        merged.add(chainOf[context] as number, location, event, amounts[event] as number);
  });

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
    for (; !callersByChain[at]; at = chains.firstOf(at)) nearest.push(indexOf(chains.secondOf(at)));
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
