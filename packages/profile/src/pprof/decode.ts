import { gunzipSync } from "node:zlib";
import { PbfReader } from "pbf";
import * as v from "valibot";
import { type Frame, type Location, type Profile, ProfileError, type Sample } from "../profile.ts";
import { FORMAT, FUNCTION, LINE, LOCATION, MAPPING, PROFILE, PROVENANCE, SAMPLE, TAG } from "./format.ts";

const MOST_MEGABYTES = 1024;

/** Reads what `encodeProfile` wrote. Anything else gets an `InputError`, whose message calls the file `name`. */
export function decodeProfile(bytes: Uint8Array, name = "The file"): Profile {
  const fail = (why: string): never => {
    throw new ProfileError(`${name} ${why}.`);
  };
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) fail("is not a profile: pmukit profile writes gzipped pprof");
  try {
    const unpacked = gunzipSync(bytes, { maxOutputLength: MOST_MEGABYTES * 2 ** 20 });
    if (!unpacked.includes(TAG)) fail("was not written by pmukit profile, so its counts cannot be compared");
    return new Decoder(new PbfReader(unpacked)).profile(fail);
  } catch (error) {
    if (error instanceof ProfileError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    return fail(
      code === "ERR_BUFFER_TOO_LARGE" ? `unpacks to over ${MOST_MEGABYTES} MB` : `is damaged: ${message}`,
    );
  }
}

function found<T>(item: T | undefined): T {
  if (item === undefined) throw new Error("one part refers to another that is not there");
  return item;
}

/** Most lists have one item. Pushing to an empty one would leave room for 17, and double a large profile's memory. */
function appended<T>(list: T[] | undefined, item: T): T[] {
  list?.push(item);
  return list ?? [item];
}

/** It goes through the file once for each kind of message, since each kind refers to those before. */
class Decoder {
  /** The numeric fields of the last flat message, by their numbers. */
  private readonly numbers = new Float64Array(16);
  /** Begins with the last sample's stack. */
  private readonly stack: number[] = [];
  private callers: readonly number[] = [];

  constructor(private readonly reader: PbfReader) {}

  profile(fail: (why: string) => never): Profile {
    const { reader, numbers } = this;
    const strings: string[] = [];
    this.each(PROFILE.string, () => strings.push(reader.readString()));
    const stored: unknown = JSON.parse(
      found(strings.findLast((string) => string.startsWith(TAG))).slice(TAG.length),
    );
    if (v.parse(v.object({ format: v.number() }), stored).format > FORMAT)
      fail("was written by a later release of pmukit. Upgrade to read it");
    const provenance = v.parse(PROVENANCE, stored);

    const text = (field: number): string => found(strings[numbers[field] as number]);
    const binaries: string[] = [];
    this.each(PROFILE.mapping, () => {
      this.flat();
      binaries[numbers[MAPPING.id] as number] = text(MAPPING.filename);
    });
    const functions: Omit<Frame, "line">[] = [];
    this.each(PROFILE.function, () => {
      this.flat();
      const name = text(FUNCTION.name);
      const home = text(FUNCTION.systemName).slice(0, -1 - name.length);
      functions[numbers[FUNCTION.id] as number] = { name, home, file: text(FUNCTION.filename) };
    });
    const locations: Location[] = [];
    const indexes: number[] = [];
    this.each(PROFILE.location, () => {
      const [id, location] = this.location(binaries, functions);
      indexes[id] = locations.push(location) - 1;
    });
    const samples: Sample[] = [];
    this.each(PROFILE.sample, () => samples.push(this.sample(indexes, provenance.events.length)));
    return { ...provenance, locations, samples };
  }

  private location(
    binaries: readonly string[],
    functions: readonly Omit<Frame, "line">[],
  ): [id: number, Location] {
    const { reader, numbers } = this;
    let frames: Frame[] | undefined;
    let id = 0;
    let mapping = 0;
    for (let end = this.end(), field = reader.nextField(end); field; field = reader.nextField(end)) {
      if (field === LOCATION.id) id = reader.readVarint();
      else if (field === LOCATION.mappingId) mapping = reader.readVarint();
      else if (field === LOCATION.line) {
        this.flat();
        const { name, home, file } = found(functions[numbers[LINE.functionId] as number]);
        frames = appended(frames, { name, home, file, line: numbers[LINE.line] as number });
      }
    }
    if (!frames) throw new Error("a location has no function");
    return [id, { binary: found(binaries[mapping]), frames }];
  }

  private sample(indexes: readonly number[], events: number): Sample {
    const { reader, stack } = this;
    let depth = 0;
    let isShared = true;
    let values: number[] | undefined;
    for (let end = this.end(), field = reader.nextField(end); field; field = reader.nextField(end)) {
      if (field !== SAMPLE.locationId && field !== SAMPLE.value) continue;
      for (const last = Math.min(end, reader.readPackedEnd()); reader.pos < last; )
        if (field === SAMPLE.value) values = appended(values, reader.readVarint());
        else {
          const index = found(indexes[reader.readVarint()]);
          isShared &&= depth === 0 || stack[depth] === index;
          stack[depth++] = index;
        }
    }
    if (depth === 0 || values?.length !== events) throw new Error("a sample is incomplete");
    if (!isShared || depth !== this.callers.length + 1) this.callers = stack.slice(1, depth);
    return { location: stack[0] as number, callers: this.callers, values };
  }

  private each(wanted: number, read: () => void): void {
    const { reader } = this;
    reader.pos = 0;
    for (let field = reader.nextField(); field; field = reader.nextField()) if (field === wanted) read();
    if (reader.pos !== reader.length) throw new Error("its parts do not add up to its length");
  }

  private flat(): void {
    const { reader, numbers } = this;
    numbers.fill(0);
    for (let end = this.end(), field = reader.nextField(end); field; field = reader.nextField(end))
      numbers[field] = reader.readVarint();
  }

  /** Where the message that begins here ends. */
  private end(): number {
    const { reader } = this;
    return Math.min(reader.readVarint() + reader.pos, reader.length);
  }
}
