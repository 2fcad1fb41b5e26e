import { type MachineSummary, machineLine } from "@pmukit/explain";
import { printCommand } from "@pmukit/perf-tool";
import type { Plan, PlanItem, PlanOptions } from "@pmukit/planner";
import { columns, safe, style, wrap } from "../terminal.ts";

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

const percent = (share: number | undefined): string =>
  (share === undefined ? "-" : `${share.toFixed(share === 100 ? 0 : 1)}%`).padStart(7);

/** A plan for the terminal: the command to paste, how good it is, and what each metric gets. */
export function renderPlan(
  plan: Plan,
  mode: PlanOptions["mode"],
  machine: MachineSummary,
  notice: string | undefined,
): string[] {
  const asked = plan.items.filter((item) => item.asked);
  const supporting = plan.items.filter((item) => !item.asked && !item.problem).length;
  const split = asked.filter(({ pieces }) => pieces > 1).length;
  const nameOf = ({ name, metric }: PlanItem): string =>
    metric && machine.pmus.length > 1 && metric.pmu !== "cpu" ? `${name} [${metric.pmu}]` : name;
  const remark = ({ problem, share, pieces }: PlanItem): string =>
    problem ?? (share === undefined ? "no modelled event" : pieces > 1 ? `split in ${pieces}` : "");
  const compared = asked.filter(({ share, perfShare }) => share !== undefined && perfShare !== undefined);
  const mean = (of: (item: PlanItem) => number | undefined): string =>
    percent(compared.reduce((sum, item) => sum + (of(item) ?? 0), 0) / compared.length);
  const prose = [
    split > 0 && mode !== "ungrouped"
      ? `${split} of these cannot run as one group here, so the events of each are not all counted together.`
      : "",
    supporting > 0
      ? `Thresholds need ${plural(supporting, "more metric")}, which the plan includes. --metric-no-threshold leaves that out.`
      : "",
    ...plan.notes,
  ].filter(Boolean);
  return [
    safe(machineLine(machine)),
    ...(notice ? wrap(notice) : []),
    "",
    ...plan.commands.map((command) => safe(printCommand(command))),
    "",
    ...wrap(verdict(plan, mode)),
    "",
    ...columns([
      ["Share of time", "   plan", "   perf"],
      ...asked.map((item) => [nameOf(item), percent(item.share), percent(item.perfShare), remark(item)]),
      ...(compared.length > 1
        ? [["mean", mean(({ share }) => share), mean(({ perfShare }) => perfShare)]]
        : []),
    ]).map((line, at) => (at === 0 || at > asked.length ? style.bold(line) : line)),
    ...(prose.length > 0 ? ["", ...prose.flatMap((text) => wrap(text))] : []),
  ];
}

function verdict({ groups, lowerBound, commands }: Plan, mode: PlanOptions["mode"]): string {
  if (commands.length === 0) return "Nothing can be counted.";
  if (groups.length === 0) return "No event needs a group.";
  if (mode === "ungrouped")
    return `Ungrouped: each event takes its own turns, so a metric's events are not counted together. Grouped, it takes at least ${plural(lowerBound, "group")}.`;
  const size =
    plural(groups.length, "group") + (mode === "runs" ? ` in ${plural(commands.length, "run")}` : "");
  return groups.length === lowerBound
    ? `${size}, which meets the lower bound: no plan has fewer.`
    : `${size}. The lower bound is ${lowerBound}, which the plan does not meet, and which may be out of reach.`;
}
