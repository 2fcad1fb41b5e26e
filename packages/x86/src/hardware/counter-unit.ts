import type { Chip, Quantity, Rate, Span, Unit } from "@pmukit/silicon";
import { FIRST_FIXED, firstGeneral, fromGlobalBits, indexesOf, toGlobalBits } from "../spec/counter-set.ts";
import { type Constraint, EVTSEL } from "../spec/encoding.ts";
import { COUNTER_RANGE, type CounterLayout, type ExtraRegister, MSR } from "../spec/spec.ts";

/** The four control bits of a fixed counter. */
export const FIXED_CONTROL = { OS: 1, USR: 2, ANY: 4, PMI: 8 } as const;

/** The bits of an event select that say what is counted: the common ones, and all from 32 up. */
const SELECTED = BigInt(EVTSEL.RAW + EVTSEL.ANY) | ~0xffff_ffffn;

export const counterAddress = (layout: CounterLayout, index: number): number =>
  index < FIRST_FIXED ? layout.counter + index * layout.stride : MSR.FIXED_CTR0 + index - FIRST_FIXED;

class Counter {
  /** A fraction of a cycle stays here between blocks; the register shows the whole part. */
  value = 0;
  select = 0n;
  /** The address of the register that its event reads besides, if any, and the value there. */
  extraAddress: number | undefined = undefined;
  extra = 0n;
  encoding = 0;
  interrupts = false;
  rate: Rate | undefined = undefined;

  constructor(readonly index: number) {}
}

/** The general and fixed counters, with their global control and status. */
export class CounterUnit implements Unit {
  private readonly counters: Counter[];
  private counting: Counter[] = [];
  /** By event select and extra register, since multiplexing brings the same few back again and again. */
  private readonly rates = new Map<bigint, Rate | undefined>();

  /** `ignored` are the vendor's bits of an event select that do not change what is counted. */
  constructor(
    private readonly chip: Chip,
    private readonly layout: CounterLayout,
    private readonly quantityOf: (encoding: number, extra: bigint) => Quantity | undefined,
    private readonly ignored: bigint,
    /** A fixed counter counts the event of the first row that is about it alone. */
    private readonly rows: readonly Constraint[],
    private readonly extras: readonly ExtraRegister[] = [],
  ) {
    this.counters = indexesOf(firstGeneral(layout.general) | layout.fixed).map((index) => new Counter(index));
    for (const counter of this.counters)
      chip.map(counterAddress(layout, counter.index), {
        read: () => BigInt(Math.floor(counter.value)),
        write: (value) => {
          counter.value = Number(BigInt.asUintN(48, value)) + (counter.value % 1);
        },
      });
    const { global } = layout;
    if (global)
      chip.map(global.clear, {
        read: () => 0n,
        write: (bits) => chip.write(global.status, chip.read(global.status) & ~bits),
      });
  }

  configure(): void {
    const { chip, layout } = this;
    const enabled = layout.global ? fromGlobalBits(chip.read(layout.global.control)) : -1;
    this.counting = [];
    for (const counter of this.counters) {
      if (!(enabled & (1 << counter.index))) continue;
      const select = this.selectOf(counter.index);
      if (select !== counter.select || this.extraOf(counter) !== counter.extra) this.decode(counter, select);
      if (counter.rate) this.counting.push(counter);
    }
  }

  horizon(span: Span, from: number, to: number): number {
    let end = to;
    for (const { rate, value } of this.counting)
      end = span.reach(rate as Rate, from, end, COUNTER_RANGE - value);
    return end;
  }

  actsWithin(span: Span, from: number, blocks: number): boolean {
    return this.counting.some(({ rate, value }) => {
      const pace = span.sum(rate as Rate, 0, span.length) / span.length;
      return COUNTER_RANGE - value <= span.sum(rate as Rate, from, span.length) + pace * blocks;
    });
  }

  retire(span: Span, from: number, to: number): void {
    for (const counter of this.counting) {
      const rate = counter.rate as Rate;
      counter.value += span.sum(rate, from, to);
      if (counter.value < COUNTER_RANGE) continue;
      counter.value -= COUNTER_RANGE;
      const { chip } = this;
      const status = this.layout.global?.status;
      if (counter.interrupts) {
        if (status) chip.write(status, chip.read(status) | toGlobalBits(1 << counter.index));
        chip.raise();
      }
      const { index, encoding, value } = counter;
      chip.announce({ counter: 1 << index, encoding, rate, position: to - 1, excess: value }, span);
    }
  }

  /** A general counter's event select, or the one that a fixed counter's control bits amount to. */
  private selectOf(index: number): bigint {
    if (index < FIRST_FIXED) return this.chip.read(this.layout.select + index * this.layout.stride);
    const bits = Number(this.chip.read(MSR.FIXED_CTR_CTRL) >> BigInt(4 * (index - FIRST_FIXED))) & 15;
    const { event, umask = 0 } = this.rows.find(({ counters }) => counters === 1 << index) ?? {};
    if (typeof event !== "number") return 0n;
    const { OS, USR, ANY, PMI } = FIXED_CONTROL;
    return BigInt(
      event |
        (umask << 8) |
        EVTSEL.EN |
        (bits & OS && EVTSEL.OS) |
        (bits & USR && EVTSEL.USR) |
        (bits & ANY && EVTSEL.ANY) |
        (bits & PMI && EVTSEL.INT),
    );
  }

  private extraOf({ extraAddress }: Counter): bigint {
    return extraAddress === undefined ? 0n : this.chip.read(extraAddress);
  }

  private decode(counter: Counter, select: bigint): void {
    const low = Number(select & 0xff_ffffn);
    counter.select = select;
    counter.encoding = Number(select & SELECTED & ~this.ignored);
    counter.interrupts = (low & EVTSEL.INT) !== 0;
    // What is left of a cycle belongs to the event that was here before.
    counter.value = Math.floor(counter.value);
    counter.extraAddress = this.extras.find(({ code }) => code === (low & EVTSEL.CODE))?.address;
    counter.extra = this.extraOf(counter);
    const key = counter.extra === 0n ? select : select | (counter.extra << 64n);
    if (!this.rates.has(key)) {
      const quantity = low & EVTSEL.EN ? this.quantityOf(counter.encoding, counter.extra) : undefined;
      const rings = { user: (low & EVTSEL.USR) !== 0, kernel: (low & EVTSEL.OS) !== 0 };
      this.rates.set(key, quantity && this.chip.rateOf(quantity, rings));
    }
    counter.rate = this.rates.get(key);
  }
}
