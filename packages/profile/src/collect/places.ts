import type { Frame, Location } from "../profile.ts";
import type { Code } from "../symbols/code.ts";
import { PairIndex } from "./pair-index.ts";

/** Numbers the points of all the code that ran, so that processes which share a library share them. */
export class Places {
  private readonly byCode = new Map<Code, Map<number, number>>();
  private readonly codes: Code[] = [];
  private readonly addresses: number[] = [];

  at(code: Code, address: number): number {
    return this.number(code, code.simplify(address));
  }

  /** The place that stands for the whole function around this one. */
  functionOf(place: number): number {
    const code = this.codes[place] as Code;
    return this.number(code, code.functionOf(this.addresses[place] as number));
  }

  nameOf(place: number): string | undefined {
    return this.codes[place]?.nameAt(this.addresses[place] as number);
  }

  /** Names every place. Those on one line become one location. */
  async locate(): Promise<{ locations: Location[]; locationOf: Int32Array }> {
    const files = await Promise.all(
      Array.from(this.byCode, async ([code, places]) => {
        const addresses = Array.from(Float64Array.from(places.keys()).sort());
        return { code, places, addresses, described: await code.describe(addresses) };
      }),
    );
    const locations = new Locations();
    const locationOf = new Int32Array(this.codes.length);
    for (const { code, places, addresses, described } of files)
      described.forEach((frames, at) => {
        locationOf[places.get(addresses[at] as number) as number] = locations.of(code.path, frames);
      });
    return { locations: locations.all, locationOf };
  }

  private number(code: Code, address: number): number {
    if (!this.byCode.has(code)) this.byCode.set(code, new Map());
    const places = this.byCode.get(code) as Map<number, number>;
    let place = places.get(address);
    if (place === undefined) {
      place = this.codes.push(code) - 1;
      this.addresses.push(address);
      places.set(address, place);
    }
    return place;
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
