import type { Outcome, PerfCommand, Rejection } from "@pmukit/perf-tool";
import type { Weighed } from "../evidence/weigh.ts";
import { isIncidental, type Simulation } from "../simulation.ts";
import type { Explanation, Failure, Reason, Row, Verdict } from "../types.ts";
import { list, round } from "../words.ts";
import { isConfined, pmuUnderTask, sharesElsewhere, visitsOf } from "./hybrid.ts";
import { notesFor, remark } from "./notes.ts";
import { observe } from "./observe.ts";
import { coresOf, failureOf, reasonsFor } from "./reasons.ts";
import { recordAttr, rowsOf } from "./rows.ts";
import { sharesVerdict } from "./verdict.ts";

/** What a command does and why, without what to do about it. */
export type Diagnosis = Omit<
  Explanation,
  "verdict" | "command" | "machine" | "notice" | "evidence" | "fixes"
> & { readonly shares?: Verdict };

export const NOTHING: Diagnosis = {
  ok: false,
  allCount: false,
  failure: undefined,
  rows: [],
  hidden: [],
  attrs: undefined,
  reasons: [],
  notes: [],
  cycle: { ticks: 1, exact: true },
  timeline: undefined,
};

/** perf names only the first event that it does not know, but every one is in the way. */
export function turnedDown(first: Rejection): Failure {
  const all = first.each();
  // Faults in one excerpt share its line of carets.
  const carets = new Map<string, string>();
  for (const [excerpt = "", marks = ""] of all.map(({ place }) => place.split("\n")))
    if (excerpt) carets.set(excerpt, (carets.get(excerpt) ?? "") + marks.slice(carets.get(excerpt)?.length));
  const place = [...carets].flat().join("\n");
  return { rule: first.rule, text: all.map(({ reason }) => reason).join(" "), ...(place && { place }) };
}

/** `weighed` is what perf's own output adds, and `ticks` how much of the timeline to give. */
export async function diagnose(
  simulation: Simulation,
  weighed: Weighed | undefined,
  ticks = 0,
): Promise<Diagnosis> {
  const [command] = simulation.commands as [PerfCommand];
  const [prediction] = simulation.predictions;
  if (!prediction) return { ...NOTHING, failure: simulation.rejection && turnedDown(simulation.rejection) };
  if (!simulation.ok) return { ...NOTHING, failure: failureOf(prediction.session, command.tool === "stat") };

  const { outcomes, cycles } = prediction;
  const seen = observe(prediction, ticks);
  const lasting = rowsOf(outcomes, seen.counters, await sharesElsewhere(simulation));
  const early = weighed?.shortRun?.outcomes;
  const rows = lasting.map((row): Row => {
    const share = row.status === "counted" ? early?.[row.id] : undefined;
    return share
      ? {
          ...row,
          status: share.status,
          running: round(share.running),
          counters: row.counters.filter((name) => share.counters?.includes(name) ?? share.running > 0),
        }
      : row;
  });
  const isHidden = ({ id }: Row): boolean => outcomes[id]?.counter.hidden === true;
  const matters = ({ id }: Row): boolean => !isIncidental((outcomes[id] as Outcome).counter);
  const judged = rows.filter(matters);
  const shares = sharesVerdict(judged, command.tool === "record");
  const zeros = rows.filter(({ id }) => weighed?.zeros.includes(id));
  const { agrees, printed, error } = weighed?.evidence ?? {};
  const perfLacked =
    agrees === false && (error !== undefined || printed?.some(({ status }) => status !== "counted"));
  return {
    ok: true,
    shares,
    allCount: !perfLacked && shares.tone !== "bad",
    failure: undefined,
    rows: rows.filter((row) => !isHidden(row)),
    hidden: rows.filter((row) => isHidden(row) && (matters(row) || row.counters.length > 0)),
    attrs:
      command.tool === "record"
        ? outcomes.filter(({ counter }) => !counter.refusal).map(({ counter }) => recordAttr(counter))
        : undefined,
    reasons: [
      ...(weighed?.shortRun ? [endedEarly(rows, lasting, weighed)] : []),
      ...reasonsFor(
        outcomes,
        judged.map(({ id }) => lasting[id] as Row),
        seen,
        simulation.elsewhere.length > 0 && isConfined(simulation),
      ),
      ...(await reasonsElsewhere(simulation, judged)),
    ],
    notes: [...(zeros.length > 0 ? [filtered(zeros)] : []), ...notesFor(simulation, rows, seen.notes)],
    cycle: {
      ticks: Math.max(...cycles.map(({ ticks }) => ticks)),
      exact: cycles.every(({ exact }) => exact),
    },
    timeline: ticks ? seen.timeline : undefined,
  };
}

/** Why some events would not get all of the time even on their own type of core. */
async function reasonsElsewhere(simulation: Simulation, rows: readonly Row[]): Promise<Reason[]> {
  const short = new Set(rows.filter(({ elsewhere = 100 }) => elsewhere < 100).map(({ id }) => id));
  if (short.size === 0) return [];
  return (await visitsOf(simulation)).flatMap((visit) => {
    const [prediction] = visit.predictions;
    if (!prediction) return [];
    const seen = observe(prediction);
    const pmu = pmuUnderTask(visit);
    const there = rowsOf(prediction.outcomes, seen.counters).filter(
      (row) => short.has(row.id) && row.pmu === pmu,
    );
    // A lost member is lost on every core, and has been told of already.
    return reasonsFor(prediction.outcomes, there, seen, false)
      .filter(({ effect }) => effect !== "unread")
      .map((reason) => ({ ...reason, text: `On ${coresOf(pmu)}, ${reason.text.replace(/^The /, "the ")}` }));
  });
}

function endedEarly(
  rows: readonly Row[],
  lasting: readonly Row[],
  { shortRun, duration = 0 }: Weighed,
): Reason {
  const missed = rows.filter(({ id, running }) => running === 0 && (lasting[id]?.running ?? 0) > 0);
  const rotations = shortRun?.rotations;
  const when = rotations
    ? `after only ${rotations} ${rotations > 1 ? "rotations" : "rotation"}`
    : "before the first rotation";
  const [rule, text] =
    rotations === undefined
      ? [
          "asleep",
          missed[0]?.cgroup !== undefined
            ? `No task of the cgroup ${list([...new Set(missed.flatMap(({ cgroup }) => cgroup ?? []))])} came onto a CPU while perf watched, so there was nothing to count. Measure for longer, while it has work to do.`
            : "The process was never on a CPU while perf watched it, so there was nothing to count. Check the pid, and measure while it has work to do.",
        ]
      : [
          "short-run",
          `The run ended ${when}, so ${list(missed.map(({ event }) => event))} never had a turn. The program was on a CPU for about ${Number(duration.toPrecision(2))} ms, and Linux rotates the events only once in each perf_event_mux_interval_ms (1 to 4 ms) of that. In a longer run they would all be counted.`,
        ];
  return { effect: "never", rule, text, rows: missed.map(({ id }) => id), holders: [] };
}

const filtered = (rows: readonly Row[]): ReturnType<typeof remark> =>
  remark(
    "filtered",
    `${list(rows.map(({ event }) => event))} ran, and read 0. In a guest that points to the hypervisor's event filter, under which an event opens and takes a counter but never counts. If it should not be 0, ask for a higher level of PMU or a metal instance.`,
    rows,
  );
