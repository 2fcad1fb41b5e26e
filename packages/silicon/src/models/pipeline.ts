import { FateBits, fateOf, Site } from "../stream/accesses.ts";
import { outcomeOf } from "../stream/blocks.ts";
import { type Instruction, Operation } from "../stream/instruction.ts";
import { Miss } from "../stream/misses.ts";
import { Bin } from "../stream/outcome.ts";
import type { Span } from "../stream/span.ts";
import { COSTS, type CoreDesign, serviceOf, TRANSLATION } from "./design.ts";

/** What a page fault costs the program, apart from the kernel's work: the pipeline is emptied twice, and caches cool. */
const FAULT = 500;
/** How many lines can be on their way to one set of the first level. A stride of 4 KB uses only one set. */
const FILLS_PER_SET = 3;
const SETS = 64;
const PLACES = 256;

/** Remembers, for a while, when something at a place in memory will be ready. */
class Pending {
  private readonly places = new Int32Array(PLACES);
  private readonly times = new Float64Array(PLACES);

  note(place: number, time: number): void {
    this.places[place >>> 24] = place;
    this.times[place >>> 24] = time;
  }

  /** 0 if nothing is known. */
  readyAt(place: number): number {
    return this.places[place >>> 24] === place ? (this.times[place >>> 24] as number) : 0;
  }
}

/** A line that was crowded out comes from memory. */
const timed = (fate: number): number => (fate & FateBits.CROWDED ? fate | (3 * FateBits.LEVEL) : fate);

const mix = (value: number): number => Math.imul(value ^ (value >>> 15), 0x9e3779b1);

/**
 * An out-of-order core, instruction by instruction. Each enters in order, starts when its inputs and its unit are
 * ready, and retires in order. All times are in cycles.
 */
export class Pipeline {
  /** By fate: what a miss adds to a load's latency. */
  readonly delays = new Float64Array(FateBits.COUNT);
  /** By level. */
  private readonly intervals: Float64Array;
  /** By operation: its latency, then its interval. */
  private readonly costs: Float64Array;
  /** When the last instruction entered and when it retired, and when the last taken branch entered. */
  private entered = 0.5;
  private retired = 0.5;
  private taken = 0.5;
  private instructions = 0;
  /** When each instruction in the window retires. */
  private readonly window: Float64Array;
  private oldest = 0;
  /** By register: when it is ready, and a number that changes whenever it is written. */
  private readonly ready = new Float64Array(32);
  private readonly versions = Int32Array.from({ length: 32 }, (_, register) => mix(~register));
  /** When each is next free: the unit of each operation, the ports, the path from each level, the page walkers. */
  private readonly units: Float64Array;
  private loadPort = 0.5;
  private storePort = 0.5;
  private readonly paths = new Float64Array(4);
  private walkers = 0.5;
  /** For each set of the first level: when each of its fills ends. */
  private readonly fills = new Float64Array(SETS * FILLS_PER_SET);
  /** When each line in flight arrives. */
  private readonly inFlight: Float64Array;
  private nextInFlight = 0;
  /**
   * The stream lacks most addresses. So two accesses are to the same place if their registers have not been written
   * in between: to the same line whatever their displacements, and to the same bytes if those are equal.
   */
  private readonly lines = new Pending();
  private readonly stored = new Pending();

  constructor(private readonly design: CoreDesign) {
    this.costs = Float64Array.from(Object.values({ ...COSTS, ...design.costs }).flat());
    this.units = new Float64Array(this.costs.length / 2);
    this.window = new Float64Array(design.window);
    this.inFlight = new Float64Array(design.missesInFlight);
    this.intervals = Float64Array.from([1, 2, 3, 4] as const, (level) => serviceOf(design, level).interval);
    for (let bits = 0; bits < FateBits.COUNT; bits++) {
      const { level, tlb, foreseen, fault } = fateOf(timed(bits));
      const { latency, interval } = serviceOf(design, level);
      const delay = foreseen ? interval : Math.max(1, latency - design.l1d.latency + TRANSLATION[tlb]);
      this.delays[bits] = delay + (fault ? FAULT : 0);
    }
  }

  /** Executes a block, whose misses start at `miss`, and gives the cycles that it added. */
  execute(span: Span, i: number, miss: number): number {
    const { design, window, ready, versions, units, costs, delays } = this;
    const { fields, end } = span.misses;
    const before = this.retired;
    const step = 1 / design.width;
    const described = span.table.describe(span.id(i));
    let at = miss;
    let site = i << Site.POSITION_SHIFT;
    for (
      ;
      at < end && fields[at] === site && (fields[at + Miss.FATE] as number) & FateBits.FETCH;
      at += Miss.SIZE
    )
      this.entered += delays[fields[at + Miss.FATE] as number] as number;

    let done = this.entered;
    for (let n = 0; n < described.length; n++) {
      const instruction = described[n] as Instruction;
      const { operation, loads, stores, displacement } = instruction;
      // A branch is fused with the comparison before it, and what both loads and stores takes two places.
      const share =
        operation === Operation.BRANCH && loads + stores === 0 ? 0 : step * (loads > 0 && stores > 0 ? 2 : 1);
      const entered = Math.max(this.entered + share, window[this.oldest] as number);
      this.entered = entered;
      let start = Math.max(entered, this.latest(instruction.reads));
      let finished = 0;
      let place = 0;
      site += 1 << Site.INSTRUCTION_SHIFT;
      if (loads + stores > 0) {
        const line = this.placeOf(instruction.addressing);
        const addressed = Math.max(entered, this.latest(instruction.addressing));
        place = mix(line + (displacement ?? 0));
        if (loads > 0) {
          let loaded = Math.max(addressed, this.loadPort) + design.l1d.latency;
          this.loadPort = Math.max(this.loadPort, entered) + loads / design.loads;
          if (displacement !== undefined)
            loaded = Math.max(loaded, this.stored.readyAt(place), this.lines.readyAt(line));
          start = Math.max(start, loaded);
        }
        if (stores > 0) {
          this.storePort = Math.max(this.storePort, entered) + stores / design.stores;
          finished = Math.max(addressed, this.storePort);
        }
        for (; at < end && (fields[at] as number) < site; at += Miss.SIZE) {
          const fate = fields[at + Miss.FATE] as number;
          const arrived = this.bring(fields, at, addressed);
          // A store does not wait for its line, only for its turn to ask.
          if (fate & FateBits.STORE)
            finished = Math.max(finished, arrived - (delays[fate & ~FateBits.FAULT] as number));
          else start = Math.max(start, arrived);
          if (!(fate & FateBits.STORE) && instruction.addressing !== 0) this.lines.note(line, arrived);
        }
      }

      const free = units[operation] as number;
      units[operation] = Math.max(free, entered) + (costs[2 * operation + 1] as number);
      done = Math.max(start, free) + (costs[2 * operation] as number);
      if (stores > 0 && displacement !== undefined)
        this.stored.note(
          place,
          done + (instruction.vector ? design.forwarding.vector : design.forwarding.integer),
        );
      for (let rest = instruction.writes; rest !== 0; rest &= rest - 1) {
        const register = 31 - Math.clz32(rest & -rest);
        ready[register] = done;
        this.instructions = (this.instructions + 1) | 0;
        versions[register] = mix(this.instructions);
      }
      this.retired = Math.max(this.retired + share, done, finished);
      window[this.oldest] = this.retired;
      this.oldest = this.oldest + 1 === window.length ? 0 : this.oldest + 1;
    }

    // An empty block in the middle of a long string instruction has misses too.
    for (; at < end && (fields[at] as number) >>> Site.POSITION_SHIFT === i; at += Miss.SIZE)
      this.retired = Math.max(this.retired, this.bring(fields, at, this.entered));
    const outcome = outcomeOf(span.table.edges[span.word(i)] as number);
    if (span.mispredicted(i)) {
      this.entered = Math.max(this.entered, done + design.misprediction);
      this.retired = Math.max(this.retired, this.entered);
    } else if (outcome >= Bin.TAKEN) {
      const interval = design.takenBranch * (outcome >= Bin.INDIRECT_CALL ? 2 : 1);
      this.entered = Math.max(this.entered, this.taken + interval);
      this.taken = this.entered;
    }
    return this.retired - before;
  }

  /** When the line of a miss arrives, if its address is known at that time. */
  private bring(fields: Int32Array, at: number, addressed: number): number {
    const fate = timed(fields[at + Miss.FATE] as number);
    // A line that is written has to go back, too.
    const trips = 1 + (fate & FateBits.STORE);
    if (fate & FateBits.FAULT) this.entered = Math.max(this.entered, this.retired) + FAULT;
    const { paths, fills, inFlight, entered } = this;
    const level = (fate / FateBits.LEVEL) & 3;
    const turn = Math.max(paths[level] as number, entered) + trips * (this.intervals[level] as number);
    paths[level] = turn;
    const hit = addressed + this.design.l1d.latency;
    if ((fate & (FateBits.FORESEEN | FateBits.STRIDED)) === FateBits.FORESEEN) return Math.max(turn, hit);
    const latency = this.design.l1d.latency + (this.delays[fate % FateBits.FAULT] as number);
    // The lines of a stride are asked for in good time, but one by one, as a load would.
    let asked = fate & FateBits.STRIDED ? entered - latency : addressed;
    if (fate & (2 * FateBits.TLB)) {
      asked = Math.max(asked, this.walkers);
      this.walkers = Math.max(this.walkers, entered) + TRANSLATION.walkInterval;
    }
    if (level === 0) return Math.max(turn, asked + latency);
    const set = ((fields[at + Miss.LINE] as number) & (SETS - 1)) * FILLS_PER_SET;
    let fill = set;
    for (let other = set + 1; other < set + FILLS_PER_SET; other++)
      if ((fills[other] as number) < (fills[fill] as number)) fill = other;
    asked = Math.max(asked, fills[fill] as number);
    fills[fill] = asked + trips * (this.delays[level * FateBits.LEVEL] as number);
    const arrived = Math.max(turn, Math.max(asked, inFlight[this.nextInFlight] as number) + latency);
    inFlight[this.nextInFlight] = arrived;
    this.nextInFlight = (this.nextInFlight + 1) % inFlight.length;
    return Math.max(arrived, hit);
  }

  private latest(registers: number): number {
    let time = 0;
    for (let rest = registers; rest !== 0; rest &= rest - 1)
      time = Math.max(time, this.ready[31 - Math.clz32(rest & -rest)] as number);
    return time;
  }

  private placeOf(registers: number): number {
    let place = 1;
    for (let rest = registers; rest !== 0; rest &= rest - 1)
      place = (place + (this.versions[31 - Math.clz32(rest & -rest)] as number)) | 0;
    return place;
  }
}
