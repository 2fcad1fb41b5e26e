import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { PbfWriter } from "pbf";
import type { Frame, Location, Profile, Provenance, Sample } from "../profile.ts";
import { FORMAT, FUNCTION, LINE, LOCATION, MAPPING, PROFILE, SAMPLE, TAG, VALUE_TYPE } from "./format.ts";

/** Numbers things in the order in which they first occur. */
class Numbering<T> {
  readonly items: T[] = [];
  private readonly numbers = new Map<string, number>();

  constructor(private readonly first: number) {}

  of(key: string, item: T): number {
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    this.numbers.set(key, this.items.length + this.first);
    return this.items.push(item) - 1 + this.first;
  }
}

/** The profile as a gzipped pprof file. */
export function encodeProfile({ locations, samples, ...provenance }: Profile): Buffer {
  // Room that is never written costs nothing, while growing would copy what may be a hundred megabytes.
  const out = new PbfWriter(
    new Uint8Array(samples.reduce((sum, { callers }) => sum + 3 * callers.length + 16, 0)),
  );
  const strings = new Numbering<string>(0);
  const binaries = new Numbering<string>(1);
  const functions = new Numbering<Frame>(1);
  const text = (field: number, value: string): void => out.writeVarintField(field, strings.of(value, value));
  strings.of("", "");
  // pprof takes the first mapping for the program.
  const program = locations.find(({ binary }) => basename(binary) === basename(provenance.command[0] ?? ""));
  if (program) binaries.of(program.binary, program.binary);

  const writeAll = <T>(field: number, items: readonly T[], write: (item: T, id: number) => void): void => {
    const writeAt = (index: number): void => write(items[index] as T, index + 1);
    for (let index = 0; index < items.length; index++) out.writeMessage(field, writeAt, index);
  };
  // Most lines are of the same function as the one before.
  let last: { frame: Frame; id: number } | undefined;
  const writeLine = (frame: Frame): void => {
    const { name, home, file } = frame;
    if (name !== last?.frame.name || home !== last.frame.home || file !== last.frame.file)
      last = { frame, id: functions.of(`${name}\n${home}\n${file}`, frame) };
    out.writeVarintField(LINE.functionId, last.id);
    out.writeVarintField(LINE.line, frame.line);
  };
  writeAll(PROFILE.sampleType, provenance.events, ({ name }) => {
    text(VALUE_TYPE.type, name);
    text(VALUE_TYPE.unit, "count");
  });
  // pprof spells out each sample's stack, but samples that share their callers can share those bytes.
  const scratch = new Uint8Array(4096);
  let lastCallers: readonly number[] = [];
  let callersBytes: Uint8Array = new Uint8Array(0);
  const writeStack = ({ location, callers }: Sample): void => {
    if (callers !== lastCallers) {
      const shared = new PbfWriter(scratch);
      lastCallers = callers;
      for (const caller of callers) shared.writeVarint(caller + 1);
      callersBytes = shared.finish();
    }
    out.writeVarint(location + 1);
    out.realloc(callersBytes.length);
    out.buf.set(callersBytes, out.pos);
    out.pos += callersBytes.length;
  };
  writeAll(PROFILE.sample, samples, (sample) => {
    out.writeMessage(SAMPLE.locationId, writeStack, sample);
    out.writePackedVarint(SAMPLE.value, sample.values as number[]);
  });
  writeAll(PROFILE.location, locations, ({ binary, frames }: Location, id) => {
    out.writeVarintField(LOCATION.id, id);
    out.writeVarintField(LOCATION.mappingId, binaries.of(binary, binary));
    for (const frame of frames) out.writeMessage(LOCATION.line, writeLine, frame);
  });
  writeAll(PROFILE.mapping, binaries.items, (binary, id) => {
    out.writeVarintField(MAPPING.id, id);
    text(MAPPING.filename, binary);
    for (const has of [
      MAPPING.hasFunctions,
      MAPPING.hasFilenames,
      MAPPING.hasLineNumbers,
      MAPPING.hasInlineFrames,
    ])
      out.writeBooleanField(has, true);
  });
  writeAll(PROFILE.function, functions.items, ({ name, home, file }, id) => {
    out.writeVarintField(FUNCTION.id, id);
    text(FUNCTION.name, name);
    text(FUNCTION.systemName, `${home}:${name}`);
    text(FUNCTION.filename, file);
  });
  for (const comment of [...headings(provenance), TAG + JSON.stringify({ format: FORMAT, ...provenance })])
    text(PROFILE.comment, comment);
  text(PROFILE.defaultSampleType, provenance.events[0]?.name ?? "");
  for (const string of strings.items) out.writeStringField(PROFILE.string, string);
  return gzipSync(out.finish(), { level: 1 });
}

/** For the readers of other tools. */
const headings = ({ command, model, events }: Provenance): string[] => [
  `pmukit profile, on a model of ${model}: ${command.join(" ")}`,
  ...events.map(({ name, estimate }) => `${name}: ${estimate ? `estimated (${estimate})` : "exact"}`),
];
