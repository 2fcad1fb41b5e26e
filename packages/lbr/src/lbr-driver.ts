import { type BranchEntry, type BranchStack, PERF_SAMPLE_BRANCH, type Task } from "@pmukit/perf-core";
import { toRegister } from "@pmukit/silicon";
import { type BranchDriver, type BranchUser, type Bus, MSR } from "@pmukit/x86";
import {
  AMD_LBR_SELECT,
  CTL_CALL_STACK,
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
  Slot,
  SUPPRESSING,
} from "./form.ts";
import { branchType, passes, wantsEverything } from "./software-filter.ts";

const { USER, CALL_STACK, TYPE_SAVE, NO_FLAGS, NO_CYCLES } = PERF_SAMPLE_BRANCH;
/** `PERF_BR_NON_SPEC_CORRECT_PATH`. */
const NOT_SPECULATIVE = 2;

/** A task's call stack while it is switched out: the top of stack, and each frame's registers, newest first. */
export interface SavedStack {
  readonly top: number;
  readonly frames: readonly (readonly bigint[])[];
}

/** The value for the filter register that a `branch_sample_type` needs. */
export function filterValue({ wants, family }: LbrForm, filter: number): number {
  let wanted = 0;
  for (let rest = filter; rest !== 0; rest &= rest - 1) wanted |= wants[31 - Math.clz32(rest & -rest)] ?? 0;
  return family === "architectural" ? wanted : wanted ^ SUPPRESSING;
}

/** With neither flags nor cycles wanted, a ring's INFO registers are not read. */
export const skipsInfo = ({ family, registers }: LbrForm, filter: number): boolean =>
  family === "ring" && registers.length > 2 && (filter & (NO_FLAGS | NO_CYCLES)) === (NO_FLAGS | NO_CYCLES);

/** The LBR's driver on one CPU. */
export class LbrDriver implements BranchDriver {
  private readonly users: BranchUser[] = [];
  /** The software filter is the CPU's, and the user that was added last sets it. */
  private filter = 0;
  /** AMD's driver forgets that it has a filter to write as soon as any user goes. */
  private hasSelect = false;
  private on = false;

  /** `saved` is the machine's. Without it nothing is ever wiped, saved or restored. */
  constructor(
    private readonly bus: Bus,
    private readonly form: LbrForm,
    private readonly saved: WeakMap<Task, SavedStack> | undefined,
  ) {}

  add(user: BranchUser): void {
    this.filter = user.request.filter;
    this.hasSelect = true;
    if (this.users.push(user) === 1 && !user.hasRun && this.saved) this.wipe();
  }

  del(user: BranchUser): void {
    this.users.splice(this.users.indexOf(user), 1);
    this.hasSelect = false;
  }

  enable(claimed: bigint): void {
    if (this.users.length === 0) return;
    const { bus, form } = this;
    const select = BigInt.asUintN(32, claimed);
    const callStack = Number(select) & (form.family === "ring" ? SELECT_CALL_STACK : CTL_CALL_STACK);
    // A freeze would lose the returns that happen meanwhile, and leave a call stack wrong for good.
    const control =
      (bus.read(MSR.DEBUGCTL) & ~FREEZE_ON_PMI) | (callStack && form.callStack ? 0n : FREEZE_ON_PMI);
    bus.write(MSR.DEBUGCTL, form.family === "ring" ? control | DEBUGCTL_LBR : control);
    if (form.family === "ring") bus.write(LBR_SELECT, select);
    else if (form.family === "architectural") bus.write(LBR_CTL, select | CTL_ON);
    else {
      if (this.hasSelect) bus.write(AMD_LBR_SELECT, BigInt(filterValue(form, this.filter)));
      bus.write(DBG_EXTN_CFG, LBR_V2_ON);
    }
    this.on = true;
  }

  disable(): void {
    if (!this.on) return;
    const { bus, form } = this;
    this.on = false;
    bus.write(MSR.DEBUGCTL, bus.read(MSR.DEBUGCTL) & ~(DEBUGCTL_LBR | FREEZE_ON_PMI));
    if (form.family !== "ring") bus.write(form.family === "amd" ? DBG_EXTN_CFG : LBR_CTL, 0n);
  }

  /** Entries carry no sign of whose they are, so a task that comes in must not find any but its own call stack. */
  schedTask(task: Task, direction: "in" | "out"): void {
    const { saved, users } = this;
    if (!saved || users.length === 0) return;
    const follows = users.some(
      ({ event, request }) =>
        event.task === task && (request.filter & (CALL_STACK | USER)) === (CALL_STACK | USER),
    );
    if (direction === "out") {
      if (follows) saved.set(task, this.save());
      return;
    }
    this.wipe();
    const stack = follows ? saved.get(task) : undefined;
    if (stack) this.restore(stack);
    saved.delete(task);
  }

  read(): BranchStack {
    const { bus, form, filter } = this;
    const top = this.top();
    const hasFlags = !skipsInfo(form, filter);
    const registers = hasFlags ? form.registers : form.registers.slice(0, 2);
    const typed = (filter & TYPE_SAVE) !== 0 || form.family === "architectural";
    const unfiltered = form.family === "ring" && !typed && wantsEverything(filter);
    const entries: BranchEntry[] = [];
    const slot = new Slot();
    for (let age = 0; age < form.depth; age++) {
      const index = this.slotOf(top, age);
      for (const register of registers)
        register.unpack(slot, bus.read(register.base + index * register.stride));
      if (slot.from === 0 && (filter & CALL_STACK || form.family === "architectural")) break;
      const kind = unfiltered ? "none" : (slot.kind ?? bus.code?.kindAt(slot.from) ?? "none");
      if (!unfiltered && !passes(filter, slot, kind)) continue;
      entries.push({
        from: toRegister(slot.from),
        to: toRegister(slot.to),
        mispred: slot.mispredicted,
        predicted: hasFlags && !slot.mispredicted,
        cycles: slot.cycles,
        type: typed ? branchType(kind) : 0,
        spec: form.family === "amd" ? NOT_SPECULATIVE : 0,
      });
    }
    return { entries, hwIndex: top };
  }

  registers(): Record<string, bigint> | undefined {
    const { bus, form } = this;
    if (!this.on) return undefined;
    if (form.family === "architectural") return { LBR_CTL: bus.read(LBR_CTL) };
    return { LBR_SELECT: bus.read(form.family === "amd" ? AMD_LBR_SELECT : LBR_SELECT) };
  }

  private top(): number {
    return this.form.family === "ring" ? Number(this.bus.read(LBR_TOS)) : 0;
  }

  private slotOf(top: number, age: number): number {
    const { family, depth } = this.form;
    return family === "ring" ? (top + depth - age) % depth : age;
  }

  private wipe(): void {
    const { bus, form } = this;
    if (form.family === "architectural") bus.write(LBR_DEPTH, BigInt(form.depth));
    else
      for (const { base, stride } of form.registers)
        for (let n = 0; n < form.depth; n++) bus.write(base + n * stride, 0n);
    if (form.family === "amd") bus.write(AMD_LBR_SELECT, 0n);
  }

  private save(): SavedStack {
    const top = this.top();
    const frames: bigint[][] = [];
    for (let age = 0; age < this.form.depth; age++) {
      const frame = this.form.registers.map(({ base, stride }) =>
        this.bus.read(base + this.slotOf(top, age) * stride),
      );
      if (frame[0] === 0n) break;
      frames.push(frame);
    }
    return { top, frames };
  }

  private restore({ top, frames }: SavedStack): void {
    if (this.form.family === "ring") this.bus.write(LBR_TOS, BigInt(top));
    for (const [age, frame] of frames.entries())
      for (const [n, { base, stride }] of this.form.registers.entries())
        this.bus.write(base + this.slotOf(top, age) * stride, frame[n] as bigint);
  }
}
