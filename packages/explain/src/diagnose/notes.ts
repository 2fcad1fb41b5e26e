import { type Counter, optionCount, type PerfCommand, type Prediction, targetCpus } from "@pmukit/perf-tool";
import type { Remark, Row } from "../types.ts";
import { groupBy, list } from "../words.ts";

/** A remark on the command as a whole. */
export const remark = (rule: string, text: string, rows: readonly Row[] = []): Remark => ({
  rule,
  text,
  rows: rows.map(({ id }) => id),
  others: [],
});

const PER_CPU_OUTPUT = [
  "no-aggr",
  "no-merge",
  "per-core",
  "per-socket",
  "per-die",
  "per-node",
  "per-cache",
  "per-cluster",
  "per-thread",
  "hybrid-merge",
];

/** The drivers' notes, with those that say the same made one, and what perf did on the way. */
export function notesFor(
  command: PerfCommand,
  prediction: Prediction,
  rows: readonly Row[],
  drivers: readonly Remark[],
): Remark[] {
  const names = (some: readonly Row[]): string => list(some.map(({ event }) => event));
  const notes = groupBy(drivers, ({ text }) => text).map((same): Remark => {
    const about = same.flatMap((note) => note.rows);
    return {
      ...same[0],
      rows: about,
      text: `${names(about.flatMap((id) => rows[id] ?? []))}: ${same[0].text}`,
    };
  });
  /** Adds one remark for each set of rows that `keyOf` finds alike. */
  const add = (
    rule: string,
    keyOf: (counter: Counter) => string | undefined,
    say: (key: string, same: Row[]) => string,
  ): void => {
    const key = ({ id }: Row): string | undefined => keyOf(prediction.session.counters[id] as Counter);
    for (const same of groupBy(rows.filter(key), key))
      notes.push(remark(rule, say(key(same[0]) ?? "", same), same));
  };
  add(
    "perf",
    ({ selector }) => selector.warning,
    (warning) => warning,
  );
  add(
    "weak-group",
    ({ dissolved, selector }) => (dissolved && !selector.leader ? "dissolved" : undefined),
    (_, same) => {
      const { reason } = prediction.session.counters[same[0]?.id ?? 0]?.dissolved ?? {};
      const what =
        same.length > 1
          ? `${same.length} weak groups do not open, so perf breaks them up`
          : `The weak group of ${names(same)} does not open, so perf breaks it up`;
      return `${what}, and the members are no longer counted together. ${same.length > 1 ? "Linux refuses a member of the first because " : "Linux refuses a member because "}${reason}.`;
    },
  );
  add(
    "precise-max",
    ({ steppedDown, attr }) =>
      steppedDown &&
      `precise_ip ${attr.precise_ip}. Level ${(attr.precise_ip ?? 0) + 1} does not open here, because ${steppedDown.reason}`,
    (outcome, same) => `:P gives ${names(same)} ${outcome}.`,
  );
  add(
    "not-modelled",
    ({ selector }) => (selector.kind === "unmodelled" ? "unmodelled" : undefined),
    (_, same) => {
      const pmus = [...new Set(same.map(({ pmu }) => pmu))];
      const one = same.length === 1;
      return `${names(same)} ${one ? "is" : "are"} not modelled (${list(pmus)}). ${one ? "It takes" : "They take"} no core counter, so the rest of the answer holds if the machine has ${one ? "it" : "them"}.`;
    },
  );
  return [...notes, ...assumptions(command, prediction)];
}

/** Where the model's two CPUs and one task stand in for something else. */
function assumptions(command: PerfCommand, { machine, cycles, others }: Prediction): Remark[] {
  const notes: Remark[] = [];
  const target = targetCpus(command, machine);
  const hybrid = machine.pmus.some(({ cpus, kind }) => cpus && kind === "core");
  if (target?.folded && (hybrid || target.cpus.length > 1)) {
    const kinds = hybrid ? " CPU 0 is a P-core and CPU 1 an E-core: write -C 0 or -C 1 to choose." : "";
    notes.push(
      remark(
        "cpus",
        `The model has ${machine.cpus.length} CPUs, so -C is taken as -C ${target.cpus.join(",")}.${kinds}`,
      ),
    );
  }
  if (optionCount(command, "cgroup") || optionCount(command, "for-each-cgroup"))
    notes.push(
      remark(
        "cgroups",
        "cgroups are not modelled. The shares are those of the time in which the events' cgroup is on the CPU, if they all have the same one.",
      ),
    );
  const split = PER_CPU_OUTPUT.find((name) => optionCount(command, name));
  if (split && command.tool === "stat")
    notes.push(
      remark(
        "aggregation",
        `With --${split} perf divides its lines otherwise. The rows here are one for each event, over all CPUs.`,
      ),
    );
  if (
    others.some(({ counters }) =>
      counters.some(({ events }) => events.some(({ task }) => task && task.cpu !== 0)),
    )
  )
    notes.push(
      remark(
        "alongside",
        "A command alongside that runs its own program counts only that program, which is put on the other CPU. With -a, -C 0 or -p it would share this one's counters.",
      ),
    );
  const unsettled = cycles.find(({ exact }) => !exact);
  if (unsettled)
    notes.push(
      remark(
        "no-cycle",
        `The rotation did not repeat in the time allowed, so the shares are those of ${unsettled.ticks} ticks.`,
      ),
    );
  return notes;
}
