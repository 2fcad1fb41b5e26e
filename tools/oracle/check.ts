// Holds pmukit to files of recordings.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Registry } from "@pmukit/machines";
import { InputError } from "@pmukit/perf-core";
import { differences, type Recorded } from "./compare.ts";

/** The cases of one file. */
export function readRecording(path: string): Recorded[] {
  const bytes = readFileSync(path);
  try {
    const lines = new TextDecoder().decode(path.endsWith(".gz") ? gunzipSync(bytes) : bytes).split("\n");
    return lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
  } catch (error) {
    throw new InputError(`${path} is not a recording: ${(error as Error).message}.`);
  }
}

const filesIn = (path: string): string[] =>
  statSync(path).isDirectory()
    ? readdirSync(path, { recursive: true, encoding: "utf8" })
        .filter((name) => /\.jsonl(\.gz)?$/.test(name))
        .sort()
        .map((name) => join(path, name))
    : [path];

/** Checks each case whose id matches, in files or folders of them. Says whether there were some, and all agreed. */
export async function check(
  registry: Registry,
  paths: readonly string[],
  only: RegExp | undefined,
): Promise<boolean> {
  let [agreed, all] = [0, 0];
  for (const file of paths.flatMap(filesIn)) {
    const cases = readRecording(file).filter(({ id }) => only?.test(id) ?? true);
    const faults = Object.entries(await differences(registry, cases)).map(([id, what]) => `  ${id}: ${what}`);
    const heading = `${file}: ${cases.length - faults.length} of ${cases.length}`;
    if (cases.length > 0) console.log([heading, ...faults.slice(0, only ? undefined : 5)].join("\n"));
    agreed += cases.length - faults.length;
    all += cases.length;
  }
  console.log(`${agreed} of ${all} agree`);
  return all > 0 && agreed === all;
}
