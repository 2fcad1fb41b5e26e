import {
  type BranchKind,
  type Chip,
  NEAR_BRANCHES,
  type Rate,
  type Rings,
  rateOf,
  type Span,
  type Unit,
} from "@pmukit/silicon";
import { LBR_FROZEN, MSR } from "@pmukit/x86";
import type { Family, Stack } from "./families/family.ts";
import { familyOf } from "./families/index.ts";
import { DEBUGCTL_LBR, FREEZE_ON_PMI, type LbrForm, Slot } from "./form.ts";

/** What a value of the filter register comes to. */
interface Filter {
  /** Privilege goes by the target, which for a near branch is the level that it runs at. */
  readonly rings: Rings;
  readonly near: Rate;
  readonly far: boolean;
  readonly callStack: boolean;
}

const CYCLES = rateOf("cycles");

function decodeFilter(value: number, family: Family): Filter {
  const { kinds, ...rings } = family.decode(value);
  const callStack = (value & family.select.callStack) !== 0;
  // A call to the next instruction only fetches its address, and no return will match it.
  const isNear = (kind: BranchKind): boolean =>
    NEAR_BRANCHES.some((near) => near === kind) && !(callStack && kind === "zero-length-call");
  return {
    rings,
    callStack,
    far: kinds.includes("far"),
    near: rateOf({ kinds: kinds.filter(isNear), taken: true }, rings),
  };
}

/** The hardware of the last branch records. */
export class LbrUnit implements Unit, Stack {
  readonly records = true;
  readonly slots: readonly Slot[];
  top = 0;
  private readonly family: Family;
  /** Nothing while it is off or frozen. */
  private filter: Filter | undefined = undefined;
  private readonly filters = new Map<bigint, Filter>();
  /** Cycles since the last record. */
  private elapsed = 0;

  constructor(
    private readonly chip: Chip,
    private readonly form: LbrForm,
  ) {
    const { depth } = form;
    this.family = familyOf(form);
    this.slots = Array.from({ length: depth }, () => new Slot());
    for (const register of form.registers)
      for (let n = 0; n < depth; n++) {
        const slot = (): Slot => this.slotBehind(n);
        chip.map(register.base + n * register.stride, {
          read: () => register.pack(slot()),
          write: (value) => register.unpack(slot(), value),
        });
      }
    this.family.install?.(chip, this);
  }

  configure(): void {
    const { chip, family } = this;
    const { freezeStatus } = this.form;
    this.filter = undefined;
    if (!(chip.read(family.enable.address) & family.enable.bit)) return;
    if (freezeStatus && chip.read(freezeStatus) & LBR_FROZEN) return;
    const value = chip.read(family.select.address);
    this.filter = this.filters.get(value) ?? decodeFilter(Number(value), family);
    this.filters.set(value, this.filter);
  }

  interrupted(): void {
    const { chip } = this;
    const { freezeStatus } = this.form;
    const control = chip.read(MSR.DEBUGCTL);
    if (!this.filter || !(control & FREEZE_ON_PMI)) return;
    if (freezeStatus) chip.write(freezeStatus, chip.read(freezeStatus) | LBR_FROZEN);
    else chip.write(MSR.DEBUGCTL, control & ~DEBUGCTL_LBR);
  }

  retire(span: Span, from: number, to: number): void {
    const { filter } = this;
    if (!filter || from === to) return;
    if (filter.callStack) this.followCalls(span, filter.near, from, to);
    else this.recordLast(span, filter.near, from, to);
    // Only a span's last block can end in a far branch, and only its target tells whether it is wanted.
    const last = to - 1;
    if (!filter.far || !span.isFar(last) || !span.isRecordable(last)) return;
    if (!(span.target(last) < 0 ? filter.rings.kernel : filter.rings.user)) return;
    this.push(span, last, this.elapsed);
    this.elapsed = 0;
  }

  /** Without a top-of-stack register, a slot's registers are numbered by its age. */
  private slotBehind(index: number): Slot {
    const { top, slots, family } = this;
    return slots[family.topRegister ? index : (top + slots.length - index) % slots.length] as Slot;
  }

  /** Only the last few branches of a run can still be in the stack at its end, so it is read backwards. */
  private recordLast(span: Span, wanted: Rate, from: number, to: number): void {
    const { depth } = this.form;
    const taken = span.sum(wanted, from, to);
    if (taken === 0) {
      this.elapsed += span.sum(CYCLES, from, to);
      return;
    }
    let start = from;
    if (taken > depth) {
      start = to;
      for (let found = 0; found <= depth; ) found += span.amount(wanted, --start);
      start++;
      this.top = (this.top + taken - depth) % depth;
      this.elapsed = 0;
    }
    for (let i = start; i < to; i++) {
      this.elapsed += span.amount(CYCLES, i);
      if (span.amount(wanted, i) === 0) continue;
      this.push(span, i, this.elapsed);
      this.elapsed = 0;
    }
  }

  /** Call-stack mode keeps no cycle counts. */
  private followCalls(span: Span, wanted: Rate, from: number, to: number): void {
    const { depth } = this.form;
    for (let i = from; i < to; i++) {
      if (span.amount(wanted, i) === 0) continue;
      if (span.kind(i) !== "return") this.push(span, i, 0);
      else {
        (this.slots[this.top] as Slot).clear();
        this.top = (this.top === 0 ? depth : this.top) - 1;
      }
    }
  }

  private push(span: Span, i: number, cycles: number): void {
    this.top = this.top + 1 === this.slots.length ? 0 : this.top + 1;
    const slot = this.slots[this.top] as Slot;
    slot.from = span.source(i);
    slot.to = span.target(i);
    slot.mispredicted = span.mispredicted(i);
    slot.kind = span.kind(i);
    slot.cycles = Math.floor(cycles);
  }
}
