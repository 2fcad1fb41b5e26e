import type { Fate } from "../stream/accesses.ts";
import { Operation } from "../stream/instruction.ts";

/** One level of cache, with lines of 64 bytes. */
export interface CacheDesign {
  readonly kilobytes: number;
  readonly ways: number;
}

/** How quickly a level gives lines to the core, in cycles. */
export interface Service {
  /** From a load's address to its data. */
  readonly latency: number;
  /** Between the lines of a steady stream. */
  readonly interval: number;
}

/** Cycles until an operation's result is ready, and between two that do not depend on each other. */
export type Cost = readonly [latency: number, interval: number];

/** What the models know of one kind of core. */
export interface CoreDesign {
  /** Such as "Zen 3". */
  readonly name: string;
  /** Instructions that enter the core in a cycle, and that it holds at once. */
  readonly width: number;
  readonly window: number;
  /** Cycles from a mispredicted branch's result to the entry of the right instruction. */
  readonly misprediction: number;
  /** Cycles from one taken branch to the next, since each ends what is fetched at once. An indirect one takes twice that. */
  readonly takenBranch: number;
  /** Loads and stores in a cycle. */
  readonly loads: number;
  readonly stores: number;
  /** Cycles from a store's data to that of a load which reads it back. */
  readonly forwarding: { readonly integer: number; readonly vector: number };
  /** Lines that can be on their way to the first level at once. */
  readonly missesInFlight: number;
  /** Where it differs from {@link COSTS}. */
  readonly costs: Readonly<Partial<Record<Operation, Cost>>>;
  /** The first levels have at least 64 sets, which the tracer's filter relies on. */
  readonly l1i: CacheDesign;
  readonly l1d: CacheDesign & Pick<Service, "latency">;
  readonly l2: CacheDesign & Service;
  /** Shared by the cores of a socket. */
  readonly l3: (CacheDesign & Service) | undefined;
  /** For time alone: how many kilobytes of it stay a core's own while the others are busy. All, unless given. */
  readonly lastLevelShare?: number;
  readonly memory: Service;
  /** Entries for 4 KB pages. Code has a second level of its own, or else shares the data's. */
  readonly tlbs: {
    readonly data: number;
    readonly code: number;
    readonly second: number;
    readonly secondCode?: number;
  };
}

/** What operations cost on most cores. */
export const COSTS: Readonly<Record<Operation, Cost>> = {
  [Operation.MOVE]: [0, 0],
  [Operation.INTEGER]: [1, 0.25],
  [Operation.BRANCH]: [1, 0.5],
  [Operation.MULTIPLY]: [3, 1],
  [Operation.BITS]: [3, 1],
  [Operation.DIVIDE_32]: [12, 6],
  [Operation.DIVIDE_64]: [15, 10],
  [Operation.VECTOR]: [1, 0.33],
  [Operation.VECTOR_MULTIPLY]: [5, 0.5],
  [Operation.CONVERT]: [4, 1],
  [Operation.FLOAT_ADD]: [4, 0.5],
  [Operation.FLOAT_MULTIPLY]: [4, 0.5],
  [Operation.FLOAT_FUSED]: [4, 0.5],
  [Operation.DIVIDE_SINGLE]: [11, 4],
  [Operation.DIVIDE_DOUBLE]: [15, 5],
  [Operation.GATHER]: [20, 6],
  [Operation.STRING]: [45, 45],
  [Operation.ATOMIC]: [18, 18],
  [Operation.MICROCODE]: [80, 80],
};

/** Cycles that a translation adds to an access, and that a walk of the page tables keeps the walkers busy. */
export const TRANSLATION = { hit: 0, "second-level": 7, walk: 100, walkInterval: 26 } as const;

/** The core of a model that names none. */
export const GENERIC_CORE: CoreDesign = {
  name: "a generic core",
  width: 4,
  window: 224,
  misprediction: 14,
  takenBranch: 1.25,
  loads: 2,
  stores: 1,
  forwarding: { integer: 5, vector: 6 },
  missesInFlight: 12,
  costs: {},
  l1i: { kilobytes: 32, ways: 8 },
  l1d: { kilobytes: 32, ways: 8, latency: 4 },
  l2: { kilobytes: 512, ways: 8, latency: 14, interval: 2 },
  l3: { kilobytes: 8192, ways: 16, latency: 45, interval: 5 },
  memory: { latency: 270, interval: 14 },
  tlbs: { data: 64, code: 64, second: 1536 },
};

export const serviceOf = ({ l1d, l2, l3, memory }: CoreDesign, level: Fate["level"]): Service =>
  [{ latency: l1d.latency, interval: 2 }, l2, l3][level - 1] ?? memory;

/** Cycles until an access has its data, on an otherwise idle core. */
export const latencyOf = (design: CoreDesign, { level, tlb }: Fate): number =>
  serviceOf(design, level).latency + TRANSLATION[tlb];
