// Derives packages/catalog/src/data from the event lists in Linux's source.
// Usage: npm run catalog [-- LINUX_SOURCE_FOLDER]
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Entry, eventTable, metricTable } from "./tables.ts";

/** Installed by Debian's linux-source-6.12 package. */
const ARCHIVE = "/usr/src/linux-source-6.12.tar.xz";
const LISTS_IN_SOURCE = "tools/perf/pmu-events/arch/x86";
const OUTPUT = join(import.meta.dirname, "../../packages/catalog/src/data");

const LISTS =
  `nehalemep sandybridge jaketown ivybridge ivytown haswell haswellx broadwell broadwellx broadwellde
  skylake skylakex cascadelakex icelake icelakex tigerlake sapphirerapids emeraldrapids graniterapids sierraforest
  alderlake meteorlake lunarlake amdzen1 amdzen2 amdzen3 amdzen4 amdzen5`.split(/\s+/);

function readList(folder: string): Entry[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".json") && file !== "metricgroups.json")
    .sort()
    .flatMap((file): Entry[] => JSON.parse(readFileSync(join(folder, file), "utf8")));
}

function dataModule(list: string, table: string): string {
  const vendor = list.startsWith("amd") ? "AMD" : "Intel";
  return `// Made by \`npm run catalog\` from the list that ${vendor} publishes for ${list}, as Linux 6.12 carries it.
export const table: string = \`${table.replace(/[\\`$]/g, "\\$&")}\`;\n`;
}

function indexModule(): string {
  const row = (list: string): string =>
    `  ["${list}", { events: () => import("./${list}-events.ts"), metrics: () => import("./${list}-metrics.ts") }],\n`;
  return `// Made by \`npm run catalog\`. Each import is spelt out so that a bundler makes a chunk of it.
type Loader = () => Promise<{ table: string }>;

export const LISTS: ReadonlyMap<string, { events: Loader; metrics: Loader }> = new Map([
${LISTS.map(row).join("")}]);\n`;
}

function derive(source: string): void {
  const lists = join(source, LISTS_IN_SOURCE);
  if (!existsSync(lists)) throw new Error(`${source} is not Linux's source: it has no ${LISTS_IN_SOURCE}.`);
  // Everything is derived before anything is written, so that a faulty list leaves the old data whole.
  const files = new Map([["index.ts", indexModule()]]);
  for (const list of LISTS) {
    const entries = readList(join(lists, list));
    files.set(`${list}-events.ts`, dataModule(list, eventTable(entries)));
    files.set(`${list}-metrics.ts`, dataModule(list, metricTable(entries)));
  }
  mkdirSync(OUTPUT, { recursive: true });
  for (const [name, text] of files) writeFileSync(join(OUTPUT, name), text);
  console.log(`Derived the events and metrics of ${LISTS.length} models.`);
}

function deriveFromPackage(): void {
  if (!existsSync(ARCHIVE))
    throw new Error(
      "Install Debian's linux-source-6.12 package, or name a folder that holds Linux's source.",
    );
  const scratch = mkdtempSync(join(tmpdir(), "pmukit-catalog-"));
  try {
    const folder = `linux-source-6.12/${LISTS_IN_SOURCE}`;
    execFileSync("tar", ["-xf", ARCHIVE, "-C", scratch, "--strip-components=1", folder]);
    derive(scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

try {
  const [source] = process.argv.slice(2);
  if (source) derive(resolve(process.env.INIT_CWD ?? ".", source));
  else deriveFromPackage();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
