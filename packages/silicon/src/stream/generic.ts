// What perf's generic cache events name, whatever a vendor calls them.
import type { Work } from "./quantity.ts";
import { foreseen, LOADS, lines, STORES, translations } from "./work.ts";

const ANY = ["load", "store", "fetch"] as const;
/** All memory is taken to be the core's own node's. */
const REMOTE = lines(ANY, []);

export const GENERIC_EVENTS = {
  "cache-references": lines(ANY, [3, 4]),
  "cache-misses": lines(ANY, [4]),
} as const satisfies Record<string, Work>;

const [DATA, CODE] = [["load", "store"], ["fetch"]] as const;

/** For each cache: its loads and their misses, then the same for stores and for prefetches. */
export const GENERIC_CACHES: Readonly<Record<string, readonly (Work | undefined)[]>> = {
  "L1-dcache": [
    LOADS,
    lines(["load"], [2, 3, 4]),
    STORES,
    lines(["store"], [2, 3, 4]),
    foreseen(lines(DATA, [2, 3, 4])),
    foreseen(lines(DATA, [2, 3, 4])),
  ],
  "L1-icache": [
    { window: 64 },
    lines(CODE, [2, 3, 4]),
    undefined,
    undefined,
    foreseen(lines(CODE, [2, 3, 4])),
    foreseen(lines(CODE, [2, 3, 4])),
  ],
  LLC: [
    lines(["load"], [3, 4]),
    lines(["load"], [4]),
    lines(["store"], [3, 4]),
    lines(["store"], [4]),
    foreseen(lines(DATA, [3, 4])),
    foreseen(lines(DATA, [4])),
  ],
  dTLB: [
    LOADS,
    translations(["load"], ["walk"]),
    STORES,
    translations(["store"], ["walk"]),
    foreseen(lines(DATA, [2, 3, 4])),
    foreseen(translations(DATA, ["walk"])),
  ],
  iTLB: [{ window: 64 }, translations(CODE, ["walk"])],
  node: [lines(["load"], [4]), REMOTE, lines(["store"], [4]), REMOTE, foreseen(lines(DATA, [4])), REMOTE],
};
