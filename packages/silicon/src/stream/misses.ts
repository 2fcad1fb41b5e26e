import { FateBits, Site } from "./accesses.ts";
import { grown } from "./blocks.ts";

/** What {@link Misses} holds for each. */
export enum Miss {
  /** Its block's position in the span and its instruction, placed as in a {@link Site}. */
  SITE,
  FATE,
  /** The line, as the caches know it. */
  LINE,
  /** For data, where the access is in the entries. */
  ENTRY,
  SIZE,
}

/** The accesses of a span that were anything but a first hit in the first level, in order. They are few. */
export class Misses {
  fields = new Int32Array(16 * Miss.SIZE);
  /** How many of the fields are in use. */
  end = 0;
  /** Pairs of a fate and how many have it, once {@link total} has been asked. */
  private fates: number[] | undefined = undefined;

  clear(): void {
    this.end = 0;
    this.fates = undefined;
  }

  add(site: number, fate: number, line: number): void {
    const at = this.extend(Miss.SIZE);
    this.fields[at + Miss.SITE] = site;
    this.fields[at + Miss.FATE] = fate;
    this.fields[at + Miss.LINE] = line;
  }

  append(fields: Int32Array): void {
    const at = this.extend(fields.length);
    this.fields.set(fields, at);
  }

  /** Puts each block's misses of code before those of its data, working backwards. */
  merge(fetches: Misses): void {
    let data = this.extend(fetches.end);
    const { fields } = this;
    const others = fetches.fields;
    for (let code = fetches.end; code > 0; code -= Miss.SIZE) {
      const site = others[code - Miss.SIZE] as number;
      while (data > 0 && (fields[data - Miss.SIZE] as number) >= site)
        for (const stop = data - Miss.SIZE; data > stop; data--)
          fields[data + code - 1] = fields[data - 1] as number;
      for (let n = code - Miss.SIZE; n < code; n++) fields[data + n] = others[n] as number;
    }
  }

  /** The sum of what each adds, by its fate. Call it only once all the models have run. */
  total(amounts: Int32Array): number {
    this.fates ??= countFates(this.fields, this.end);
    const { fates } = this;
    let total = 0;
    for (let at = 0; at < fates.length; at += 2)
      total += (amounts[fates[at] as number] as number) * (fates[at + 1] as number);
    return total;
  }

  /** Where in the fields those of a block begin. */
  first(position: number): number {
    let low = 0;
    for (let high = this.end / Miss.SIZE; low < high; ) {
      const middle = (low + high) >> 1;
      if ((this.fields[middle * Miss.SIZE] as number) >>> Site.POSITION_SHIFT < position) low = middle + 1;
      else high = middle;
    }
    return low * Miss.SIZE;
  }

  /** Takes so many more fields into use, and says where they start. */
  private extend(fields: number): number {
    const start = this.end;
    this.end += fields;
    if (this.end > this.fields.length) this.fields = grown(this.fields, new Int32Array(2 * this.end));
    return start;
  }
}

const countFates = /* @__PURE__ */ (() => {
  const counts = new Int32Array(FateBits.COUNT);
  return (fields: Int32Array, end: number): number[] => {
    const pairs: number[] = [];
    const byFate = counts;
    for (let at = Miss.FATE; at < end; at += Miss.SIZE) {
      const fate = fields[at] as number;
      if ((byFate[fate] as number)++ === 0) pairs.push(fate, 0);
    }
    for (let at = 0; at < pairs.length; at += 2) {
      pairs[at + 1] = byFate[pairs[at] as number] as number;
      byFate[pairs[at] as number] = 0;
    }
    return pairs;
  };
})();
