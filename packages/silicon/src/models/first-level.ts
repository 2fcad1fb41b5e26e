// A core's first-level caches and TLBs. An access to the line that its set used last changes nothing anywhere, not even
// in a TLB, so a tracer may leave all those out.
//
// Every block and access goes through these loops. They are closures because, where only one core runs, V8 then compiles
// their caches and arrays in as constants. It does so reliably only for those that are named before the loop.
import { Entry, FateBits, firstAccess, Site } from "../stream/accesses.ts";
import { Line } from "../stream/blocks.ts";
import { Miss, type Misses } from "../stream/misses.ts";
import { Limit } from "../stream/outcome.ts";
import type { Span } from "../stream/span.ts";
import { type Cache, fixedArray } from "./cache.ts";

/**
 * Takes a span through a first level, and through its TLB if it `translates`, and adds what missed either to `misses`.
 * `offset` is added to each line.
 */
export type FirstLevel = (span: Span, offset: number, translates: boolean, misses: Misses) => void;

/** How many accesses are copied at a time, so that they and their misses stay in the host's own first level. */
const CHUNK = 1024;

export function codeLevel(cache: Cache, tlb: Cache): FirstLevel {
  /** By set. */
  const lastLines = fixedArray(cache.mask + 1);
  const spanWords = fixedArray(Limit.SPAN);
  let hasTlb = false;

  function fetchLines(position: number, first: number, last: number, misses: Misses): void {
    const lines = lastLines;
    const level = cache;
    const pages = tlb;
    for (let line = first; ((last - line) | 0) >= 0; line = (line + 1) | 0) {
      if (lines[line & level.mask] === line) continue;
      lines[line & level.mask] = line;
      let fate = level.use(line) ? 0 : FateBits.LEVEL;
      if (hasTlb && !pages.use(line >> Line.PAGE_SHIFT)) fate |= FateBits.TLB;
      if (fate !== 0) misses.add(position << Site.POSITION_SHIFT, fate | FateBits.FETCH, line);
    }
  }

  function fetch(blocks: Int32Array, length: number, offset: number, misses: Misses): void {
    const words = spanWords;
    const lines = lastLines;
    const { mask } = cache;
    for (let i = 0; i < length; i++) {
      const block = blocks[(words[i] as number) >> 1] as number;
      const further = block & Line.LAST_BYTE;
      const first = ((block >>> Line.SHIFT) + offset) | 0;
      const last = (first + further) | 0;
      const news = ((lines[first & mask] as number) ^ first) | ((lines[last & mask] as number) ^ last);
      if ((news | (further >> 1)) !== 0) fetchLines(i, first, last, misses);
    }
  }

  return ({ table, batch, first, length }, offset, translates, misses) => {
    hasTlb = translates;
    spanWords.set(batch.words.subarray(first, first + length));
    fetch(table.lines, length, offset, misses);
  };
}

export function dataLevel(cache: Cache, tlb: Cache): FirstLevel {
  /** By set. */
  const lastLines = fixedArray(cache.mask + 1);
  const chunk = fixedArray(CHUNK * Entry.SIZE);
  const found = fixedArray(2 * CHUNK * Miss.SIZE);
  /** The last site of a load, and that of a store, which got past the last line of its set. */
  const lastSites = fixedArray(Site.STORE + 1);
  let hasTlb = false;
  /** The site at which the span starts, and where the chunk does in the entries. */
  let firstSite = 0;
  let firstEntry = 0;

  /** `end` is that of the misses found so far, and this gives the new one. */
  function useLine(line: number, at: number, end: number): number {
    let fate = cache.use(line) ? 0 : FateBits.LEVEL;
    if (hasTlb && !tlb.use(line >> Line.PAGE_SHIFT)) fate |= FateBits.TLB;
    const site = (chunk[at + Entry.SITE] as number) & ~Site.SIZE_MASK;
    if (lastSites[site & Site.STORE] === site) fate |= FateBits.FURTHER;
    lastSites[site & Site.STORE] = site;
    if (fate === 0) return end;
    found[end + Miss.SITE] = site - firstSite;
    found[end + Miss.FATE] = fate | ((site >> Site.STORE_SHIFT) & FateBits.STORE);
    found[end + Miss.LINE] = line;
    found[end + Miss.ENTRY] = firstEntry + at;
    return (end + Miss.SIZE) | 0;
  }

  /** The second line of an access that crosses takes the second place in its set, where the tracer's filter cannot see it. */
  function crossInto(line: number, at: number, end: number): number {
    const last = lastLines[line & cache.mask] as number;
    if (last === line) return end;
    const next = useLine(line, at, end);
    if (last !== 0) cache.use(last);
    return next;
  }

  function access(length: number, offset: number): number {
    const entries = chunk;
    const lines = lastLines;
    const { mask } = cache;
    let end = 0;
    for (let at = 0; at < length; at = (at + Entry.SIZE) | 0) {
      const low = entries[at + Entry.LOW] as number;
      const line = (((low >>> Line.SHIFT) | ((entries[at + Entry.HIGH] as number) << 26)) + offset) | 0;
      if (lines[line & mask] !== line) {
        lines[line & mask] = line;
        end = useLine(line, at, end) | 0;
      }
      if ((low & Line.LAST_BYTE) + ((entries[at + Entry.SITE] as number) & Site.SIZE_MASK) > Line.LAST_BYTE)
        end = crossInto((line + 1) | 0, at, end) | 0;
    }
    return end;
  }

  return ({ batch: { accesses }, first, length }, offset, translates, misses) => {
    hasTlb = translates;
    firstSite = (accesses.origin + first) << Site.POSITION_SHIFT;
    lastSites.fill(-1);
    const to = firstAccess(accesses, first + length);
    for (firstEntry = firstAccess(accesses, first); firstEntry < to; firstEntry += chunk.length) {
      const part = accesses.entries.subarray(firstEntry, Math.min(to, firstEntry + chunk.length));
      chunk.set(part);
      misses.append(found.subarray(0, access(part.length, offset)));
    }
  };
}
