import type { BlockTable } from "@pmukit/silicon";
import type { Mapping } from "@pmukit/tracer";
import type { Code } from "../symbols/code.ts";

interface Region {
  readonly start: number;
  readonly end: number;
  /** What to add to an address to get the offset in the file. */
  readonly toOffset: number;
  readonly firstBlock: number;
  /** Nothing for generated code. */
  readonly code: Code | undefined;
}

/** Which code each block of a process came from, even if another library has taken its addresses since. */
export class MemoryMap {
  /** The oldest first. Generated code is listed only where it covers a file's. */
  private regions: Region[] = [];

  constructor(
    private readonly table: BlockTable,
    private readonly generated: Code,
  ) {}

  /** A child keeps its parent's generated code, since it is the parent that names it. */
  fork(table: BlockTable): MemoryMap {
    const child = new MemoryMap(table, this.generated);
    child.regions = [...this.regions];
    return child;
  }

  add({ start: first, length, offset }: Mapping, firstBlock: number, code: Code | undefined): void {
    const [start, end] = [Number(first), Number(first + length)];
    const under = this.regions.findLast((region) => region.start < end && start < region.end);
    if (code || under?.code || (under && (start < under.start || under.end < end)))
      this.regions.push({ start, end, toOffset: Number(offset) - start, firstBlock, code });
  }

  /** The block's code, and what to add to its addresses to get those of the code. */
  find(id: number): { code: Code; shift: number } {
    const address = this.table.start(id);
    const { regions } = this;
    // A block is usually in one of the last regions that were mapped before it ran.
    let at = 0;
    for (let end = regions.length; at < end; ) {
      const middle = (at + end) >> 1;
      if ((regions[middle] as Region).firstBlock <= id) at = middle + 1;
      else end = middle;
    }
    let region = regions[--at];
    while (region && !(region.start <= address && address < region.end)) region = regions[--at];
    if (!region?.code) return { code: this.generated, shift: 0 };
    return { code: region.code, shift: region.toOffset + region.code.shiftAt(address + region.toOffset) };
  }
}
