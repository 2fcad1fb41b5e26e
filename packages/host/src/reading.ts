import type { Host } from "@pmukit/perf-core";
import type { CpuClue } from "./clues.ts";

/** What a text says of a machine. */
export interface HostReading {
  /** Only what was found. Its `cpu` is a text that `findModel` takes. */
  readonly host: Host;
  /** The fields of `host` that are a guess, which any other evidence should overrule. */
  readonly assumed: readonly (keyof Host)[];
  /** What the text shows of a CPU that it gives no number for. They tell whether it can be of a given model. */
  readonly clues?: readonly CpuClue[];
  /** sysfs shows the PMU `cpu`. For a hybrid model, that means that Linux does not know the CPU. */
  readonly onePmu?: boolean;
  /** Whole sentences on what a user should know. */
  readonly notes: readonly string[];
}

/** The facts of all the descriptions. Where two give one fact, the later stands. */
export const merged = (...hosts: readonly Host[]): Host =>
  Object.fromEntries(hosts.flatMap(Object.entries).filter(([, value]) => value !== undefined));

/** A whole number within limits, or nothing: a damaged paste must not describe a machine that cannot be. */
export function wholeNumber(text: string | undefined, least: number, most: number): number | undefined {
  const value = /^-?\d+$/.test(text ?? "") ? Number(text) : Number.NaN;
  return value >= least && value <= most ? value : undefined;
}

/** A file or setting that holds 0 or 1. */
export const flagOf = (text: string | undefined): boolean | undefined =>
  text === "0" ? false : text === "1" ? true : undefined;
