import { InputError, type Metric } from "@pmukit/perf-core";
import { type Compiled, compile, type Host, type Leaf, leavesOf, specialise } from "./evaluate.ts";
import { type Formula, printFormula } from "./formula.ts";
import { parseFormula } from "./parse.ts";

/** A formula that is ready to evaluate. */
export interface Calculation {
  /**
   * What it needs: events as `perf stat -e` takes them, and facts that the host did not give, as `#num_cores` or
   * `source_count(EVENT)`.
   */
  readonly inputs: readonly string[];
  /** Takes a value for each input, NaN for one that is unknown. Gives NaN if that matters, or on division by 0. */
  evaluate(values: ArrayLike<number>): number;
}

/** How far metrics may refer to metrics. */
const LONGEST_CHAIN = 100;

const inputName = (leaf: Leaf): string =>
  leaf.kind === "name"
    ? leaf.name
    : leaf.kind === "literal"
      ? `#${leaf.name.toLowerCase()}`
      : printFormula(leaf);

/** A model's metrics on one machine: which there are, what each needs and what it comes to. */
export class MetricTable {
  private readonly byName = new Map<string, Metric>();
  private readonly parsed = new Map<string, { formula: Formula; leaves: Leaf[] }>();
  private readonly needs = new Map<Metric, readonly string[]>();

  constructor(
    readonly metrics: readonly Metric[],
    private readonly host: Host,
  ) {
    for (const metric of metrics.toReversed())
      this.byName.set(`${metric.pmu} ${metric.name.toLowerCase()}`, metric);
  }

  /** The metrics that one word of `perf stat -M` selects: a metric, a group or `all`, in any case. */
  select(word: string): Metric[] {
    const sought = word.toLowerCase();
    const matches = (name: string): boolean => name.toLowerCase() === sought;
    return this.metrics.filter(
      ({ name, groups }) =>
        sought === "all" || matches(name) || (groups.length ? groups.some(matches) : sought === "no_group"),
    );
  }

  /** The metric that a name in one of this PMU's formulas refers to. */
  find(name: string, pmu: string): Metric | undefined {
    return this.byName.get(`${pmu} ${name.toLowerCase()}`);
  }

  /**
   * The events that a metric needs, through all the metrics that it refers to, spelt for `perf stat -e`. With
   * `threshold`, also those of its threshold, which perf counts unless given `--metric-no-threshold`.
   */
  events(metric: Metric, { threshold = false }: { threshold?: boolean } = {}): readonly string[] {
    const own = this.eventsOf(metric, []);
    if (!threshold || !metric.threshold) return own;
    return [...new Set([...own, ...this.eventsIn(metric.threshold, metric.pmu, [])])];
  }

  /** A metric's value from counts, before its `scaleUnit` is applied. */
  calculation(metric: Metric): Calculation {
    this.events(metric);
    return this.build(metric.formula, (name) => this.find(name, metric.pmu));
  }

  /** Whether a metric is over its threshold, as 1 or 0. Other metrics are among its inputs, by name. */
  threshold(metric: Metric): Calculation | undefined {
    return metric.threshold ? this.build(metric.threshold, () => undefined) : undefined;
  }

  private parse(text: string): { formula: Formula; leaves: Leaf[] } {
    let entry = this.parsed.get(text);
    if (!entry) {
      const formula = specialise(parseFormula(text), this.host);
      entry = { formula, leaves: leavesOf(formula) };
      this.parsed.set(text, entry);
    }
    return entry;
  }

  private eventsOf(metric: Metric, path: readonly Metric[]): readonly string[] {
    let events = this.needs.get(metric);
    if (events) return events;
    if (path.includes(metric)) throw new InputError(`The metric ${metric.name} refers to itself.`);
    if (path.length > LONGEST_CHAIN)
      throw new InputError(`The metric ${path[0]?.name} refers to others more than ${LONGEST_CHAIN} deep.`);
    events = this.eventsIn(metric.formula, metric.pmu, [...path, metric]);
    this.needs.set(metric, events);
    return events;
  }

  private eventsIn(text: string, pmu: string, path: readonly Metric[]): string[] {
    const events = new Set<string>();
    const seen = new Set<string>();
    for (const { kind, name } of this.parse(text).leaves) {
      if (kind === "literal" || seen.has(name)) continue;
      seen.add(name);
      const other = this.find(name, pmu);
      if (other) for (const event of this.eventsOf(other, path)) events.add(event);
      else events.add(name);
    }
    return [...events];
  }

  /** Each input and each metric referred to gets a slot, so that none is worked out twice. */
  private build(text: string, refer: (name: string) => Metric | undefined): Calculation {
    const slots = new Map<string, number>();
    const inputs: string[] = [];
    const inputSlots: number[] = [];
    const steps: { slot: number; run: Compiled }[] = [];
    const slotOf = (leaf: Leaf): number => {
      const name = inputName(leaf);
      const taken = slots.get(name);
      if (taken !== undefined) return taken;
      const slot = slots.size;
      slots.set(name, slot);
      const other = refer(name);
      if (other) steps.push({ slot, run: compile(this.parse(other.formula).formula, slotOf) });
      else {
        inputs.push(name);
        inputSlots.push(slot);
      }
      return slot;
    };
    const root = compile(this.parse(text).formula, slotOf);
    const scratch = new Float64Array(slots.size);
    return {
      inputs,
      evaluate(values) {
        let index = 0;
        for (const slot of inputSlots) scratch[slot] = values[index++] ?? Number.NaN;
        for (const { slot, run } of steps) scratch[slot] = run(scratch);
        return root(scratch);
      },
    };
  }
}

/** Splits a metric's `scaleUnit`, such as `100%`, into the factor for its value and the unit. */
export function scaleOf({ scaleUnit = "1" }: Metric): { factor: number; unit: string } {
  const [, factor = "1", unit = scaleUnit] = /^([\d.]+(?:e[-+]?\d+)?)(.*)$/i.exec(scaleUnit) ?? [];
  return { factor: Number(factor), unit };
}

/**
 * The literals that follow from how perf is run. `coreWide` says that it counts on every thread of each core that it
 * counts on, as with `-a`. The machine is taken to have no persistent memory.
 */
export const literalsFor = ({
  smt,
  coreWide,
}: {
  smt: boolean;
  coreWide: boolean;
}): Record<string, number> => ({
  smt_on: Number(smt),
  core_wide: Number(coreWide),
  has_pmem: 0,
});
