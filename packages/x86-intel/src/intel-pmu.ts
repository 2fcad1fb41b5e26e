import {
  type Attr,
  GENERIC_EVENTS,
  hasBranchStack,
  isSampling,
  type Note,
  PERF_SAMPLE,
  PERF_TYPE,
  type PerfEvent,
  type Refusal,
  refuse,
  type Sysfs,
} from "@pmukit/perf-core";
import type { Board } from "@pmukit/silicon";
import {
  type Constraint,
  type CounterSet,
  EVTSEL,
  general,
  matches,
  missing,
  type X86Event,
  type X86Options,
  X86Pmu,
} from "@pmukit/x86";
import { BtsFacility, BtsUnit, needsBts, useBts } from "./bts.ts";
import type { IntelGeneration, Pebs } from "./generation.ts";
import { CYCLE_ACTIVITY_L1D } from "./generations/sandy-bridge-to-skylake.ts";
import { PebsFacility } from "./pebs-facility.ts";
import { hasPdir, PebsUnit } from "./pebs-unit.ts";
import { checkLoadsAux, checkPrecise, usePebs, windBackFilter, windsBack } from "./precise.ts";
import { type CycleActivity, type IntelSpec, probe } from "./probe.ts";
import { unknownCpu } from "./revisions.ts";
import { SmtErratum } from "./smt-erratum.ts";
import { intelSysfs } from "./sysfs.ts";
import { checkMetricLeader, checkTopdown, isTopdown } from "./topdown.ts";
import { checkTsx, isCheckpointed } from "./tsx.ts";

export interface IntelOptions extends X86Options {
  /**
   * Which of Broadwell's CYCLE_ACTIVITY events are held to counter 2: those with bit 3 of the unit mask, as in
   * Linux; only unit mask 8; or those with bit 3 of both the unit mask and the counter mask.
   */
  readonly cycleActivity?: CycleActivity | undefined;
  /** On Sandy Bridge, refuse precise PDIR unless its group is exclusive. */
  readonly pdirExclusive?: boolean | undefined;
  /** Cycles from a counter's overflow until PEBS can take its record, except with PDIR; 2 unless given. */
  readonly pebsShadow?: number | undefined;
}

const PREC_DIST = 0x01c0;
/** The first version of the architecture that has AnyThread. */
const WITH_ANY_THREAD = 3;

/** Linux's guess at how many of an event there are in a second, which gives frequency mode its first period. */
function usualRate({ type, config }: Attr): number {
  const name = type === PERF_TYPE.HARDWARE ? GENERIC_EVENTS[Number(config & 0xffn)] : undefined;
  if (type === PERF_TYPE.HW_CACHE || name?.startsWith("cache")) return 25e6;
  if (!name) return 256e3;
  return name.startsWith("branch") ? 125e6 : 500e6;
}

/** Intel's core PMU: `new IntelPmu(board, SKYLAKE, { branches: lbr(SKYLAKE_LBR) })`. */
export class IntelPmu extends X86Pmu {
  declare protected readonly spec: IntelSpec;

  constructor(
    board: Board,
    private readonly given: IntelGeneration,
    private readonly options: IntelOptions = {},
  ) {
    super(board, probe(given, board, options.cycleActivity), options);
    const { pebs, bts } = this.spec;
    for (const cpu of options.cpus ?? board.topology.cpus) {
      const chip = board.chips[cpu];
      if (!chip) continue;
      if (pebs) chip.install(() => new PebsUnit(chip, pebs, options.pebsShadow ?? 2));
      if (bts) chip.install(() => new BtsUnit(chip));
    }
    if (pebs) this.addFacility((host) => new PebsFacility(host, pebs.format));
    if (bts) this.addFacility((host) => new BtsFacility(host));
    if (given.smtErratum && board.host.smt) for (const core of board.topology.cores) this.guardCore(core);
  }

  /** Linux tries each new event on a stand-in for one of the PMU's CPUs (`allocate_fake_cpuc`), so it needs one. */
  override eventInit(event: X86Event): Refusal | undefined {
    const refusal = super.eventInit(event);
    if (refusal || this.cpus?.length !== 0) return refusal;
    this.destroy(event);
    const reason = `this machine has no cores of that type, though Linux lists the PMU ${this.name}`;
    return refuse(
      "ENOMEM",
      "no-cores",
      reason,
      "Write it as cpu_core/…/, or put --cputype core before the events",
    );
  }

  override validateGroup(events: readonly X86Event[], leader: PerfEvent): Refusal | undefined {
    const hasMetric = events.some((event) => event.needsLeader);
    return (hasMetric ? checkMetricLeader(leader) : undefined) ?? super.validateGroup(events, leader);
  }

  override checkPeriod(event: X86Event, period: number): Refusal | undefined {
    if (!needsBts(event, period)) return super.checkPeriod(event, period);
    const reason =
      "branches with a period of 1 go to the Branch Trace Store, and an open event cannot move there";
    return refuse("EINVAL", "bts", reason, "Open it with that period");
  }

  override notes(event: X86Event): Note[] {
    const { attr, hw, oncpu } = event;
    const notes = super.notes(event);
    if (attr.precise_ip > 0 && this.spec.pebs?.cycles?.includes(hw.encoding & ~EVTSEL.ANY)) {
      const text = `PEBS cannot sample cycles on this CPU, so it counts event 0x${hw.encoding.toString(16)}, which fires in every cycle and needs a general counter.`;
      notes.push({ rule: "precise-cycles", text });
    }
    if (this.spec.generation.unknown) notes.push(unknownCpu(this.given, this.kernel));
    const others = this.needsQuiet(event) ? this.runningOn(oncpu).filter((other) => other !== hw) : [];
    if (others.length > 0) {
      const text =
        "On Sandy Bridge, PDIR's samples are evenly spread only while no other counter counts, and Linux does not see to that. It has the PMU to itself if it is the only event of an exclusive group (:e) and the NMI watchdog is off.";
      notes.push({ rule: "pdir-not-alone", text, others: others.map((other) => other.event) });
    }
    const isL1d =
      this.spec.generation.constraints.includes(CYCLE_ACTIVITY_L1D) &&
      matches(CYCLE_ACTIVITY_L1D, hw.encoding);
    if (isL1d && event.counter && event.counter !== "gp2") {
      const text = `It is on ${event.counter}, but Intel allows the L1D events of CYCLE_ACTIVITY only on general counter 2, so its count cannot be trusted.`;
      notes.push({ rule: "stray-counter", text });
    }
    return notes;
  }

  delaysSamples({ attr, hw }: X86Event): boolean {
    const { pebs } = this.spec;
    if (!pebs || attr.precise_ip === 0 || this.options.pebsShadow === 0) return false;
    return !hasPdir(pebs, 1 << hw.assigned, hw.encoding);
  }

  override registers(cpu: number): Readonly<Record<string, bigint>> | undefined {
    const all = super.registers(cpu);
    if (!all || !this.spec.pebs?.architectural) return all;
    const { PEBS_ENABLE: _, ...rest } = all;
    return Object.keys(rest).length > 0 ? rest : undefined;
  }

  protected override admit(event: X86Event): Refusal | undefined {
    const { pebs } = this.spec;
    if (event.attr.precise_ip === 0) return undefined;
    if (pebs) return checkPrecise(event.attr, pebs, this.maxPrecise);
    if (!this.spec.generation.pebs) return super.admit(event);
    return missing(this.host, "EOPNOTSUPP", "no-pebs", "precise sampling (PEBS)", "Drop the p modifier");
  }

  protected override refine(event: X86Event): Refusal | undefined {
    const { attr, hw } = event;
    const { pebs, metrics } = this.spec;
    hw.guestOnly = attr.exclude_host;
    if (attr.sample_freq > 0) event.period = Math.max(1, Math.ceil(usualRate(attr) / attr.sample_freq) - 1);
    return (
      this.checkBts(event) ??
      this.useLbr(event) ??
      checkTopdown(event, metrics, this.kernel) ??
      (this.spec.generation.loadsNeedAux ? checkLoadsAux(event) : undefined) ??
      this.checkAnyThread(event) ??
      this.useTsx(event) ??
      (pebs && attr.precise_ip > 0 ? this.usePrecise(event, pebs) : this.checkSlots(event))
    );
  }

  protected override countersOf(row: Constraint | undefined): CounterSet {
    const lost = this.spec.generation.tsxForceAbort && this.host.tsxTakesCounter3 ? general(3) : 0;
    return super.countersOf(row) & ~lost;
  }

  protected override describe(): Sysfs {
    return intelSysfs(super.describe(), this.spec, this.host, this.kernel, this.maxPrecise);
  }

  /** Where the record has no exact address, one level of precision is the LBR's doing. */
  private get maxPrecise(): number {
    const { pebs } = this.spec;
    return pebs ? pebs.levels - (pebs.format < 2 && !this.recorder ? 1 : 0) : 0;
  }

  private guardCore(threads: readonly number[]): void {
    const [first, second] = threads.map((cpu) => {
      const erratum = new SmtErratum(this.runningOn(cpu), this.spec.layout.general);
      this.setPlacementHook(cpu, erratum);
      return erratum;
    });
    if (first && second) [first.sibling, second.sibling] = [second, first];
  }

  private checkBts(event: X86Event): Refusal | undefined {
    if (!needsBts(event, event.attr.sample_period)) return undefined;
    if (this.spec.bts) return useBts(event);
    return missing(this.host, "EOPNOTSUPP", "no-bts", "the Branch Trace Store", "Use a longer period");
  }

  private useLbr(event: X86Event): Refusal | undefined {
    const { attr } = event;
    const { pebs } = this.spec;
    if (!hasBranchStack(attr))
      return pebs && windsBack(attr, pebs) ? this.useBranches(event, windBackFilter(attr)) : undefined;
    // A member that is only read into its leader's samples has no use for the branches that it asks for.
    const onlyRead = !isSampling(attr) && attr.sample_type & PERF_SAMPLE.READ;
    return onlyRead && !this.kernel.drivers.includes("intel/readers-use-lbr")
      ? undefined
      : super.refine(event);
  }

  /** Names the cause where a top-down event has no counter because the host lacks one. */
  private checkSlots({ hw }: X86Event): Refusal | undefined {
    if (!isTopdown(hw.encoding) || this.countersOf(this.rowFor(hw.encoding)) !== 0) return undefined;
    return missing(this.host, "EINVAL", "no-topdown", "the top-down slots counter", "Use other events");
  }

  private checkAnyThread({ hw, paranoid }: X86Event): Refusal | undefined {
    if (!(hw.encoding & EVTSEL.ANY)) return undefined;
    if (this.spec.version < WITH_ANY_THREAD)
      return missing(
        this.host,
        "EINVAL",
        "no-anythread",
        "AnyThread, to count both threads of a core",
        "Use the event without any",
      );
    if (paranoid <= 0) return undefined;
    const reason = "AnyThread counts the sibling thread too, which perf_event_paranoid forbids";
    return refuse("EACCES", "paranoid", reason, "Run as root, or set kernel.perf_event_paranoid to 0");
  }

  private useTsx(event: X86Event): Refusal | undefined {
    const { hw } = event;
    if (isCheckpointed(hw.encoding)) {
      const counters = this.countersOf(hw.constraint ?? this.rowFor(hw.encoding)) & general(2);
      hw.constraint = { name: "this event with in_tx_cp", counters };
    }
    return checkTsx(event);
  }

  private usePrecise(event: X86Event, pebs: Pebs): Refusal | undefined {
    const refusal = usePebs(event, pebs, (row) => this.countersOf(row ?? this.rowFor(event.hw.encoding)));
    if (refusal || !this.options.pdirExclusive || !this.needsQuiet(event) || event.leader.attr.exclusive)
      return refusal;
    const reason = "on Sandy Bridge, precise PDIR needs the PMU to itself";
    return refuse("EINVAL", "pdir-exclusive", reason, "Make it exclusive, with :e or the excl term");
  }

  private needsQuiet({ attr, hw }: X86Event): boolean {
    return (
      this.spec.pebs?.pdirNeedsQuiet === true &&
      attr.precise_ip > 0 &&
      (hw.encoding & EVTSEL.CODE) === PREC_DIST
    );
  }
}
