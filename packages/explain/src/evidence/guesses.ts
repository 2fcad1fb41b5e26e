import { type CompleteHost, completeHost, counterKind, KERNELS, type Machine } from "@pmukit/perf-core";
import { parseCommand, type Scene } from "@pmukit/perf-tool";
import { type Simulation, selectorsOf } from "../simulation.ts";
import { isUserOnly, type Mismatch } from "./compare.ts";
import { isTopdownComplaint, type Printed } from "./printed.ts";

/** A setting that nobody gave, and that may have been otherwise than was assumed. */
export interface Guess {
  /** In the manner of an option, such as `nmi-watchdog off`. */
  readonly name: string;
  /** Such as "the NMI watchdog was off". */
  readonly clause: string;
  /** A shell line that shows whether it is so. */
  readonly confirm: string;
  readonly settings: Omit<Scene, "model">;
  /** How unusual it is. The explanation with the least sum is the simplest. */
  readonly cost: number;
}

const BOOT_LINES = "sudo dmesg | grep -A20 'Performance Events'";
const SYSFS = "ls /sys/bus/event_source/devices";
const PARANOID = "sysctl kernel.perf_event_paranoid";

const guess = (
  name: string,
  clause: string,
  confirm: string,
  settings: Guess["settings"],
  cost: number,
): Guess => ({
  name,
  clause,
  confirm,
  settings,
  cost,
});

function watchdog(on: boolean): Guess {
  const state = on ? "on" : "off";
  return guess(
    `nmi-watchdog ${state}`,
    `the NMI watchdog was ${state}`,
    "sysctl kernel.nmi_watchdog",
    { watchdog: on },
    1,
  );
}

const paranoid = (level: number): Guess =>
  guess(
    `paranoid ${level}`,
    `perf_event_paranoid was ${level}`,
    PARANOID,
    { paranoid: level },
    0.5 - level / 10,
  );

const USER = guess("not root", "perf did not run as root", "id -u", { root: false }, 0);
const ROOT = guess("root", "perf ran as root", "id -u", { root: true }, 0.2);
const GUEST = guess("guest", "the machine is a guest", "lscpu | grep Hypervisor", { guest: true }, 1.4);
const SMT_OFF = guess("smt off", "SMT was off", "lscpu | grep Thread", { smt: false }, 1.2);
const NO_PMU = guess("no-pmu", "it has no PMU", SYSFS, { hasPmu: false }, 0.3);
const A_PMU = guess("pmu", "it has a PMU", SYSFS, { hasPmu: true }, 0.3);
const TSX = guess(
  "tsx-force-abort",
  "general counter 3 is left to TSX",
  "cat /sys/bus/event_source/devices/cpu/allow_tsx_force_abort",
  { tsxTakesCounter3: true },
  2.6,
);
const TOPDOWN = guess(
  "topdown",
  "it has the slots counter and the top-down events",
  `${SYSFS}/cpu/events`,
  { topdown: true },
  1.2,
);

const NO_TOPDOWN = guess("no-topdown", "it has no top-down events", TOPDOWN.confirm, { topdown: false }, 0);

/** What a hypervisor may pass on after all, by the rule of the refusal that a guest meets without it. */
const FACILITIES: Readonly<Record<string, Guess>> = {
  "no-pebs": guess("pebs", "it has PEBS", BOOT_LINES, { pebs: true }, 0.6),
  "no-lbr": guess("lbr", "it can record branches", BOOT_LINES, { lbr: true, brs: true }, 0.6),
  "no-shared-register": guess(
    "shared-registers",
    "it has the offcore and front-end registers",
    "perf stat -e LLC-loads true",
    { sharedRegisters: true },
    0.6,
  ),
};

/** On bare metal these count something in any run, so a 0 is a hypervisor's doing. */
const NEVER_ZERO = /^((cpu-)?cycles|instructions|branches)(:u)?$/;

/** What perf's output says outright. */
export function cluesIn({ rows, messages, error, showsTopdown }: Printed, namesUserOnly: boolean): Guess[] {
  const level = messages.findLast(({ kind }) => kind === "access")?.paranoid;
  const fellBack = error?.event !== undefined && isUserOnly(error.event) && !namesUserOnly;
  return [
    ...(error?.kind === "access" || fellBack ? [USER] : []),
    ...(rows.some(({ event, value }) => value === 0 && NEVER_ZERO.test(event)) ? [GUEST] : []),
    ...(showsTopdown ? [TOPDOWN] : []),
    // The words of a perf that goes on without the events that Linux refuses, as only the newest does.
    ...(messages.some(({ text }) => text.includes("No supported events found"))
      ? otherReleases(completeHost({}), "kernel", 0).slice(0, 1)
      : []),
    ...(level === undefined ? [] : [paranoid(level)]),
    ...(messages.some(({ kind }) => kind === "watchdog-hint") ? [watchdog(true)] : []),
    ...(messages.some((message) => message !== error && isTopdownComplaint(message))
      ? [GUEST, NO_TOPDOWN]
      : []),
  ].map((clue) => ({ ...clue, cost: 0 }));
}

/** A hypervisor that hides counters mostly leaves four, or keeps one or two for itself. */
const fewerCounters = (count: number, all: number): Guess =>
  guess(
    `counters ${count}`,
    `it has ${count} general ${count > 1 ? "counters" : "counter"}`,
    BOOT_LINES,
    { generalCounters: count },
    count === 4 ? 0.5 : count >= all - 2 ? 0.8 : 1.8,
  );

const NO_FIXED = guess("fixed-counters 0", "it has no fixed counters", BOOT_LINES, { fixedCounters: 0 }, 2);

/** Branches need a general counter on every CPU, and can have any. */
const holdingGeneral = (count: number): Guess =>
  anotherPerf(
    `${count} ${count > 1 ? "counters" : "counter"}`,
    Array(count).fill("branches:D").join(","),
    3 + count / 4,
  );

/** Monitoring agents count instructions, which has a fixed counter. */
const holdingFixed = (): Guess => anotherPerf("the counter for instructions", "instructions:D", 3.1);

function anotherPerf(what: string, events: string, cost: number): Guess {
  return guess(
    `another perf holding ${what}`,
    `another program held ${what}`,
    "sudo ls -l /proc/*/fd | grep -c perf_event",
    { alongside: [parseCommand(["stat", "-a", "-e", events], ["sudo", "perf"])] },
    cost,
  );
}

/** Other releases of Linux with their perf; or, where Linux's is known, of perf alone. */
function otherReleases(host: CompleteHost, key: "kernel" | "perf", cost: number): Guess[] {
  const now = KERNELS.findIndex(({ version }) => version === host[key]);
  return KERNELS.flatMap(({ version }, index) => {
    const clause = `this is the output of ${index > now ? "a newer" : "an older"} perf, such as that of Linux ${version}`;
    return index === now
      ? []
      : guess(`${key} ${version}`, clause, "uname -r; perf --version", { [key]: version }, cost);
  }).reverse();
}

const countOf = ({ pmus }: Machine, kind: string): number =>
  pmus.find((pmu) => pmu.kind === "core")?.counters.filter((name) => counterKind(name) === kind).length ?? 0;
const upTo = (end: number): number[] => Array.from({ length: Math.max(0, end - 1) }, (_, index) => index + 1);

/** Among groups, a guess that works the wrong way can still be right: with fewer counters a weak group breaks up, and runs. */
const AGAINST_THE_GRAIN = 1.5;

/** The changes that could mend a mismatch. perf kept at least `busy` general counters in use, on average. */
export function guessesFor({ stage, less, more }: Mismatch, simulation: Simulation, busy: number): Guess[] {
  const { machine, predictions, perfsOwnEvents } = simulation;
  const { host } = machine;
  const releases = (cost: number): Guess[] =>
    otherReleases(host, simulation.scene.kernel === undefined ? "kernel" : "perf", cost);
  if (stage === "privilege")
    return less
      ? [USER, paranoid(2), { ...paranoid(4), cost: 0.5 }]
      : host.root
        ? []
        : [ROOT, ...[2, 1, 0].map(paranoid), GUEST, ...(simulation.ok ? [] : releases(2.2))];
  const general = countOf(machine, "general");
  const rules = predictions.flatMap(({ session }) =>
    [
      session.failure?.refusal,
      ...session.counters.map(({ refusal, steppedDown }) => refusal ?? steppedDown),
    ].map((refusal) => refusal?.rule ?? ""),
  );
  const selectors = selectorsOf(simulation);
  const hasMetrics = selectors.some(({ metrics }) => metrics.length > 0);
  const isTangled = selectors.some(({ leader, attr }) => leader || attr.pinned || attr.exclusive);
  const hasFixed = countOf(machine, "fixed") > 0;
  const isEnough = (counters: number): boolean => counters >= busy - 0.2;
  const taking = [
    ...(host.guest
      ? upTo(general)
          .filter(isEnough)
          .map((count) => fewerCounters(count, general))
      : []),
    ...(host.guest && hasFixed ? [NO_FIXED] : []),
    ...(hasFixed && general === 4 ? [TSX] : []),
    ...(stage === "shares"
      ? [
          ...upTo(general + 1)
            .filter((held) => isEnough(general - held))
            .map(holdingGeneral),
          ...(hasFixed ? [holdingFixed()] : []),
        ]
      : []),
  ];
  const giving = [
    // SMT halves the counters of some CPUs, and picks the formulas of some metrics.
    ...(machine.smt && hasFixed && (hasMetrics || (general === 4 && !host.generalCounters)) ? [SMT_OFF] : []),
    ...(stage === "shares" ? [] : [...new Set(rules)].flatMap((rule) => FACILITIES[rule] ?? [])),
  ];
  // The watchdog also decides how perf groups some metrics, and so whether they open.
  if (stage === "shares" || hasMetrics) (host.watchdog ? giving : taking).push(watchdog(!host.watchdog));
  const priced = (guesses: readonly Guess[], helps: boolean): readonly Guess[] =>
    helps ? guesses : isTangled ? guesses.map((one) => ({ ...one, cost: one.cost + AGAINST_THE_GRAIN })) : [];
  return [
    GUEST,
    ...(stage !== "shares" && host.guest && (host.hasPmu ? less : more)
      ? [host.hasPmu ? NO_PMU : A_PMU]
      : []),
    ...(host.guest && hasFixed && (perfsOwnEvents || !simulation.ok || rules.includes("no-topdown"))
      ? [TOPDOWN]
      : []),
    ...(stage === "names" && !perfsOwnEvents ? [] : [...priced(taking, less), ...priced(giving, more)]),
    ...releases(stage === "names" ? 1 : perfsOwnEvents || stage === "opening" ? 2.2 : 4),
  ];
}
