import { basename } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import * as pprof from "pprof-format";
import * as v from "valibot";
import { type Frame, type Location, type Profile, ProfileError, type Provenance } from "./profile.ts";

/** What pprof has no field for is in one comment. Its tools hide those that start with `#`. */
const TAG = "#pmukit ";
const FORMAT = 1;
const MOST_MEGABYTES = 1024;

const PROVENANCE = v.object({
  command: v.array(v.string()),
  model: v.string(),
  events: v.pipe(v.array(v.object({ name: v.string(), estimate: v.optional(v.string()) })), v.nonEmpty()),
  stacks: v.boolean(),
  only: v.array(v.string()),
  environment: v.record(v.string(), v.number()),
  sources: v.record(v.string(), v.string()),
  unsteady: v.array(v.object({ cause: v.string(), text: v.string() })),
  notes: v.array(v.string()),
});

/** The id of the message for a key, which is made when the key first occurs. */
function once<T>(known: Map<string, T & { id: number }>, key: string, make: () => T): number {
  const message = known.get(key) ?? { ...make(), id: known.size + 1 };
  known.set(key, message);
  return message.id;
}

/** The profile as a gzipped pprof file. A function's system name is `home:name`, which keeps namesakes apart. */
export function encodeProfile({ locations, samples, ...provenance }: Profile): Buffer {
  const strings = new pprof.StringTable();
  const mappings = new Map<string, pprof.MappingInput & { id: number }>();
  const functions = new Map<string, pprof.FunctionInput & { id: number }>();
  const mappingOf = (binary: string): number =>
    once(mappings, binary, () => ({
      filename: strings.dedup(binary),
      hasFunctions: true,
      hasFilenames: true,
      hasLineNumbers: true,
      hasInlineFrames: true,
    }));
  const functionOf = ({ name, home, file }: Frame): number =>
    once(functions, `${home}\n${file}\n${name}`, () => ({
      name: strings.dedup(name),
      systemName: strings.dedup(`${home}:${name}`),
      filename: strings.dedup(file),
    }));
  // pprof takes the first mapping for the program.
  const program = locations.find(({ binary }) => basename(binary) === basename(provenance.command[0] ?? ""));
  if (program) mappingOf(program.binary);
  const location = locations.map(({ binary, frames }, index) => ({
    id: index + 1,
    mappingId: mappingOf(binary),
    line: frames.map((frame) => ({ functionId: functionOf(frame), line: frame.line })),
  }));
  const sampleType = provenance.events.map(({ name }) => ({
    type: strings.dedup(name),
    unit: strings.dedup("count"),
  }));
  const encoded = new pprof.Profile({
    stringTable: strings,
    sampleType,
    defaultSampleType: sampleType[0]?.type,
    sample: samples.map(({ stack, values }) => ({
      locationId: stack.map((index) => index + 1),
      value: [...values],
    })),
    location,
    mapping: [...mappings.values()],
    function: [...functions.values()],
    comment: [...headings(provenance), TAG + JSON.stringify({ format: FORMAT, ...provenance })].map((text) =>
      strings.dedup(text),
    ),
  }).encode();
  return gzipSync(encoded, { level: 1 });
}

/** For the readers of other tools. */
const headings = ({ command, model, events }: Provenance): string[] => [
  `pmukit profile, on a model of ${model}: ${command.join(" ")}`,
  ...events.map(({ name, estimate }) => `${name}: ${estimate ? `estimated (${estimate})` : "exact"}`),
];

/** Reads what {@link encodeProfile} wrote. Anything else gets an `InputError`, whose message calls the file `name`. */
export function decodeProfile(bytes: Uint8Array, name = "The file"): Profile {
  const fail = (why: string): never => {
    throw new ProfileError(`${name} ${why}.`);
  };
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) fail("is not a profile: pmukit profile writes gzipped pprof");
  let unpacked: Buffer;
  try {
    unpacked = gunzipSync(bytes, { maxOutputLength: MOST_MEGABYTES * 2 ** 20 });
  } catch (error) {
    return fail(
      error instanceof RangeError
        ? `unpacks to over ${MOST_MEGABYTES} MB`
        : `is damaged: ${(error as Error).message}`,
    );
  }
  if (!unpacked.includes(TAG)) fail("was not written by pmukit profile, so its counts cannot be compared");
  try {
    return fromPprof(pprof.Profile.decode(unpacked), fail);
  } catch (error) {
    if (error instanceof ProfileError) throw error;
    return fail(`is damaged: ${(error as Error).message}`);
  }
}

/** Looks up what a message refers to by its id. */
function byId<T extends { id: number | bigint }, U>(
  items: readonly T[],
  convert: (item: T, index: number) => U,
): (id: number | bigint) => U {
  const converted = new Map(items.map((item, index) => [item.id, convert(item, index)]));
  return (id) => {
    const found = converted.get(id);
    if (found === undefined) throw new Error(`nothing has the id ${id}`);
    return found;
  };
}

function fromPprof(message: pprof.Profile, fail: (why: string) => never): Profile {
  const text = (index: number | bigint): string => message.stringTable.strings[Number(index)] ?? "";
  const tagged = message.comment.map(text).find((comment) => comment.startsWith(TAG)) ?? "";
  const stored: unknown = JSON.parse(tagged.slice(TAG.length));
  if (v.parse(v.object({ format: v.number() }), stored).format > FORMAT)
    fail("was written by a later release of pmukit. Upgrade to read it");
  const provenance = v.parse(PROVENANCE, stored);

  const binaryOf = byId(message.mapping, ({ filename }) => text(filename));
  const functionOf = byId(message.function, ({ name, systemName, filename }) => ({
    name: text(name),
    home: text(systemName).slice(0, -1 - text(name).length),
    file: text(filename),
  }));
  const locations = message.location.map(({ mappingId, line: lines }): Location => {
    if (lines.length === 0) throw new Error("a location has no function");
    const frames = lines.map(({ functionId, line }): Frame => {
      const { name, home, file } = functionOf(functionId);
      return { name, home, file, line: Number(line) };
    });
    return { binary: binaryOf(mappingId), frames };
  });
  const indexOf = byId(message.location, (_, index) => index);
  const samples = message.sample.map(({ locationId, value }) => {
    if (locationId.length === 0 || value.length !== provenance.events.length)
      throw new Error("a sample is incomplete");
    return { stack: locationId.map(indexOf), values: value.map(Number) };
  });
  return { ...provenance, locations, samples };
}
