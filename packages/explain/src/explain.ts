import { type Machine, PERF_SAMPLE_BRANCH } from "@pmukit/perf-core";
import {
  type Counter,
  EventTable,
  isRejection,
  type Outcome,
  type Pasted,
  type PerfCommand,
  printCommand,
  quoteWords,
  type Rejection,
  readCommand,
  type Setup,
} from "@pmukit/perf-tool";
import { notesFor, remark } from "./diagnose/notes.ts";
import { type Observation, observe } from "./diagnose/observe.ts";
import { failureOf, reasonsFor } from "./diagnose/reasons.ts";
import { verdictOf } from "./diagnose/verdict.ts";
import { findFixes, isLong } from "./fixes/fixes.ts";
import { simulate } from "./simulation.ts";
import type { Explanation, Failure, MachineSummary, RecordAttr, Row } from "./types.ts";
import { round } from "./words.ts";

/** Text as it was pasted, or the words that a shell has already made of it. */
export type CommandInput = string | readonly string[];

/** The machine, and what to work out. SMT and the watchdog are on unless the options or the pasted text say not. */
export interface ExplainOptions extends Setup {
  /** Other perf commands that are already running. */
  readonly alongside?: readonly CommandInput[] | undefined;
  /** The most ticks of `timeline` to give; none unless given. */
  readonly timeline?: number | undefined;
  /** Whether to look for fixes; true unless given. */
  readonly fixes?: boolean | undefined;
}

const read = (input: CommandInput): Pasted =>
  readCommand(typeof input === "string" ? input : quoteWords(input));

/**
 * Says what a `perf stat` or `perf record` command will do on a machine, why, and how to fix it. A command that perf
 * would turn down is an answer, with `ok` false. Only text that holds no command throws, with an `InputError`.
 */
export async function explain(input: CommandInput, options: ExplainOptions): Promise<Explanation> {
  const answer = await diagnose(input, options);
  return { verdict: verdictOf(answer), ...answer };
}

async function diagnose(input: CommandInput, options: ExplainOptions): Promise<Omit<Explanation, "verdict">> {
  const { model, smt, variants, cpus, paranoid } = options;
  const machine = model.boot({ smt, variants, cpus, paranoid });
  const alongside: PerfCommand[] = [];
  for (const other of options.alongside ?? []) alongside.push(read(other).command);
  let pasted: Pasted;
  try {
    pasted = read(input);
  } catch (error) {
    if (!isRejection(error)) throw error;
    return { ...NOTHING, machine: summarise(options, machine, alongside), failure: turnedDown(error) };
  }

  const { command } = pasted;
  const scene = {
    model,
    smt,
    variants,
    cpus,
    paranoid,
    alongside,
    watchdog: options.watchdog ?? pasted.watchdog,
  };
  const table = await EventTable.load(model, machine);
  const simulation = await simulate({ commands: [command], settings: {}, changes: [] }, scene, table);
  const answer = {
    ...NOTHING,
    command: printCommand(command),
    machine: summarise(scene, machine, alongside),
    notes: pasted.warnings.map((text) => remark("input", text)),
    fixes: options.fixes === false ? [] : await findFixes(simulation, table),
  };
  const [prediction] = simulation.predictions;
  if (!prediction) return { ...answer, failure: simulation.rejection && turnedDown(simulation.rejection) };
  if (!simulation.ok) return { ...answer, failure: failureOf(prediction.session, command.tool === "stat") };

  const { outcomes, cycles } = prediction;
  const seen = observe(prediction, options.timeline);
  const rows = rowsOf(outcomes, seen);
  const isHidden = ({ id }: Row): boolean => outcomes[id]?.counter.selector.hidden === true;
  return {
    ...answer,
    ok: true,
    allCount: rows.every(({ status, running }) => running > 0 || status === "not modelled"),
    rows: rows.filter((row) => !isHidden(row)),
    hidden: rows.filter(isHidden),
    attrs: command.tool === "record" ? outcomes.map(({ counter }) => recordAttr(counter)) : undefined,
    reasons: reasonsFor(outcomes, rows, seen),
    notes: [
      ...answer.notes,
      ...notesFor(command, prediction, rows, seen.notes),
      ...(isLong(simulation, command) && simulation.lowest < 100 ? [TOO_LONG] : []),
    ],
    cycle: {
      ticks: Math.max(...cycles.map(({ ticks }) => ticks)),
      exact: cycles.every(({ exact }) => exact),
    },
    timeline: options.timeline ? seen.timeline : undefined,
  };
}

const TOO_LONG = remark(
  "long",
  "No small change gives this many events much time. pmukit plan --runs spreads them over runs that do not multiplex.",
);

const NOTHING: Omit<Explanation, "machine" | "verdict"> = {
  ok: false,
  allCount: false,
  command: "",
  failure: undefined,
  rows: [],
  hidden: [],
  attrs: undefined,
  reasons: [],
  notes: [],
  fixes: [],
  cycle: { ticks: 1, exact: true },
  timeline: undefined,
};

const turnedDown = ({ rule, reason, place }: Rejection): Failure => ({
  rule,
  text: reason,
  ...(place && { place }),
});

function summarise(
  { model, smt, watchdog, variants = [] }: Setup,
  machine: Machine,
  alongside: readonly PerfCommand[],
): MachineSummary {
  return {
    model: model.name,
    title: model.title,
    verified: model.verified,
    smt: machine.smt,
    watchdog: watchdog ?? true,
    assumed: [
      ...(smt === undefined && machine.smt ? ["smt" as const] : []),
      ...(watchdog === undefined ? ["watchdog" as const] : []),
    ],
    variants,
    alongside: alongside.map(printCommand),
    pmus: machine.pmus
      .filter(({ kind }) => kind === "core")
      .map(({ name, counters }) => ({ name, counters })),
  };
}

function rowsOf(outcomes: readonly Outcome[], seen: Observation): Row[] {
  const ids = new Map(outcomes.map(({ counter }, id) => [counter, id]));
  const leaders = new Set(outcomes.map(({ counter }) => counter.leader));
  return outcomes.map(({ counter, status, running }, id): Row => {
    const { kind, pmu, metrics } = counter.selector;
    const unmodelled = kind === "unmodelled" && status === "counted";
    return {
      id,
      event: counter.name,
      status: unmodelled ? "not modelled" : status,
      running: unmodelled ? 0 : round(running),
      pmu,
      group: counter.leader ? ids.get(counter.leader) : leaders.has(counter) ? id : undefined,
      counters: kind === "kernel" ? [...(seen.counters[id] ?? [])].sort() : [],
      metrics: [...new Set(metrics.map(({ name }) => name))],
    };
  });
}

function recordAttr({ name, attr }: Counter): RecordAttr {
  const hex = (value: bigint): string => `0x${value.toString(16)}`;
  const filter = Object.entries(PERF_SAMPLE_BRANCH).filter(
    ([bit, mask]) => bit !== "PLM_ALL" && mask & (attr.branch_sample_type ?? 0),
  );
  return {
    event: name,
    type: attr.type,
    config: hex(attr.config),
    ...(attr.config1 ? { config1: hex(attr.config1) } : {}),
    ...(attr.sample_freq ? { sample_freq: attr.sample_freq } : { sample_period: attr.sample_period ?? 0 }),
    precise_ip: attr.precise_ip ?? 0,
    ...(filter.length > 0 && { branch_sample_type: filter.map(([bit]) => bit).join("|") }),
    exclude_user: attr.exclude_user === true,
    exclude_kernel: attr.exclude_kernel === true,
    pinned: attr.pinned === true,
    exclusive: attr.exclusive === true,
  };
}
