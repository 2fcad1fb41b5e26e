import { addressAt, FateBits, firstAccess, Site } from "../stream/accesses.ts";
import { type BlockTable, Line } from "../stream/blocks.ts";
import { Miss, Misses } from "../stream/misses.ts";
import type { Span } from "../stream/span.ts";
import { firstLevel, fixedArray, hashed, LargeCache, outerLevel, Sets, SmallCache } from "./cache.ts";
import { codeLevel } from "./code-level.ts";
import { dataLevel } from "./data-level.ts";
import type { CoreDesign } from "./design.ts";

/** The model behind every count of caches, TLBs and page faults. */
export const CACHE_MODEL = "LRU caches and TLBs of the core's own sizes, with 4 KB pages and no prefetching";

/** How many misses go through the second level at a time, before what is left of them goes through the last. */
const CHUNK = 1024;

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

  /** Takes what missed a first-level TLB through the second, and then to the page tables. */
  function translate(span: Span): void {
    const { fields, end } = span.misses;
    for (let at = 0; at < end; at += Miss.SIZE) {
      const fate = fields[at + Miss.FATE] as number;
      if (!(fate & FateBits.TLB)) continue;
      const page = (fields[at + Miss.LINE] as number) >> Line.PAGE_SHIFT;
      if (!(fate & FateBits.FETCH ? secondCodeTlb.use(page) : secondTlb.use(page)))
        fields[at + Miss.FATE] = fate + FateBits.TLB + (touch(span, at) ? FateBits.FAULT : 0);
    }
  }

  return function run(span, translates) {
    const offset = socket.offsetOf(span.table);
    const { gone } = span.table.pages;
    for (let address = gone.pop(); address !== undefined; address = gone.pop())
      for (const tlb of tlbs) tlb.drop((address / 64 + offset) >> Line.PAGE_SHIFT);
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

/** Tells the address space of a miss that walked the page tables, and says whether it faulted. */
function touch(span: Span, at: number): boolean {
  const { fields } = span.misses;
  const site = fields[at + Miss.SITE] as number;
  const fate = fields[at + Miss.FATE] as number;
  const position = site >>> Site.POSITION_SHIFT;
  const start =
    fate & FateBits.FETCH
      ? span.target(position - 1)
      : addressAt(span.batch.accesses.entries, fields[at + Miss.ENTRY] as number);
  // The miss may be of a later line than the one in which the access or the block starts.
  const first = Math.floor(start / 64);
  const address = Math.max(start, (first + (((fields[at + Miss.LINE] as number) - first) & 63)) * 64);
  if (!span.table.pages.touch(address, (fate & FateBits.STORE) !== 0)) return false;
  const instruction = (site >> Site.INSTRUCTION_SHIFT) & Site.INSTRUCTION_MASK;
  span.faults.push({
    position,
    address,
    ip: fate & FateBits.FETCH ? address : span.address(position, instruction),
  });
  return true;
}
