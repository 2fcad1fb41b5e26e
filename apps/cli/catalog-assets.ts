import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { type DataFile, linesOf } from "../../packages/catalog/src/shared-lines.ts";

const DATA = "../../packages/catalog/data";

const read = async (name: string): Promise<DataFile> =>
  JSON.parse(readFileSync(`${DATA}/${name}.json`, "utf8"));

/** Writes each of the catalog's lists as the text that src/read-data-file.ts reads. */
export async function writeCatalogAssets(): Promise<void> {
  mkdirSync("dist/data", { recursive: true });
  for (const name of readdirSync(DATA).map((file) => basename(file, ".json")))
    writeFileSync(`dist/data/${name}.txt`, (await linesOf(name, read)).join("\n"));
}
