import { asRoot, isElevated, optionCount, type PerfCommand, sudoUser } from "@pmukit/perf-tool";
import type { Simulation } from "../simulation.ts";
import type { Fix } from "../types.ts";
import type { Edit } from "./edits.ts";
import { withOptions } from "./rewrite.ts";

/** The levels of `perf_event_paranoid` that allow more, the safest first. */
const PARANOID_LEVELS = [2, 1, 0, -1];

/** Whether perf stops for want of privilege. */
export const isDenied = ({ rejection, predictions }: Simulation): boolean =>
  rejection?.rule === "tracefs" || predictions[0]?.session.failure?.refusal.errno === "EACCES";

export function withSudo(command: PerfCommand): Edit {
  const user = sudoUser(command);
  const who = user ? `perf as root, and the program still as ${user}` : "perf and the program as root";
  return { summary: `runs ${command.program.length > 0 ? who : "perf as root"}`, command: asRoot(command) };
}

/** For a user whom Linux refuses. `found` grows as they are tried, and one level that works is enough. */
export function* privileges(
  simulation: Simulation,
  command: PerfCommand,
  found: readonly Simulation[],
): Generator<Edit> {
  if (command.tool === "record" && optionCount(command, "g") + optionCount(command, "call-graph") > 0)
    yield {
      summary: "leaves the kernel out of the call chains",
      command: withOptions(command, ["user-callchains"], { name: "user-callchains" }),
    };
  if (!isElevated(command)) yield withSudo(command);
  for (const paranoid of PARANOID_LEVELS) {
    if (simulation.rejection || found.some(({ settings }) => settings.paranoid !== undefined)) return;
    if (paranoid < simulation.machine.host.paranoid)
      yield { summary: `sets perf_event_paranoid to ${paranoid}`, settings: { paranoid } };
  }
}

export const WITH_PMU: Edit = { summary: "gives the guest a PMU", settings: { hasPmu: true } };
export const ON_METAL: Edit = { summary: "moves to bare metal", settings: { guest: false, hasPmu: true } };

/** How many of the events get nothing, or a timer in their place. */
export function losses({ ok, predictions, refused, starved }: Simulation): number {
  const timed = predictions
    .flatMap(({ session }) => session.counters)
    .filter(({ fallbacks }) => fallbacks.some(({ kind }) => kind === "software-clock"));
  return ok ? refused.length + starved.length + timed.length : Number.POSITIVE_INFINITY;
}

/** Each hypervisor's own switch, by the name that lscpu gives it. */
const SWITCHES: readonly (readonly [hypervisor: RegExp, how: string])[] = [
  [/vmware/i, 'vpmc.enable = "TRUE" under VMware'],
  [/microsoft|hyper-v/i, "Set-VMProcessor -Perfmon pmu under Hyper-V"],
  [/xen/i, "vpmu=on under Xen"],
  [/^/, "-cpu host,pmu=on under QEMU"],
];

/** The shell lines that make a change to the machine, or a comment where no shell can. */
export function stepsFor(settings: Fix["settings"], hypervisor = ""): string[] {
  const { guest, hasPmu, smt, alongside, watchdog, paranoid } = settings;
  const how = SWITCHES.find(([name]) => name.test(hypervisor))?.[1];
  return [
    guest === false && "# move to bare metal; in a cloud, to a metal instance",
    guest === undefined && hasPmu && `# give the guest a PMU, with ${how}`,
    guest === undefined &&
      hasPmu &&
      "# in a cloud, take a type that has one: often a larger or a metal instance",
    smt === false && "# turn SMT (Hyper-Threading) off in the firmware",
    alongside && "# stop the other perf first",
    watchdog === false && "sudo sysctl kernel.nmi_watchdog=0",
    paranoid !== undefined && `sudo sysctl kernel.perf_event_paranoid=${paranoid}`,
  ].filter((step) => typeof step === "string");
}
