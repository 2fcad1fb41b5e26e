import { type BootOptions, type EventAttr, InputError, isRefusal, type Model } from "@pmukit/perf-core";
import { Checker } from "./checker.ts";
import { countsAsListed } from "./empty-pmu.ts";
import { type Candidate, defaultEvents } from "./events.ts";
import { type Breach, type ContractStep, Rig, RULES } from "./rig.ts";

export interface ContractOptions extends BootOptions {
  /** The PMU's name; the machine's first unless given. */
  readonly pmu?: string;
  /** The events to try, such as those with constraints; twice each generic event and sysfs alias unless given. */
  readonly events?: readonly EventAttr[];
  readonly seed?: number;
  /** How many sequences of random steps to try; 100 unless given. */
  readonly runs?: number;
}

/** What {@link checkPmu} has done, when the PMU passes. */
export interface ContractReport {
  readonly tried: readonly string[];
  /** A sentence for each of the default events that could not be tried. One that you pass is never left out. */
  readonly skipped: readonly string[];
}

/** What {@link checkPmu} throws. Its message has the rule, the steps and what was seen. */
export class ContractError extends Error {
  override readonly name = "ContractError";

  constructor(
    readonly rule: string,
    /** No one or two of them can be left out. */
    readonly steps: readonly ContractStep[],
    message: string,
  ) {
    super(message);
  }
}

const STEPS = 40;
const OPS = [
  "add",
  "add",
  "add",
  "start",
  "start",
  "start",
  "stop",
  "del",
  "commit",
  "cancel",
  "run",
  "run",
  "migrate",
] as const;

/** Whole numbers below a bound, from a linear congruential generator's high bits. */
function generator(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Ways to make the steps shorter: without one, with a smaller transaction, then without two. */
function* shorter(steps: readonly ContractStep[]): Generator<ContractStep[]> {
  for (const i of steps.keys()) yield steps.toSpliced(i, 1);
  for (const [i, step] of steps.entries())
    if ("events" in step)
      for (const j of step.events.keys())
        yield steps.with(i, { ...step, events: step.events.toSpliced(j, 1) });
  for (const i of steps.keys()) for (let j = 0; j < i; j++) yield steps.toSpliced(i, 1).toSpliced(j, 1);
}

function shorten(
  checker: Checker,
  steps: readonly ContractStep[],
  breach: Breach,
): [readonly ContractStep[], Breach] {
  for (const candidate of shorter(steps)) {
    const found = checker.try(candidate);
    if (found) return shorten(checker, candidate, found);
  }
  return [steps, breach];
}

/** Each of the first `distinct` events alone and in a group of too many copies; then random steps and groups. */
function* sequences(
  distinct: number,
  events: number,
  counters: number,
  seed: number,
  runs: number,
): Generator<ContractStep[]> {
  const random = generator(seed);
  const anyEvent = (): number => random(events);
  const group = (most: number): number[] => Array.from({ length: 1 + random(most) }, anyEvent);
  for (let event = 0; event < distinct; event++) {
    for (const size of [1, counters + 1]) yield [{ op: "validate", events: Array(size).fill(event) }];
    yield [{ op: "measure", event }];
  }
  for (let run = 0; run < runs; run++) {
    let last = anyEvent();
    yield Array.from({ length: STEPS }, (): ContractStep => {
      const op = OPS[random(OPS.length)] as (typeof OPS)[number];
      if (op === "run" || op === "migrate") return { op };
      if (op === "commit" || op === "cancel") return { op, events: group(5) };
      // Most steps are about the event that was added last, since they do nothing to one that holds no counter.
      if (op === "add" || random(3) === 0) last = anyEvent();
      return { op, event: last };
    });
    yield [{ op: "validate", events: group(counters + 1) }];
  }
}

/** Why the rig's PMU will not take an event on its own, if it will not. */
function objection(rig: Rig, attr: EventAttr): string | undefined {
  const event = rig.request(attr);
  if (isRefusal(event)) return `${event.reason} (${event.errno})`;
  return event.pmu === rig.pmu ? undefined : `it goes to ${event.pmu.name}`;
}

/**
 * Holds a PMU to the contract of the `Pmu` interface, with seeded random steps on fresh machines. Throws a
 * {@link ContractError} at the first breach, so it suits any test runner, and an `InputError` if the PMU refuses
 * one of the `events`.
 */
export function checkPmu(model: Pick<Model, "boot">, options: ContractOptions = {}): ContractReport {
  const { seed = 1, runs = 100 } = options;
  const { pmus } = model.boot(options);
  const pmu = pmus.find(({ name }) => name === (options.pmu ?? name));
  if (!pmu)
    throw new InputError(
      `There is no PMU named ${options.pmu}, only ${pmus.map(({ name }) => name).join(", ")}.`,
    );
  const breaks = (rule: string, steps: readonly ContractStep[], ...lines: string[]): ContractError =>
    new ContractError(
      rule,
      steps,
      `${pmu.name} breaks the rule "${rule}" (seed ${seed}). ${lines.join("\n")}`,
    );
  const rigWith = (attrs: readonly EventAttr[]): Rig => new Rig(model.boot(options), pmu.name, attrs);

  const given = options.events?.map(
    (attr): Candidate => ({ name: `type ${attr.type}, config 0x${attr.config?.toString(16)}`, attr }),
  );
  const skipped: string[] = [];
  const usable = (given ?? defaultEvents(pmu, skipped)).filter(({ name, attr, listed }) => {
    const reason = objection(rigWith([]), attr);
    if (!reason) return true;
    const sentence = `${pmu.name} does not take ${name}: ${reason}.`;
    if (given) throw new InputError(`${sentence} Leave it out of the events option.`);
    if (listed && pmu.kind === "core") throw breaks(RULES.listed, [], sentence);
    skipped.push(sentence);
    return false;
  });
  if (usable.length === 0)
    throw new InputError(
      [...skipped, `Pass some of ${pmu.name}'s own events as the events option.`].join(" "),
    );

  // Two of each, so that they compete even on a PMU with few events.
  const events = given ? usable : [...usable, ...usable];
  const attrs = events.map(({ attr }) => attr);
  const checker = new Checker((only = attrs) => rigWith(only), attrs);
  for (const steps of sequences(usable.length, attrs.length, pmu.counters.length, seed, runs)) {
    const first = checker.try(steps);
    if (!first) continue;
    const [shortest, breach] = shorten(checker, steps, first);
    const nameOf = (n: number): string => `event ${n} (${events[n]?.name})`;
    const lines = shortest.map((step) =>
      `  ${step.op} ${("events" in step ? step.events : "event" in step ? [step.event] : []).map(nameOf).join(", ")}`.trimEnd(),
    );
    throw breaks(breach.rule, shortest, "After", ...lines, breach.message);
  }
  const silence = countsAsListed(rigWith, usable);
  if (silence) throw breaks(RULES.counting, [], silence);
  return { tried: usable.map(({ name }) => name), skipped };
}
