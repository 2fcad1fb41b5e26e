// The events of --topdown, -T and --smi-cost in a perf that has no metrics for them.
import { optionCount, optionNumber } from "../command/command.ts";
import { Rejection } from "../errors.ts";
import { resolveList } from "./resolve.ts";
import type { Draft } from "./selector.ts";
import type { StatRun } from "./stat-events.ts";
import type { EventTable } from "./table.ts";

const topdown = (names: string): string[] => names.split(" ").map((name) => `topdown-${name}`);
const LEVEL_1 = topdown("retiring bad-spec fe-bound be-bound");
const LEVEL_2 = topdown("heavy-ops br-mispredict fetch-lat mem-bound");
/** What the cores before Ice Lake have instead. */
const BEFORE_SLOTS = topdown("total-slots slots-retired recovery-bubbles fetch-bubbles slots-issued");

/** Slots and all the top-down metrics that it has, as a group; nothing if no core has slots. */
export function topdownGroup(table: EventTable): Draft[] {
  const pmu = table.corePmus.find((name) => table.termsOf("slots", name));
  if (!pmu) return [];
  const metrics = [...LEVEL_1, ...LEVEL_2].filter((name) => table.termsOf(name, pmu));
  const written = table.corePmus.length > 1 ? metrics.map((name) => `${pmu}/${name}/`) : metrics;
  return resolveList(`{slots,${written.join(",")}}`, table);
}

/** The events of one of those options. */
export function analysisEvents(option: "transaction" | "smi-cost" | "topdown", run: StatRun): Draft[] {
  const { table, command, cpuWide, watchdog } = run;
  if (option === "smi-cost") return resolveList("{msr/aperf/,msr/smi/,cycles}", table);
  if (option === "transaction") {
    const elision = table.termsOf("el-start") ? ",cpu/el-start/,cpu/cycles-ct/" : "";
    if (!table.termsOf("tx-start")) throw new Rejection("option", "-T needs TSX, which this machine lacks.");
    return resolveList(`task-clock,{instructions,cycles,cpu/cycles-t/,cpu/tx-start/${elision}}`, table);
  }
  const deepest = LEVEL_2.some((name) => table.termsOf(name)) ? 2 : 1;
  if ((optionNumber(command, "td-level") ?? 1) > deepest)
    throw new Rejection("option", `--td-level can be at most ${deepest} here.`);
  const group = topdownGroup(table);
  if (group.length > 0) return group;
  const names = BEFORE_SLOTS.filter((name) => table.termsOf(name)).join(",");
  if (names === "")
    throw new Rejection("option", "--topdown needs top-down events, which this machine lacks.");
  if (!cpuWide || optionCount(command, "cgroup"))
    throw new Rejection(
      "needs-cpus",
      `On a core without slots, perf ${table.perf.version} takes --topdown only with -a.`,
    );
  return resolveList(watchdog ? names : `{${names}}`, table);
}
