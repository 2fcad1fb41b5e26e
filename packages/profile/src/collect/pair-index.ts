/** What is kept of each first half's table. */
enum Table {
  START,
  /** Its length is 2 to this power; 0 until it has a pair. */
  BITS,
  PAIRS,
  FIELDS = 4,
}

const LEAST_BITS = 2;

/**
 * Numbers pairs of 32-bit integers from 0, as they first occur. A Map would take ten times the time, and the memory.
 * First halves are themselves numbers from 0, and come in runs. So each has a hash table of its own, which stays in the
 * host's cache for the run, where one table of millions would miss it at every look.
 */
export class PairIndex {
  size = 0;
  /** By number: the two halves. */
  private pairs = new Int32Array(64);
  /** By first half. */
  private tables = new Int32Array(Table.FIELDS);
  /** All the tables. An entry is 1 more than a pair's number, so that 0 is a free one. */
  private entries = new Int32Array(64);
  private entriesTaken = 0;
  /** 1 more than the greatest first half. */
  private firsts = 0;
  private last = 0;
  /** By bits: where the tables begin that were outgrown. */
  private readonly spare: number[][] = [];

  of(first: number, second: number): number {
    // Pairs tend to come again in the order in which they first came, and those are neighbours in memory.
    const { last, pairs } = this;
    if (last + 1 < this.size && pairs[2 * last + 3] === second && pairs[2 * last + 2] === first)
      return ++this.last;
    this.last = this.look(first, second);
    return this.last;
  }

  private look(first: number, second: number): number {
    const table = first * Table.FIELDS;
    if (table >= this.tables.length || this.tables[table + Table.BITS] === 0) {
      this.tables = withRoom(this.tables, table + Table.FIELDS);
      this.firsts = Math.max(this.firsts, first + 1);
      this.renew(table, LEAST_BITS);
    }
    const at = this.find(table, second);
    const number = this.entries[at] as number;
    return number > 0 ? number - 1 : this.add(first, second, at);
  }

  firstOf(number: number): number {
    return this.pairs[2 * number] as number;
  }

  secondOf(number: number): number {
    return this.pairs[2 * number + 1] as number;
  }

  /** All the numbers, in the order of their first halves and then their own. */
  byFirst(): Int32Array {
    const { tables, size } = this;
    const next = new Int32Array(this.firsts);
    for (let first = 1; first < next.length; first++)
      next[first] =
        (next[first - 1] as number) + (tables[(first - 1) * Table.FIELDS + Table.PAIRS] as number);
    const numbers = new Int32Array(size);
    for (let number = 0; number < size; number++) numbers[(next[this.firstOf(number)] as number)++] = number;
    return numbers;
  }

  /** Where the second half is in a table, or would go. */
  private find(table: number, second: number): number {
    const { entries, pairs, tables } = this;
    const start = tables[table + Table.START] as number;
    const bits = tables[table + Table.BITS] as number;
    for (let at = Math.imul(second, 0x9e3779b1) >>> (32 - bits); ; at = (at + 1) & ((1 << bits) - 1)) {
      const entry = entries[start + at] as number;
      if (entry === 0 || pairs[2 * entry - 1] === second) return start + at;
    }
  }

  private add(first: number, second: number, at: number): number {
    const table = first * Table.FIELDS;
    if (2 * this.size === this.pairs.length) this.pairs = withRoom(this.pairs, 2 * this.size + 2);
    this.pairs[2 * this.size] = first;
    this.pairs[2 * this.size + 1] = second;
    this.entries[at] = ++this.size;
    const bits = this.tables[table + Table.BITS] as number;
    if (2 * ++(this.tables[table + Table.PAIRS] as number) > 1 << bits) this.grow(table, bits);
    return this.size - 1;
  }

  private grow(table: number, bits: number): void {
    const start = this.tables[table + Table.START] as number;
    this.renew(table, bits + 1);
    const { entries } = this;
    for (let at = start; at < start + (1 << bits); at++) {
      const entry = entries[at] as number;
      if (entry > 0) entries[this.find(table, this.secondOf(entry - 1))] = entry;
      entries[at] = 0;
    }
    this.spare[bits] ??= [];
    this.spare[bits].push(start);
  }

  /** Gives a table free entries. */
  private renew(table: number, bits: number): void {
    const spare = this.spare[bits]?.pop();
    this.tables[table + Table.START] = spare ?? this.entriesTaken;
    this.tables[table + Table.BITS] = bits;
    if (spare !== undefined) return;
    this.entriesTaken += 1 << bits;
    this.entries = withRoom(this.entries, this.entriesTaken);
  }
}

/** Pages that are never touched cost nothing, while each copy touches fresh ones. Past this length it only doubles. */
const GROWTH = { factor: 8, upTo: 2 ** 24 };

/** The array if it is that long, and otherwise a much longer copy. */
export function withRoom<T extends Int32Array | Float64Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const ample = Math.max(2 * array.length, Math.min(GROWTH.factor * array.length, GROWTH.upTo));
  const longer = new (array.constructor as new (length: number) => T)(Math.max(length, ample));
  longer.set(array);
  return longer;
}
