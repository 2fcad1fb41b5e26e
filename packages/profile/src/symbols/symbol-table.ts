/** A named stretch of code. */
export interface CodeSymbol {
  readonly start: number;
  readonly end: number;
  readonly name: string;
}

/** The digits of the address with which each entry begins. */
export const ADDRESS_DIGITS = 16;

export const startOf = (entry = ""): number => Number.parseInt(entry.slice(0, ADDRESS_DIGITS), 16);

/**
 * Finds the symbol that an address lies in. A library has thousands of which a run uses few, so all but their
 * addresses stay text until they are asked for.
 */
export class SymbolTable {
  private readonly entries: readonly string[];
  private readonly starts: Float64Array;
  /** By how many entries start at or below them. They are null where there is none. */
  private readonly symbols: (CodeSymbol | null | undefined)[];
  /** The last answer, which holds from `from` up to `to`. */
  private recent: CodeSymbol | undefined = undefined;
  private from = 0;
  private to = 0;

  /**
   * `read` is given the entries by address, and the last of those that start at or below some address. Those of one
   * address keep their order.
   */
  constructor(
    entries: readonly string[],
    private readonly read: (entries: readonly string[], last: number) => CodeSymbol | undefined,
  ) {
    const starts = entries.map((entry) => startOf(entry));
    const order = starts.map((_, at) => at).sort((a, b) => (starts[a] as number) - (starts[b] as number));
    this.entries = order.map((at) => entries[at] as string);
    this.starts = new Float64Array(starts).sort();
    this.symbols = Array(entries.length + 1).fill(null, 0, 1);
  }

  at(address: number): CodeSymbol | undefined {
    if (address < this.from || address >= this.to) this.seek(address);
    return this.recent && address < this.recent.end ? this.recent : undefined;
  }

  private seek(address: number): void {
    const { entries, starts, symbols } = this;
    let low = 0;
    for (let high = entries.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((starts[middle] as number) <= address) low = middle + 1;
      else high = middle;
    }
    if (symbols[low] === undefined) symbols[low] = this.read(entries, low - 1) ?? null;
    this.recent = symbols[low] ?? undefined;
    this.from = low > 0 ? (starts[low - 1] as number) : 0;
    this.to = low < starts.length ? (starts[low] as number) : Number.POSITIVE_INFINITY;
  }
}
