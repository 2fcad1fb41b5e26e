import { FateBits, firstAccess } from "../stream/accesses.ts";
import { type BlockTable, Line } from "../stream/blocks.ts";
import { Miss, Misses } from "../stream/misses.ts";
import type { Span } from "../stream/span.ts";
import { firstLevel, fixedArray, hashed, LargeCache, outerLevel, Sets, SmallCache } from "./cache.ts";
import { codeLevel } from "./code-level.ts";
import { dataLevel } from "./data-level.ts";
import type { CoreDesign } from "./design.ts";
import { addressOfMiss, touch } from "./faults.ts";

/** The model behind every count of caches, TLBs and page faults. */
export const CACHE_MODEL = "LRU caches and TLBs of the core's own sizes, with 4 KB pages and no prefetching";

/** How many misses go through the second level at a time, before what is left of them goes through the last. */
const CHUNK = 1024;

enum Settled {
  /** The low bits of a page, by which a core remembers that it cannot fault. */
  MASK = 0x3fff,
}

/** What the cores of one socket share. */
export class Socket {
  private l3: LargeCache | undefined = undefined;
  private offsets: WeakMap<BlockTable, number> | undefined = undefined;
  private spaces = 0;

  /** A low-power core may have no way to it. */
  lastLevel({ l3 }: CoreDesign): LargeCache | undefined {
    if (!l3) return undefined;
    this.l3 ??= new LargeCache(outerLevel(l3));
    return this.l3;
  }

  /** Lines are known by 32 bits. Each address space starts at a place of its own among them, a whole number of MB in. */
  offsetOf(table: BlockTable): number {
    this.offsets ??= new WeakMap();
    const offset = this.offsets.get(table) ?? Math.imul(++this.spaces, 0x9e3779b1) & ~0x3fff;
    this.offsets.set(table, offset);
    return offset;
  }
}

/** Takes a span through one core's caches, and through its TLBs if it `translates`, and fills in its misses. */
export type Hierarchy = (span: Span, translates: boolean) => void;

/** It is a closure for speed, as the first levels are. */
export function hierarchyOf(design: CoreDesign, socket: Socket): Hierarchy {
  const l1i = new SmallCache(firstLevel(design.l1i));
  const l2 = new SmallCache(outerLevel(design.l2));
  const l3 = socket.lastLevel(design);
  const codeTlb = new SmallCache(hashed(design.tlbs.code));
  const dataTlb = new SmallCache(hashed(design.tlbs.data));
  const secondTlb = new SmallCache(hashed(design.tlbs.second));
  const secondCodeTlb = design.tlbs.secondCode ? new SmallCache(hashed(design.tlbs.secondCode)) : secondTlb;
  const tlbs = [codeTlb, dataTlb, secondTlb, secondCodeTlb];
  const caches = [l1i, l2, ...tlbs];
  const fetch = codeLevel(l1i, codeTlb);
  const access = dataLevel(new Sets(firstLevel(design.l1d)), dataTlb);
  const fetches = new Misses();
  /** What has missed the second level: where each is in the fields, and its line. */
  const beyond = fixedArray(CHUNK);
  const beyondLines = fixedArray(CHUNK);
  /** Pages that are known to be writable. It stands for that bit of the TLBs' entries. */
  const settled = fixedArray(Settled.MASK + 1);

  /** Takes what missed a first level through the second. What misses that is taken to be in memory, and listed: this says how many. */
  function serve(fields: Int32Array, from: number, to: number): number {
    const second = l2;
    const places = beyond;
    const lines = beyondLines;
    let listed = 0;
    for (let at = from | 0, end = to | 0; at < end; at = (at + Miss.SIZE) | 0) {
      const fate = fields[at + Miss.FATE] as number;
      const line = fields[at + Miss.LINE] as number;
      if (!(fate & FateBits.LEVEL) || second.use(line)) continue;
      fields[at + Miss.FATE] = fate + 2 * FateBits.LEVEL;
      places[listed] = at;
      lines[listed] = line;
      listed = (listed + 1) | 0;
    }
    return listed;
  }

  function serveLast(fields: Int32Array, listed: number): void {
    const last = l3 as LargeCache;
    const places = beyond;
    const lines = beyondLines;
    for (let n = 0, end = listed | 0; n < end; n++) last.prefetch(lines[n] as number);
    for (let n = 0, end = listed | 0; n < end; n++) {
      const at = places[n] as number;
      if (last.use(lines[n] as number)) (fields[at + Miss.FATE] as number) -= FateBits.LEVEL;
    }
  }

  /** Takes a miss to the page tables. */
  function consult(span: Span, at: number, page: number): void {
    const address = addressOfMiss(span, at);
    if (span.table.pages.isSettled(address)) settled[page & Settled.MASK] = page;
    else touch(span, at, address);
  }

  /**
   * Takes what missed a first-level TLB through the second, and then to the page tables. A store can fault though a TLB
   * has its page. Only one that missed something is looked at, which spares the first level's loop.
   */
  function translate(span: Span): void {
    const { fields, end } = span.misses;
    const writable = settled;
    for (let at = 0; at < end; at += Miss.SIZE) {
      const fate = fields[at + Miss.FATE] as number;
      if (!(fate & (FateBits.TLB | FateBits.STORE))) continue;
      const page = (fields[at + Miss.LINE] as number) >> Line.PAGE_SHIFT;
      if (fate & FateBits.TLB && !(fate & FateBits.FETCH ? secondCodeTlb.use(page) : secondTlb.use(page)))
        fields[at + Miss.FATE] = fate + FateBits.TLB;
      else if (!(fate & FateBits.STORE) || writable[page & Settled.MASK] === page) continue;
      consult(span, at, page);
    }
  }

  function forget(addresses: Set<number>, offset: number): void {
    for (const address of addresses) {
      const page = (address / 64 + offset) >> Line.PAGE_SHIFT;
      for (const tlb of tlbs) tlb.drop(page);
      settled[page & Settled.MASK] = 0;
    }
    addresses.clear();
  }

  return function run(span, translates) {
    const offset = socket.offsetOf(span.table);
    const stale = span.table.pages.staleIn(tlbs);
    if (stale.size > 0) forget(stale, offset);
    // No block has more lines than a page, and no access more uses than it has fields.
    const { batch, first, length } = span;
    const from = firstAccess(batch.accesses, first);
    const to = firstAccess(batch.accesses, first + length);
    for (const cache of caches) cache.allow((length << Line.PAGE_SHIFT) + to - from);

    // The first levels of code and data are independent, so each has a loop to itself.
    fetches.clear();
    fetch(span, offset, translates, fetches);
    access(span, from, to, offset, translates);
    span.misses.merge(fetches);
    const { fields, end } = span.misses;
    for (let at = 0; at < end; at += CHUNK * Miss.SIZE) {
      const listed = serve(fields, at, Math.min(end, at + CHUNK * Miss.SIZE));
      if (l3) serveLast(fields, listed);
    }
    if (translates) translate(span);
  };
}
