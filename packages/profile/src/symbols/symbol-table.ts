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
 * Finds the symbol that an address lies in. A library has thousands of which a run uses few, so the entries stay text
 * until they are asked for.
 */
export class SymbolTable {
  private readonly symbols = new Map<number, CodeSymbol | undefined>();
  /** The last answer, which holds from `from` up to `to`. */
  private recent: CodeSymbol | undefined = undefined;
  private from = 0;
  private to = 0;

  /** `read` is given the sorted entries, and the last of those that start at or below some address. */
  constructor(
    private readonly entries: string[],
    private readonly read: (entries: readonly string[], last: number) => CodeSymbol | undefined,
  ) {
    entries.sort();
  }

  at(address: number): CodeSymbol | undefined {
    if (address < this.from || address >= this.to) this.seek(address);
    return this.recent && address < this.recent.end ? this.recent : undefined;
  }

  private seek(address: number): void {
    const { entries, symbols } = this;
    const digits = `${address.toString(16).padStart(ADDRESS_DIGITS, "0")}~`;
    let low = 0;
    for (let high = entries.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((entries[middle] as string) < digits) low = middle + 1;
      else high = middle;
    }
    if (low > 0 && !symbols.has(low)) symbols.set(low, this.read(entries, low - 1));
    this.recent = symbols.get(low);
    this.from = low > 0 ? startOf(entries[low - 1]) : 0;
    this.to = low < entries.length ? startOf(entries[low]) : Number.POSITIVE_INFINITY;
  }
}
