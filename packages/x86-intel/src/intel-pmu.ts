import {
  type Attr,
  GENERIC_EVENTS,
  hasBranchStack,
  isSampling,
  type Note,
  PERF_SAMPLE,
  PERF_SAMPLE_BRANCH,
  PERF_TYPE,
  type PerfEvent,
  type Refusal,
  refuse,
  type Sysfs,
  Topology,
} from "@pmukit/perf-core";
import {
  architecturalCounters,
  type Board,
  BTS,
  type Constraint,
  type CoreSpec,
  EVTSEL,
  general,
  highBits,
  matches,
  metric,
  type X86Event,
  type X86Options,
  X86Pmu,
} from "@pmukit/x86";
import { BtsFacility, BtsUnit, useBts } from "./bts.ts";
import type { IntelGeneration } from "./generation.ts";
import { CYCLE_ACTIVITY_L1D } from "./generations/sandy-bridge-to-skylake.ts";
import { PebsFacility } from "./pebs-facility.ts";
import { PebsUnit } from "./pebs-unit.ts";
import { checkMetricLeader, checkTopdown, topdownEvents } from "./topdown.ts";

export interface IntelOptions extends X86Options {
  /**
   * Which of Broadwell's CYCLE_ACTIVITY events are held to counter 2: those with bit 3 of the unit mask, as in
   * Linux; only unit mask 8; or those with bit 3 of both the unit mask and the counter mask.
   */
  readonly cycleActivity?: "umask-bit" | "exact-umask" | "match-cmask" | undefined;
  /** On Sandy Bridge, refuse precise PDIR unless its group is exclusive. */
  readonly pdirExclusive?: boolean | undefined;
  /** Cycles from a counter's overflow until PEBS can take its record, except with PDIR; 2 unless given. */
  readonly pebsShadow?: number | undefined;
}

const IN_TX = 1;
const IN_TX_CHECKPOINTED = 2;
const TSX_BITS = BigInt(IN_TX | IN_TX_CHECKPOINTED) << 32n;
const ADAPTIVE_PEBS = 2 ** 34;
const CYCLES = 0x003c;
const PREC_DIST = 0x01c0;
const { ANY, USER, KERNEL } = PERF_SAMPLE_BRANCH;

const CYCLE_ACTIVITY: Readonly<Record<NonNullable<IntelOptions["cycleActivity"]>, Constraint>> = {
  "umask-bit": CYCLE_ACTIVITY_L1D,
  "exact-umask": { ...CYCLE_ACTIVITY_L1D, name: "cycle_activity.cycles_l1d_*", umask: 0x08 },
  "match-cmask": { ...CYCLE_ACTIVITY_L1D, cmaskBits: 0x08 },
};

/** Only a memo: working a spec out would take longer than all the rest of a boot. */
const SPECS = new WeakMap<IntelGeneration, Record<string, CoreSpec>>();

function specOf(
  generation: IntelGeneration,
  smt: boolean,
  { cycleActivity = "umask-bit" }: IntelOptions,
): CoreSpec {
  const { constraints, metrics = 0, tsx, moreBits = 0n } = generation;
  const count = (smt ? undefined : generation.generalWithoutSmt) ?? generation.general;
  const [specs, key] = [SPECS.get(generation) ?? {}, cycleActivity + count];
  SPECS.set(generation, specs);
  specs[key] ??= {
    ...generation,
    layout: architecturalCounters(count, generation.fixed),
    pseudo: BTS | (metric(metrics) - metric(0)),
    rawBits: BigInt(EVTSEL.ANY) | (tsx ? TSX_BITS : 0n) | moreBits,
    inertBits: BigInt(ADAPTIVE_PEBS),
    constraints: constraints.map((row) => (row === CYCLE_ACTIVITY_L1D ? CYCLE_ACTIVITY[cycleActivity] : row)),
  };
  return specs[key];
}

/** The LBR filter with which Linux winds a precise address back on CPUs before Haswell. */
const windBackFilter = (attr: Attr): number =>
  ANY | (attr.exclude_user ? 0 : USER) | (attr.exclude_kernel ? 0 : KERNEL);

/** Linux's guess at how many of an event there are in a second, which gives frequency mode its first period. */
function usualRate({ type, config }: Attr): number {
  const name = type === PERF_TYPE.HARDWARE ? GENERIC_EVENTS[Number(config & 0xffn)] : undefined;
  if (type === PERF_TYPE.HW_CACHE || name?.startsWith("cache")) return 25e6;
  if (!name) return 256e3;
  return name.startsWith("branch") ? 125e6 : 500e6;
}

/** Intel's core PMU: `new IntelPmu(board, SKYLAKE, { branches: intelLbr(SKYLAKE_LBR) })`. */
export class IntelPmu extends X86Pmu {
  private readonly smt: boolean;

  constructor(
    board: Board,
    private readonly generation: IntelGeneration,
    private readonly options: IntelOptions = {},
  ) {
    super(board, specOf(generation, board.host.smt, options), options);
    this.smt = board.host.smt;
    const { pebs } = generation;
    for (const [cpu, chip] of board.chips.entries()) {
      if (options.cpus && !options.cpus.includes(cpu)) continue;
      chip.install(() => new PebsUnit(chip, pebs, options.pebsShadow ?? 2));
      chip.install(() => new BtsUnit(chip));
    }
    this.addFacility((host) => new PebsFacility(host, pebs.format));
    this.addFacility((host) => new BtsFacility(host));
  }

  override validateGroup(events: readonly X86Event[], leader: PerfEvent): Refusal | undefined {
    const hasMetric = events.some((event) => event.needsLeader);
    return (hasMetric ? checkMetricLeader(leader) : undefined) ?? super.validateGroup(events, leader);
  }

  notes(event: X86Event): Note[] {
    const { attr, hw, oncpu } = event;
    const notes: Note[] = [];
    if (attr.precise_ip > 0 && this.generation.pebs.cycles?.includes(hw.encoding & ~EVTSEL.ANY)) {
      const text = `PEBS cannot sample cycles on this CPU, so it counts event 0x${hw.encoding.toString(16)}, which fires in every cycle and needs a general counter.`;
      notes.push({ rule: "precise-cycles", text });
    }
    const others = this.needsQuiet(event) ? this.runningOn(oncpu).filter((other) => other !== hw) : [];
    if (others.length > 0) {
      const text =
        "On Sandy Bridge, PDIR's samples are evenly spread only while no other counter counts, and Linux does not see to that. It has the PMU to itself if it is the only event of an exclusive group (:e) and the NMI watchdog is off.";
      notes.push({ rule: "pdir-not-alone", text, others: others.map((other) => other.event) });
    }
    const isL1d =
      this.generation.constraints.includes(CYCLE_ACTIVITY_L1D) && matches(CYCLE_ACTIVITY_L1D, hw.encoding);
    if (isL1d && event.counter && event.counter !== "gp2") {
      const text = `It is on ${event.counter}, but Intel allows the L1D events of CYCLE_ACTIVITY only on general counter 2, so its count cannot be trusted.`;
      notes.push({ rule: "stray-counter", text });
    }
    return notes;
  }

  protected override admit({ attr }: X86Event): Refusal | undefined {
    if (attr.precise_ip === 0) return undefined;
    const { levels, format } = this.generation.pebs;
    if (attr.precise_ip > levels)
      return refuse(
        "EOPNOTSUPP",
        "precise-level",
        `this CPU is precise only up to level ${levels}`,
        `Use :${"p".repeat(levels)} or :P`,
      );
    if (!isSampling(attr))
      return refuse(
        "EINVAL",
        "precise-counting",
        "only an event that samples can be precise",
        "Drop the p modifier",
      );
    const filter = attr.branch_sample_type & (ANY | USER | KERNEL);
    if (attr.precise_ip < 2 || format >= 2 || !hasBranchStack(attr) || filter === windBackFilter(attr))
      return undefined;
    const reason =
      "before Haswell, :pp needs the LBR to hold every branch at the event's own privilege levels";
    return refuse("EOPNOTSUPP", "precise-branch-filter", reason, "Use :p, or the branch filter any");
  }

  protected override refine(event: X86Event): Refusal | undefined {
    const { attr, hw } = event;
    const { pebs, metrics = 0 } = this.generation;
    hw.guestOnly = attr.exclude_host;
    if (attr.sample_freq > 0) event.period = Math.max(1, Math.ceil(usualRate(attr) / attr.sample_freq) - 1);
    const windsBack = attr.precise_ip >= 2 && pebs.format < 2 && !hasBranchStack(attr);
    return (
      useBts(event) ??
      (windsBack ? this.useBranches(event, windBackFilter(attr)) : super.refine(event)) ??
      checkTopdown(event, metrics) ??
      this.checkAnyThread(event) ??
      this.checkTsx(event) ??
      (attr.precise_ip > 0 ? this.usePebs(event) : undefined)
    );
  }

  protected override describe(): Sysfs {
    const { format, events, caps } = super.describe();
    const { name, tsx, pebs } = this.generation;
    return {
      format: { ...format, pc: "config:19", ...(tsx && { in_tx: "config:32", in_tx_cp: "config:33" }) },
      events: { ...events, ...topdownEvents(this.generation, this.smt) },
      caps: { ...caps, max_precise: `${pebs.levels}`, pmu_name: name },
    };
  }

  private checkAnyThread({ hw, paranoid }: X86Event): Refusal | undefined {
    if (!(hw.encoding & EVTSEL.ANY) || paranoid <= 0) return undefined;
    const reason = "AnyThread counts the sibling thread too, which perf_event_paranoid forbids";
    return refuse("EACCES", "paranoid", reason, "Run as root, or set kernel.perf_event_paranoid to 0");
  }

  private checkTsx({ attr, hw }: X86Event): Refusal | undefined {
    const bits = highBits(hw.encoding) & (IN_TX | IN_TX_CHECKPOINTED);
    if (bits === 0) return undefined;
    if (hw.encoding & EVTSEL.ANY || attr.precise_ip > 0)
      return refuse(
        "EOPNOTSUPP",
        "tsx",
        "in_tx and in_tx_cp go with neither AnyThread nor precise sampling",
        "Drop one of them",
      );
    if (!(bits & IN_TX_CHECKPOINTED)) return undefined;
    if (attr.sample_period > 0 && attr.sample_period < 0x7fff_ffff) {
      const reason = "an overflow would abort the transaction whose count in_tx_cp then takes back";
      return refuse("EOPNOTSUPP", "tsx", reason, "Count it, or use a period of 0x7FFFFFFF or more");
    }
    const counters = this.countersOf(hw.constraint ?? this.rowFor(hw.encoding)) & general(2);
    hw.constraint = { name: "this event with in_tx_cp", counters };
    return undefined;
  }

  private usePebs(event: X86Event): Refusal | undefined {
    const { attr, hw } = event;
    const { format, cycles, constraints, pdist, weighted } = this.generation.pebs;
    const standIn = cycles?.[attr.precise_ip === 3 ? 1 : 0];
    if (standIn && (hw.encoding & EVTSEL.RAW) === CYCLES) hw.encoding += standIn - CYCLES;
    // The record's buffer interrupts instead of the counter.
    hw.control += (format >= 4 ? ADAPTIVE_PEBS : 0) - EVTSEL.INT;
    hw.constraint = constraints.find((row) => matches(row, hw.encoding));
    if (!hw.constraint && format < 4) {
      const reason = "PEBS cannot sample this event on this CPU, or not with edge, any, inv or cmask set";
      return refuse("EINVAL", "pebs-event", reason, "Drop the p modifier");
    }
    const row =
      attr.precise_ip === 3 ? pdist?.find((candidate) => matches(candidate, hw.encoding)) : undefined;
    if (row) {
      const before = row.narrows ? this.countersOf(hw.constraint ?? this.rowFor(hw.encoding)) : row.counters;
      hw.constraint = { name: row.name, counters: row.counters & before };
    }
    const hasWeight = attr.sample_type & (PERF_SAMPLE.WEIGHT | PERF_SAMPLE.WEIGHT_STRUCT);
    if (hasWeight && weighted && matches(weighted, hw.encoding))
      hw.constraint = attr.precise_ip === 3 ? { name: `${weighted.name} at :ppp`, counters: 0 } : weighted;
    if (!this.options.pdirExclusive || !this.needsQuiet(event) || event.leader.attr.exclusive)
      return undefined;
    const reason = "on Sandy Bridge, precise PDIR needs the PMU to itself";
    return refuse("EINVAL", "pdir-exclusive", reason, "Make it exclusive, with :e or the excl term");
  }

  private needsQuiet({ attr, hw }: X86Event): boolean {
    return (
      this.generation.pebs.pdirNeedsQuiet === true &&
      attr.precise_ip > 0 &&
      (hw.encoding & EVTSEL.CODE) === PREC_DIST
    );
  }
}

/** Linux hands this type out at boot, so it differs between kernels; tools read it from sysfs. */
const ATOM_TYPE = 8;

/** The two PMUs of a hybrid machine. Unless the host says otherwise, the first half of the CPUs are P-cores. */
export function hybridPmus(
  board: Board,
  core: IntelGeneration,
  atom: IntelGeneration,
  options: Omit<IntelOptions, "name" | "type" | "cpus"> = {},
): IntelPmu[] {
  const { host, topology } = board;
  const [big = [], small = []] = (host.coreTypes ? topology : new Topology({ ...host, coreTypes: [1, 1] }))
    .coreTypes;
  return [
    new IntelPmu(board, core, { name: "cpu_core", cpus: big, ...options }),
    new IntelPmu(board, atom, { name: "cpu_atom", type: ATOM_TYPE, cpus: small, ...options }),
  ];
}
