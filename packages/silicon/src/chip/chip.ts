import type { Cpu, Processor } from "@pmukit/perf-core";
import type { Core } from "../models/core.ts";
import { type BlockTable, toRegister } from "../stream/blocks.ts";
import {
  CYCLE_MODEL,
  type Needs,
  needsOf,
  type Quantity,
  type Rate,
  type Rings,
  rateOf,
} from "../stream/quantity.ts";
import type { Span } from "../stream/span.ts";
import type { Thread } from "../stream/thread.ts";

/** All that a driver can reach of one logical CPU. */
export interface Bus {
  /** `rdmsr`. A register that was never written reads as 0. */
  read(address: number): bigint;
  /** `wrmsr`. */
  write(address: number, value: bigint): void;
  /** Adds a handler for the performance interrupt. Every handler sees every interrupt, with the interrupted address. */
  onInterrupt(handler: (ip: bigint) => void): void;
  /** Memory that the hardware can write to, addressed from 0. */
  readonly memory: DataView;
  /** Makes {@link memory} at least this many bytes long. */
  reserve(bytes: number): void;
  /** The code of the task that was interrupted, for a driver that decodes instructions. */
  readonly code: BlockTable | undefined;
}

/** A counter has wrapped in the block at `position`. */
export interface Wrap {
  /** Its bit in a `CounterSet`. */
  readonly counter: number;
  /** What it was set to count. */
  readonly encoding: number;
  readonly rate: Rate;
  readonly position: number;
  /** How much of that block's amount came after the wrap. */
  readonly excess: number;
}

/** A piece of a CPU's hardware. It obeys only registers, and never sees an event. */
export interface Unit {
  /** It records branches, so an interrupt from inside a block comes before it sees that block's branch. */
  readonly records?: boolean;
  /** While true, a raised interrupt waits. */
  readonly holdsInterrupt?: boolean;
  /** Registers have been written: work out what the loops need. */
  configure(): void;
  /** How far execution may go before this unit has to act: a position after `from`, and at most `to`. */
  horizon?(span: Span, from: number, to: number): number;
  /** Whether it looks like acting in the rest of the span, or within so many blocks after it. By default, {@link horizon} says. */
  actsWithin?(span: Span, from: number, blocks: number): boolean;
  /** These blocks have executed. The unit may have an effect on others only at the last of them. */
  retire(span: Span, from: number, to: number): void;
  wrapped?(wrap: Wrap, span: Span): void;
  /** An interrupt is about to be delivered. */
  interrupted?(): void;
}

/** A register whose value a unit keeps for itself. */
export interface Port {
  read(): bigint;
  write(value: bigint): void;
}

const NO_MEMORY = new DataView(new ArrayBuffer(0));
const CYCLES = rateOf("cycles");
/** How far to look ahead just after an interrupt, so that a short period does not scan each span many times. */
const FIRST_STRIDE = 64;
/** The predictor starts at least so many blocks before a sample, to regain its history and its return stack. */
const RUN_UP = 4096;

/** The silicon of one logical CPU: its registers, and the units that obey them. */
export class Chip implements Bus, Processor {
  code: BlockTable | undefined = undefined;
  memory = NO_MEMORY;
  private readonly values = new Map<number, bigint>();
  private ports: Map<number, Port> | undefined = undefined;
  private readonly blueprints: ((chip: Chip) => Unit)[] = [];
  private units: Unit[] = [];
  private readonly handlers: ((ip: bigint) => void)[] = [];
  private written = true;
  private raised = false;
  private raisedAt: number | undefined = undefined;
  /** Cycles that have not yet made up a whole nanosecond. */
  private spare = 0;
  /** What its counters have counted so far, apart from cycles, and what that needs. */
  private readonly counted: Quantity[] = [];
  private needs: Needs | undefined = undefined;

  /** `core` has the caches and the timing, which the threads of one core share. */
  constructor(readonly core: Core) {}

  read(address: number): bigint {
    return this.ports?.get(address | 0)?.read() ?? this.values.get(address | 0) ?? 0n;
  }

  write(address: number, value: bigint): void {
    this.written = true;
    const port = this.ports?.get(address | 0);
    if (port) port.write(value);
    else this.values.set(address | 0, value);
  }

  onInterrupt(handler: (ip: bigint) => void): void {
    this.handlers.push(handler);
  }

  reserve(bytes: number): void {
    if (bytes <= this.memory.byteLength) return;
    const larger = new Uint8Array(bytes);
    larger.set(new Uint8Array(this.memory.buffer));
    this.memory = new DataView(larger.buffer);
  }

  /** Adds a unit. It is built when the chip first executes, so a machine that only schedules pays nothing for it. */
  install(blueprint: (chip: Chip) => Unit): void {
    this.blueprints.push(blueprint);
  }

  /** For a unit as it is built: takes over a register, and is given what was written there so far. */
  map(address: number, port: Port): void {
    this.ports?.set(address | 0, port);
    const early = this.values.get(address | 0);
    if (early !== undefined) port.write(early);
  }

  /** For a unit: raises the interrupt after the last block retired, or inside it at the given address. */
  raise(address?: number): void {
    this.raised = true;
    this.raisedAt ??= address;
  }

  /** For a unit that counts: tells the others of a wrap. */
  announce(wrap: Wrap, span: Span): void {
    for (const unit of this.units) unit.wrapped?.(wrap, span);
  }

  /** For a unit that counts: a quantity's rate. If that needs the caches, they run from now on, whatever the thread says. */
  rateOf(quantity: Quantity, rings: Rings): Rate {
    if (!this.counted.includes(quantity) && !needsOf([quantity]).time) {
      this.counted.push(quantity);
      this.needs = needsOf(this.counted);
    }
    return rateOf(quantity, rings);
  }

  execute(thread: Thread, cpu: Cpu, until: number, faulted?: (ip: bigint, address: bigint) => void): void {
    if (!this.ports) {
      this.ports = new Map();
      this.units = this.blueprints.map((blueprint) => blueprint(this));
    }
    const { span } = thread;
    const { units } = this;
    this.code = span.table;
    let stride = Number.POSITIVE_INFINITY;
    while (cpu.now < until && !thread.idle) {
      const from = thread.position;
      if (this.deliver(span, from - 1)) stride = FIRST_STRIDE;
      if (from === 0) this.core.run(span, thread.needs, this.needs);
      if (thread.needs.predictorNearSamples && !span.predicted && this.nearsSample(span, from))
        thread.predictSpan();
      const budget = (until - cpu.now) * CYCLE_MODEL.gigahertz - this.spare;
      let to = span.reach(CYCLES, from, Math.min(span.length, from + stride), budget);
      to = Math.min(to, (span.faults[0]?.position ?? to) + 1);
      for (const unit of units) to = unit.horizon?.(span, from, to) ?? to;
      stride *= 2;

      const cycles = this.spare + span.sum(CYCLES, from, to);
      this.spare = cycles % CYCLE_MODEL.gigahertz;
      cpu.advance((cycles - this.spare) / CYCLE_MODEL.gigahertz);
      thread.position = to;
      for (let fault = span.faults[0]; fault && fault.position < to; fault = span.faults[0]) {
        span.faults.shift();
        faulted?.(toRegister(fault.ip), toRegister(fault.address));
      }

      for (const unit of units) if (!unit.records) unit.retire(span, from, to);
      const cut = this.raisedAt === undefined ? to : to - 1;
      for (const unit of units) if (unit.records) unit.retire(span, from, cut);
      if (this.deliver(span, to - 1)) stride = FIRST_STRIDE;
      if (cut === to) continue;
      for (const unit of units) if (unit.records) unit.retire(span, cut, to);
      this.deliver(span, cut);
    }
  }

  private nearsSample(span: Span, from: number): boolean {
    const { length } = span;
    return this.units.some(
      (unit) =>
        unit.actsWithin?.(span, from, RUN_UP) ?? (unit.horizon?.(span, from, length) ?? length) < length,
    );
  }

  /** Delivers a raised interrupt after the block at `position`, and leaves every unit configured. */
  private deliver(span: Span, position: number): boolean {
    this.configure();
    if (!this.raised || this.units.some((unit) => unit.holdsInterrupt)) return false;
    const ip = toRegister(this.raisedAt ?? span.target(position));
    this.raised = false;
    this.raisedAt = undefined;
    for (const unit of this.units) unit.interrupted?.();
    for (const handler of this.handlers) handler(ip);
    this.configure();
    return true;
  }

  private configure(): void {
    if (!this.written) return;
    for (const unit of this.units) unit.configure();
    this.written = false;
  }
}
