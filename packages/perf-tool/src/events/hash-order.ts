import type { Formula, MetricTable } from "@pmukit/catalog";
import type { Metric } from "@pmukit/perf-core";

const GOLDEN_RATIO = 0x9e3779b97f4a7c15n;
/** Only the top bits choose a bucket, and so many make a small integer. */
const HASH_BITS = 30;

/** Metrics name the same few events again and again. */
const hashes = new Map<string, number>();

function hashOf(event: string): number {
  let hash = hashes.get(event);
  if (hash === undefined) {
    hash = hashAfresh(event);
    hashes.set(event, hash);
  }
  return hash;
}

function hashAfresh(event: string): number {
  const text = event.replaceAll("/", "@");
  // The hash has 64 bits, which are kept in two halves until the end.
  let low = 0;
  let high = 0;
  for (let at = 0; at < text.length; at++) {
    const sum = low * 31 + text.charCodeAt(at);
    low = sum >>> 0;
    high = (high * 31 + (sum - low) / 2 ** 32) >>> 0;
  }
  return Number(
    BigInt.asUintN(64, ((BigInt(high) << 32n) + BigInt(low)) * GOLDEN_RATIO) >> BigInt(64 - HASH_BITS),
  );
}

/**
 * Names in the order of perf's hash table, which decides the event that leads a metric's group and sways their shares.
 * Within a bucket the latest to arrive comes first, and all arrive again each time that the table doubles.
 */
export class NameTable {
  private arrivals = new Set<string>();
  private bits = 2;

  has(name: string): boolean {
    return this.arrivals.has(name);
  }

  add(name: string): this {
    if (this.arrivals.has(name)) return this;
    if (Math.floor(((this.arrivals.size + 1) * 4) / 3) > 2 ** this.bits) {
      this.arrivals = new Set(this.names());
      this.bits++;
    }
    this.arrivals.add(name);
    return this;
  }

  delete(name: string): void {
    this.arrivals.delete(name);
  }

  /** All, or those that are wanted. */
  names(isWanted?: (name: string) => boolean): string[] {
    const shift = HASH_BITS - this.bits;
    const all = [...this.arrivals].reverse();
    return (isWanted ? all.filter(isWanted) : all).sort(
      (a, b) => (hashOf(a) >>> shift) - (hashOf(b) >>> shift),
    );
  }

  /** The larger of two tables, or else this one, with the other's names added. Both are used up. */
  union(other: NameTable): NameTable {
    return this.arrivals.size < other.arrivals.size ? other.addAll(this) : this.addAll(other);
  }

  addAll(other: NameTable): this {
    for (const name of other.names()) this.add(name);
    return this;
  }
}

const union = (a: NameTable | undefined, b: NameTable | undefined): NameTable | undefined =>
  a && b ? a.union(b) : (a ?? b);

/** perf makes a table for each name, and joins them operator by operator. */
function namesIn(formula: Formula): NameTable | undefined {
  switch (formula.kind) {
    case "name":
    case "query":
      return new NameTable().add(formula.name);
    case "negate":
      return namesIn(formula.operand);
    case "binary":
      return union(namesIn(formula.left), namesIn(formula.right));
    case "if":
      return union(namesIn(formula.yes), union(namesIn(formula.condition), namesIn(formula.no)));
    default:
      return undefined;
  }
}

/** A metric's events. The metrics that a formula names all leave the table, and then each brings its own names, once. */
export function eventsOf(metric: Metric, catalog: MetricTable, withThreshold: boolean): NameTable {
  let table = new NameTable();
  const followed = new Set<Metric>();
  const follow = (formula: Formula): void => {
    table = namesIn(formula)?.union(table) ?? table;
    const others = table.names((name) => catalog.find(name, metric.pmu) !== undefined);
    for (const name of others) table.delete(name);
    for (const name of others) {
      const other = catalog.find(name, metric.pmu) as Metric;
      if (followed.size < followed.add(other).size) follow(catalog.formula(other.formula));
    }
  };
  const { name, formula, threshold } = metric;
  // A threshold names its own metric.
  follow(threshold && !withThreshold ? { kind: "name", name } : catalog.formula(threshold ?? formula));
  if (threshold && !followed.has(metric)) follow(catalog.formula(formula));
  return table;
}
