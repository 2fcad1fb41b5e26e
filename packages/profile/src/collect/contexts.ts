import { PairIndex } from "./pair-index.ts";
import type { Places } from "./places.ts";

/** The context of code that nothing called. */
export const ROOT = 0;

/** In place of a call site: the same frame, once it has run a function that counting is confined to. */
const ENTERED = -1;
/** Likewise, less the place of a tail call. That place may turn out to be in such a function, inlined. */
const JUMPED = -3;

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
    return this.keepsStacks ? this.marked(context, ENTERED) : this.nodes.of(ROOT, ENTERED);
  }

  /** The same context, once its function has made a tail call from a place. */
  jump(context: number, site: number): number {
    return this.marked(context, JUMPED - site);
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
    return mark <= JUMPED ? JUMPED - mark : undefined;
  }

  /** A mark adds nothing where it has been made already, or where counting has begun. */
  private marked(context: number, mark: number): number {
    for (let at = context; at !== ROOT; at = this.parentOf(at))
      if (this.nodes.secondOf(at) === mark || this.nodes.secondOf(at) === ENTERED) return context;
    return this.nodes.of(context, mark);
  }
}
