import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Frame, Location } from "../profile.ts";
import type { Code } from "../symbols/code.ts";
import { PairIndex } from "./pair-index.ts";

const MOST_AT_ONCE = 4;

/** The addresses of some code that lie within a signed 32-bit offset of a base. */
interface Region {
  readonly code: Code;
  readonly base: number;
  readonly number: number;
}

/** Numbers the points of all the code that ran, so that processes which share a library share them. */
export class Places {
  private readonly regions: Region[] = [];
  private readonly byCode = new Map<Code, Region[]>();
  private recent: Region | undefined = undefined;
  /** Of a region's number, and an offset in it. */
  private readonly index = new PairIndex();

  at(code: Code, address: number): number {
    return this.number(code, code.simplify(address));
  }

  /** The place that stands for the whole function around this one. */
  functionOf(place: number): number {
    const { code } = this.regionOf(place);
    return this.number(code, code.functionOf(this.addressOf(place)));
  }

  nameOf(place: number): string | undefined {
    return this.regionOf(place).code.nameAt(this.addressOf(place));
  }

  /** Names every place. Those on one line become one location. */
  async locate(): Promise<{ locations: Location[]; locationOf: Int32Array }> {
    const all = new Map(Array.from(this.byCode.keys(), (code): [Code, number[]] => [code, []]));
    for (let place = 0; place < this.index.size; place++)
      all.get(this.regionOf(place).code)?.push(this.addressOf(place));
    // Each file in hand has a process, and a copy of its debug information.
    const files = await pLimit(Math.min(availableParallelism(), MOST_AT_ONCE)).map(
      all,
      async ([code, unsorted]) => {
        const addresses = Array.from(Float64Array.from(unsorted).sort());
        return { code, addresses, described: await code.describe(addresses) };
      },
    );
    const locations = new Locations();
    const locationOf = new Int32Array(this.index.size);
    for (const { code, addresses, described } of files) {
      let location = 0;
      described.forEach((frames, at) => {
        if (frames !== described[at - 1]) location = locations.of(code.path, frames);
        locationOf[this.number(code, addresses[at] as number)] = location;
      });
    }
    return { locations: locations.all, locationOf };
  }

  private regionOf(place: number): Region {
    return this.regions[this.index.firstOf(place)] as Region;
  }

  private addressOf(place: number): number {
    return this.regionOf(place).base + this.index.secondOf(place);
  }

  private number(code: Code, address: number): number {
    const base = address - (address | 0);
    if (this.recent?.code !== code || this.recent.base !== base) {
      const own = this.byCode.get(code) ?? [];
      this.byCode.set(code, own);
      this.recent = own.find((region) => region.base === base) ?? { code, base, number: this.regions.length };
      if (this.recent.number === this.regions.length)
        for (const list of [own, this.regions]) list.push(this.recent);
    }
    return this.index.of(this.recent.number, address | 0);
  }
}

/** Numbers distinct locations. Only those of one function and one line number need comparing in full. */
class Locations {
  readonly all: Location[] = [];
  private readonly names = new Map<string, number>();
  private readonly keys = new PairIndex();
  /** The last location of each key, and the one before each location; -1 for none. */
  private readonly latest: number[] = [];
  private readonly earlier: number[] = [];

  of(binary: string, frames: readonly Frame[]): number {
    const { all, names, latest, earlier } = this;
    const { name } = frames.at(-1) as Frame;
    if (!names.has(name)) names.set(name, names.size);
    const key = this.keys.of(
      names.get(name) as number,
      frames.reduce((hash, { line }) => (Math.imul(hash, 31) + line) | 0, 0),
    );
    const location = { binary, frames };
    for (let at = latest[key] ?? -1; at >= 0; at = earlier[at] as number)
      if (isSame(all[at] as Location, location)) return at;
    earlier.push(latest[key] ?? -1);
    latest[key] = all.length;
    return all.push(location) - 1;
  }
}

const isSame = (a: Location, b: Location): boolean =>
  a.binary === b.binary &&
  a.frames.length === b.frames.length &&
  a.frames.every(({ name, home, file, line }, depth) => {
    const other = b.frames[depth] as Frame;
    return line === other.line && name === other.name && file === other.file && home === other.home;
  });
