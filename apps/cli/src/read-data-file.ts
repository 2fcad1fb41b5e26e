// The build puts this in place of the catalog's own reader: plain JSON is quicker to load than a module is.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const readDataFile = async (name: string): Promise<unknown> =>
  JSON.parse(readFileSync(join(__dirname, "data", `${name}.json`), "latin1"));
