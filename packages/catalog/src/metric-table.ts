import { InputError, type Metric, type MetricIndex } from "@pmukit/perf-core";
import { type Compiled, compile, type Host, type Leaf, leavesOf, specialise } from "./evaluate.ts";
import { type Formula, printFormula } from "./formula.ts";
import { joinMetrics } from "./metric-list.ts";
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

function distinct(leaves: readonly Leaf[]): Leaf[] {
  const seen = new Set<string>();
  return leaves.filter((leaf) => seen.size < seen.add(inputName(leaf)).size);
}

type Refer = (name: string) => Metric | undefined;

/** A model's metrics on one machine: which there are, what each needs and what it comes to. */
export class MetricTable {
  private readonly index: MetricIndex;
  private readonly parsed = new Map<string, { formula: Formula; leaves: Leaf[] }>();
  private readonly needs = new Map<Metric, readonly Leaf[]>();

  constructor(
    metrics: readonly Metric[] | MetricIndex,
    private readonly host: Host,
  ) {
    this.index = "named" in metrics ? metrics : joinMetrics(metrics);
  }

  get metrics(): readonly Metric[] {
    return this.index.all();
  }

  /** The metrics that one word of `perf stat -M` selects: a metric, a group or `all`, in any case. */
  select(word: string): Metric[] {
    const sought = word.toLowerCase();
    const matches = (name: string): boolean => name.length === sought.length && name.toLowerCase() === sought;
    const candidates =
      sought === "all" || sought === "no_group" ? this.metrics : this.index.mentioning(sought);
    return candidates.filter(
      ({ name, groups }) =>
        sought === "all" || matches(name) || (groups.length ? groups.some(matches) : sought === "no_group"),
    );
  }

  /** The metric that a name in one of this PMU's formulas refers to. */
  find(name: string, pmu: string): Metric | undefined {
    return this.index.named(name.toLowerCase()).find((metric) => metric.pmu === pmu);
  }

  /**
   * The events that a metric needs, through all the metrics that it refers to, spelt for `perf stat -e`. With
   * `threshold`, also those of its threshold, which perf counts unless given `--metric-no-threshold`.
   */
  events(metric: Metric, { threshold = false }: { threshold?: boolean } = {}): readonly string[] {
    const own = this.leavesOf(metric, []);
    const all =
      threshold && metric.threshold ? own.concat(this.leavesIn(metric.threshold, metric.pmu, [])) : own;
    return [...new Set(all.filter(({ kind }) => kind !== "literal").map(({ name }) => name))];
  }

  /** A metric's value from counts, before its `scaleUnit` is applied. */
  calculation(metric: Metric): Calculation {
    return this.calculate(metric.formula, this.leavesOf(metric, []), (name) => this.find(name, metric.pmu));
  }

  /** Whether a metric is over its threshold, as 1 or 0. Other metrics are among its inputs, by name. */
  threshold({ threshold }: Metric): Calculation | undefined {
    return threshold ? this.calculate(threshold, this.parse(threshold).leaves, () => undefined) : undefined;
  }

  /** The text of a formula or a threshold as a tree, with all worked out that the machine settles. */
  formula(text: string): Formula {
    return this.parse(text).formula;
  }

  private parse(text: string): { formula: Formula; leaves: Leaf[] } {
    let entry = this.parsed.get(text);
    if (!entry) {
      const formula = specialise(parseFormula(text), this.host);
      entry = { formula, leaves: distinct(leavesOf(formula)) };
      this.parsed.set(text, entry);
    }
    return entry;
  }

  /** What a metric comes down to, through all the metrics that it refers to. */
  private leavesOf(metric: Metric, path: readonly Metric[]): readonly Leaf[] {
    let leaves = this.needs.get(metric);
    if (leaves) return leaves;
    if (path.includes(metric)) throw new InputError(`The metric ${metric.name} refers to itself.`);
    if (path.length > LONGEST_CHAIN)
      throw new InputError(`The metric ${path[0]?.name} refers to others more than ${LONGEST_CHAIN} deep.`);
    leaves = this.leavesIn(metric.formula, metric.pmu, [...path, metric]);
    this.needs.set(metric, leaves);
    return leaves;
  }

  private leavesIn(text: string, pmu: string, path: readonly Metric[]): readonly Leaf[] {
    const { leaves } = this.parse(text);
    const others = leaves.map(({ kind, name }) => (kind === "name" ? this.find(name, pmu) : undefined));
    if (!others.some(Boolean)) return leaves;
    return distinct(
      others.flatMap((other, at) => (other ? this.leavesOf(other, path) : (leaves[at] as Leaf))),
    );
  }

  /** Most formulas are only asked what they need, so one is compiled when it is first evaluated. */
  private calculate(text: string, leaves: readonly Leaf[], refer: Refer): Calculation {
    const inputs = leaves.map(inputName);
    let compiled: Calculation["evaluate"] | undefined;
    return {
      inputs,
      evaluate: (values) => {
        compiled ??= this.build(text, inputs, refer);
        return compiled(values);
      },
    };
  }

  /** Each input and each metric referred to gets a slot, so that none is worked out twice. */
  private build(text: string, inputs: readonly string[], refer: Refer): Calculation["evaluate"] {
    const slots = new Map(inputs.map((name, slot) => [name, slot]));
    const steps: { slot: number; run: Compiled }[] = [];
    const slotOf = (leaf: Leaf): number => {
      const name = inputName(leaf);
      const taken = slots.get(name);
      if (taken !== undefined) return taken;
      const slot = slots.size;
      slots.set(name, slot);
      steps.push({ slot, run: compile(this.parse((refer(name) as Metric).formula).formula, slotOf) });
      return slot;
    };
    const root = compile(this.parse(text).formula, slotOf);
    const scratch = new Float64Array(slots.size);
    return (values) => {
      for (let slot = 0; slot < inputs.length; slot++) scratch[slot] = values[slot] ?? Number.NaN;
      for (const { slot, run } of steps) scratch[slot] = run(scratch);
      return root(scratch);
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
