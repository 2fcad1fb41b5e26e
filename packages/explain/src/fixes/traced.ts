import { EVENT_OPTIONS, optionCount, type PerfCommand, type Setup, whyNotTraced } from "@pmukit/perf-tool";
import type { Simulation } from "../simulation.ts";
import { list } from "../words.ts";
import { withOptions } from "./rewrite.ts";

/** Whether `pmukit record` gives samples of a command's events, which only the runner knows. */
export type CanRecord = (command: PerfCommand, setup: Setup) => Promise<boolean>;

/** Options of `perf record` for how samples are stored, and what is stored beside them. The profile is the same without. */
const INCIDENTAL = `compression-level clockid stat raw-samples switch-events aio threads affinity realtime mmap-flush
  buildid-mmap namespaces running-time sample-identifier timestamp-boundary`;

/** The command for pmukit's own stat or record, on an x86 model of its own; nothing if that would not take it. */
export async function traced(
  { scene, simulator }: Simulation,
  command: PerfCommand,
): Promise<Simulation | undefined> {
  const { model } = scene;
  const left =
    command.tool === "record" ? INCIDENTAL.split(/\s+/).filter((name) => optionCount(command, name)) : [];
  const own = { ...withOptions(command, left), launcher: command.launcher.with(-1, "pmukit") };
  if (model.architecture !== "x86_64" || whyNotTraced(own, true)) return undefined;
  const changes = left.length > 0 ? [`leaves out ${list(left.map((name) => `--${name}`))}`] : [];
  return simulator.propose({ commands: [own], settings: {}, changes }, { model });
}

/** Whether pmukit still takes the command after whatever has mended it, and has samples to give for it. */
export async function isTaken(
  { commands, scene, settings }: Simulation,
  canRecord?: CanRecord,
): Promise<boolean> {
  const [command] = commands as [PerfCommand];
  if (whyNotTraced(command, true) || Object.keys(settings).length > 0) return false;
  const chooses = command.tool === "record" && EVENT_OPTIONS.some((name) => optionCount(command, name));
  return !chooses || !canRecord || canRecord(command, scene);
}
