import { readFileSync, statSync } from "node:fs";
import type { Frame } from "../profile.ts";
import type { Code } from "./code.ts";
import { ADDRESS_DIGITS, SymbolTable, startOf } from "./symbol-table.ts";

const UNNAMED = "[generated code]";

/** File times come from a coarse clock, which may be behind ours. */
const CLOCK_SLACK_MS = 1000;

/** What one process runs outside any binary. A JIT compiler names it in /tmp/perf-PID.map, as it does for perf. */
export class GeneratedCode implements Code {
  readonly path = "";

  /** A map from before `since` was left by an earlier process with that number. */
  constructor(
    private readonly pid: number,
    private readonly since: number,
  ) {}

  shiftAt(): number {
    return 0;
  }

  nameAt(): undefined {
    return undefined;
  }

  functionOf(address: number): number {
    return address;
  }

  simplify(address: number): number {
    return address;
  }

  async describe(addresses: readonly number[]): Promise<Frame[][]> {
    const path = `/tmp/perf-${this.pid}.map`;
    const file = statSync(path, { throwIfNoEntry: false });
    const text =
      file?.isFile() && file.mtimeMs >= this.since - CLOCK_SLACK_MS ? readFileSync(path, "utf8") : "";
    // Of the entries for one address the last holds: the code has been replaced.
    const entries = Array.from(
      text.matchAll(/^(?:0x)?([\da-f]{1,16}) +(?:0x)?([\da-f]+) +(.*\S)/gim),
      ([, start = "", size, name]) => `${start.padStart(ADDRESS_DIGITS, "0")} ${size} ${name}`,
    );
    const symbols = new SymbolTable(entries, (sorted, last) => {
      const [, size, name = ""] = /^\w+ (\w+) (.*)/s.exec(sorted[last] ?? "") ?? [];
      const start = startOf(sorted[last]);
      return { start, end: start + Number(`0x${size}`), name };
    });
    return addresses.map((address) => [
      { name: symbols.at(address)?.name ?? UNNAMED, home: UNNAMED, file: "", line: 0 },
    ]);
  }
}
