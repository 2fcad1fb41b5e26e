import type { Pasted, PerfCommand } from "@pmukit/perf-tool";
import type { Simulation } from "../simulation.ts";
import type { Fix } from "../types.ts";
import { percent, round } from "../words.ts";
import { ON_METAL, stepsFor } from "./machine.ts";

/** Writes changed commands as the user typed the original. */
export type Retype = Pasted["retypeRuns"];

/** A simulation that did better than the one at the start, as a fix to offer. */
export function describe(simulation: Simulation, start: Simulation, retype: Retype): Fix {
  const { settings, lowest, mean } = simulation;
  const { lines, each } = retype(simulation.commands);
  return {
    summary: [...new Set(simulation.changes)].join("; "),
    result: resultOf(simulation, start),
    steps: [
      ...stepsFor(settings, start.scene.hypervisor),
      ...(simulation.commands === start.commands ? [] : lines),
    ],
    commands: each,
    settings,
    lowest: round(lowest),
    mean: round(mean),
  };
}

/** The fix in which pmukit runs the program. To explain it, explain perf on the machine that pmukit models. */
export function describeTraced({ commands, changes, lowest, mean }: Simulation, retype: Retype): Fix {
  const asPerf = (command: PerfCommand): PerfCommand => ({
    ...command,
    launcher: command.launcher.with(-1, "perf"),
  });
  return {
    summary: ["runs the program on a modelled PMU", ...changes].join("; "),
    result: "needs no PMU and no root, but estimates cycles and cache misses (see also pmukit run)",
    steps: retype(commands).lines,
    commands: retype(commands.map(asPerf)).each,
    settings: { ...ON_METAL.settings, paranoid: -1 },
    lowest: round(lowest),
    mean: round(mean),
  };
}

function resultOf(simulation: Simulation, start: Simulation): string {
  const { lowest, mean, predictions } = simulation;
  const fellBack = (kind: string): boolean =>
    predictions.some(({ session }) =>
      session.counters.some(({ fallbacks }) => fallbacks.some((one) => one.kind === kind)),
    );
  const left = simulation.refused.length + simulation.starved.length;
  const every =
    left > 0
      ? "every other event"
      : simulation.elsewhere.length > 0
        ? "every event of this core type"
        : "every event";
  const shares =
    percent(lowest) === percent(mean)
      ? `${every} ${percent(lowest)}`
      : `${every} at least ${percent(lowest)}, ${percent(mean)} on average`;
  return [
    ...(left > 0
      ? [
          `${left} ${left > 1 ? "events" : "event"} still ${simulation.starved.length > 0 ? "not counted" : "not supported"}`,
        ]
      : []),
    ...(simulation.starved.length > 0 ? [] : [shares]),
    ...(start.conflicts.length > 0 && simulation.conflicts.length === 0
      ? ["the precise event has the PMU to itself"]
      : []),
    ...(fellBack("user-only") ? ["in user mode only"] : []),
    ...(fellBack("software-clock") ? ["on a timer in place of cycles"] : []),
  ].join("; ");
}
