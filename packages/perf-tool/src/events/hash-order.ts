import type { Formula, MetricTable } from "@pmukit/catalog";
import type { Metric } from "@pmukit/perf-core";

const GOLDEN_RATIO = 0x9e3779b97f4a7c15n;

function hashOf(event: string): number {
  const text = event.replaceAll("/", "@");
  // The hash has 64 bits, which are kept in two halves until the end.
  let low = 0;
  let high = 0;
  for (let at = 0; at < text.length; at++) {
    const sum = low * 31 + text.charCodeAt(at);
    low = sum >>> 0;
    high = (high * 31 + (sum - low) / 2 ** 32) >>> 0;
  }
  return Number(BigInt.asUintN(64, ((BigInt(high) << 32n) + BigInt(low)) * GOLDEN_RATIO) >> 32n);
}

/**
 * Names in the order of perf's hash table, which decides the event that leads a metric's group and sways their shares.
 * Within a bucket the latest to arrive comes first, and all arrive again each time that the table doubles.
 */
export class NameTable {
  /** Each name's hash, in order of arrival. */
  private hashes = new Map<string, number>();
  private bits = 2;

  has(name: string): boolean {
    return this.hashes.has(name);
  }

  add(name: string, hash = hashOf(name)): this {
    if (this.hashes.has(name)) return this;
    if (Math.floor(((this.hashes.size + 1) * 4) / 3) > 2 ** this.bits) {
      this.hashes = new Map(this.listed());
      this.bits++;
    }
    this.hashes.set(name, hash);
    return this;
  }

  delete(name: string): void {
    this.hashes.delete(name);
  }

  names(): string[] {
    return this.listed().map((entry) => entry[0]);
  }

  /** The larger of two tables, or else this one, with the other's names added. Both are used up. */
  union(other: NameTable): NameTable {
    return this.hashes.size < other.hashes.size ? other.addAll(this) : this.addAll(other);
  }

  addAll(other: NameTable): this {
    for (const entry of other.listed()) this.add(entry[0], entry[1]);
    return this;
  }

  private listed(): [name: string, hash: number][] {
    const shift = 32 - this.bits;
    return [...this.hashes].reverse().sort((a, b) => (a[1] >>> shift) - (b[1] >>> shift));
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
    const others = table.names().filter((name) => catalog.find(name, metric.pmu));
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
