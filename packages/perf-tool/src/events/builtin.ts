import { CACHE_OPERATIONS, CACHES, GENERIC_EVENTS, PERF_TYPE, SOFTWARE_EVENTS } from "@pmukit/perf-core";

/** An event that perf knows by name on every machine. In older versions these are case-sensitive. */
export interface Builtin {
  readonly type: number;
  readonly config: bigint;
}

const OTHER_NAMES: Readonly<Record<string, string>> = {
  "cpu-cycles": "cycles",
  "branch-instructions": "branches",
  "stalled-cycles-frontend": "idle-cycles-frontend",
  "stalled-cycles-backend": "idle-cycles-backend",
  "page-faults": "faults",
  "context-switches": "cs",
  "cpu-migrations": "migrations",
};

const named = (type: number, names: readonly string[]): [string, Builtin][] =>
  names.flatMap((name, index) =>
    [OTHER_NAMES[name] ?? name, name].map((spelling): [string, Builtin] => [
      spelling,
      { type, config: BigInt(index) },
    ]),
  );

const SYMBOLS = new Map([
  ...named(PERF_TYPE.HARDWARE, GENERIC_EVENTS),
  ...named(PERF_TYPE.SOFTWARE, SOFTWARE_EVENTS),
]);

/** Each cache's spellings and the operations that it has, in the order of {@link CACHES}. */
const CACHE_FORMS: readonly [spellings: string, operations: readonly number[]][] = [
  ["L1-dcache|l1-d|l1d|L1-data", [0, 1, 2]],
  ["L1-icache|l1-i|l1i|L1-instruction", [0, 2]],
  ["LLC|L2", [0, 1, 2]],
  ["dTLB|d-tlb|Data-TLB", [0, 1, 2]],
  ["iTLB|i-tlb|Instruction-TLB", [0]],
  ["branch|branches|bpu|btb|bpc", [0]],
  ["node", [0, 1, 2]],
];
const OPERATIONS = [
  "load|loads|read",
  "store|stores|write",
  "prefetch|prefetches|speculative-read|speculative-load",
];
const RESULTS = ["refs|Reference|ops|access", "misses|miss"];
const CACHE_SPELLINGS = CACHE_FORMS.map(([spellings]) => spellings);
const CACHE_WORDS = CACHE_SPELLINGS.join("|").split("|");
const CACHE_STARTS = CACHE_WORDS.map((word) => `${word.toLowerCase()}-`);
const PART = `(?:-(${[...OPERATIONS, ...RESULTS].join("|")}))?`;
const CACHE_EVENT = new RegExp(`^(${CACHE_SPELLINGS.join("|")})${PART}${PART}$`);

/** The position of the entry that spells one of the words; 0 if none does. */
const position = (entries: readonly string[], words: readonly string[]): number =>
  Math.max(
    0,
    entries.findIndex((entry) => entry.split("|").some((spelling) => words.includes(spelling))),
  );

/** A name in the case in which {@link findBuiltin} knows it, if it is a built-in one. */
function inUsualCase(name: string): string {
  const lower = name.toLowerCase();
  const dashed = `${lower}-`;
  const cache = CACHE_WORDS[CACHE_STARTS.findIndex((start) => dashed.startsWith(start))] ?? "";
  return cache + lower.slice(cache.length).replace(/-reference$/, "-Reference");
}

/** The cache events that have been read so far. Their spellings are a few thousand at most. */
const cacheEvents = new Map<string, Builtin>();

/** Looks up a generic, software or cache event. */
export function findBuiltin(name: string, anyCase = false): Builtin | undefined {
  const known = SYMBOLS.get(name) ?? cacheEvents.get(name);
  if (!known && anyCase && !name.includes("_")) return findBuiltin(inUsualCase(name));
  // Vendors' names all have an underscore, and are spared the compiling of that long pattern.
  const words = known || name.includes("_") ? undefined : CACHE_EVENT.exec(name)?.slice(1);
  if (!words) return known;
  const cache = position(CACHE_SPELLINGS, words);
  const operation = position(OPERATIONS, words);
  if (!CACHE_FORMS[cache]?.[1].includes(operation)) return undefined;
  const config = BigInt(cache | (operation << 8) | (position(RESULTS, words) << 16));
  return cacheEvents.set(name, { type: PERF_TYPE.HW_CACHE, config }).get(name);
}

/** Whether a word is one of those that cache events are made of, such as `LLC` or `misses`. */
export const isCacheWord = (word: string): boolean =>
  [...CACHE_SPELLINGS, ...OPERATIONS, ...RESULTS].some((entry) => entry.split("|").includes(word));

/** The usual spellings of the generic, software and cache events. */
export const builtinNames = (): string[] => [
  ...SYMBOLS.keys(),
  ...CACHES.flatMap((cache, index) =>
    CACHE_OPERATIONS.filter((_, operation) => CACHE_FORMS[index]?.[1].includes(operation)).flatMap(
      (operation) => [
        `${cache}-${operation}${operation === "prefetch" ? "es" : "s"}`,
        `${cache}-${operation}-misses`,
      ],
    ),
  ),
];
