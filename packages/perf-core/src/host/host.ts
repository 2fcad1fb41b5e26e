import { InputError, type Note } from "../reasons.ts";
import { type KernelVersion, nearestKernel } from "./kernels/nearest.ts";

/** The events that a hypervisor lets its guest count. Any other opens, takes a counter, and reads 0. */
export interface EventFilter {
  readonly action: "allow" | "deny";
  /** Raw encodings without their flags; on x86 the event code, with the unit mask at bit 8. */
  readonly codes: readonly number[];
}

/** The facts about a machine that have a default whatever its CPU is. */
interface Settings {
  /** Logical CPUs; two for each socket unless given. */
  readonly cpus: number;
  /** 1 unless given. */
  readonly sockets: number;
  /** Whether a core has two threads; true unless given. A model without SMT ignores it. */
  readonly smt: boolean;

  /** It runs under a hypervisor. On its own this means a usual KVM guest: counters, and none of the facilities. */
  readonly guest: boolean;
  /** False where Linux finds no hardware PMU at all, as in most small cloud instances. */
  readonly hasPmu: boolean;

  // The facilities. Each is there if the CPU has it, unless this is a guest. True adds none that the CPU lacks.
  /** Intel's precise sampling. */
  readonly pebs: boolean;
  /** AMD's instruction-based sampling. */
  readonly ibs: boolean;
  /** The Branch Trace Store. */
  readonly bts: boolean;
  /** Last branch records. */
  readonly lbr: boolean;
  /** AMD's branch sampling. */
  readonly brs: boolean;
  /** The top-down metrics that are read out of the slots counter. */
  readonly topdown: boolean;
  /** The offcore response, load-latency and front-end registers. */
  readonly sharedRegisters: boolean;

  /** `kernel.nmi_watchdog`; off in a guest, and otherwise the model's default. See `startWatchdog`. */
  readonly watchdog: boolean;
  /** `perf_event_mux_interval_ms`; 1 unless given. */
  readonly muxInterval: number;
  /** `kernel.perf_event_paranoid`; 2 unless given. It does not bind root. */
  readonly paranoid: number;
  /** Whether the caller is root, or has CAP_PERFMON; true unless {@link paranoid} is given. */
  readonly root: boolean;
}

/** The facts whose default is the driver's to choose, or that need none. */
interface Details {
  /** The CPU, in any form that `findModel` takes. */
  readonly cpu: string;
  /**
   * On a hybrid machine, how many CPUs each type of core has, biggest core first. Scaled to `cpus`. A part with no
   * E-cores has 0 of them. One number alone means that Linux does not tell the types apart, and makes one PMU.
   */
  readonly coreTypes: readonly number[];
  /** Such as `KVM`. */
  readonly hypervisor: string;
  /** The counters of one CPU, as Linux's boot lines give them. A hybrid model ignores them. */
  readonly generalCounters: number;
  readonly fixedCounters: number;
  /** The `version` of those lines. KVM offers Intel's version 2. */
  readonly pmuVersion: number;
  /** False where a counter can be loaded with only 31 bits. */
  readonly fullWidthCounters: boolean;
  /** Whether Intel's transactional memory is on, on a CPU that can have it. */
  readonly tsx: boolean;
  /** Skylake's general counter 3 is left to TSX: `allow_tsx_force_abort` is 0. */
  readonly tsxTakesCounter3: boolean;
  readonly eventFilter: EventFilter;
}

interface Releases<Release> {
  /** The release of Linux; 6.12 unless given. */
  readonly kernel: Release;
  /** The release of perf; that of Linux unless given. */
  readonly perf: Release;
}

type Optional<T> = { readonly [Key in keyof T]?: T[Key] | undefined };

/**
 * What Linux's drivers can find out about a machine, as flat, plain data. What is left out is not known, so
 * `{}` is bare metal, root and Linux 6.12. A release can be any text such as `6.8.0-45-generic`.
 */
export type Host = Optional<Settings & Details & Releases<string>>;

/** A {@link Host} with its defaults filled in, and the nearest known release in place of each that it named. */
export type CompleteHost = Settings &
  Releases<KernelVersion> & { readonly [Key in keyof Details]: Details[Key] | undefined };

const MAX_CPUS = 8192;

function checkRange(what: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw new InputError(`A machine has from ${least} to ${most} ${what}, not ${value}.`);
}

/** Fills in the defaults. Throws an {@link InputError} for a machine that cannot be. */
export function completeHost(host: Host): CompleteHost {
  const { sockets = 1, guest = false, muxInterval = 1, paranoid = 2 } = host;
  for (const count of host.coreTypes ?? []) checkRange("CPUs of one type", count, 0, MAX_CPUS);
  const cpus = host.cpus ?? host.coreTypes?.reduce((sum, count) => sum + count, 0) ?? 2 * sockets;
  checkRange("sockets", sockets, 1, MAX_CPUS);
  checkRange("CPUs", cpus, sockets, MAX_CPUS);
  checkRange("general counters", host.generalCounters, 0, 32);
  checkRange("fixed counters", host.fixedCounters, 0, 16);
  if (!(muxInterval >= 1))
    throw new InputError(`The multiplexing interval is at least 1 ms, not ${muxInterval}.`);
  if (!Number.isInteger(paranoid))
    throw new InputError(`perf_event_paranoid is a whole number, not ${paranoid}.`);
  const kernel = nearestKernel(host.kernel).version;
  // Field by field: a spread would take longer than all the rest of a boot, and explain's search makes hundreds.
  return {
    cpu: host.cpu,
    coreTypes: host.coreTypes,
    hypervisor: host.hypervisor,
    generalCounters: host.generalCounters,
    fixedCounters: host.fixedCounters,
    pmuVersion: host.pmuVersion,
    fullWidthCounters: host.fullWidthCounters,
    tsx: host.tsx,
    tsxTakesCounter3: host.tsxTakesCounter3,
    eventFilter: host.eventFilter,
    cpus,
    sockets,
    smt: host.smt ?? true,
    guest,
    hasPmu: host.hasPmu ?? true,
    pebs: host.pebs ?? !guest,
    ibs: host.ibs ?? !guest,
    bts: host.bts ?? !guest,
    lbr: host.lbr ?? !guest,
    brs: host.brs ?? !guest,
    topdown: host.topdown ?? !guest,
    sharedRegisters: host.sharedRegisters ?? !guest,
    watchdog: host.watchdog ?? !guest,
    muxInterval,
    paranoid,
    root: host.root ?? host.paranoid === undefined,
    kernel,
    perf: nearestKernel(host.perf ?? kernel).version,
  };
}

/** For drivers: whether the hypervisor makes the event with this code read 0. */
export const isFiltered = ({ eventFilter }: Host, code: number): boolean =>
  eventFilter !== undefined && eventFilter.codes.includes(code) === (eventFilter.action === "deny");

/** What a driver says of such an event. */
export const FILTERED: Note = {
  rule: "filtered",
  text: "The hypervisor filters this event: it opens and takes a counter, but always reads 0.",
};
