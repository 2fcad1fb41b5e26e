// Records terminal excerpts, as users paste them: a command with the facts of its machine, and one with its output.
import { boot } from "./boot.ts";
import type { CommandLine } from "./command-lines.ts";
import { answerOf, PREPARE, scriptFor, splitOutput } from "./commands.ts";
import { Dice } from "./dice.ts";
import { kernelVersion } from "./host.ts";
import type { StandIn } from "./machines.ts";

const DEVICES = "/sys/bus/event_source/devices";
/** What a user would type, and what busybox needs in its place. */
const QUESTIONS = [
  ["uname -r"],
  ["perf --version"],
  [
    "sudo dmesg | grep -A20 'Performance Events'",
    "dmesg | grep -A20 'Performance Events' | grep -E 'Events|PMU driver|normal event|^(.*] )?\\.\\.\\. '",
  ],
  [`ls ${DEVICES}`, `ls -C ${DEVICES}`],
  [
    `ls ${DEVICES}/cpu*/{caps,events,format}`,
    `ls -C ${DEVICES}/cpu*/caps ${DEVICES}/cpu*/events ${DEVICES}/cpu*/format`,
  ],
  [`grep . ${DEVICES}/cpu*/caps/*`, `grep -H . ${DEVICES}/cpu*/caps/*`],
] as const;

const lscpu = ({ vendor, signature: [family, model, stepping], smt, facts }: StandIn): string => `$ lscpu
Architecture:         x86_64
CPU(s):               2
Vendor ID:            ${vendor}
CPU family:           ${family}
Model:                ${model}
Thread(s) per core:   ${smt ? 2 : 1}
Stepping:             ${stepping}
${facts?.guest ? "Hypervisor vendor:    KVM\n" : ""}`;

const settings = ({ watchdog, root = true, paranoid = 2 }: CommandLine): string => `$ id -u
${root ? 0 : 1000}
$ sysctl kernel.nmi_watchdog kernel.perf_event_paranoid
kernel.nmi_watchdog = ${Number(watchdog)}
kernel.perf_event_paranoid = ${paranoid}
`;

/** No counter counts here, and Linux makes numbers of a dozen digits or more out of that. */
function withCounts(output: string, dice: Dice): string {
  return output.replace(/^ *\d{12,}(?= )/gm, () => dice.between(1e6, 1e9).toLocaleString("en").padStart(18));
}

/** Two lines for each command: `described` has the machine's facts before it, and `evidence` has what perf printed. */
export function recordPastes(machine: StandIn, lines: readonly CommandLine[]): string[] {
  const asked = QUESTIONS.map(([typed, run = typed]) => `echo "\\$ ${typed}"; ${run}\n`).join("");
  const runs = lines.map((line) => scriptFor(machine, line, "json") + scriptFor(machine, line, "plain"));
  const script = `${asked}echo "@@ 0"\n${PREPARE}${runs.join("")}`;
  const [facts, ...outputs] = splitOutput(boot(machine, { script, perf: true }));
  return lines.flatMap((line, n) => {
    const { command, root = true } = line;
    const answer = answerOf(command, outputs[2 * n]);
    const printed = outputs[2 * n + 1];
    if (!answer || !printed) return [];
    const id = (kind: string): string =>
      `${machine.name}/${kernelVersion()}/${kind}/${root ? "root" : "user"}/${n}`;
    const common = { command, ok: answer.ok, rows: answer.rows };
    const described = `${lscpu(machine)}${facts?.text}${settings(line)}$ ${command}\n`;
    const evidence = `$ ${root ? "sudo " : ""}${command}\n${withCounts(printed.text, new Dice(id("counts")))}`;
    return [
      { id: id("described"), ...common, paste: described },
      { id: id("evidence"), model: machine.model, ...common, paste: evidence },
    ].map((recorded) => JSON.stringify(recorded));
  });
}
