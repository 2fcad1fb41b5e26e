enum Chunk {
  PAGES = 512,
}

/** Neighbours that all have one state. The end is not among them. */
export type Run = readonly [first: number, end: number, state: number];

/**
 * A byte for each page of an address space, at first 0. A mapping can be terabytes long, so only the chunks in which
 * pages may differ are spelled out, and nothing costs in proportion to the length of a range.
 */
export class PageMap {
  private readonly chunks = new Map<number, Uint8Array>();
  /** The other chunks: from each of these, in ascending order, up to the next, all pages have that state. */
  private stretches: { readonly from: number; readonly state: number }[] = [{ from: 0, state: 0 }];

  get(page: number): number {
    const number = Math.floor(page / Chunk.PAGES);
    return this.chunks.get(number)?.[page & (Chunk.PAGES - 1)] ?? this.stateOfChunk(number);
  }

  set(page: number, state: number): void {
    this.spell(Math.floor(page / Chunk.PAGES))[page & (Chunk.PAGES - 1)] = state;
  }

  /** Gives a range new states. `changed` hears of each page that changes in a chunk that is spelled out. */
  update(
    first: number,
    end: number,
    next: (state: number) => number,
    changed?: (page: number, before: number, after: number) => void,
  ): void {
    if (first >= end) return;
    for (const edge of [first, end]) if (edge % Chunk.PAGES !== 0) this.spell(Math.floor(edge / Chunk.PAGES));
    for (const number of this.spelled(first, end)) {
      const chunk = this.spell(number);
      const base = number * Chunk.PAGES;
      const [from, to] = [Math.max(0, first - base), Math.min(Chunk.PAGES, end - base)];
      for (let at = from; at < to; at++) {
        const before = chunk[at] as number;
        const after = next(before);
        chunk[at] = after;
        if (after !== before) changed?.(base + at, before, after);
      }
      if (to - from < Chunk.PAGES) continue;
      // A chunk that says no more than its stretch would only slow down later updates.
      const usual = next(this.stateOfChunk(number));
      if (chunk.every((state) => state === usual)) this.chunks.delete(number);
    }
    this.updateStretches(Math.ceil(first / Chunk.PAGES), Math.floor(end / Chunk.PAGES), next);
  }

  /** The states of a range, in order. */
  runs(first: number, end: number): Run[] {
    const runs: [number, number, number][] = [];
    let page = first;
    const extend = (to: number, state: number): void => {
      const last = runs.at(-1);
      if (last?.[2] === state) last[1] = to;
      else runs.push([page, to, state]);
      page = to;
    };
    const followStretches = (to: number): void => {
      for (let at = this.stretchAt(Math.floor(page / Chunk.PAGES)); page < to; at++) {
        const limit = (this.stretches[at + 1]?.from ?? Infinity) * Chunk.PAGES;
        extend(Math.min(to, limit), this.stretches[at]?.state ?? 0);
      }
    };
    for (const number of this.spelled(first, end).sort((a, b) => a - b)) {
      followStretches(number * Chunk.PAGES);
      while (page < Math.min(end, (number + 1) * Chunk.PAGES)) extend(page + 1, this.get(page));
    }
    followStretches(end);
    return runs;
  }

  /** A copy with new states. */
  map(next: (state: number) => number): PageMap {
    const copy = new PageMap();
    copy.stretches = this.stretches.map(({ from, state }) => ({ from, state: next(state) }));
    for (const [number, chunk] of this.chunks) copy.chunks.set(number, chunk.map(next));
    return copy;
  }

  private spell(number: number): Uint8Array {
    let chunk = this.chunks.get(number);
    if (!chunk) {
      chunk = new Uint8Array(Chunk.PAGES).fill(this.stateOfChunk(number));
      this.chunks.set(number, chunk);
    }
    return chunk;
  }

  /** The chunks that are spelled out and have pages of a range. It looks through whichever are fewer. */
  private spelled(first: number, end: number): number[] {
    const [low, high] = [Math.floor(first / Chunk.PAGES), Math.ceil(end / Chunk.PAGES)];
    if (high - low >= this.chunks.size) return [...this.chunks.keys()].filter((n) => low <= n && n < high);
    const numbers: number[] = [];
    for (let number = low; number < high; number++) if (this.chunks.has(number)) numbers.push(number);
    return numbers;
  }

  private stateOfChunk(number: number): number {
    return this.stretches[this.stretchAt(number)]?.state ?? 0;
  }

  /** Which stretch has a chunk. It is -1 below the first, where the kernel's addresses are. */
  private stretchAt(number: number): number {
    let low = 0;
    for (let high = this.stretches.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((this.stretches[middle]?.from ?? 0) <= number) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  private updateStretches(low: number, high: number, next: (state: number) => number): void {
    if (low >= high) return;
    const { stretches } = this;
    const [start, stop] = [this.stretchAt(low - 1) + 1, this.stretchAt(high) + 1];
    const inner = stretches.slice(start, stop).filter(({ from }) => low < from && from < high);
    const pieces = [{ from: low, state: this.stateOfChunk(low) }, ...inner]
      .map(({ from, state }) => ({ from, state: next(state) }))
      .concat({ from: high, state: this.stateOfChunk(high) })
      .filter(({ state }, n, all) => state !== (all[n - 1] ?? stretches[start - 1])?.state);
    this.stretches = stretches.slice(0, start).concat(pieces, stretches.slice(stop));
  }
}
