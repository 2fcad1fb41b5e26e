// A core's first-level data cache and its TLB. An access to the line that its set used last changes nothing anywhere, not
// even in the TLB, so a tracer may leave all those out. Up to half of the others miss, so here each set is a ring in order
// of use, and a miss finds its victim with no search.
import { Entry, FateBits, Site } from "../stream/accesses.ts";
import { Line } from "../stream/blocks.ts";
import { Miss } from "../stream/misses.ts";
import type { Span } from "../stream/span.ts";
import { fixedArray, type Sets, type SmallCache } from "./cache.ts";

/** How many accesses are copied at a time, so that they and their misses stay in the host's own first level. */
const CHUNK = 1024;

enum Hint {
  /** The low bits of a line, which include those of its set. */
  MASK = 0x3fff,
}

/**
 * Takes a span's accesses, which are `from` up to `to` in the entries, through the cache, and through its TLB if it
 * `translates`. What misses either is added to the span's misses. `offset` is added to each line.
 */
export type DataLevel = (span: Span, from: number, to: number, offset: number, translates: boolean) => void;

export function dataLevel({ mask, ways }: Sets, tlb: SmallCache): DataLevel {
  /** By slot, of which each set has `ways` in a row: its line, and its neighbours. The oldest follows the newest. */
  const tags = fixedArray((mask + 1) * ways);
  const older = fixedArray(tags.length);
  const newer = fixedArray(tags.length);
  /** By set. */
  const newest = fixedArray(mask + 1);
  /** The slot of the last line with these bits. If that one has gone, so have all the others, since they were older. */
  const hints = new Uint16Array(Hint.MASK + 1);
  /** It has an entry to spare, for the look ahead. */
  const chunk = fixedArray((CHUNK + 1) * Entry.SIZE);
  const found = fixedArray(2 * CHUNK * Miss.SIZE);
  /** The last site of a load, and that of a store, which got past the last line of its set. */
  const lastSites = fixedArray(Site.STORE + 1);
  /** Likewise, the last further line. A copy's two lines can share a set, and then each of its bytes gets past. */
  const furtherLines = fixedArray(Site.STORE + 1);
  let foundEnd = 0;
  /** Whether the span seems to have a string instruction, by two further lines in a row. */
  let hasString = false;
  /** The site at which the span starts, and where the chunk does in the entries. */
  let firstSite = 0;
  let firstEntry = 0;

  for (let set = 0; set <= mask; set++) {
    newest[set] = set * ways;
    for (let way = 0; way < ways; way++) link(set * ways + way, set * ways + ((way + 1) % ways));
  }

  function link(slot: number, next: number): void {
    newer[slot] = next;
    older[next] = slot;
  }

  /** Makes a slot the newest of its set, in place of `front`. */
  function promote(slot: number, set: number, front: number): void {
    link(older[slot] as number, newer[slot] as number);
    link(slot, newer[front] as number);
    link(front, slot);
    newest[set] = slot;
  }

  /** The slot that has a line, or -1. */
  function search(line: number): number {
    const first = (line & mask) * ways;
    for (let slot = first; slot < first + ways; slot++) if (tags[slot] === line) return slot;
    return -1;
  }

  const lineAt = (entries: Int32Array, at: number, offset: number): number =>
    ((((entries[at + Entry.LOW] as number) >>> Line.SHIFT) | ((entries[at + Entry.HIGH] as number) << 26)) +
      offset) |
    0;

  /** Uses the first line of each access. It stops at one that has a second, and says where. */
  function useLines(from: number, to: number, shift: number, translates: number): number {
    const entries = chunk;
    const lines = tags;
    const hinted = hints;
    const fronts = newest;
    const sites = lastSites;
    const further = furtherLines;
    const misses = found;
    const pages = tlb;
    const siteBase = firstSite | 0;
    const entryBase = firstEntry | 0;
    let end = foundEnd | 0;
    let at = from | 0;
    const offset = shift | 0;
    // Each access is looked up a turn early. When the host mispredicts a hit, the next answer is then already there.
    let nextLine = lineAt(entries, at, offset);
    let nextSlot = hinted[nextLine & Hint.MASK] as number;
    let nextDifference = (lines[nextSlot] as number) ^ nextLine;
    for (const stop = to | 0; at < stop; at = (at + Entry.SIZE) | 0) {
      const line = nextLine;
      const difference = nextDifference;
      let slot = nextSlot;
      nextLine = lineAt(entries, (at + Entry.SIZE) | 0, offset);
      nextSlot = hinted[nextLine & Hint.MASK] as number;
      nextDifference = (lines[nextSlot] as number) ^ nextLine;
      const site = entries[at + Entry.SITE] as number;
      const set = line & mask;
      const front = fronts[set] as number;
      if (lines[front] !== line) {
        let fate = 0;
        if (difference === 0) promote(slot, set, front);
        else {
          const alike = lines[hinted[line & Hint.MASK] as number] as number;
          slot = ((alike ^ line) & Hint.MASK) === 0 ? search(line) | 0 : -1;
          if (slot >= 0) promote(slot, set, front);
          else {
            slot = newer[front] as number;
            fronts[set] = slot;
            lines[slot] = line;
            if (slot === nextSlot) nextDifference = 1;
            fate = FateBits.LEVEL;
          }
        }
        hinted[line & Hint.MASK] = slot;
        if (translates === 1 && !pages.use(line >> Line.PAGE_SHIFT)) fate |= FateBits.TLB;
        const instruction = site & ~Site.SIZE_MASK;
        if (sites[site & Site.STORE] === instruction) {
          if (fate !== 0 || further[site & Site.STORE] !== line) fate |= FateBits.FURTHER;
          if (further[site & Site.STORE] === ((line - 1) | 0)) hasString = true;
          further[site & Site.STORE] = line;
        }
        sites[site & Site.STORE] = instruction;
        if (fate !== 0) {
          misses[end + Miss.SITE] = instruction - siteBase;
          misses[end + Miss.FATE] = fate | ((site >> Site.STORE_SHIFT) & FateBits.STORE);
          misses[end + Miss.LINE] = line;
          misses[end + Miss.ENTRY] = entryBase + at;
          end = (end + Miss.SIZE) | 0;
        }
      }
      if (((entries[at + Entry.LOW] as number) & Line.LAST_BYTE) + (site & Site.SIZE_MASK) > Line.LAST_BYTE)
        break;
    }
    foundEnd = end;
    return at;
  }

  /** The second line of an access takes the second place in its set, where the tracer's filter cannot see it. */
  function cross(at: number, offset: number, translates: number): void {
    const set = (lineAt(chunk, at, offset) + 1) & mask;
    const front = newest[set] as number;
    useLines(at, at + Entry.SIZE, (offset + 1) | 0, translates);
    if (newest[set] === front || tags[front] === 0) return;
    promote(front, set, newest[set] as number);
    hints[(tags[front] as number) & Hint.MASK] = front;
  }

  return function access(span, from, to, offset, translates) {
    const { first, misses } = span;
    const { accesses } = span.batch;
    firstSite = (accesses.origin + first) << Site.POSITION_SHIFT;
    lastSites.fill(-1);
    hasString = false;
    for (firstEntry = from; firstEntry < to; firstEntry += CHUNK * Entry.SIZE) {
      const part = accesses.entries.subarray(firstEntry, Math.min(to, firstEntry + CHUNK * Entry.SIZE));
      chunk.set(part);
      foundEnd = 0;
      for (let at = 0; at < part.length; at += Entry.SIZE) {
        at = useLines(at, part.length, offset, +translates);
        if (at < part.length) cross(at, offset, +translates);
      }
      misses.append(found.subarray(0, foundEnd));
    }
    if (hasString) markUnfinished(span);
  };
}

/** Where a string instruction is stopped half-way, an empty block has its accesses so far. It retires once, with its own block. */
function markUnfinished(span: Span): void {
  const { fields, end } = span.misses;
  for (let at = 0; at < end; at += Miss.SIZE)
    if (span.instructions((fields[at + Miss.SITE] as number) >>> Site.POSITION_SHIFT) === 0)
      (fields[at + Miss.FATE] as number) |= FateBits.FURTHER;
}
