import {
  type BootOptions,
  type EventAttr,
  GENERIC_EVENTS,
  InputError,
  type Model,
  PERF_TYPE,
  type PerfEvent,
} from "@pmukit/perf-core";
import { Breach, type ContractStep, Rig, RULES, WORKLOAD } from "./rig.ts";

export interface ContractOptions extends BootOptions {
  /** The PMU's name; the machine's first unless given. */
  readonly pmu?: string;
  /** The events to try, such as those with constraints; twice each generic event unless given. */
  readonly events?: readonly EventAttr[];
  readonly seed?: number;
  /** How many sequences of random steps to try; 100 unless given. */
  readonly runs?: number;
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

/** What a PMU does when nothing has been done to it before: the measure for all later behaviour. */
interface Baseline {
  /** What each event gains alone in one run; for `instructions`, the true count. */
  readonly gains: readonly bigint[];
  readonly capacity: string;
}

class Checker {
  private readonly baseline: Baseline;

  constructor(
    private readonly makeRig: () => Rig,
    private readonly attrs: readonly EventAttr[],
  ) {
    const instructions = BigInt([...WORKLOAD.trace()].reduce((sum, block) => sum + block.instructions, 0));
    const gains = attrs.map(({ type, config, exclude_user }, n) => {
      if (
        type === PERF_TYPE.HARDWARE &&
        GENERIC_EVENTS[Number(config & 0xffn)] === "instructions" &&
        !exclude_user
      )
        return instructions;
      const rig = makeRig();
      const event = rig.events[n];
      if (!event) return 0n;
      rig.operate(() => rig.add(event) && rig.setStarted(event, true));
      rig.run();
      return rig.pmu.read(event);
    });
    this.baseline = { gains, capacity: this.capacity(makeRig()) };
  }

  /** The first breach that the steps lead to. */
  try(steps: readonly ContractStep[]): Breach | undefined {
    const rig = this.makeRig();
    try {
      // Whatever is lost for good shows at the end, and is put down to the likeliest step.
      let suspect: string = RULES.del;
      for (const step of steps) {
        const rule = this.step(rig, step);
        if (rule && suspect !== RULES.cancel) suspect = rule;
      }
      const capacity = this.capacity(rig);
      if (capacity === this.baseline.capacity) return undefined;
      return new Breach(
        suspect,
        `with every event deleted, ${capacity} fit together, but on a fresh PMU ${this.baseline.capacity} do`,
      );
    } catch (error) {
      return error instanceof Breach ? error : new Breach(RULES.throws, String(error));
    }
  }

  /** Plays one step, if it applies. Returns the rule by which it was to change nothing, if it was. */
  private step(rig: Rig, step: ContractStep): string | undefined {
    const [placement, counts, started] = [rig.placement(), rig.counts(), new Map(rig.held)];
    const idle = this.apply(rig, step);
    if (idle && rig.placement() !== placement)
      throw new Breach(idle, `before: ${placement || "nothing"}; after: ${rig.placement()}`);

    const counters = [...rig.held.keys()].map((event) => rig.pmu.counterOf(event));
    const misplaced = counters.some(
      (counter, n) => !rig.pmu.counters.includes(counter) || counters.indexOf(counter) !== n,
    );
    if (misplaced && rig.pmu.counters.length > 0)
      throw new Breach(RULES.owner, `${rig.placement()}, of the counters ${rig.pmu.counters.join(", ")}`);

    for (const [n, count] of rig.counts().entries()) {
      const event = rig.events[n];
      const gain = count - (counts[n] as bigint);
      const counting = step.op === "run" && event && started.get(event);
      const wanted = counting ? (this.baseline.gains[n] as bigint) : 0n;
      // An estimate may round either way, and only a core PMU's events are sure to count the same in every run.
      const slack = counting && rig.pmu.accuracy(event) === "estimated" ? 1n : 0n;
      const right =
        counting && rig.pmu.kind !== "core" ? gain >= 0n : gain >= wanted - slack && gain <= wanted + slack;
      if (!right)
        throw new Breach(
          RULES.counts,
          `event ${n} went from ${counts[n]} to ${count}, but should have gained ${wanted}`,
        );
    }
    return idle;
  }

  private apply(rig: Rig, step: ContractStep): string | undefined {
    if ("events" in step) {
      const events = [...new Set(step.events)]
        .flatMap((n) => rig.events[n] ?? [])
        .filter((event) => !rig.held.has(event));
      return rig.operate(() => rig.transact(events, step.op === "commit")) ? undefined : RULES.cancel;
    }
    if (!("event" in step)) {
      rig[step.op]();
      return undefined;
    }
    const event = rig.events[step.event];
    if (!event || rig.held.has(event) === (step.op === "add")) return undefined;
    if (step.op === "add") return rig.operate(() => rig.add(event)) ? undefined : RULES.failedAdd;
    rig.operate(() => (step.op === "del" ? rig.del(event) : rig.setStarted(event, step.op === "start")));
    return undefined;
  }

  /** Empties the PMU, and says which of a new set of the events then get on, tried in order. */
  private capacity(rig: Rig): string {
    rig.clear();
    for (const event of rig.events) if (event) rig.close(event);
    const fits = (event: PerfEvent | undefined): boolean =>
      event !== undefined && rig.operate(() => rig.add(event));
    return `events [${this.attrs.flatMap((attr, n) => (fits(rig.prepare(attr)) ? n : []))}]`;
  }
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

/**
 * Holds a PMU to the contract of the `Pmu` interface, with seeded random steps on fresh machines. Throws a
 * {@link ContractError} at the first breach, so it suits any test runner.
 */
export function checkPmu(model: Pick<Model, "boot">, options: ContractOptions = {}): void {
  const { seed = 1, runs = 100 } = options;
  const { pmus } = model.boot(options);
  const pmu = pmus.find(({ name }) => name === (options.pmu ?? name));
  if (!pmu)
    throw new InputError(
      `There is no PMU named ${options.pmu}, only ${pmus.map(({ name }) => name).join(", ")}.`,
    );
  const generic = GENERIC_EVENTS.map((_, n) => ({
    type: PERF_TYPE.HARDWARE,
    config: (BigInt(pmu.type) << 32n) | BigInt(n),
  }));
  const attrs = options.events ?? [...generic, ...generic];
  const makeRig = (): Rig => new Rig(model.boot(options), pmu.name, attrs);
  const usable = makeRig().events.flatMap((event, n) => (event ? n : []));
  if (usable.length === 0)
    throw new InputError(
      `${pmu.name} accepts none of the events. Pass some of its own as the events option.`,
    );

  const checker = new Checker(makeRig, attrs);
  const random = generator(seed);
  const anyEvent = (): number => usable[random(usable.length)] as number;
  for (let run = 0; run < runs; run++) {
    let last = anyEvent();
    const steps = Array.from({ length: STEPS }, (): ContractStep => {
      const op = OPS[random(OPS.length)] as ContractStep["op"];
      if (op === "run" || op === "migrate") return { op };
      if (op === "commit" || op === "cancel")
        return { op, events: Array.from({ length: 1 + random(5) }, anyEvent) };
      // Most steps are about the event that was added last, since they do nothing to one that holds no counter.
      if (op === "add" || random(3) === 0) last = anyEvent();
      return { op, event: last };
    });
    const first = checker.try(steps);
    if (!first) continue;
    const [shortest, breach] = shorten(checker, steps, first);
    const nameOf = (n: number): string =>
      `event ${n} (type ${attrs[n]?.type}, config 0x${attrs[n]?.config.toString(16)})`;
    const lines = shortest.map((step) =>
      `  ${step.op} ${("events" in step ? step.events : "event" in step ? [step.event] : []).map(nameOf).join(", ")}`.trimEnd(),
    );
    const message = [
      `${pmu.name} breaks the rule "${breach.rule}" (seed ${seed}). After`,
      ...lines,
      breach.message,
    ].join("\n");
    throw new ContractError(breach.rule, shortest, message);
  }
}
