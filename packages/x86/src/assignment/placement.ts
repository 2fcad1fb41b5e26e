import type { HwEvent } from "../driver/hw-event.ts";
import { ALL_GENERAL, type CounterSet, lowest, sizeOf } from "../spec/counter-set.ts";

// Loops that run at every tick are indexed, here and in the core: most commands end before V8 has optimised them,
// and until then for-of is several times slower. So is each load of a field, which is why these read each only once.

/** Gives every event its remembered counter as its `candidate`, if each has one in its set and no two collide. */
export function keepCounters(events: readonly HwEvent[]): boolean {
  let used = 0;
  // The newest is the likeliest to have none.
  for (let i = events.length - 1; i >= 0; i--) {
    const hw = events[i] as HwEvent;
    const { counter } = hw;
    if (counter < 0 || !(hw.set & (1 << counter))) return false;
    const taken = (hw.pair ? 3 : 1) << counter;
    if (used & taken) return false;
    used |= taken;
    hw.candidate = counter;
  }
  return true;
}

/**
 * Places events by rising weight, each on a fixed counter if it can and else on the lowest general one. Like
 * Linux it never backtracks, so it can fail where a solution exists. Returns the event that found no place;
 * those placed before it have their `candidate`, and the rest have -1.
 */
export function placeAfresh(events: readonly HwEvent[], mostGeneral: number): HwEvent | undefined {
  const { length } = events;
  let weights = 0;
  for (let i = 0; i < length; i++) {
    const hw = events[i] as HwEvent;
    const { set } = hw;
    if (set !== hw.weighed) {
      hw.weighed = set;
      hw.weight = sizeOf(set);
    }
    hw.candidate = -1;
    weights |= 1 << hw.weight;
  }
  let used = 0;
  let general = 0;
  for (; weights !== 0; weights &= weights - 1) {
    const weight = lowest(weights);
    for (let i = 0; i < length; i++) {
      const hw = events[i] as HwEvent;
      if (hw.weight !== weight) continue;
      const { set, pair } = hw;
      const free = set & ~(pair ? used | (used >> 1) : used);
      const special = free & ~ALL_GENERAL;
      if (free === 0 || (special === 0 && ++general > mostGeneral)) return hw;
      const counter = lowest(special || free);
      hw.candidate = counter;
      used |= (pair ? 3 : 1) << counter;
    }
  }
  return undefined;
}

/**
 * Whether {@link placeAfresh} finds a placement for any of these events whenever there is one. It does if, of two
 * events that want the same counter, the one placed first has no choice that the other lacks.
 */
export function missesNoPlacement(events: readonly HwEvent[]): boolean {
  if (events.some(({ pair }) => pair)) return false;
  const sets = [...new Set(events.map(({ allowed }) => allowed))];
  const goesFirst = (a: CounterSet, b: CounterSet): boolean =>
    (a & ALL_GENERAL & ~b) === 0 && sizeOf(a) < sizeOf(b);
  const agree = (a: CounterSet, b: CounterSet): boolean =>
    (a & b) === 0 || ((a ^ b) & ALL_GENERAL) === 0 || goesFirst(a, b) || goesFirst(b, a);
  return sets.every((a) => sizeOf(a & ~ALL_GENERAL) <= 1 && sets.every((b) => agree(a, b)));
}
