import { type Calculation, type MetricTable, scaleOf } from "@pmukit/catalog";
import type { Metric } from "@pmukit/perf-core";
import { type Counted, type EventFinder, identityIn, keyOf } from "./event-finder.ts";
import type { Present } from "./sources.ts";

export const DURATION = "duration_time";

/** One input of a formula: an event, the run's length, or a constant. */
interface Input {
  readonly name: string;
  readonly event?: Counted;
  readonly constant?: number | undefined;
}

/** A metric, over the counts of one privilege. */
export interface Formula {
  readonly metric: Metric;
  /** Such as `user`, or empty for the counts that the formula names. */
  readonly only: string;
  readonly calculation: Calculation;
  readonly scale: ReturnType<typeof scaleOf>;
  readonly inputs: readonly Input[];
  /** The key of each input that is an event. */
  readonly inputKeys: readonly (string | undefined)[];
  /** The same, once each. */
  readonly keys: readonly string[];
}

export const missingFrom = ({ keys }: Formula, present: Present): number =>
  keys.filter((key) => !present.keys.has(key)).length;

export const isComplete = (formula: Formula, present: Present): boolean =>
  formula.keys.length > 0 && formula.keys.every((key) => present.keys.has(key));

/** What stands for the formula of a metric that only perf knows. */
const NO_CALCULATION: Calculation = { inputs: [], evaluate: () => Number.NaN };

/** A model's formulas, made ready once for all the runs and scopes. */
export class Formulas {
  readonly metrics: readonly Metric[];
  private readonly prepared = new Map<Metric, Map<string, Formula>>();
  private readonly thresholds = new Map<Metric, Calculation | undefined>();
  private readonly completed = new Map<string, Formula[]>();
  private identities: ReadonlySet<string> | undefined;

  constructor(
    readonly catalog: MetricTable,
    private readonly finder: EventFinder,
    readonly coreWide: boolean,
    private readonly constants: Readonly<Record<string, number>>,
  ) {
    const { corePmus } = finder.table;
    // Where Linux makes one PMU of a hybrid CPU's, the list's metrics are for PMUs that are not there.
    const hasIpc = catalog.metrics.some(
      ({ name, pmu }) =>
        /(?:^|_)ipc$|^insn_per_cycle$/i.test(name) && (pmu === "cpu" || corePmus.includes(pmu)),
    );
    const pmus = hasIpc ? [] : corePmus.length > 1 ? corePmus : ["cpu"];
    // Some lists have no such metric, as AMD's do not, but perf prints the ratio all the same.
    const ipc = pmus.map((pmu) => ({
      name: "insn_per_cycle",
      pmu,
      formula: "instructions / cycles",
      groups: [],
    }));
    this.metrics = [...catalog.metrics, ...ipc];
  }

  /** Those that have a row for each of their events. */
  complete(present: Present): readonly Formula[] {
    const known = this.completed.get(present.signature);
    if (known) return known;
    // Most metrics lack their very first event, and need not have the others looked up.
    const identities = new Set([...present.keys].map(identityIn));
    const mayBeComplete = (metric: Metric): boolean =>
      this.calculationOf(metric).inputs.every((name) => {
        const { event } = this.inputOf(name, metric);
        return !event || identities.has(event.identity);
      });
    const found = this.metrics
      .filter(mayBeComplete)
      .flatMap((metric) => this.choices(metric, present).filter((one) => isComplete(one, present)));
    this.completed.set(present.signature, found);
    return found;
  }

  /** Whether any of them needs an event. */
  reads(identity: string): boolean {
    this.identities ??= new Set(
      this.metrics.flatMap((metric) =>
        this.of(metric, "").inputs.flatMap(({ event }) => event?.identity ?? []),
      ),
    );
    return this.identities.has(identity);
  }

  /** The metric over each privilege that there are rows for. */
  choices(metric: Metric, { privileges }: Present): Formula[] {
    return [...new Set(privileges.map((only) => this.of(metric, only)))];
  }

  /**
   * Counts of one privilege will do, as perf gives a user who is not root, but only if all of them are such. A formula
   * that itself tells privileges apart, as the kernel's share of the cycles does, stays as it is written.
   */
  of(metric: Metric, only: string): Formula {
    const known = this.prepared.get(metric) ?? new Map([["", this.asWritten(metric)]]);
    this.prepared.set(metric, known);
    let formula = known.get(only);
    if (formula) return formula;
    const written = known.get("") as Formula;
    const events = written.inputs.flatMap(({ event }) => event ?? []);
    formula = withKeys({ ...written, only });
    const fits = events.every(({ privilege }) => !privilege || privilege === only);
    const allNamed = events.length > 0 && events.every(({ privilege }) => privilege);
    if (!fits || allNamed || formula.keys.length < written.keys.length) formula = written;
    known.set(only, formula);
    return formula;
  }

  threshold(metric: Metric): Calculation | undefined {
    if (!this.thresholds.has(metric)) this.thresholds.set(metric, this.catalog.threshold(metric));
    return this.thresholds.get(metric);
  }

  private asWritten(metric: Metric): Formula {
    const calculation = this.calculationOf(metric);
    const inputs = calculation.inputs.map((name) => this.inputOf(name, metric));
    return withKeys({ metric, only: "", calculation, scale: scaleOf(metric), inputs });
  }

  private calculationOf(metric: Metric): Calculation {
    return metric.formula ? this.catalog.calculation(metric) : NO_CALCULATION;
  }

  private inputOf(name: string, metric: Metric): Input {
    if (name === DURATION) return { name };
    if (/^#|^\w+\(/.test(name)) return { name, constant: this.constants[name.toLowerCase()] ?? Number.NaN };
    const selector = this.finder.ofMetric(name, metric);
    return { name, event: selector ? this.finder.counted(selector) : { identity: name, privilege: "" } };
  }
}

function withKeys(formula: Omit<Formula, "inputKeys" | "keys">): Formula {
  const inputKeys = formula.inputs.map(
    ({ event }) => event && keyOf({ identity: event.identity, privilege: event.privilege || formula.only }),
  );
  return { ...formula, inputKeys, keys: [...new Set(inputKeys.filter((key) => key !== undefined))] };
}
