// The pieces that the generations' tables are written in.
import {
  type Constraint,
  type CounterSet,
  code,
  type ExtraRegister,
  firstGeneral,
  fixedRow,
  type Match,
} from "@pmukit/x86";
import type { PebsConstraint } from "../generation.ts";

export const LOW_FOUR = firstGeneral(4);
export const ALL_EIGHT = firstGeneral(8);

const hex = (value: number): string => `0x${value.toString(16).toUpperCase().padStart(2, "0")}`;

/** A row for one event code, whatever the unit mask. */
export const byEvent = (name: string, event: number, counters: CounterSet): Constraint => ({
  name,
  event,
  counters,
});

/** A row for one event code and unit mask. */
export const byUmask = (name: string, value: number, counters: CounterSet): Constraint => ({
  name,
  ...code(value),
  counters,
});

/** A row for a range of event codes. */
export const byRange = (first: number, last: number, counters: CounterSet): Constraint => ({
  name: `an event from ${hex(first)} to ${hex(last)}`,
  event: [first, last],
  counters,
});

/** A PEBS row, which holds only for an event with no flags. */
export const precise = (name: string, match: Match, counters: CounterSet): PebsConstraint => ({
  name: `precise ${name}`,
  flags: 0,
  ...match,
  counters,
});

/** Invert, and a counter mask of 16: fewer than 16 ever retire in a cycle, so the event counts every cycle. */
export const EVERY_CYCLE = 0x1080_0000;

/** The PEBS row of an encoding that stands in for `cycles`. */
export const preciseCycles = (value: number, counters: CounterSet): PebsConstraint =>
  precise("cycles", { ...code(value), flags: EVERY_CYCLE }, counters);

export const FIXED_THREE: readonly Constraint[] = [
  fixedRow("instructions", 0x00c0, 0),
  fixedRow("cycles", 0x003c, 1),
  fixedRow("ref-cycles", 0x0300, 2),
];

export const ARCHITECTURAL_EVENTS = {
  "cpu-cycles": 0x003c,
  instructions: 0x00c0,
  "cache-references": 0x4f2e,
  "cache-misses": 0x412e,
  "branch-instructions": 0x00c4,
  "branch-misses": 0x00c5,
  "bus-cycles": 0x013c,
  "ref-cycles": 0x0300,
} as const;

/** The pair of offcore response registers, with the event that uses each. */
export const offcore = (first: number, second: number, valid: bigint, inSecond = valid): ExtraRegister[] => [
  { name: "offcore response", address: 0x1a6, code: first, valid, twin: second },
  { name: "offcore response", address: 0x1a7, code: second, valid: inSecond, twin: first },
];
export const loadLatency = (code: number): ExtraRegister => ({
  name: "load latency",
  address: 0x3f6,
  code,
  valid: 0xffffn,
});
export const frontEnd = (code: number, valid: bigint): ExtraRegister => ({
  name: "front-end",
  address: 0x3f7,
  code,
  valid,
});

/** A cache's loads and load misses, where it has no stores or prefetches to speak of. */
export const readOnly = (loads: number, misses: number): number[] => [loads, misses, -1, -1, -1, -1];

export const MEMORY_FORMATS = { offcore_rsp: "config1:0-63", ldlat: "config1:0-15" };
export const FRONT_END_FORMAT = { frontend: "config1:0-23" };
export const MEM_LOADS = { "mem-loads": "event=0xcd,umask=0x1,ldlat=3" };

/** The aliases of restricted transactional memory (`tx`) or hardware lock elision (`el`), whose event is given. */
export const tsxEvents = (
  prefix: string,
  event: string,
  capacity: Record<string, string>,
): Record<string, string> => ({
  "cycles-t": "event=0x3c,in_tx=1",
  "cycles-ct": "event=0x3c,in_tx=1,in_tx_cp=1",
  [`${prefix}-start`]: `event=${event},umask=0x1`,
  [`${prefix}-commit`]: `event=${event},umask=0x2`,
  [`${prefix}-abort`]: `event=${event},umask=0x4`,
  [`${prefix}-conflict`]: "event=0x54,umask=0x1",
  ...Object.fromEntries(
    Object.entries(capacity).map(([name, umask]) => [`${prefix}-${name}`, `event=0x54,umask=${umask}`]),
  ),
});
