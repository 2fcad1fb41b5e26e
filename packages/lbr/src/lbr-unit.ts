import { type BranchKind, NEAR_BRANCHES, type Rate, type Rings, rateOf, type Span } from "@pmukit/silicon";
import { type Chip, LBR_FROZEN, MSR, type Unit } from "@pmukit/x86";
import {
  AMD_LBR_SELECT,
  CTL_CALL_STACK,
  CTL_KINDS,
  CTL_ON,
  DBG_EXTN_CFG,
  DEBUGCTL_LBR,
  FREEZE_ON_PMI,
  LBR_CTL,
  LBR_DEPTH,
  LBR_SELECT,
  LBR_TOS,
  LBR_V2_ON,
  type LbrForm,
  SELECT_CALL_STACK,
  SELECT_KINDS,
  Slot,
} from "./form.ts";

/** What a value of the filter register comes to. */
interface Filter {
  /** Privilege goes by the target, which for a near branch is the level that it runs at. */
  readonly rings: Rings;
  readonly near: Rate;
  readonly far: boolean;
  readonly callStack: boolean;
}

const CYCLES = rateOf("cycles");

function decodeFilter(value: number, architectural: boolean): Filter {
  const wanted = architectural ? value : ~value;
  const rings = {
    kernel: (wanted & (architectural ? 2 : 1)) !== 0,
    user: (wanted & (architectural ? 4 : 2)) !== 0,
  };
  const [table, first] = architectural ? [CTL_KINDS, 16] : [SELECT_KINDS, 2];
  const callStack = (value & (architectural ? CTL_CALL_STACK : SELECT_CALL_STACK)) !== 0;
  const kinds = table.filter((_, n) => wanted & (1 << (first + n))).flat();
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
export class LbrUnit implements Unit {
  readonly records = true;
  private readonly slots: Slot[];
  private top = 0;
  /** Nothing while it is off or frozen. */
  private filter: Filter | undefined = undefined;
  private readonly filters = new Map<bigint, Filter>();
  /** Cycles since the last record. */
  private elapsed = 0;

  constructor(
    private readonly chip: Chip,
    private readonly form: LbrForm,
  ) {
    const { depth, family } = form;
    this.slots = Array.from({ length: depth }, () => new Slot());
    for (const register of form.registers)
      for (let n = 0; n < depth; n++) {
        const slot = (): Slot => this.slots[family === "ring" ? n : (this.top + depth - n) % depth] as Slot;
        chip.map(register.base + n * register.stride, {
          read: () => register.pack(slot()),
          write: (value) => register.unpack(slot(), value),
        });
      }
    if (family === "ring")
      chip.map(LBR_TOS, {
        read: () => BigInt(this.top),
        write: (value) => {
          this.top = Number(value) % depth;
        },
      });
    if (family === "architectural")
      chip.map(LBR_DEPTH, {
        read: () => BigInt(depth),
        write: () => {
          for (const slot of this.slots) slot.clear();
        },
      });
  }

  configure(): void {
    const { chip } = this;
    const { family, freezeStatus } = this.form;
    const [control, on, select] = {
      ring: [MSR.DEBUGCTL, DEBUGCTL_LBR, LBR_SELECT] as const,
      architectural: [LBR_CTL, CTL_ON, LBR_CTL] as const,
      amd: [DBG_EXTN_CFG, LBR_V2_ON, AMD_LBR_SELECT] as const,
    }[family];
    this.filter = undefined;
    if (!(chip.read(control) & on) || (freezeStatus && chip.read(freezeStatus) & LBR_FROZEN)) return;
    const value = chip.read(select);
    this.filter = this.filters.get(value) ?? decodeFilter(Number(value), family === "architectural");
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
