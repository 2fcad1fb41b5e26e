import type { Chip, Quantity, Rate, Span, Unit } from "@pmukit/silicon";
import { CHAIN, CPU_CYCLES } from "./cores.ts";
import {
  CYCLE_COUNTER,
  counterRegister,
  type MaskRegisters,
  PMCNTEN,
  PMCR,
  PMCR_ENABLE,
  PMINTEN,
  PMOVS,
  TYPE,
  typeRegister,
} from "./registers.ts";

class Counter {
  rate: Rate | undefined = undefined;
  /** It holds `base + gained`, so that the loops need no bigint. */
  gained = 0;
  /** How much it can gain before it wraps. */
  room = 0;
  private base = 0n;

  constructor(
    readonly number: number,
    private readonly width: number,
  ) {
    this.write(0n);
  }

  read(): bigint {
    return BigInt.asUintN(this.width, this.base + BigInt(Math.floor(this.gained)));
  }

  write(value: bigint): void {
    this.base = BigInt.asUintN(this.width, value);
    this.gained %= 1;
    this.room = Number((1n << BigInt(this.width)) - this.base);
  }
}

/** A mask with a bit for each counter, behind its two registers. */
function mapMask(chip: Chip, { set, clear }: MaskRegisters): { bits: number } {
  const mask = { bits: 0 };
  const read = (): bigint => BigInt(mask.bits >>> 0);
  chip.map(clear, {
    read,
    write(value) {
      mask.bits &= ~Number(value);
    },
  });
  chip.map(set, {
    read,
    write(value) {
      mask.bits |= Number(value);
    },
  });
  return mask;
}

export interface Wiring {
  readonly general: number;
  /** Of a general counter. */
  readonly width: number;
  /** The kernel runs at EL1 rather than EL2. */
  readonly guest: boolean;
  quantityOf(event: number): Quantity | undefined;
}

/** The general counters and the cycle counter of one CPU. */
export class CounterUnit implements Unit {
  private readonly counters: Counter[];
  private counting: Counter[] = [];
  private readonly enabled: { bits: number };
  private readonly interrupts: { bits: number };
  private readonly overflowed: { bits: number };

  constructor(
    private readonly chip: Chip,
    private readonly wiring: Wiring,
  ) {
    const general = Array.from({ length: wiring.general }, (_, n) => new Counter(n, wiring.width));
    this.counters = [...general, new Counter(CYCLE_COUNTER, 64)];
    for (const counter of this.counters) chip.map(counterRegister(counter.number), counter);
    this.enabled = mapMask(chip, PMCNTEN);
    this.interrupts = mapMask(chip, PMINTEN);
    this.overflowed = mapMask(chip, PMOVS);
  }

  configure(): void {
    const { chip, wiring } = this;
    const enabled = chip.read(PMCR) & PMCR_ENABLE ? this.enabled.bits : 0;
    this.counting = this.counters.filter((counter) => {
      if (!(enabled & (1 << counter.number))) return false;
      const type = chip.read(typeRegister(counter.number));
      const quantity = wiring.quantityOf(
        counter.number === CYCLE_COUNTER ? CPU_CYCLES : Number(type & TYPE.EVENT),
      );
      const kernel = wiring.guest ? !(type & TYPE.NOT_EL1) : (type & TYPE.WITH_EL2) !== 0n;
      counter.rate = quantity && chip.rateOf(quantity, { user: !(type & TYPE.NOT_EL0), kernel });
      return counter.rate !== undefined;
    });
  }

  horizon(span: Span, from: number, to: number): number {
    let end = to;
    for (const { rate, room, gained } of this.counting)
      end = span.reach(rate as Rate, from, end, room - gained);
    return end;
  }

  retire(span: Span, from: number, to: number): void {
    for (const counter of this.counting) this.count(counter, span.sum(counter.rate as Rate, from, to));
  }

  private count(counter: Counter, amount: number): void {
    counter.gained += amount;
    if (counter.gained < counter.room) return;
    counter.write(counter.read());
    const { number } = counter;
    this.overflowed.bits |= 1 << number;
    if (this.interrupts.bits & (1 << number)) this.chip.raise();
    const above = number % 2 === 0 ? this.counters[number + 1] : undefined;
    if (above && Number(this.chip.read(typeRegister(above.number)) & TYPE.EVENT) === CHAIN)
      this.count(above, 1);
  }
}
