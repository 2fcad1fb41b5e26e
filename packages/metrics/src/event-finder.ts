import { GENERIC_EVENTS, isInputError, type Metric, PERF_TYPE } from "@pmukit/perf-core";
import { type EventTable, MODIFIER_LETTERS, type ResolveOptions, type Selector } from "@pmukit/perf-tool";

const MODIFIERS_INSIDE = new RegExp(`:([${MODIFIER_LETTERS}]+)/([${MODIFIER_LETTERS}]*)$`);
const MODIFIERS_AFTER = new RegExp(`/:([${MODIFIER_LETTERS}]+)$`);

/** Arm's sysfs has the generic events under the architecture's names. What `branches` is depends on the kernel. */
const ARM_NAMES: Readonly<Record<string, string>> = {
  "cpu-cycles": "cpu_cycles",
  instructions: "inst_retired",
  "cache-references": "l1d_cache",
  "cache-misses": "l1d_cache_refill",
  "branch-misses": "br_mis_pred",
  "stalled-cycles-frontend": "stall_frontend",
  "stalled-cycles-backend": "stall_backend",
};

/** What a count is of, whatever its spelling. */
export interface Counted {
  readonly identity: string;
  readonly privilege: string;
}

export const keyOf = ({ identity, privilege }: Counted): string => `${identity}|${privilege}`;
export const identityIn = (key: string): string => key.slice(0, key.lastIndexOf("|"));

/** The event of a row of perf's output. */
export interface RowEvent extends Counted {
  readonly selector: Selector;
  readonly key: string;
}

/** The selectors of one event, one for each PMU, without the leader that a newer perf gives a lone top-down event. */
export function resolveOne(table: EventTable, text: string, options: ResolveOptions): Selector[] {
  const selectors = table.resolve(text, options);
  return selectors.filter((selector) => !selectors.some(({ leader }) => leader === selector));
}

/** Looks events up by their text, once each, and tells which of them count the same thing. */
export class EventFinder {
  private readonly found = new Map<string, readonly Selector[]>();
  private readonly foreign = new Map<string, Selector | undefined>();
  private readonly rows = new Map<string, RowEvent | undefined>();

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

  /** The event of a row. Nothing for a bare name on a hybrid machine, which does not say which PMU it is of. */
  ofRow(name: string): RowEvent | undefined {
    if (this.rows.has(name)) return this.rows.get(name);
    // perf prints modifiers inside the slashes that it adds, and older versions kept a metric's `@`.
    const text = name.replaceAll("@", "/").replace(MODIFIERS_INSIDE, "/$1$2").replace(MODIFIERS_AFTER, "/$1");
    // perf knows generic events in lower case only, but a table of results may have been given capitals.
    const found = this.all(text);
    const lower =
      found[0]?.kind === "unmodelled"
        ? this.all(text.replace(/^[^:/]+/, (event) => event.toLowerCase()))
        : [];
    const candidates = lower[0]?.kind === "kernel" ? lower : found;
    // A bare name cannot have been counted on a type of core that the machine lacks.
    const possible = candidates.filter(({ pmu }) => !this.table.emptyPmus.includes(pmu));
    const [selector, ...others] = possible.length > 0 ? possible : candidates;
    const another = others.some(({ pmu }) => pmu !== selector?.pmu);
    const event = selector && !another ? { selector, ...this.counted(selector) } : undefined;
    this.rows.set(name, event && { ...event, key: keyOf(event) });
    return this.rows.get(name);
  }

  counted(selector: Selector): Counted {
    return { identity: this.identity(selector), privilege: privilegeOf(selector) };
  }

  private resolve(text: string, lenient: boolean): readonly Selector[] {
    try {
      return resolveOne(this.table, text, { lenient });
    } catch (error) {
      if (!isInputError(error)) throw error;
      return [];
    }
  }

  /** Equal for all the spellings of one event, such as `instructions`, `INST_RETIRED.ANY` and `r00c0`. */
  private identity(selector: Selector): string {
    const { kind, pmu, text } = selector;
    // `msr/tsc/` is also written `TSC`.
    if (kind !== "kernel")
      return text
        .replace(/(?::|(?<=\/))[uk]$/, "")
        .toLowerCase()
        .replace(/^\w+\/([\w.-]+)\/$/, "$1");
    const { type, config, config1 = 0n, config2 = 0n } = this.encoded(selector).attr;
    // A raw code goes to the core PMU whatever that PMU's own type is. Only on x86 is it PERF_TYPE_RAW too.
    const own = type === PERF_TYPE.RAW ? (this.all(`${pmu}/config=0/`)[0]?.attr.type ?? type) : type;
    return `${pmu} ${own} ${config} ${config1} ${config2} ${selector.latency}`;
  }

  /** sysfs says what each generic event stands for. */
  private encoded(selector: Selector): Selector {
    const { attr, pmu } = selector;
    const name =
      attr.type === PERF_TYPE.HARDWARE ? GENERIC_EVENTS[Number(BigInt.asUintN(32, attr.config))] : undefined;
    const terms = name && (this.table.termsOf(name, pmu) ?? this.table.termsOf(ARM_NAMES[name] ?? name, pmu));
    return (terms && this.all(`${pmu}/${terms}/`)[0]) || selector;
  }
}

/** Where an event counts: `user`, `kernel`, `hypervisor`, `guest`, or empty for all that the host runs. */
function privilegeOf({ attr }: Selector): string {
  const level = attr.exclude_kernel
    ? attr.exclude_user
      ? "hypervisor"
      : "user"
    : attr.exclude_user
      ? "kernel"
      : "";
  return attr.exclude_host ? `guest ${level}`.trimEnd() : level;
}
