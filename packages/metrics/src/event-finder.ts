import { GENERIC_EVENTS, isInputError, type Metric, PERF_TYPE } from "@pmukit/perf-core";
import type { EventTable, Selector } from "@pmukit/perf-tool";
import { isLatency } from "./planned-order.ts";

/** Looks events up by their text, once each, and tells which of them count the same thing. */
export class EventFinder {
  private readonly found = new Map<string, readonly Selector[]>();
  private readonly foreign = new Map<string, Selector | undefined>();

  constructor(readonly table: EventTable) {}

  /** One for each PMU that has it. A name that nobody knows is taken for an event that is not modelled. */
  all(text: string): readonly Selector[] {
    const selectors = this.found.get(text) ?? this.resolve(text, true);
    this.found.set(text, selectors);
    return selectors;
  }

  /**
   * An event of a metric's formula, unless perf would turn it down. On a hybrid machine, a bare name means the event
   * on the metric's own PMU.
   */
  ofMetric(text: string, metric: Metric): Selector | undefined {
    const selectors = this.all(text);
    const selector = selectors.find(({ pmu }) => pmu === metric.pmu) ?? selectors.at(-1);
    if (selector?.kind !== "unmodelled") return selector;
    if (!this.foreign.has(text)) this.foreign.set(text, this.resolve(text, false)[0]);
    return this.foreign.get(text);
  }

  private resolve(text: string, lenient: boolean): readonly Selector[] {
    try {
      return this.table.resolve(text, { lenient });
    } catch (error) {
      if (!isInputError(error)) throw error;
      return [];
    }
  }

  /** Equal for all the spellings of one event, such as `instructions`, `INST_RETIRED.ANY` and `r00c0`. */
  identity(selector: Selector): string {
    const { kind, pmu, text } = selector;
    // `msr/tsc/` is also written `TSC`.
    if (kind !== "kernel") return text.toLowerCase().replace(/^\w+\/([\w.-]+)\/$/, "$1");
    const { type, config, config1 = 0n, config2 = 0n } = this.encoded(selector).attr;
    return `${pmu} ${type} ${config} ${config1} ${config2} ${isLatency(selector)}`;
  }

  /** sysfs says what each generic event stands for. */
  private encoded(selector: Selector): Selector {
    const { attr, pmu } = selector;
    const name =
      attr.type === PERF_TYPE.HARDWARE ? GENERIC_EVENTS[Number(BigInt.asUintN(32, attr.config))] : undefined;
    const terms = name && this.table.termsOf(name, pmu);
    return (terms && this.all(`${pmu}/${terms}/`)[0]) || selector;
  }
}

/** Where an event counts: `user`, `kernel`, or empty for both. */
export const privilegeOf = ({ attr }: Selector): string =>
  attr.exclude_kernel ? "user" : attr.exclude_user ? "kernel" : "";
