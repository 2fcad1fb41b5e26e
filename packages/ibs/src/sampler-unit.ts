import { type Chip, type Rate, rateOf, type Span, type Unit } from "@pmukit/silicon";
import type { Sampler } from "./registers.ts";

/** The instruction on which a period ended: the nth of the block at `position`. */
export interface Tagged {
  readonly span: Span;
  readonly position: number;
  readonly n: number;
}

/** Fills in a sample's registers, and gives the control register's bits about it; nothing if a filter drops it. */
export type Describe = (chip: Chip, tagged: Tagged, control: bigint) => bigint | undefined;

/**
 * A period is a multiple of 16, so on its own it would find the same instruction in a loop of 4, 8 or 16 every time.
 * The hardware varies it by up to this much.
 */
const JITTER = 128;

/** The hardware of one sampler: it counts to its period, describes one instruction, and waits for the driver. */
export class SamplerUnit implements Unit {
  /** Without the count. */
  private control = 0n;
  private count = 0;
  private period = 0;
  /** Nothing while it is off, or holds a sample. */
  private rate: Rate | undefined = undefined;
  /** Where the next period stands when a sample is taken: past the tagged instruction, or short of it by `early`. */
  private rest = 0;
  /** How far ahead of the period's end the next instruction is tagged, and the generator that varies it. */
  private early = 0;
  private random = 1;

  constructor(
    private readonly chip: Chip,
    private readonly sampler: Sampler,
    private readonly describe: Describe,
  ) {
    const countBits = sampler.packCount(sampler.countOf(-1n));
    chip.map(sampler.control, {
      read: () => this.control | sampler.packCount(Math.max(0, Math.floor(this.count))),
      write: (value) => {
        const counting = (value & (sampler.enable | sampler.valid)) === sampler.enable;
        this.control = value & ~countBits;
        this.period = sampler.periodOf(value);
        this.count = sampler.countOf(value);
        if (counting) this.restart(this.count + this.rest);
        this.rate = counting ? rateOf(sampler.counts(value)) : undefined;
        this.rest = 0;
      },
    });
  }

  configure(): void {}

  horizon(span: Span, from: number, to: number): number {
    return this.rate ? span.reach(this.rate, from, to, this.period - this.early - this.count) : to;
  }

  retire(span: Span, from: number, to: number): void {
    const { rate, period } = this;
    if (!rate) return;
    this.count += span.sum(rate, from, to);
    const excess = this.count - (period - this.early);
    if (excess < 0) return;
    const position = to - 1;
    let n = span.instructions(position) - 1;
    for (let after = span.share(rate, position, n); n > 0 && after <= excess; )
      after += span.share(rate, position, --n);
    const about = this.describe(this.chip, { span, position, n }, this.control);
    const rest = this.count - period;
    this.random = (this.random * 75) % 65_537;
    this.early = this.random % JITTER;
    this.restart(rest);
    if (about === undefined) return;
    this.count = period;
    this.control |= this.sampler.valid | about;
    this.rest = rest;
    this.rate = undefined;
    this.chip.raise();
  }

  /** Counts on from there, with the tag still to come. */
  private restart(count: number): void {
    this.count = count % this.period;
    this.early %= this.period - Math.ceil(this.count) || 1;
  }
}
