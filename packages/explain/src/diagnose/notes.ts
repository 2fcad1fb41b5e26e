import {
  type Counter,
  optionCount,
  type PerfCommand,
  type Prediction,
  printCommand,
  recordingOf,
  targetCpus,
  taskCpus,
} from "@pmukit/perf-tool";
import { isLong, type Simulation } from "../simulation.ts";
import type { Remark, Row } from "../types.ts";
import { groupBy, list } from "../words.ts";
import { coresOf } from "./reasons.ts";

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
export function notesFor(simulation: Simulation, rows: readonly Row[], drivers: readonly Remark[]): Remark[] {
  const [command] = simulation.commands as [PerfCommand];
  const [prediction] = simulation.predictions as [Prediction];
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
  const fallback =
    (kind: string) =>
    ({ fallbacks }: Counter): string | undefined =>
      fallbacks.some((one) => one.kind === kind) ? kind : undefined;
  add(
    "user-only",
    fallback("user-only"),
    () =>
      `With perf_event_paranoid at ${prediction.machine.host.paranoid} a user may not count in the kernel, so perf adds :u and leaves the kernel's share out. To count it too, use sudo, or set kernel.perf_event_paranoid to 1.`,
  );
  add(
    "software-clock",
    fallback("software-clock"),
    (_, [row]) =>
      `There is no cycles event here, so perf samples ${row?.event}, a timer. That shows where the time goes, but misses code that runs with interrupts off.`,
  );
  add(
    "ibs",
    ({ selector, events: [event] }) =>
      event && event.pmu.name !== selector.pmu && event.pmu.name.startsWith("ibs")
        ? event.pmu.name
        : undefined,
    (pmu, same) =>
      `AMD's counters cannot sample precisely, so Linux hands ${names(same)} to IBS (${pmu}), which takes no core counter. A guest has no IBS.`,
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
  if (command.form && command.tool === "record") {
    const plain = printCommand({ ...recordingOf(command, simulation.table), launcher: ["perf"] });
    notes.push(remark("stands-for", `perf ${command.form} opens the same events as: ${plain}`));
  }
  if (isLong(simulation) && simulation.lowest < 100) notes.push(TOO_LONG);
  return [...notes, ...assumptions(command, prediction)];
}

const TOO_LONG = remark(
  "long",
  "No small change gives this many events much time. pmukit plan --runs spreads them over runs that do not multiplex.",
);

/** Where the model's two CPUs and one task stand in for something else. */
function assumptions(command: PerfCommand, { machine, cycles, others, session }: Prediction): Remark[] {
  const notes: Remark[] = [];
  const choice = targetCpus(command, machine) ?? taskCpus(command, machine);
  if (choice?.assumed) {
    const types = machine.pmus.filter(
      ({ kind, cpus }) => kind === "core" && cpus?.some((cpu) => choice.cpus.includes(cpu)),
    );
    notes.push(
      remark(
        "cpus",
        `The CPUs that the command names are taken to be ${list(types.map(({ name }) => coresOf(name)))}, as Linux numbers the P-cores first and they have up to 16 threads. With the output of pmukit capture that would be known.`,
      ),
    );
  }
  if (session.dropped.length > 0)
    notes.push(
      remark(
        "other-cpus",
        `perf leaves out ${list(session.dropped.map(({ name }) => name))}, with a warning, because -C names none of the ${coresOf(session.dropped[0]?.pmu ?? "")}.`,
      ),
    );
  if (session.counters.some(({ selector }) => selector.cgroup !== undefined))
    notes.push(
      remark(
        "cgroups",
        "An event of a cgroup is scheduled only while that cgroup is on the CPU, so those of different cgroups do not compete. Each share is of its own cgroup's time.",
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
