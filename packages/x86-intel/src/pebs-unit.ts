import { type Chip, rateOf, type Span, toRegister, type Unit, type Wrap } from "@pmukit/silicon";
import { type CounterSet, EVTSEL, fromGlobalBits, MSR, toGlobalBits } from "@pmukit/x86";
import { accessKind, sourceBits } from "./data-source.ts";
import { type BufferPlan, DebugBuffer } from "./debug-store.ts";
import type { Pebs } from "./generation.ts";

export const PEBS_ENABLE = 0x3f1;
/** The bit of global status that says that the PEBS buffer has reached its threshold. */
export const BUFFER_FULL = 1n << 62n;

/** Where a record has the next instruction's address, the sampled one's, and the counter that caused it. */
export interface RecordLayout extends BufferPlan {
  readonly next: number;
  readonly eventing: number | undefined;
  readonly counters: number;
  /** A load's or a store's address, which its data source and its latency follow. */
  readonly access: number | undefined;
}

const PLAN = { pointers: 0x20, base: 0x200, records: 16, threshold: 1 };
const LAYOUTS: readonly RecordLayout[] = [
  ...[144, 176, 192, 200].map((recordSize, format) => ({
    ...PLAN,
    recordSize,
    next: 0x08,
    eventing: format >= 2 ? 0xb0 : undefined,
    counters: 0x90,
    access: format >= 1 ? 0x98 : undefined,
  })),
  // An adaptive record: the basic group, the memory group, then the registers.
  { ...PLAN, recordSize: 208, next: 0x48, eventing: 0x08, counters: 0x10, access: 0x20 },
];

export const recordLayout = (format: number): RecordLayout =>
  LAYOUTS[Math.min(format, LAYOUTS.length - 1)] as RecordLayout;

interface Armed {
  readonly wrap: Wrap;
  /** Cycles of shadow still to pass. */
  wait: number;
  /** The first instruction of the block at hand that could be sampled. */
  first: number;
}

const CYCLES = rateOf("cycles");

/** Whether PDIR is warned of the overflow of an event on this counter, so that its samples have no shadow. */
export const hasPdir = ({ pdir }: Pebs, counter: CounterSet, encoding: number): boolean =>
  pdir !== undefined &&
  (pdir.counters & counter) !== 0 &&
  (pdir.code === undefined || pdir.code === (encoding & EVTSEL.CODE));

/** PEBS hardware. An overflow only arms it; the record is of the first event after the shadow has passed. */
export class PebsUnit implements Unit {
  private readonly layout: RecordLayout;
  private readonly buffer: DebugBuffer;
  private register = 0n;
  private enabled: CounterSet = 0;
  private armed: Armed[] = [];

  constructor(
    private readonly chip: Chip,
    private readonly pebs: Pebs,
    private readonly shadow: number,
  ) {
    this.layout = recordLayout(pebs.format);
    this.buffer = new DebugBuffer(chip, this.layout);
    chip.map(PEBS_ENABLE, {
      read: () => this.register,
      write: (value) => {
        this.register = value;
        // Before adaptive PEBS, the bits from 32 up choose load latency rather than fixed counters.
        this.enabled = fromGlobalBits(pebs.format >= 4 ? value : value & 0xffn);
        this.armed = this.armed.filter(({ wrap }) => wrap.counter & this.enabled);
      },
    });
  }

  configure(): void {}

  wrapped(wrap: Wrap, span: Span): void {
    if (!(wrap.counter & this.enabled)) return;
    const { rate, position, excess, counter, encoding } = wrap;
    let cause = span.instructions(position) - 1;
    for (let after = 0; cause > 0; cause--) {
      after += span.share(rate, position, cause);
      if (after > excess) break;
    }
    const wait = hasPdir(this.pebs, counter, encoding) ? 0 : this.shadow;
    this.armed.push({ wrap, wait, first: wait > 0 ? cause + 1 : cause });
  }

  horizon(span: Span, from: number, to: number): number {
    let end = to;
    for (const { wait, wrap } of this.armed)
      end = wait > 0 ? from + 1 : span.reach(wrap.rate, from, end, Number.MIN_VALUE);
    return end;
  }

  retire(span: Span, _from: number, to: number): void {
    if (this.armed.length > 0)
      this.armed = this.armed.filter((armed) => !this.tryToRecord(armed, span, to - 1));
  }

  private tryToRecord(armed: Armed, span: Span, i: number): boolean {
    const { rate } = armed.wrap;
    const last = span.instructions(i) - 1;
    for (let n = armed.first; n <= last; n++) {
      armed.wait -= span.share(CYCLES, i, n);
      if (armed.wait > 0 || span.share(rate, i, n) <= 0) continue;
      this.record(armed.wrap, span, i, n);
      return true;
    }
    armed.first = 0;
    return false;
  }

  private record({ counter, encoding }: Wrap, span: Span, i: number, n: number): void {
    const { chip, layout, buffer } = this;
    const at = buffer.append();
    if (at === undefined) return;
    const next = span.address(i, n + 1);
    chip.memory.setBigUint64(at + layout.next, toRegister(next), true);
    chip.memory.setBigUint64(at + layout.counters, toGlobalBits(counter), true);
    if (layout.eventing) chip.memory.setBigUint64(at + layout.eventing, toRegister(span.address(i, n)), true);
    const kind = accessKind(encoding);
    if (kind && layout.access) {
      const access = span.access(i, n, kind);
      const locked = span.table.describe(span.id(i))[n]?.locked ?? false;
      const fields = access ? [access.address, sourceBits(access, locked), access.latency] : [0, 0, 0];
      for (const [field, value] of fields.entries())
        chip.memory.setBigUint64(at + layout.access + 8 * field, toRegister(value), true);
    }
    if (buffer.room > 0) return;
    chip.write(MSR.GLOBAL_STATUS, chip.read(MSR.GLOBAL_STATUS) | BUFFER_FULL);
    chip.raise(n < span.instructions(i) - 1 ? next : undefined);
  }
}
