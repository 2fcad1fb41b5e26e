// Derives packages/catalog/data from the event lists in Linux's source.
// Usage: npm run catalog -- LINUX_SOURCE_FOLDER...
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { DataFile } from "../../packages/catalog/src/shared-lines.ts";
import { Source } from "./source.ts";
import { eventTable, metricTable, topicTable } from "./tables.ts";

const OUTPUT = join(import.meta.dirname, "../../packages/catalog/data");
/** The version that is used unless another is named. Its files stand alone, so that it is the quickest to load. */
const USUAL = "6.12";

const intel = (lists: Record<string, string>): [string, string][] =>
  Object.entries(lists).map(([list, model]) => [list, `GenuineIntel-6-${model}`]);

/** Each list, and a CPU that has it. An older perf may use another list on that CPU, or none. */
const LISTS: ReadonlyMap<string, string> = new Map([
  ...intel({ nehalemep: "1A", sandybridge: "2A", jaketown: "2D", ivybridge: "3A", ivytown: "3E" }),
  ...intel({ haswell: "3C", haswellx: "3F", broadwell: "3D", broadwellx: "4F", broadwellde: "56" }),
  ...intel({ skylake: "5E", skylakex: "55-4", cascadelakex: "55-7", icelake: "7E", icelakex: "6A" }),
  ...intel({ tigerlake: "8C", rocketlake: "A7", sapphirerapids: "8F", emeraldrapids: "CF" }),
  ...intel({ graniterapids: "AD", sierraforest: "AF", clearwaterforest: "DD", alderlake: "97" }),
  ...intel({ alderlaken: "BE", meteorlake: "AA", lunarlake: "BD", arrowlake: "C6", pantherlake: "CC" }),
  ["novalake", "GenuineIntel-18-1"],
  ["amdzen1", "AuthenticAMD-23-1"],
  ["amdzen2", "AuthenticAMD-23-31"],
  ["amdzen3", "AuthenticAMD-25-1"],
  ["amdzen4", "AuthenticAMD-25-11"],
  ["amdzen5", "AuthenticAMD-26-2"],
  ["amdzen6", "AuthenticAMD-26-50"],
  ["neoverse-n1", "0x00000000410fd0c0"],
  ["neoverse-v1", "0x00000000410fd400"],
  ["neoverse-n2-v2", "0x00000000410fd4f0"],
]);

const sizeOf = (lines: DataFile["lines"]): number => JSON.stringify(lines).length;

/** The lines, with each run that the base has too replaced by its place there. */
function against(base: readonly string[], lines: readonly string[]): DataFile["lines"] {
  const places = new Map<string, number[]>();
  for (const [place, line] of base.entries()) places.set(line, [...(places.get(line) ?? []), place]);
  const result: DataFile["lines"][number][] = [];
  for (let at = 0; at < lines.length; ) {
    const line = lines[at] ?? "";
    let [start, length] = [0, 0];
    for (const place of places.get(line) ?? []) {
      let run = 1;
      while (at + run < lines.length && lines[at + run] === base[place + run]) run++;
      if (run > length) [start, length] = [place, run];
    }
    result.push(length > 0 ? [start, start + length] : line);
    at += length || 1;
  }
  return result;
}

/** The data files, each of which shares what it can with one that was added before it. */
class Data {
  readonly files = new Map<string, DataFile>();
  private readonly standing = new Map<string, readonly string[]>();

  /** `kin` is the file of the same list in the usual version. */
  add(name: string, lines: readonly string[], kin = ""): void {
    const text = lines.join("\n");
    const twin = [...this.standing].find(
      ([, other]) => other.length === lines.length && other.join("\n") === text,
    );
    const base = twin?.[0] ?? kin;
    const shared = against(this.standing.get(base) ?? [], lines);
    // Where little is the same, to load the base as well would cost more than it saves.
    const shares = sizeOf(shared) < sizeOf(lines) / 2;
    this.files.set(name, shares ? { base, lines: shared } : { lines });
    if (!shares) this.standing.set(name, lines);
  }
}

function print({ base, lines }: DataFile): string {
  const head = base ? `"base":${JSON.stringify(base)},` : "";
  return `{${head}"lines":[\n${lines.map((line) => JSON.stringify(line)).join(",\n")}\n]}\n`;
}

function derive(sources: readonly Source[]): void {
  const usual = sources.find(({ version }) => version === USUAL);
  if (!usual) throw new Error(`Name a folder of Linux's source for each version, ${USUAL} among them.`);
  // Everything is derived before anything is written, so that a faulty list leaves the old data whole.
  const data = new Data();
  const ordered = [usual, ...sources.filter((source) => source !== usual)];
  const entries = new Map(
    [...LISTS].map(([list, cpuid]) => [list, ordered.map((one) => one.entriesFor(cpuid))]),
  );
  for (const [index, source] of ordered.entries()) {
    for (const [list, versions] of entries)
      for (const [kind, table] of Object.entries({ events: eventTable, metrics: metricTable }))
        data.add(
          `${list}-${kind}-${source.version}`,
          table(versions[index] ?? []),
          `${list}-${kind}-${USUAL}`,
        );
    data.add(`common-metrics-${source.version}`, metricTable(source.commonMetrics()));
  }
  for (const [list, versions] of entries) data.add(`${list}-topics`, topicTable(versions.flat()));

  rmSync(OUTPUT, { recursive: true, force: true });
  mkdirSync(OUTPUT);
  for (const [name, file] of data.files) writeFileSync(join(OUTPUT, `${name}.json`), print(file));
  const versions = sources
    .map(({ version }) => version)
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const index = { usual: USUAL, versions, lists: [...LISTS.keys()] };
  writeFileSync(join(OUTPUT, "../index.json"), `${JSON.stringify(index, undefined, 2)}\n`);
  console.log(`Derived ${LISTS.size} lists for perf ${versions.join(", ")}.`);
}

try {
  derive(process.argv.slice(2).map((folder) => new Source(resolve(process.env.INIT_CWD ?? ".", folder))));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
