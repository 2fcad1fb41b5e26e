import { GENERIC_EVENTS, PERF_TYPE, SOFTWARE_EVENTS } from "@pmukit/perf-core";
import type { Derived, Row } from "./rows.ts";

function kindOf({ selector: { attr } }: Row): string | undefined {
  const code = Number(attr.config & 0xffff_ffffn);
  if (attr.type === PERF_TYPE.HARDWARE) return GENERIC_EVENTS[code];
  return attr.type === PERF_TYPE.SOFTWARE && SOFTWARE_EVENTS[code]?.endsWith("-clock") ? "clock" : undefined;
}

/** The ratio that perf prints beside each row, where the other count that it needs is there. */
export function builtInRatios(rows: readonly Row[], elapsed: number): (Derived | undefined)[] {
  const firsts = new Map<string, number>();
  for (const row of rows.toReversed()) firsts.set(`${row.selector.pmu} ${kindOf(row)}`, row.value);
  const nanoseconds = firsts.get("software clock");

  return rows.map((row) => {
    const beside = (kind: string): number | undefined => firsts.get(`${row.selector.pmu} ${kind}`);
    const over = (base: number | undefined, rest: Omit<Derived, "value">, factor = 1): Derived | undefined =>
      base && row.status === "counted" ? { value: (factor * row.value) / base, ...rest } : undefined;
    switch (kindOf(row)) {
      case "clock":
        return over(elapsed, { decimals: 3, suffix: "", unit: "CPUs utilized" });
      case "cpu-cycles":
        return over(nanoseconds, { decimals: 3, suffix: "", unit: "GHz" });
      case "instructions":
        return over(beside("cpu-cycles"), { decimals: 2, suffix: " ", unit: "insn per cycle" });
      case "branch-misses":
        return over(
          beside("branch-instructions"),
          { decimals: 2, suffix: "%", unit: "of all branches" },
          100,
        );
      default: {
        const rate = (1e9 * row.value) / (nanoseconds ?? 1);
        const thousands = [1e3, 1e6, 1e9].filter((step) => rate > step).length;
        const unit = `${["", "K", "M", "G"][thousands]}/sec`;
        return over(nanoseconds, { decimals: 3, suffix: "", unit }, 1e9 / 1000 ** thousands);
      }
    }
  });
}
