// The one comparison of pmukit with a recording, for the tests and for `check`.
import { isDeepStrictEqual } from "node:util";
import { type Answer, replay, type Step } from "@pmukit/driver-kit";
import { type Explanation, explain } from "@pmukit/explain";
import type { Registry } from "@pmukit/machines";
import type { Host, Model } from "@pmukit/perf-core";

interface Row {
  readonly event: string;
  readonly status: string;
  readonly running?: number | undefined;
}

/** A line of a recording: it has `steps`, `sysfs`, or a `command` that may be part of a `paste`. */
export interface Recorded extends Host {
  readonly id: string;
  /** A paste that describes its machine has none. */
  readonly model?: string;
  readonly steps?: readonly (Step & Partial<Answer>)[];
  readonly sysfs?: Readonly<Record<string, string>>;
  readonly command?: string;
  readonly paste?: string;
  readonly nmi_watchdog?: boolean;
  readonly ok?: boolean;
  readonly rows?: readonly Row[];
  readonly attrs?: readonly Readonly<Record<string, string>>[];
}

const ANSWERS = ["errno", "state", "control", "extra", "msr", "copies"] as const;
/** Percentage points. perf rounds a share down, and measures it over about 500 rotations. */
const TOLERANCE = 2;
/** For a metric, of the sum of all shares. */
const METRIC_TOLERANCE = 0.15;

const differs = (what: string, theirs: unknown, ours: unknown): string | undefined =>
  isDeepStrictEqual(theirs, ours)
    ? undefined
    : `${what}: recorded ${JSON.stringify(theirs)}, pmukit ${JSON.stringify(ours)}`;

/** A recording that does not speak of IBS was made without it. */
function hostOf({
  id,
  model,
  steps,
  sysfs,
  command,
  nmi_watchdog,
  ok,
  rows,
  attrs,
  ...facts
}: Recorded): Host {
  return { ibs: false, watchdog: nmi_watchdog, ...facts };
}

function checkSteps(model: Model, recorded: Recorded): string | undefined {
  const { steps = [] } = recorded;
  const answers = replay(model, { ...hostOf(recorded), steps });
  for (const [n, step] of steps.entries())
    for (const key of ANSWERS)
      if (!isDeepStrictEqual(step[key], answers[n]?.[key]))
        return differs(`step ${n} (${step.op}) ${key}`, step[key], answers[n]?.[key]);
  return undefined;
}

function checkSysfs(model: Model, recorded: Recorded): string | undefined {
  const { sysfs = {} } = recorded;
  const ours: Record<string, string> = {};
  for (const { name, type, cpus, sysfs: folders, kind } of model.boot(hostOf(recorded)).pmus) {
    if (kind !== "core" && !name.startsWith("ibs_")) continue;
    ours[`${name}/type`] = `${type}`;
    if (cpus) ours[`${name}/cpus`] = `${cpus}`;
    for (const [folder, files] of Object.entries(folders ?? {}))
      for (const [file, text] of Object.entries<string>(files)) ours[`${name}/${folder}/${file}`] = text;
  }
  // Linux shows max_precise as 0 until an event has made it set up the debug store.
  const paths = Object.keys({ ...sysfs, ...ours }).filter((path) => !path.endsWith("/max_precise"));
  return paths.map((path) => differs(path, sysfs[path], ours[path])).find(Boolean);
}

/** perf orders a metric's events by a hash, so their shares are compared as two sorted lists. */
function checkMetricShares(theirs: readonly Row[], ours: readonly Row[]): string | undefined {
  const sorted = (rows: readonly Row[], rounding: number): number[] =>
    rows
      .map(({ status, running = 0 }) => (status === "counted" ? running + rounding : 0))
      .sort((a, b) => a - b);
  const [want, got] = [sorted(theirs, 0.5), sorted(ours, 0)];
  const apart = want.reduce((sum, share, n) => sum + Math.max(0, Math.abs(share - (got[n] ?? 0)) - 0.5), 0);
  const total = want.reduce((sum, share) => sum + share, 0);
  return apart <= METRIC_TOLERANCE * total
    ? undefined
    : `shares differ by ${Math.round((100 * apart) / total)}% of their sum`;
}

function checkCommand(
  { command = "", ok, rows, attrs = [] }: Recorded,
  ours: Explanation,
): string | undefined {
  if (ok !== ours.ok) return differs("ok", ok, ours.ok);
  const numbers = ["type", "config", "sample_period", "sample_freq", "precise_ip"];
  for (const [n, attr] of attrs.entries()) {
    const got = (ours.attrs?.[n] ?? {}) as Readonly<Record<string, string | number>>;
    const key =
      numbers.find((key) => BigInt(attr[key] ?? 0) !== BigInt(got[key] ?? 0)) ??
      ["event", "branch_sample_type"].find((key) => attr[key] !== got[key]);
    if (key) return differs(`${attr.event} ${key}`, attr[key], got[key]);
  }
  if (!rows) return undefined;
  const names = (list: readonly Row[]): string[] => list.map(({ event }) => event.trim());
  if (command.includes(" -M "))
    return (
      differs("names", names(rows).sort(), names(ours.rows).sort()) ?? checkMetricShares(rows, ours.rows)
    );
  const renamed = differs("names", names(rows), names(ours.rows));
  if (renamed) return renamed;
  for (const [n, row] of rows.entries()) {
    const { status, running = 0 } = ours.rows[n] as Row;
    if (
      status !== row.status ||
      (row.running !== undefined && Math.abs(row.running + 0.5 - running) > TOLERANCE)
    )
      return differs(`row ${n}`, row, { status, running });
  }
  return undefined;
}

/** How pmukit's answer differs from the recorded one, if it does. */
export async function difference(registry: Registry, recorded: Recorded): Promise<string | undefined> {
  try {
    const { paste, command, model: cpu } = recorded;
    if (paste) {
      const ours = await explain(paste, { registry, cpu, fixes: false });
      return checkCommand(recorded, ours) ?? differs("evidence agrees", cpu && true, ours.evidence?.agrees);
    }
    const model = registry.find(`${cpu}`);
    if (recorded.steps) return checkSteps(model, recorded);
    if (recorded.sysfs) return checkSysfs(model, recorded);
    if (!command) return "it has no steps, command or sysfs";
    return checkCommand(recorded, await explain(command, { ...hostOf(recorded), model, fixes: false }));
  } catch (error) {
    return `${error}`;
  }
}

/** The cases that differ: how, by their ids. */
export async function differences(
  registry: Registry,
  cases: readonly Recorded[],
): Promise<Record<string, string>> {
  const found: Record<string, string> = {};
  for (const recorded of cases) {
    const what = await difference(registry, recorded);
    if (what) found[recorded.id] = what;
  }
  return found;
}
