import { PairIndex } from "./pair-index.ts";
import type { Places } from "./places.ts";

/** The context of code that nothing called. */
export const ROOT = 0;

/** In place of a call site: the same frame, once it has run a function that counting is confined to. */
const ENTERED = -1;
/** Likewise, less the number of a tail call. Its place may turn out to be in such a function, inlined. */
const JUMPED = -3;
/** How many in a row are told apart. The chains of an interpreter that is made of them are without number. */
const MOST_JUMPS = 3;

/**
 * pprof spells out every stack, so recursion would make a file grow with the square of its depth, or double at each
 * level. Past these limits a call that is on the stack already is not put there again, which changes no
 * function's own or inclusive count.
 */
const RECURSION_LIMITS = { depth: 256, contexts: 20_000 } as const;

/** The tree of all the chains of calls that have occurred. Each context is its caller's, and one call site more. */
export class Contexts {
  /** Whether some recursion went past the limits. */
  folded = false;
  private readonly nodes = new PairIndex();
  private readonly recursive = new Map<number, Map<number, number>>();
  private recursiveCount = 0;
  /** Of the place of a tail call, and the function that it goes to. */
  private readonly jumps = new PairIndex();

  /** Without `keepsStacks`, one context serves for all that is inside the functions that counting is confined to. */
  constructor(
    private readonly places: Places,
    private readonly keepsStacks: boolean,
  ) {
    this.nodes.of(ROOT, ENTERED - 1);
  }

  get size(): number {
    return this.nodes.size;
  }

  /** The context of what is called from a place. */
  callee(context: number, site: number): number {
    const { nodes } = this;
    if (!this.keepsStacks && nodes.secondOf(context) === ENTERED) return context;
    let [depth, recurs] = [0, false];
    for (let at = context; at !== ROOT; at = nodes.firstOf(at), depth++)
      recurs ||= nodes.secondOf(at) === site;
    // Each place is on the stack once at least, since it may turn out to be in an inlined function.
    if (!recurs) return nodes.of(context, site);
    // After that it is told by its function alone, or two calls in one would double the contexts at each level.
    const caller = this.places.functionOf(site);
    const known = this.recursive.get(context) ?? new Map<number, number>();
    if (
      !known.has(caller) &&
      depth < RECURSION_LIMITS.depth &&
      this.recursiveCount < RECURSION_LIMITS.contexts
    ) {
      this.recursiveCount++;
      this.recursive.set(context, known.set(caller, nodes.of(context, caller)));
    }
    this.folded ||= !known.has(caller);
    return known.get(caller) ?? context;
  }

  /** The same context, marked as inside the functions that counting is confined to, as all its callees are. */
  enter(context: number): number {
    if (!this.keepsStacks) return this.nodes.of(ROOT, ENTERED);
    for (let at = context; at !== ROOT; at = this.parentOf(at))
      if (this.nodes.secondOf(at) === ENTERED) return context;
    return this.nodes.of(context, ENTERED);
  }

  /** Numbers a tail call for {@link jump}. Each target has a context of its own, in which the next one's code is new. */
  tailCall(site: number, target: number): number {
    return this.jumps.of(site, this.places.functionOf(target));
  }

  /** The same context, once its function has made a tail call. */
  jump(context: number, tailCall: number): number {
    const isInside = this.nodes.secondOf(context) === ENTERED;
    return isInside || this.takesNoMoreJumps(context) ? context : this.nodes.of(context, JUMPED - tailCall);
  }

  takesNoMoreJumps(context: number): boolean {
    let jumps = 0;
    for (let at = context; this.nodes.secondOf(at) <= JUMPED; at = this.parentOf(at)) jumps++;
    return jumps >= MOST_JUMPS;
  }

  /** A parent has a lower number than its children. */
  parentOf(context: number): number {
    return this.nodes.firstOf(context);
  }

  /** The place of the call; nothing for the root, or for what {@link enter} and {@link jump} made. */
  siteOf(context: number): number | undefined {
    const site = this.nodes.secondOf(context);
    return site < 0 ? undefined : site;
  }

  /** The place of the tail call, for what {@link jump} made. */
  jumpOf(context: number): number | undefined {
    const mark = this.nodes.secondOf(context);
    return mark <= JUMPED ? this.jumps.firstOf(JUMPED - mark) : undefined;
  }
}
