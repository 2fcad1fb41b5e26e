import {
  type Abilities,
  type Accuracy,
  isRefusal,
  type Obstacle,
  PERF_SAMPLE,
  type PerfEvent,
  type Pmu,
  type Programming,
  type Refusal,
  type Sysfs,
} from "@pmukit/perf-core";
import type { Board, Bus, Quantity } from "@pmukit/silicon";
import { type Features, featuresOf } from "./features.ts";
import { describeFetch, describeOp, readAccess, readRaw } from "./records.ts";
import { type IbsGeneration, OP, OP_CTL, PERIOD_STEP, type Sampler } from "./registers.ts";
import { checkPeriod, type Request, requestOf, roundPeriod } from "./request.ts";
import { SamplerUnit } from "./sampler-unit.ts";

interface IbsHw extends Request {
  /** The period that is under way, and how much of it is left. The hardware may need several goes at it. */
  period: number;
  left: number;
  /** Without what the hardware has counted since it was last loaded. */
  total: number;
  started: boolean;
}
type IbsEvent = PerfEvent<IbsHw>;

const COUNTER = "ibs";

/** `ibs_op` or `ibs_fetch`: one sampler on each CPU, which one event has at a time. */
export class IbsPmu implements Pmu<IbsHw> {
  readonly name: string;
  readonly kind = "other";
  readonly counters = [COUNTER];
  readonly abilities: Abilities;
  readonly sysfs: Sysfs;
  private readonly features: Features;
  private readonly buses: readonly Bus[];
  /** By CPU. */
  private readonly holders: (IbsEvent | undefined)[] = [];

  constructor(
    board: Board,
    private readonly sampler: Sampler,
    private readonly generation: IbsGeneration,
    readonly type: number,
  ) {
    this.name = sampler.name;
    this.features = featuresOf(sampler, generation, board.kernel);
    this.sysfs = this.features.sysfs;
    this.abilities = { tasks: this.features.tasks };
    this.buses = board.chips;
    const describe = sampler === OP ? describeOp(generation) : describeFetch;
    for (const [cpu, chip] of board.chips.entries()) {
      chip.install(() => new SamplerUnit(chip, sampler, describe));
      chip.onInterrupt(() => this.interrupt(cpu));
    }
  }

  eventInit(event: IbsEvent): Refusal | undefined {
    const request = requestOf(event, this.sampler, this.features);
    if (isRefusal(request)) return request;
    event.period = request.period;
    event.hw = { ...request, left: request.period, total: 0, started: false };
    return undefined;
  }

  add(event: IbsEvent): Obstacle | undefined {
    const holder = this.holders[event.oncpu];
    if (holder) {
      const reason = `${this.name} runs one event at a time`;
      return { rule: "ibs-busy", resource: `the ${this.name} sampler`, reason, event, holders: [holder] };
    }
    this.holders[event.oncpu] = event;
    return undefined;
  }

  del(event: IbsEvent): void {
    this.stop(event);
    this.holders[event.oncpu] = undefined;
  }

  start(event: IbsEvent): void {
    if (event.hw.started) return;
    event.hw.started = true;
    // Less than a step cannot be loaded, so it is added to the next period.
    if (event.hw.left < PERIOD_STEP) this.nextPeriod(event);
    this.load(event);
  }

  stop(event: IbsEvent): void {
    if (!event.hw.started) return;
    this.book(event);
    event.hw.started = false;
    this.bus(event).write(this.sampler.control, 0n);
  }

  read(event: IbsEvent): bigint {
    return BigInt(event.hw.total + this.unbooked(event));
  }

  periodLeft(event: IbsEvent): number {
    return event.hw.left - this.unbooked(event);
  }

  checkPeriod(_event: IbsEvent, period: number): Refusal | undefined {
    return period > 0 ? checkPeriod(period, this.features) : undefined;
  }

  restartPeriod(event: IbsEvent): void {
    event.hw.left = 0;
    this.nextPeriod(event);
  }

  counterOf(): string {
    return COUNTER;
  }

  /** Cycles are a model's, and so are one op to an instruction and one fetch to a block. */
  accuracy({ hw }: IbsEvent): Accuracy {
    return hw.modelled ? "estimated" : "absent";
  }

  /** A filter goes by the caches and their latencies, which the model of cycles brings with it. */
  quantity({ hw }: IbsEvent): Quantity | undefined {
    if (!hw.modelled) return undefined;
    return this.sampler === OP && hw.control & (OP.l3MissOnly | OP_CTL.LATENCY_ON)
      ? "cycles"
      : this.sampler.counts(hw.control);
  }

  programming(event: IbsEvent): Programming {
    return { control: this.bus(event).read(this.sampler.control), extra: undefined };
  }

  private bus({ oncpu }: IbsEvent): Bus {
    return this.buses[oncpu] as Bus;
  }

  private unbooked(event: IbsEvent): number {
    return event.hw.started ? this.sampler.countOf(this.bus(event).read(this.sampler.control)) : 0;
  }

  /** The hardware must be loaded afresh or stopped after this. */
  private book(event: IbsEvent): void {
    const counted = this.unbooked(event);
    event.hw.total += counted;
    event.hw.left -= counted;
  }

  private nextPeriod({ hw, period }: IbsEvent): void {
    hw.period = roundPeriod(period, this.features);
    hw.left += hw.period;
  }

  /** A period too long for the register is cut so that its last piece is whole: a short one would sample the handler. */
  private load(event: IbsEvent): void {
    const { sampler } = this;
    const { left, control } = event.hw;
    const most = sampler.longestPeriod;
    const piece = left > most ? Math.min(most, Math.max(PERIOD_STEP, left - most)) : left;
    this.bus(event).write(sampler.control, control | sampler.packPeriod(piece) | sampler.enable);
  }

  private interrupt(cpu: number): void {
    const event = this.holders[cpu];
    if (!event?.hw.started || !(this.bus(event).read(this.sampler.control) & this.sampler.valid)) return;
    this.book(event);
    if (event.hw.left < PERIOD_STEP) {
      this.sample(event);
      this.nextPeriod(event);
    }
    if (event.hw.started) this.load(event);
  }

  private sample(event: IbsEvent): void {
    const { attr, hw } = event;
    const { sampler } = this;
    const bus = this.bus(event);
    const ip = bus.read(sampler.address);
    if (!hw.modelled || (ip >= 1n << 63n ? attr.exclude_kernel : attr.exclude_user)) return;
    event.overflow({
      ip,
      exact: true,
      period: hw.period,
      ...(sampler === OP && readAccess(bus)),
      raw: attr.sample_type & PERF_SAMPLE.RAW ? readRaw(bus, sampler, this.generation) : undefined,
    });
  }
}
