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

/** The hardware of one sampler: it counts to its period, describes one instruction, and waits for the driver. */
export class SamplerUnit implements Unit {
  /** Without the count. */
  private control = 0n;
  private count = 0;
  private period = 0;
  /** Nothing while it is off, or holds a sample. */
  private rate: Rate | undefined = undefined;
  /**
   * What the sampled block had left after the tagged instruction. The next period begins with it, or every period
   * would begin at the start of a block, and a loop would be sampled at the same few places.
   */
  private rest = 0;

  constructor(
    private readonly chip: Chip,
    private readonly sampler: Sampler,
    private readonly describe: Describe,
  ) {
    const countBits = sampler.packCount(sampler.countOf(-1n));
    chip.map(sampler.control, {
      read: () => this.control | sampler.packCount(Math.floor(this.count)),
      write: (value) => {
        const counting = (value & (sampler.enable | sampler.valid)) === sampler.enable;
        this.control = value & ~countBits;
        this.period = sampler.periodOf(value);
        this.count = sampler.countOf(value) + (counting ? this.rest % this.period : 0);
        this.rate = counting ? rateOf(sampler.counts(value)) : undefined;
        this.rest = 0;
      },
    });
  }

  configure(): void {}

  horizon(span: Span, from: number, to: number): number {
    return this.rate ? span.reach(this.rate, from, to, this.period - this.count) : to;
  }

  retire(span: Span, from: number, to: number): void {
    const { rate, period } = this;
    if (!rate) return;
    this.count += span.sum(rate, from, to);
    if (this.count < period) return;
    const excess = this.count - period;
    const position = to - 1;
    let n = span.instructions(position) - 1;
    for (let after = span.share(rate, position, n); n > 0 && after <= excess; )
      after += span.share(rate, position, --n);
    const about = this.describe(this.chip, { span, position, n }, this.control);
    this.count = about === undefined ? excess % period : period;
    if (about === undefined) return;
    this.control |= this.sampler.valid | about;
    this.rest = excess;
    this.rate = undefined;
    this.chip.raise();
  }
}
