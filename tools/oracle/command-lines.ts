// perf command lines to ask about: the usual ones, and random ones.
import { Dice } from "./dice.ts";
import { type Pool, poolsOf } from "./events.ts";
import { hasTopdown, isAmd, isHybrid, isIntel, type StandIn } from "./machines.ts";

export interface CommandLine {
  readonly command: string;
  readonly watchdog: boolean;
  /** Who runs it; root unless given. */
  readonly root?: boolean | undefined;
  readonly paranoid?: number | undefined;
}

const words = (text: string): string[] => text.split(/\s+/);
const GENERIC =
  words(`cycles cycles cpu-cycles instructions instructions ref-cycles cache-references cache-misses
  branches branch-misses`);
const CACHES =
  words(`L1-dcache-loads L1-dcache-load-misses LLC-loads LLC-load-misses LLC-stores dTLB-load-misses
  iTLB-load-misses L1-icache-load-misses branch-load-misses`);
const SOFTWARE = words("task-clock cs page-faults");
const METRICS = words("topdown-retiring topdown-bad-spec topdown-fe-bound topdown-be-bound");

function usualCommands(machine: StandIn): string[] {
  const { features } = machine;
  const levels = isIntel(machine) ? ["TopdownL1", "TopdownL2", "TopdownL3"] : [];
  const stat = ["", "-d ", "-dd ", "-ddd "];
  const record = ["", "-b ", "-j any_call,u ", "--call-graph lbr "];
  if (features.includes("PERFMON_V2")) levels.push("PipelineL1", "PipelineL2");
  if (isIntel(machine))
    record.push("-e cycles:ppp ", "-e instructions:P -c 100003 ", "-b -e cycles:pp -c 100003 ");
  if (isAmd(machine))
    record.push(
      ...[
        "cycles:p",
        "cycles:ppp",
        "r0c1:pp",
        "instructions:p",
        "cycles:up",
        "ibs_op//",
        "ibs_fetch// -c 100000",
      ].map((event) => `-e ${event} `),
    );
  if (features.includes("BRS"))
    record.push(
      ...["", " -c 10", " -c 1000037", ",cycles -c 1000037"].map((end) => `-b -e cpu/branch-brs/${end} `),
    );
  return [
    ...[...stat, ...levels.map((group) => `-M ${group} `)].map((options) => `perf stat ${options}./app`),
    ...record.map((options) => `perf record ${options}true`),
  ];
}

/** One event, in any of the ways that it can be spelt. */
function event(dice: Dice, pool: Pool): string {
  const { label, config } = dice.oneOf(dice.maybe(0.25) ? pool.narrow : pool.plain);
  const modifier = dice.maybe(0.2) ? dice.oneOf(["u", "k"]) : "";
  const roll = dice.between(1, 100);
  if (roll <= 10) {
    const field = (low: number, width: number): bigint => BigInt.asUintN(width, config >> BigInt(low));
    const terms = [
      `event=0x${(field(0, 8) | (field(32, 4) << 8n)).toString(16)}`,
      `umask=0x${field(8, 8).toString(16)}`,
      field(24, 8) && `cmask=${field(24, 8)}`,
      field(18, 1) && "edge",
      field(23, 1) && "inv=1",
      roll <= 5 && `name=e${dice.between(0, 999)}`,
    ];
    return `${pool.pmu}/${terms.filter(Boolean).join(",")}/${modifier}`;
  }
  const spellings: [upTo: number, text: string][] = [
    [17, `r${config.toString(16).padStart(4, "0")}`],
    [45, dice.oneOf(GENERIC)],
    [53, dice.oneOf(CACHES)],
    [56, dice.oneOf(SOFTWARE)],
    [66, /^r[\da-f]+$/.test(label) ? label : label.toUpperCase()],
  ];
  return (spellings.find(([upTo]) => roll <= upTo)?.[1] ?? label) + (modifier && `:${modifier}`);
}

/** An event or a group. */
function item(machine: StandIn, dice: Dice, pool: Pool): string {
  if (dice.maybe(0.6)) {
    const text = event(dice, pool);
    return dice.maybe(0.08)
      ? `${text}${/[:/]\w?$/.test(text) ? "" : ":"}${dice.oneOf(["D", "D", "e"])}`
      : text;
  }
  let members = dice.several(2, dice.oneOf([4, 4, 10]), () => event(dice, pool));
  if (hasTopdown(machine) && !isHybrid(machine) && dice.maybe(0.3)) {
    members = ["slots", ...dice.shuffled(METRICS).slice(0, dice.between(1, 4)), ...members.slice(0, 4)];
    if (dice.maybe(0.3)) members = dice.shuffled(members);
  }
  return `{${members.join(",")}}${dice.oneOf(["", "", "", "", ":W", ":W", ":W", ":D", ":u", ":e"])}`;
}

/** `count` random `perf stat` commands, after the usual commands if `usual` is set. */
export function commandLines(machine: StandIn, seed: string, count: number, usual: boolean): CommandLine[] {
  const dice = new Dice(`${seed}/${machine.name}/commands`);
  // perf knows only the names of the machine's own list.
  const [pool] = poolsOf({ ...machine, borrows: [] });
  const random = dice.several(count, count, () => {
    const items = dice.several(1, dice.oneOf([3, 6, 12]), () => item(machine, dice, pool));
    const options = (dice.maybe(0.2) ? items : [items.join(",")]).map((text) => `-e '${text}'`);
    return `perf stat ${options.join(" ")} ${dice.oneOf(["./app", "./app", "-a sleep 2", "-C 0 sleep 2"])}`;
  });
  return [...(usual ? usualCommands(machine) : []), ...random].map((command) => ({
    command,
    watchdog: machine.facts?.watchdog ?? dice.maybe(0.6),
    ...userOf(machine),
  }));
}

/** Who the machine's facts say runs its commands. */
export const userOf = ({ facts = {} }: StandIn): Pick<CommandLine, "root" | "paranoid"> =>
  facts.root === false || facts.paranoid !== undefined
    ? { root: facts.root ?? false, paranoid: facts.paranoid }
    : {};

/** What people ask about when they paste. */
const EVERYDAY = [
  ...[
    "",
    "-d ",
    "-dd ",
    "-e cycles,instructions ",
    "-e cycles:k,instructions:u ",
    "-e LLC-loads,LLC-load-misses,dTLB-load-misses ",
  ].map((options) => `perf stat ${options}./app`),
  "perf stat -a -e cycles,instructions sleep 2",
  ...["", "-g ", "-b ", "-e cycles:pp ", "--call-graph lbr ", "-j any,u -e cycles:u ", "-a "].map(
    (options) => `perf record ${options}true`,
  ),
];

/** `count` commands, half of them everyday ones, each with a user and a watchdog of its own unless the facts say. */
export function pastedLines(machine: StandIn, seed: string, count: number): CommandLine[] {
  const dice = new Dice(`${seed}/${machine.name}/pastes`);
  const everyday = dice.shuffled(EVERYDAY).slice(0, Math.ceil(count / 2));
  const random = commandLines(machine, seed, count - everyday.length, false).map(({ command }) => command);
  const { guest, watchdog } = machine.facts ?? {};
  return [...everyday, ...random].map((command) => ({
    command,
    watchdog: watchdog ?? dice.maybe(guest ? 0.15 : 0.6),
    root: machine.facts?.root ?? dice.maybe(0.55),
    paranoid: dice.oneOf([-1, 0, 1, 2, 2, 2, 3, 4]),
    ...userOf(machine),
  }));
}
