import { CACHES, GENERIC_EVENTS, PERF_TYPE, SOFTWARE_EVENTS } from "@pmukit/perf-core";
import type { Derived, Row } from "./rows.ts";

type Base = Pick<Row, "value" | "estimated">;

/** For each kind of miss, the kind of which perf gives it as a share, and what it calls that. */
const SHARES: Readonly<Record<string, readonly [whole: string, words: string]>> = {
  "branch-misses": ["branch-instructions", "branches"],
  "cache-misses": ["cache-references", "cache refs"],
  "L1-dcache-load-misses": ["L1-dcache-loads", "L1-dcache accesses"],
  "L1-icache-load-misses": ["L1-icache-loads", "L1-icache accesses"],
  "LLC-load-misses": ["LLC-loads", "LL-cache accesses"],
  "dTLB-load-misses": ["dTLB-loads", "dTLB cache accesses"],
  "iTLB-load-misses": ["iTLB-loads", "iTLB cache accesses"],
};

function kindOf({ selector: { attr } }: Row): string | undefined {
  const code = Number(attr.config & 0xffff_ffffn);
  if (attr.type === PERF_TYPE.HARDWARE) return GENERIC_EVENTS[code];
  if (attr.type === PERF_TYPE.HW_CACHE)
    return code & 0xff00 ? undefined : `${CACHES[code & 0xff]}-${code >> 16 ? "load-misses" : "loads"}`;
  return attr.type === PERF_TYPE.SOFTWARE && SOFTWARE_EVENTS[code]?.endsWith("-clock") ? "clock" : undefined;
}

/** The ratio that perf prints beside each row, where the other count that it needs is there. */
export function builtInRatios(rows: readonly Row[], elapsed: Base): (Derived | undefined)[] {
  const firsts = new Map<string, Base>();
  for (const row of rows.toReversed()) firsts.set(`${row.selector.pmu} ${kindOf(row)}`, row);
  const clock = firsts.get("software clock");

  return rows.map((row) => {
    const kind = kindOf(row) ?? "";
    const beside = (other: string): Base | undefined => firsts.get(`${row.selector.pmu} ${other}`);
    const over = (
      base: Base | undefined,
      form: Omit<Derived, "value" | "estimated">,
      factor = 1,
    ): Derived | undefined =>
      base?.value && row.status === "counted"
        ? { value: (factor * row.value) / base.value, estimated: row.estimated || base.estimated, ...form }
        : undefined;
    const share = SHARES[kind];
    if (share) return over(beside(share[0]), { decimals: 2, suffix: "%", unit: `of all ${share[1]}` }, 100);
    if (kind === "clock") return over(elapsed, { decimals: 3, suffix: "", unit: "CPUs utilized" });
    if (kind === "cpu-cycles") return over(clock, { decimals: 3, suffix: "", unit: "GHz" });
    if (kind === "instructions")
      return over(beside("cpu-cycles"), { decimals: 2, suffix: " ", unit: "insn per cycle" });
    const rate = (1e9 * row.value) / (clock?.value ?? 1);
    const thousands = [1e3, 1e6, 1e9].filter((step) => rate > step).length;
    const unit = `${["", "K", "M", "G"][thousands]}/sec`;
    return over(clock, { decimals: 3, suffix: "", unit }, 1e9 / 1000 ** thousands);
  });
}
