import { type Breakpoint, BreakpointPmu, needsUserState, type PerfFile } from "@pmukit/perf-abi";
import { isSampling, PERF_SAMPLE, type PerfEvent } from "@pmukit/perf-core";
import { type Needs, needsOf, needsOfEvents } from "@pmukit/silicon";
import { isScheduling } from "./findings.ts";
import { ORDER } from "./protocol.ts";

/** What an event asks of the silicon and of the tracer for as long as it is open. */
interface Demand {
  readonly needs: Needs;
  /** Bits of `ORDER`. */
  readonly flags: number;
}

const { ADDR, DATA_SRC, WEIGHT, WEIGHT_STRUCT, CALLCHAIN } = PERF_SAMPLE;
const NOTHING = needsOf([]);
const MODELS = Object.keys(NOTHING) as (keyof Needs)[];
const known = new WeakMap<PerfFile, Demand>();

/** Only the models that an event needs are run, and only what those need is traced. */
function demandOf({ event, attr }: PerfFile): Demand {
  const type = isSampling(attr) ? attr.sample_type : 0;
  const describesAccesses =
    event.pmu.kind !== "software" && type & (ADDR | DATA_SRC | WEIGHT | WEIGHT_STRUCT);
  const needs = describesAccesses ? needsOf(["cycles"]) : needsOfEvents([event]);
  let flags = ORDER.STREAM;
  if (needs.caches) flags |= describesAccesses ? ORDER.EVERY_ADDRESS : ORDER.SOME_ADDRESSES;
  if (type & CALLCHAIN) flags |= ORDER.FOLLOW_CALLS;
  if (type && needsUserState(attr)) flags |= ORDER.SEND_REGISTERS;
  if (attr.context_switch || isScheduling(event)) flags |= ORDER.TELL_OF_SLEEP;
  if (attr.mmap_data) flags |= ORDER.DATA_MAPPINGS;
  if (attr.namespaces) flags |= ORDER.NAMESPACES;
  return { needs, flags };
}

/** The program's events that can count what one thread does, and what they ask. */
export class Watch {
  /** Some may have been closed since. */
  readonly events: PerfEvent[] = [];
  needs = NOTHING;
  /** Bits of `ORDER`. */
  flags = 0;
  /** The events at whose overflow it has to stop: for a signal or a wake-up, or for its registers. */
  readonly timely: PerfEvent[] = [];
  /** By the id of the event that was opened. */
  readonly breakpoints = new Map<number, Breakpoint>();
  private closed = 0;

  constructor(
    /** The `Tasks.version` that it holds for. */
    readonly version: number,
    /** The thread's process. */
    private readonly pid: number,
  ) {}

  /** `event` is the file's, or a copy of that. `signals` says that the file has O_ASYNC. */
  add(event: PerfEvent, file: PerfFile, signals: boolean): void {
    const { attr, ring, owner } = file;
    const { needs, flags } = known.get(file) ?? (known.set(file, demandOf(file)).get(file) as Demand);
    this.events.push(event);
    this.flags |= flags;
    for (const name of MODELS)
      if (needs[name] && !this.needs[name]) this.needs = { ...this.needs, [name]: true };
    const isForeign = owner.pid !== this.pid;
    if (isForeign) this.flags |= ORDER.FLUSH_AT_CALLS;
    else if (ring) this.flags |= ORDER.CAN_WAKE;
    // A system call can write a record that wakes the reader.
    if (signals && ring) this.flags |= ORDER.STOP_AFTER_CALLS;
    // Wake-ups that the model came to in one batch would reach another process as one.
    const wakes = ring && isForeign && attr.wakeup_events > 0 && !attr.watermark;
    // Every hit of a breakpoint stops the process anyway.
    if (event.pmu instanceof BreakpointPmu) this.breakpoints.set(file.event.id, event.pmu.watched(event));
    else if (isSampling(attr) && (needsUserState(attr) || attr.sigtrap || signals || wakes))
      this.timely.push(event);
  }

  /**
   * One of its events has closed. Says whether it will still do. Asking for too much does no harm, so to close
   * thousands of events takes only a few fresh starts.
   */
  outlasts(event: PerfEvent): boolean {
    return 2 * ++this.closed < this.events.length && !this.breakpoints.has(event.id);
  }
}
