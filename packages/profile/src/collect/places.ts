import type { Frame, Location } from "../profile.ts";
import type { Code } from "../symbols/code.ts";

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
    const locations: Location[] = [];
    const locationOf = new Int32Array(this.codes.length);
    const described = await Promise.all(
      Array.from(this.byCode, async ([code, places]) => ({
        code,
        places,
        frames: await code.describe([...places.keys()]),
      })),
    );
    for (const { code, places, frames: all } of described) {
      const known = new Map<string, number>();
      let [at, location] = [0, 0];
      for (const place of places.values()) {
        const frames = all[at] as Frame[];
        if (frames !== all[at++ - 1]) {
          const key = frames
            .map(({ name, home, file, line }) => `${line} ${name}\n${home}\n${file}`)
            .join("\n");
          location = known.get(key) ?? locations.push({ binary: code.path, frames }) - 1;
          known.set(key, location);
        }
        locationOf[place] = location;
      }
    }
    return { locations, locationOf };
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
