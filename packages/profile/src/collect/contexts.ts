import { PairIndex } from "./pair-index.ts";
import type { Places } from "./places.ts";

/** The context of code that nothing called. */
export const ROOT = 0;

/** In place of a call site: the same frame, once it has run a function that counting is confined to. */
const ENTERED = -1;

/**
 * pprof spells out every stack, so recursion would make a file grow with the square of its depth, or double at each
 * level. Past these limits a function that is on the stack already is not put there again, which changes no
 * function's own or inclusive count.
 */
const RECURSION_LIMITS = { depth: 256, contexts: 20_000 } as const;

/** The tree of all the chains of calls that have occurred. Each context is its caller's, and one call site more. */
export class Contexts {
  /** Whether some recursion went past the limits. */
  folded = false;
  private readonly nodes = new PairIndex();
  /** The function of each context's call site. */
  private readonly functions: number[] = [];
  private readonly recursive = new Map<number, Map<number, number>>();
  private recursiveCount = 0;

  constructor(private readonly places: Places) {
    this.child(ROOT, ENTERED - 1, -1);
  }

  get size(): number {
    return this.nodes.size;
  }

  /** The context of what is called from a place. */
  callee(context: number, site: number): number {
    const caller = this.places.functionOf(site);
    let [depth, recurs] = [0, false];
    for (let at = context; at !== ROOT; at = this.parentOf(at), depth++)
      recurs ||= this.functions[at] === caller;
    if (!recurs) return this.child(context, site, caller);
    // Recursive calls are told apart by function alone, or two calls in one would double the contexts at each level.
    const known = this.recursive.get(context) ?? new Map<number, number>();
    if (
      !known.has(caller) &&
      depth < RECURSION_LIMITS.depth &&
      this.recursiveCount < RECURSION_LIMITS.contexts
    ) {
      this.recursiveCount++;
      this.recursive.set(context, known.set(caller, this.child(context, caller, caller)));
    }
    this.folded ||= !known.has(caller);
    return known.get(caller) ?? context;
  }

  /** The same context, marked as inside the functions that counting is confined to, as all its callees are. */
  enter(context: number): number {
    for (let at = context; at !== ROOT; at = this.parentOf(at)) if (this.isEntry(at)) return context;
    return this.child(context, ENTERED, -1);
  }

  /** A parent has a lower number than its children. */
  parentOf(context: number): number {
    return this.nodes.firstOf(context);
  }

  /** The place of the call; nothing for the root, or for what {@link enter} made. */
  siteOf(context: number): number | undefined {
    const site = this.nodes.secondOf(context);
    return site < 0 ? undefined : site;
  }

  isEntry(context: number): boolean {
    return this.nodes.secondOf(context) === ENTERED;
  }

  private child(context: number, site: number, caller: number): number {
    const child = this.nodes.of(context, site);
    this.functions[child] = caller;
    return child;
  }
}
