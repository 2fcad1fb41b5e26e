// The build puts this in place of the catalog's own reader, and writes each list out whole: plain text is quickest to load.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const readDataFile = async (name: string): Promise<string> =>
  readFileSync(join(__dirname, "data", `${name}.txt`), "latin1");
