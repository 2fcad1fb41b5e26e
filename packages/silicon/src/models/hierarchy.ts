import { addressAt, Entry, FateBits, firstAccess, Miss, type Misses, Site } from "../stream/accesses.ts";
import type { BlockTable } from "../stream/blocks.ts";
import type { Span } from "../stream/span.ts";
import { Cache } from "./cache.ts";
import type { CoreDesign } from "./design.ts";

/** The model behind every count of caches, TLBs and page faults. */
export const CACHE_MODEL = "LRU caches and TLBs of the core's own sizes, with 4 KB pages and no prefetching";

enum Line {
  SHIFT = 6,
  LAST_BYTE = 63,
  /** From a line to its page. */
  PAGE_SHIFT = 12 - SHIFT,
}

/** What the cores of one socket share. */
export class Socket {
  private l3: Cache | undefined = undefined;
  private offsets: WeakMap<BlockTable, number> | undefined = undefined;
  private spaces = 0;

  lastLevel({ l3 }: CoreDesign): Cache | undefined {
    this.l3 ??= l3 && Cache.ofLines(l3);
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

/**
 * One core's caches and TLBs. An access to the line that its first-level set used last changes nothing anywhere,
 * not even in a TLB, so a tracer may leave all those out.
 */
export class Hierarchy {
  private readonly l1i: Cache;
  private readonly l1d: Cache;
  private readonly l2: Cache;
  private readonly l3: Cache | undefined;
  private readonly codeTlb: Cache;
  private readonly dataTlb: Cache;
  private readonly secondTlb: Cache;
  private readonly secondCodeTlb: Cache;
  /** The span's misses of code, until they are merged with those of data. */
  private readonly fetches: number[] = [];

  constructor(
    design: CoreDesign,
    private readonly socket: Socket,
  ) {
    const { tlbs } = design;
    this.l1i = Cache.ofLines(design.l1i);
    this.l1d = Cache.ofLines(design.l1d);
    this.l2 = Cache.ofLines(design.l2);
    this.l3 = socket.lastLevel(design);
    this.codeTlb = Cache.ofPages(tlbs.code);
    this.dataTlb = Cache.ofPages(tlbs.data);
    this.secondTlb = Cache.ofPages(tlbs.second);
    this.secondCodeTlb = tlbs.secondCode ? Cache.ofPages(tlbs.secondCode) : this.secondTlb;
  }

  /** Fills in the span's misses. The first levels of code and data are independent, so each has a loop to itself. */
  run(span: Span, translates: boolean): void {
    const offset = this.socket.offsetOf(span.table);
    const { gone } = span.table.pages;
    for (let address = gone.pop(); address !== undefined; address = gone.pop())
      for (const tlb of [this.codeTlb, this.dataTlb, this.secondTlb, this.secondCodeTlb])
        tlb.dropPage((address / 64 + offset) >> Line.PAGE_SHIFT);

    const { accesses } = span.batch;
    const from = firstAccess(accesses, span.first);
    const to = firstAccess(accesses, span.first + span.length);
    this.fetch(span, offset, translates);
    span.misses.reset((2 * (to - from)) / Entry.SIZE + this.fetches.length / Miss.SIZE);
    this.access(span, from, to, offset, translates);
    this.merge(span.misses);
    this.serve(span);
  }

  private fetch({ batch, first, length, table }: Span, offset: number, translates: boolean): void {
    const { words } = batch;
    const { bounds } = table;
    const { l1i, codeTlb, fetches } = this;
    const { tags, ways, mask } = l1i;
    let known = -1;
    for (let i = 0; i < length; i++) {
      const word = words[first + i] as number;
      const last = ((bounds[word | 1] as number) - 1) >>> Line.SHIFT;
      const start = (bounds[word & ~1] as number) >>> Line.SHIFT;
      if (((start ^ known) | (last ^ known)) === 0) continue;
      for (let at = start; at <= last; at++) {
        if (at === known) continue;
        known = at;
        const line = (at + offset) | 0;
        const set = Math.imul(at & mask, ways);
        if (tags[set] === line) continue;
        let fate = l1i.use(line, set) ? 0 : FateBits.LEVEL;
        if (translates && !codeTlb.useAnywhere(line >> Line.PAGE_SHIFT)) fate |= FateBits.TLB;
        if (fate !== 0) fetches.push(i << Site.POSITION_SHIFT, fate | FateBits.FETCH, line, 0);
      }
    }
  }

  private access(span: Span, from: number, to: number, offset: number, translates: boolean): void {
    const { entries, origin } = span.batch.accesses;
    const { fields } = span.misses;
    const { l1d, dataTlb } = this;
    const { tags, ways, mask } = l1d;
    const start = (origin + span.first) << Site.POSITION_SHIFT;
    let end = 0;
    // The last two sites that got past the first place of their set. A copy alternates between two.
    let previous = -1;
    let earlier = -1;
    for (let at = from; at < to; at += Entry.SIZE) {
      const low = entries[at + Entry.LOW] as number;
      const sized = entries[at + Entry.SITE] as number;
      const site = ((sized & ~Site.SIZE_MASK) - start) | 0;
      let line = ((low >>> Line.SHIFT) + ((entries[at + Entry.HIGH] as number) << 26) + offset) | 0;
      // The second line of an access that crosses goes to the second place, where the tracer's filter cannot see it.
      for (let place = 0; ; place = 1) {
        const set = Math.imul(line & mask, ways);
        if (tags[set] !== line) {
          let fate = l1d.use(line, set, place) ? 0 : FateBits.LEVEL;
          if (translates && !dataTlb.useAnywhere(line >> Line.PAGE_SHIFT)) fate |= FateBits.TLB;
          if (site === previous || site === earlier) fate |= FateBits.FURTHER;
          if (site !== previous) earlier = previous;
          previous = site;
          if (fate !== 0) {
            fields[end + Miss.SITE] = site;
            fields[end + Miss.FATE] = fate | ((site >> Site.STORE_SHIFT) & FateBits.STORE);
            fields[end + Miss.LINE] = line;
            fields[end + Miss.ENTRY] = at;
            end += Miss.SIZE;
          }
        }
        if (place === 1 || (low & Line.LAST_BYTE) + (sized & Site.SIZE_MASK) <= Line.LAST_BYTE) break;
        line = (line + 1) | 0;
      }
    }
    span.misses.end = end;
  }

  /** Puts each block's misses of code before those of its data, working backwards. */
  private merge(misses: Misses): void {
    const { fetches } = this;
    const { fields } = misses;
    let data = misses.end;
    misses.end += fetches.length;
    for (let code = fetches.length; code > 0; code -= Miss.SIZE) {
      const site = fetches[code - Miss.SIZE] as number;
      while (data > 0 && (fields[data - Miss.SIZE] as number) >= site)
        for (const stop = data - Miss.SIZE; data > stop; data--)
          fields[data + code - 1] = fields[data - 1] as number;
      for (let n = code - Miss.SIZE; n < code; n++) fields[data + n] = fetches[n] as number;
    }
    fetches.length = 0;
  }

  /** Takes what missed a first level through the others. */
  private serve(span: Span): void {
    const { fields, end } = span.misses;
    const { l2, l3 } = this;
    for (let at = 0; at < end; at += Miss.SIZE) {
      let fate = fields[at + Miss.FATE] as number;
      const line = fields[at + Miss.LINE] as number;
      if (fate & FateBits.LEVEL && !l2.useLine(line))
        fate += l3?.useLine(line) ? FateBits.LEVEL : 2 * FateBits.LEVEL;
      if (fate & FateBits.TLB) {
        const tlb = fate & FateBits.FETCH ? this.secondCodeTlb : this.secondTlb;
        if (!tlb.useAnywhere(line >> Line.PAGE_SHIFT)) {
          fate += FateBits.TLB + (touch(span, at) ? FateBits.FAULT : 0);
        }
      }
      fields[at + Miss.FATE] = fate;
    }
  }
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
