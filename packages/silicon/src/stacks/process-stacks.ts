import type { BlockTable } from "../stream/blocks.ts";
import { Frames } from "./frames.ts";

/** Go copies a stack to make it grow or shrink. Each is a multiple of this size, and is aligned to it. */
const STACK_ALIGNMENT = 2048;
/** How many frames a scheduler may have put on top of a coroutine that it has given up. */
const SCHEDULER_FRAMES = 64;
/** Keeps the search for a moved stack from growing with the number of coroutines. */
const MOST_SEARCHED = 8192;

/** Beyond every address. It is added to the slot of a parked stack when another is parked there. */
const DISPLACED = 2 ** 48;

/** Two calls that are further apart are taken to be in two functions. */
const FUNCTION_BYTES = 16_384;

/** Where a thread goes on: the address, and the slot from which a return would have taken it. */
export interface Landing {
  readonly address: number;
  readonly slot: number;
}

/** One frame of a stack. */
type Found = readonly [frames: Frames, at: number];

/** The stacks of one process. A coroutine that one thread leaves can be taken up by any other. */
export class ProcessStacks {
  /** Whether a stack has been moved that could not be told from others. */
  lostOne = false;
  readonly threads = new Set<{ readonly held: Frames }>();
  /** The stacks that no thread is on, by each of their {@link Frames.entrances}. */
  private readonly parked = new Map<number, Frames>();

  constructor(private readonly table: BlockTable) {}

  /** The parked stacks of the child of a fork, which has a table of its own. */
  fork(table: BlockTable): ProcessStacks {
    const child = new ProcessStacks(table);
    const copies = new Map([...new Set(this.parked.values())].map((frames) => [frames, frames.copy()]));
    for (const [slot, frames] of this.parked) child.parked.set(slot, copies.get(frames) as Frames);
    return child;
  }

  isParkedAt(slot: number): boolean {
    return this.parked.has(slot);
  }

  park(frames: Frames): void {
    for (const entrance of frames.entrances()) {
      // That one may have been moved away, and still be wanted.
      const displaced = this.parked.get(entrance);
      if (displaced && displaced !== frames) this.parked.set(entrance + DISPLACED, displaced);
      this.parked.set(entrance, frames);
    }
  }

  unpark(frames: Frames): Frames {
    for (const entrance of frames.entrances()) {
      const key = this.parked.get(entrance) === frames ? entrance : entrance + DISPLACED;
      if (this.parked.get(key) === frames) this.parked.delete(key);
    }
    return frames;
  }

  /** The stack that a thread has landed on, at the address after some call, when it is not where `own` was. */
  resume(own: Frames, landing: Landing): Frames | undefined {
    const { slot } = landing;
    const parked = this.parkedAt(slot);
    if (parked && this.fits(parked, landing)) return this.take(parked, slot);
    const others = Array.from(this.threads, ({ held }) => held).filter((frames) => frames !== own);
    const held = others.flatMap((frames) => this.fitting(frames, landing));
    const unmoved = held.find(([frames, at]) => frames.slots[at] === slot);
    if (unmoved) return this.takeFromThread(unmoved, slot);
    const mine = this.fitting(own, landing);
    // longjmp goes to where setjmp was called, which is another call of the same function.
    const isPlainReturn = own.depth === 0 || own.slots[own.depth] === slot;
    if (parked && mine.length === 0 && !isPlainReturn && this.isInCaller(parked, landing))
      return this.take(parked, slot);
    const { found, isAll } = this.parkedFitting(landing);
    const [first, ...rest] = [...mine, ...held, ...found];
    if (!first) return undefined;
    // A stack that has been moved is known only by its frames. Those with the same callers are as good as it.
    if (!(isAll || first[0] === own) || !rest.every((other) => this.haveSameCallers(first, other))) {
      this.lostOne = true;
      return new Frames();
    }
    if (rest.length > 0) return first[0].copy(first[1]).returnFrom(first[1], slot);
    return held.length > 0 ? this.takeFromThread(first, slot) : this.take(first, slot);
  }

  private parkedFitting(landing: Landing): { found: Found[]; isAll: boolean } {
    const found: Found[] = [];
    let left = MOST_SEARCHED;
    for (const entrance of this.parked.keys()) {
      if (--left < 0) break;
      const parked = (entrance - landing.slot) % STACK_ALIGNMENT === 0 && this.parkedAt(entrance);
      if (parked && this.fits(parked, landing)) found.push(parked);
    }
    return { found, isAll: left >= 0 };
  }

  private take([frames, at]: Found, slot: number): Frames {
    return this.unpark(frames).returnFrom(at, slot);
  }

  /** That thread is still in its scheduler. It keeps the frames as its callers, but must not park them later as if they were fresh. */
  private takeFromThread([frames, at]: Found, slot: number): Frames {
    const taken = frames.copy(at).returnFrom(at, slot);
    frames.slots.fill(Number.NaN, 1, at + 1);
    return taken;
  }

  private parkedAt(key: number): Found | undefined {
    const frames = this.parked.get(key);
    return frames && [frames, frames.slots.lastIndexOf(key % DISPLACED, frames.depth)];
  }

  /** The innermost frame that fits, if one does. */
  private fitting(frames: Frames, landing: Landing): Found[] {
    for (let at = frames.depth; at > Math.max(0, frames.depth - SCHEDULER_FRAMES); at--)
      if (this.fits([frames, at], landing)) return [[frames, at]];
    return [];
  }

  /** Whether a return from this frame would land there, be its stack moved or not. */
  private fits([frames, at]: Found, { address, slot }: Landing): boolean {
    return (
      ((frames.slots[at] as number) - slot) % STACK_ALIGNMENT === 0 &&
      this.returnAddress(frames, at) === address
    );
  }

  /** Whether a landing seems to be in the function that made a frame. */
  isInCaller([frames, at]: Found, { address }: Landing): boolean {
    return Math.abs(this.returnAddress(frames, at) - address) < FUNCTION_BYTES;
  }

  private haveSameCallers([one, depth]: Found, [other, at]: Found): boolean {
    if (at !== depth) return false;
    for (let n = 1; n < depth; n++)
      if (this.returnAddress(one, n) !== this.returnAddress(other, n)) return false;
    return true;
  }

  returnAddress(frames: Frames, at: number): number {
    return this.table.end((frames.sites[at] as number) >> 1);
  }
}
