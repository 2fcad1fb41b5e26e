import { isInputError, KERNELS } from "@pmukit/perf-core";
import type { PerfCommand } from "@pmukit/perf-tool";
import { isLong, type Simulation } from "../simulation.ts";
import type { Remark } from "../types.ts";
import { groupBy, list, percent } from "../words.ts";
import { remark } from "./notes.ts";

/** What matters of an answer, as a clause. */
function gist({ ok, rejection, predictions, refused, starved, lowest, mean }: Simulation): string {
  if (rejection) return "perf turns the command down";
  if (!ok) return `perf fails, because ${predictions[0]?.session.failure?.refusal.reason}`;
  const some = (count: number, status: string): string[] =>
    count > 0 ? [`${count} ${count > 1 ? "events are" : "event is"} ${status}`] : [];
  const lost = [...some(refused.length, "not supported"), ...some(starved.length, "never counted")];
  if (starved.length > 0) return list(lost);
  const share = lowest === 100 ? "all of the time" : `${percent(mean)} of the time on average`;
  return list([...lost, `${lost.length > 0 ? "the others" : "the events"} count ${share}`]);
}

/** A line on the kernels where the answer differs, if any: an upgrade is sometimes the fix, and sometimes the cause. */
export async function otherKernels(simulation: Simulation): Promise<Remark[]> {
  const { commands, scene, simulator, machine, rejection } = simulation;
  const [command] = commands as [PerfCommand];
  // A name that only another perf knows is reported as that already.
  if (isLong(simulation) || rejection || !machine.host.hasPmu) return [];
  const differences: { version: string; what: string }[] = [];
  for (const { version } of KERNELS) {
    if (version === machine.host.kernel) continue;
    const other = await simulator
      .run(command, { ...scene, kernel: version, perf: version })
      .catch((error) => {
        // The commands alongside need not start there.
        if (!isInputError(error)) throw error;
      });
    if (other && (other.ok || simulation.ok) && gist(other) !== gist(simulation))
      differences.push({ version, what: gist(other) });
  }
  const sentences = groupBy(differences, ({ what }) => what).map(
    (same) => `With Linux ${list(same.map(({ version }) => version))}, ${same[0].what}.`,
  );
  return sentences.length > 0 ? [remark("other-kernel", `Other kernels differ. ${sentences.join(" ")}`)] : [];
}
