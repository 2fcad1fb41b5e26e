import { type EventAttr, GENERIC_EVENTS, PERF_TYPE, type PerfEvent } from "@pmukit/perf-core";
import { measure, validate } from "./empty-pmu.ts";
import { Breach, type ContractStep, type Rig, RULES, WORKLOAD } from "./rig.ts";

/** What a PMU does when nothing has been done to it before: the measure for all later behaviour. */
interface Baseline {
  /** What each event gains alone in one run; for `instructions`, the true count. */
  readonly gains: readonly bigint[];
  readonly capacity: string;
}

/** Plays steps on fresh machines, and watches the rules. */
export class Checker {
  private readonly baseline: Baseline;

  constructor(
    private readonly makeRig: (attrs?: readonly EventAttr[]) => Rig,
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
      const rig = makeRig(attrs.slice(n, n + 1));
      const [event] = rig.events;
      if (!event) return 0n;
      rig.operate(() => rig.add(event) ?? rig.setStarted(event, true));
      rig.run();
      return rig.pmu.read(event);
    });
    this.baseline = { gains, capacity: this.capacity(makeRig()) };
  }

  /** The first breach that the steps lead to. */
  try(steps: readonly ContractStep[]): Breach | undefined {
    try {
      this.compare(this.play(steps, true), this.play(steps, false));
      return undefined;
    } catch (error) {
      return error instanceof Breach ? error : new Breach(RULES.throws, String(error));
    }
  }

  /** Reading brings a count up to date, which hides a `stop` or a `del` that fails to. */
  private compare(watched: readonly bigint[], unwatched: readonly bigint[]): void {
    const n = watched.findIndex((count, n) => count !== unwatched[n]);
    if (n >= 0)
      throw new Breach(
        RULES.counts,
        `event ${n} has ${watched[n]} if it is read after every step, but ${unwatched[n]} if only at the end`,
      );
  }

  /** Gives the counts at the end. With `watching` set, all is read and checked after every step. */
  private play(steps: readonly ContractStep[], watching: boolean): bigint[] {
    const rig = this.makeRig();
    if (!watching) {
      for (const step of steps) if (step.op !== "validate" && step.op !== "measure") this.apply(rig, step);
      return rig.counts();
    }
    // Whatever is lost for good shows at the end, and is put down to the likeliest step.
    let suspect: string = RULES.del;
    for (const step of steps) {
      const rule = this.step(rig, step);
      if (rule && suspect !== RULES.cancel) suspect = rule;
    }
    const counts = rig.counts();
    const capacity = this.capacity(rig);
    if (capacity === this.baseline.capacity) return counts;
    throw new Breach(
      suspect,
      `with every event deleted, ${capacity} fit together, but on a fresh PMU ${this.baseline.capacity} do`,
    );
  }

  /** Plays one step, if it applies. Returns the rule by which it was to change nothing, if it was. */
  private step(rig: Rig, step: ContractStep): string | undefined {
    const [placement, counts, started] = [rig.placement(), rig.counts(), new Map(rig.held)];
    const idle = this.apply(rig, step);
    if (idle && rig.placement() !== placement)
      throw new Breach(idle, `before: ${placement || "nothing"}; after: ${rig.placement()}`);

    const { pmu } = rig;
    const counters = [...rig.held.keys()].flatMap((event) =>
      [pmu.counterOf(event), pmu.partnerOf?.(event) ?? []].flat(),
    );
    const misplaced = counters.some(
      (counter, n) => !pmu.counters.includes(counter) || counters.indexOf(counter) !== n,
    );
    if (misplaced && pmu.counters.length > 0)
      throw new Breach(RULES.owner, `${rig.placement()}, of the counters ${pmu.counters.join(", ")}`);

    for (const [n, count] of rig.counts().entries()) {
      const event = rig.events[n];
      const gain = count - (counts[n] as bigint);
      const counting = step.op === "run" && event && started.get(event);
      const wanted = counting ? (this.baseline.gains[n] as bigint) : 0n;
      // Only a core PMU's exact events are sure to count the same in every run: caches and predictors warm up.
      const varies = counting && (pmu.kind !== "core" || pmu.accuracy(event) === "estimated");
      const right = varies ? gain >= 0n : gain === wanted;
      if (!right)
        throw new Breach(
          RULES.counts,
          `event ${n} went from ${counts[n]} to ${count}, but should have gained ${wanted}`,
        );
    }
    return idle;
  }

  private apply(rig: Rig, step: ContractStep): string | undefined {
    const attrOf = (n: number): EventAttr => this.attrs[n] as EventAttr;
    if (step.op === "validate") return validate(this.makeRig(step.events.map(attrOf)));
    // A software clock's shortest period is longer than the workload.
    if (step.op === "measure")
      return rig.pmu.kind === "software" ? undefined : measure(this.makeRig, attrOf(step.event));
    if ("events" in step) {
      const events = [...new Set(step.events)]
        .flatMap((n) => rig.events[n] ?? [])
        .filter((event) => !rig.held.has(event));
      const obstacle = rig.operate(() => rig.transact(events, step.op === "commit"));
      return obstacle || step.op === "cancel" ? RULES.cancel : undefined;
    }
    if (!("event" in step)) {
      rig[step.op]();
      return undefined;
    }
    const event = rig.events[step.event];
    if (!event || rig.held.has(event) === (step.op === "add")) return undefined;
    if (step.op === "add") return rig.operate(() => rig.add(event)) ? RULES.failedAdd : undefined;
    rig.operate(() => (step.op === "del" ? rig.del(event) : rig.setStarted(event, step.op === "start")));
    return undefined;
  }

  /** Empties the PMU, and says which of a new set of the events then get on, tried in order. */
  private capacity(rig: Rig): string {
    rig.clear();
    for (const event of rig.events) if (event) rig.machine.close(event);
    const fits = (event: PerfEvent | undefined): boolean =>
      event !== undefined && !rig.operate(() => rig.add(event));
    return `events [${this.attrs.flatMap((attr, n) => (fits(rig.accepted(attr)) ? n : []))}]`;
  }
}
