import { competes } from "@pmukit/perf-core";
import { brief, isCpuWide, type PerfCommand, type Selector, type Stage } from "@pmukit/perf-tool";
import { type Fitter, openAlone } from "./fitter.ts";
import type { Cause, Need } from "./needs.ts";

const ELSEWHERE: Cause = { reason: "its PMU is on none of the CPUs asked for" };
const NOT_A_TASK: Cause = { reason: "its PMU cannot follow a task", fix: "Count on CPUs, with -a" };
const NOT_ALLOWED: Cause = {
  reason: "its PMU needs -a, which perf_event_paranoid denies this user",
  fix: "Run perf as root, or set kernel.perf_event_paranoid to 0",
};

/** Whether the user may open events on a CPU, as `-a` does. */
export const mayCountCpus = ({ machine }: Stage): boolean => machine.paranoid <= 0;

/** Gives a problem to each need that has an event that can never count. Such a metric is not measured at all. */
export function admit(
  needs: readonly Need[],
  fitters: readonly Fitter[],
  stage: Stage,
  command: PerfCommand,
): Need[] {
  const competing = stage.machine.pmus.filter(competes).map(({ name }) => name);
  const all = new Set(needs.flatMap(({ events }) => events));
  const causeOf = (selector: Selector): Cause | undefined => {
    if (selector.needsCpu && !mayCountCpus(stage)) return NOT_ALLOWED;
    if (selector.needsCpu && !isCpuWide(command)) return NOT_A_TASK;
    if (selector.kind !== "kernel") return undefined;
    if (!competing.includes(selector.pmu)) return openAlone(stage, command, selector).refusal;
    const fitter = fitters.find(({ pmu }) => pmu.name === selector.pmu);
    return fitter ? fitter.admit(selector, all) : ELSEWHERE;
  };
  const causes = new Map([...all].map((selector) => [selector, causeOf(selector)]));
  return needs.map((need) => {
    const events = need.events.filter((event) => !causes.get(event));
    if (events.length === need.events.length) return need;
    // A bare name has a copy for each type of core, and `-C` can leave one type out at no loss.
    const lost =
      need.events.find((event) => (causes.get(event) ?? ELSEWHERE) !== ELSEWHERE) ??
      (need.metric || events.length === 0 ? need.events.find((event) => causes.get(event)) : undefined);
    const cause = lost && causes.get(lost);
    const problem = cause && { text: `${brief(lost.text)} cannot run, as ${cause.reason}`, cause };
    return { ...need, problem: need.problem ?? problem, events: need.metric ? [] : events };
  });
}
