import { type DataFile, linesOf } from "./shared-lines.ts";

/** A bundler makes a chunk of each file that this can name, so only those in use are loaded. */
const read = async (name: string): Promise<DataFile> => (await import(`../data/${name}.json`)).default;

const texts = new Map<string, string>();

/** The lines of a file of the data folder, as one text. */
export async function readDataFile(name: string): Promise<string> {
  const text = texts.get(name) ?? (await linesOf(name, read)).join("\n");
  texts.set(name, text);
  return text;
}
