import type { Errno } from "@pmukit/perf-core";
import type { PerfMessage } from "@pmukit/perf-tool";
import type { Simulation } from "../simulation.ts";
import type { PrintedRow, Status } from "../types.ts";
import { groupBy } from "../words.ts";
import { cgroupPath, isTopdownComplaint, type Printed } from "./printed.ts";

/** A line that the model says perf prints. */
export interface Expected {
  readonly id: number;
  readonly event: string;
  readonly status: Status;
  readonly running: number;
  readonly pmu: string;
  readonly cgroup: string | undefined;
  /** It takes a counter. */
  readonly hardware: boolean;
  /** The command says `:u`, which some releases of perf then leave out of its name. */
  readonly askedUserOnly: boolean;
  /** It takes a general counter, as it is none of the few events that can have a fixed one. */
  readonly general: boolean;
}

/** How the model's answer differs from what perf printed, at the earliest stage at which it does. */
export interface Mismatch {
  /** Who ran it; which events there are; whether they open; how much of the time they get. */
  readonly stage: "privilege" | "names" | "opening" | "shares";
  /** Whether perf got less than the model says, or more. It can be both. */
  readonly less: boolean;
  readonly more: boolean;
  /** Where only shares differ, by how many points on average; 0 where only a name's spelling does. */
  readonly distance?: number;
  /** It is a difference of wording or a row too few, and will do if nothing fits better. */
  readonly slight?: boolean;
}

const ERRNOS: Partial<Record<PerfMessage["kind"], Errno>> = {
  access: "EACCES",
  "no-branch-stack": "EOPNOTSUPP",
  "no-sampling": "EOPNOTSUPP",
  "no-precise": "EOPNOTSUPP",
  "invalid-per-thread": "EINVAL",
  "not-supported": "ENOENT",
};

/** Whether perf fails, and with which kind of error. */
export function compareFailure(
  { error, finished, messages }: Printed,
  simulation: Simulation,
): Mismatch | undefined {
  const errno = simulation.predictions[0]?.session.failure?.refusal.errno;
  if (!error) {
    const stage = errno === "EACCES" ? "privilege" : "opening";
    return finished && !simulation.ok ? { stage, less: false, more: true } : undefined;
  }
  if (simulation.ok)
    return { stage: error.kind === "access" ? "privilege" : "opening", less: true, more: false };
  const rejected =
    error.kind.startsWith("unknown-") || (error.kind === "other-error" && messages.some(isTopdownComplaint));
  if (rejected ? simulation.rejection : errno && errno === (ERRNOS[error.kind] ?? errno)) return undefined;
  if (errno === "EACCES") return { stage: "privilege", less: false, more: true };
  return {
    stage: "opening",
    less: true,
    more: true,
    slight: errno !== undefined && !rejected && error.kind !== "access",
  };
}

/** Whether a name ends in modifiers that have a `u`. */
export const isUserOnly = (name: string): boolean =>
  /[:/][a-zA-Z]{0,8}u[a-zA-Z]{0,8}\/?$/.test(name) && !/\/[a-z]{4,}\/$/.test(name);

/** A name without its modifiers or its case, and without the PMU that some releases of perf put round it. */
const stem = (name: string): string =>
  name
    .replace(/(:|(?<=\/))[a-zA-Z]{1,6}$|:[a-zA-Z]{1,6}(?=\/$)/g, "")
    .replace(/^cpu\/([\w.-]+)\/$/, "$1")
    .toLowerCase();

/** Releases of perf differ in where they put a name's modifiers, and in whether they leave them out. */
const isRespelt = (theirs: string, ours: string): boolean =>
  theirs.toLowerCase() !== ours.toLowerCase() && `${theirs}${ours}`.includes(":");

/** For each of perf's rows, the model's row for the same event, if there is one. */
export function pairRows(
  printed: readonly PrintedRow[],
  expected: readonly Expected[],
): (Expected | undefined)[] {
  // perf prints the cgroups that a pattern stands for, and not the pattern.
  const pathOf = ({ cgroup }: PrintedRow | Expected): string | undefined => cgroup && cgroupPath(cgroup);
  const shown = new Set(printed.map(pathOf));
  const keyOf = (row: PrintedRow | Expected): string =>
    `${stem(row.event)} ${shown.has(pathOf(row)) ? pathOf(row) : undefined}`;
  const waiting = new Map(groupBy(expected, keyOf).map((same) => [keyOf(same[0]), same.reverse()]));
  return printed.map((row) => waiting.get(keyOf(row))?.pop());
}

/** `tolerance` is in points. With `unordered`, the shares are compared as two sorted lists. */
export function compareRows(
  { rows, whole }: Printed,
  expected: readonly Expected[],
  tolerance: number,
  unordered: boolean,
): Mismatch | undefined {
  const partners = pairRows(rows, expected);
  const all = rows.flatMap((row, index) => (partners[index] ? [{ row, ours: partners[index] }] : []));
  const pairs = all.filter(({ ours }) => ours.status !== "not modelled");
  const differ = (stage: Mismatch["stage"], gaps: readonly number[], slack = 0): Mismatch | undefined => {
    const [less, more] = [gaps.some((gap) => gap < -slack), gaps.some((gap) => gap > slack)];
    const sum = pairs.reduce((sum, { row, ours }) => sum + Math.abs(row.running - ours.running), 0);
    return less || more
      ? { stage, less, more, ...(stage === "shares" && { distance: sum / pairs.length }) }
      : undefined;
  };
  const lacks = (has: (row: { event: string; status: Status }) => boolean): number[] =>
    pairs.map(({ row, ours }) => Number(has(ours)) - Number(has(row)));
  const paired = new Set(partners);
  // An older perf has rows for default events that the CPU lacks.
  const extra = rows.filter((_, index) => !partners[index]);
  const missing = whole && rows.length > 0 && expected.some((row) => row.hardware && !paired.has(row));
  const shares = (): number[] => {
    if (!unordered) return pairs.map(({ row, ours }) => row.running - ours.running);
    // A perf between the modelled ones has other formulas, and so another order of events, which moves single shares.
    const sorted = (side: "row" | "ours"): number[] =>
      pairs.map((pair) => pair[side].running).sort((a, b) => a - b);
    const [theirs, ours] = [sorted("row"), sorted("ours")];
    const gaps = theirs.map((share, index) => share - (ours[index] ?? 0));
    const apart = gaps.reduce((sum, gap) => sum + Math.abs(gap), 0);
    return apart <= METRIC_TOLERANCE * theirs.reduce((sum, share) => sum + share, 0) ? [] : gaps;
  };
  return (
    differ(
      "privilege",
      lacks(({ event }) => isUserOnly(event)).filter((_, index) => !pairs[index]?.ours.askedUserOnly),
    ) ??
    ((all.length === 0 && rows.length > 0) || extra.some(({ status }) => status !== "not supported")
      ? { stage: "names", less: true, more: true }
      : undefined) ??
    differ(
      "opening",
      lacks(({ status }) => status === "not supported"),
    ) ??
    differ(
      "shares",
      lacks(({ status }) => status === "not counted"),
    ) ??
    differ("shares", shares(), tolerance) ??
    (missing || extra.length > 0 ? { stage: "names", less: true, more: false, slight: true } : undefined) ??
    (all.some(({ row, ours }) => isRespelt(row.event, ours.event))
      ? { stage: "names", less: true, more: false, slight: true, distance: 0 }
      : undefined)
  );
}

/** The part of their sum by which the shares of metrics' events may differ. */
const METRIC_TOLERANCE = 0.12;
