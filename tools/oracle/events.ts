// The events that cases are made of. They come from the kernel's own lists, so they owe nothing to pmukit's catalog.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Dice } from "./dice.ts";
import { LINUX } from "./host.ts";
import { ARM_TYPE, ATOM_TYPE, isHybrid, type StandIn } from "./machines.ts";

/** The flags of `perf_event_attr`, by their bit. */
export const FLAG_BITS = {
  disabled: 0,
  inherit: 1,
  pinned: 2,
  exclusive: 3,
  exclude_user: 4,
  exclude_kernel: 5,
  freq: 10,
  enable_on_exec: 12,
  precise_ip: 15,
  exclude_host: 19,
  exclude_guest: 20,
} as const;

export type Flags = Partial<Record<keyof typeof FLAG_BITS, number>>;

/** An event to open. As in C, `sample_period` holds the frequency when `freq` is set. */
export interface Draft extends Flags {
  readonly label: string;
  readonly type: number;
  readonly config: bigint;
  readonly config1?: bigint;
  readonly config2?: bigint;
  readonly sample_period?: number;
  readonly sample_type?: number;
  readonly branch_sample_type?: number;
}

/** One core PMU of a machine, with events to choose from. */
export interface Pool {
  readonly pmu: string;
  readonly type: number;
  /** A CPU that has this PMU. */
  readonly cpu: number;
  readonly all: readonly Draft[];
  /** Those that need no shared register, and those that do. */
  readonly plain: readonly Draft[];
  readonly extra: readonly Draft[];
  /** Those that are likely to have a constraint. */
  readonly narrow: readonly Draft[];
  readonly precise: readonly Draft[];
}

/** An entry of one of perf's lists. */
type Entry = Partial<Record<string, string>>;

/** perf replaces the lists' pseudo encodings of these. */
const FIXED_EVENTS: Partial<Record<string, bigint>> = {
  "INST_RETIRED.ANY": 0xc0n,
  "CPU_CLK_UNHALTED.THREAD": 0x3cn,
  "CPU_CLK_UNHALTED.CORE": 0x3cn,
  "CPU_CLK_UNHALTED.THREAD_ANY": 0x20003cn,
  "CPU_CLK_UNHALTED.REF": 0x300n,
};
/** The SMT erratum's events and AMD's paired one, which the lists do not mark. */
const ODD_CODES = [0xd0n, 0xd1n, 0xd2n, 0x03n];

const LISTS = join(LINUX, "tools/perf/pmu-events/arch");

const entriesIn = (folder: string): Entry[] =>
  (existsSync(folder) ? readdirSync(folder).sort() : [])
    .filter((file) => file.endsWith(".json"))
    .flatMap((file): Entry[] => JSON.parse(readFileSync(join(folder, file), "utf8")));

const readList = (name: string, pmu: string): Entry[] =>
  entriesIn(join(LISTS, "x86", name)).filter((entry) => entry.EventName && (entry.Unit ?? "cpu") === pmu);

/** An Arm CPU's list only names the events that the architecture defines. */
function readArmList({ borrows: [list = ""] = [] }: StandIn): Draft[] {
  const standard = new Map(entriesIn(join(LISTS, "arm64")).map((entry) => [entry.EventName, entry]));
  return entriesIn(join(LISTS, "arm64", list))
    .map((entry) => (entry.ArchStdEvent ? standard.get(entry.ArchStdEvent) : entry))
    .flatMap((entry) =>
      entry?.EventCode
        ? { label: `${entry.EventName}`.toLowerCase(), type: ARM_TYPE, config: BigInt(entry.EventCode) }
        : [],
    );
}

const CHAIN = 0x1en;

/** PMCEID0 and PMCEID1: which of the events from 0 and from 0x4000 an Arm CPU has. */
export function commonEvents(machine: StandIn): bigint[] {
  const codes = [CHAIN, ...readArmList(machine).map(({ config }) => config)];
  return [0n, 0x20n].map((first) =>
    codes
      .filter((code) => (code & ~0x401fn) === first)
      .reduce((bits, code) => bits | (1n << ((code & 31n) + (code >> 9n))), 0n),
  );
}

/** Its "narrow" events are those that ask for 64 bits, which may take two counters, and cycles. */
function armPool(machine: StandIn): Pool {
  const all = readArmList(machine);
  const cycles = all.filter(({ label }) => label === "cpu_cycles");
  const long = [...all, ...Array(20).fill(cycles).flat()].map((draft): Draft => ({ ...draft, config1: 1n }));
  return {
    pmu: "armv8_pmuv3",
    type: ARM_TYPE,
    cpu: 0,
    all,
    plain: all,
    extra: [],
    narrow: long,
    precise: all,
  };
}

/** For a vendor with no list: made-up entries, with the low event codes that vendors tend to use. */
function inventList(name: string): Entry[] {
  const dice = new Dice(name);
  return Array.from({ length: 256 }, (_, code) => {
    const umask = code % 8 < 4 ? 0 : dice.between(0, 7);
    return { EventName: `r${((umask << 8) | code).toString(16)}`, EventCode: `${code}`, UMask: `${umask}` };
  });
}

function toDraft(entry: Entry, type: number): Draft {
  const field = (key: string): bigint => BigInt(entry[key]?.split(",")[0] ?? 0);
  const [name, code, umask] = [entry.EventName ?? "", field("EventCode"), field("UMask")];
  const config =
    (code & 0xffn) |
    ((code >> 8n) << 32n) |
    ((umask & 0xffn) << 8n) |
    ((umask >> 8n) << 40n) |
    (field("EdgeDetect") << 18n) |
    (field("AnyThread") << 21n) |
    (field("Invert") << 23n) |
    (field("CounterMask") << 24n);
  return {
    label: name.toLowerCase(),
    type,
    config: FIXED_EVENTS[name] ?? config,
    config1: field("MSRValue"),
  };
}

function poolOf({ model, borrows = [] }: StandIn, pmu: string, type: number, cpu: number): Pool {
  const listed = [model, ...borrows].flatMap((name) => readList(name, pmu));
  const entries = listed.length > 0 ? listed : inventList(model);
  const all = entries.map((entry) => toDraft(entry, type));
  const uses = new Map<string | undefined, number>();
  for (const { Counter } of entries) uses.set(Counter, (uses.get(Counter) ?? 0) + 1);
  const usual = [...uses].sort((a, b) => b[1] - a[1])[0]?.[0];
  const precise = all.filter((_, n) => Number(entries[n]?.PEBS ?? 0) > 0);
  return {
    pmu,
    type,
    cpu,
    all,
    plain: all.filter(({ config1 }) => !config1),
    extra: all.filter(({ config1 }) => config1),
    narrow: all.filter(
      ({ config }, n) => entries[n]?.Counter !== usual || ODD_CODES.includes(config & 0xffn),
    ),
    precise: precise.length > 0 ? precise : all,
  };
}

/** The machine's core PMUs, CPU 0's first. */
export function poolsOf(machine: StandIn): [Pool, ...Pool[]] {
  if (machine.arm) return [armPool(machine)];
  return isHybrid(machine)
    ? [poolOf(machine, "cpu_core", 4, 0), poolOf(machine, "cpu_atom", ATOM_TYPE, 1)]
    : [poolOf(machine, "cpu", 4, 0)];
}
