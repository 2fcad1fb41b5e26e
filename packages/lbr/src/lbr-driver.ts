import { type BranchEntry, type BranchStack, PERF_SAMPLE_BRANCH, type Task } from "@pmukit/perf-core";
import { type Bus, toRegister } from "@pmukit/silicon";
import { type BranchDriver, type BranchUser, MSR } from "@pmukit/x86";
import type { Family } from "./families/family.ts";
import { familyOf, selectFor } from "./families/index.ts";
import { FREEZE_ON_PMI, type LbrForm, Slot } from "./form.ts";
import { branchType, passes } from "./software-filter.ts";

const { USER, CALL_STACK, TYPE_SAVE } = PERF_SAMPLE_BRANCH;

/** A task's call stack while it is switched out: the top of stack, and each frame's registers, newest first. */
export interface SavedStack {
  readonly top: number;
  readonly frames: readonly (readonly bigint[])[];
}

/** The LBR's driver on one CPU. */
export class LbrDriver implements BranchDriver {
  private readonly users: BranchUser[] = [];
  /** The software filter is the CPU's, and the user that was added last sets it. */
  private filter = 0;
  /** A driver that takes no claims forgets that it has a filter to write as soon as any user goes. */
  private hasSelect = false;
  private on = false;
  private readonly family: Family;

  /** `saved` is the machine's. Without it nothing is ever wiped, saved or restored. */
  constructor(
    private readonly bus: Bus,
    private readonly form: LbrForm,
    private readonly saved: WeakMap<Task, SavedStack> | undefined,
  ) {
    this.family = familyOf(form);
  }

  add(user: BranchUser): void {
    this.filter = user.request.filter;
    this.hasSelect = true;
    if (this.users.push(user) === 1 && !user.hasRun && this.saved) this.family.wipe(this.bus, this.form);
  }

  del(user: BranchUser): void {
    this.users.splice(this.users.indexOf(user), 1);
    this.hasSelect = false;
  }

  enable(claimed: bigint): void {
    if (this.users.length === 0) return;
    const { bus, form, family } = this;
    const select = family.claimsFilter ? BigInt.asUintN(32, claimed) : this.ownSelect();
    // A freeze would lose the returns that happen meanwhile, and leave a call stack wrong for good.
    const callStack = form.callStack && Number(select) & family.select.callStack;
    bus.write(MSR.DEBUGCTL, (bus.read(MSR.DEBUGCTL) & ~FREEZE_ON_PMI) | (callStack ? 0n : FREEZE_ON_PMI));
    family.start(bus, select);
    this.on = true;
  }

  disable(): void {
    if (!this.on) return;
    const { bus } = this;
    const { address, bit } = this.family.enable;
    this.on = false;
    bus.write(MSR.DEBUGCTL, bus.read(MSR.DEBUGCTL) & ~FREEZE_ON_PMI);
    bus.write(address, bus.read(address) & ~bit);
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
    this.family.wipe(this.bus, this.form);
    const stack = follows ? saved.get(task) : undefined;
    if (stack) this.restore(stack);
    saved.delete(task);
  }

  read(): BranchStack {
    const { bus, form, filter } = this;
    const top = this.top();
    const { skipsInfo, unfiltered, typed, endsAtEmpty, speculation = 0 } = this.family.reading(form, filter);
    const registers = skipsInfo ? form.registers.slice(0, 2) : form.registers;
    const entries: BranchEntry[] = [];
    const slot = new Slot();
    for (let age = 0; age < form.depth; age++) {
      const index = this.slotOf(top, age);
      for (const register of registers)
        register.unpack(slot, bus.read(register.base + index * register.stride));
      if (slot.from === 0 && (filter & CALL_STACK || endsAtEmpty)) break;
      const kind = unfiltered ? "none" : (slot.kind ?? bus.code?.kindAt(slot.from) ?? "none");
      if (!unfiltered && !passes(filter, slot, kind)) continue;
      entries.push({
        from: toRegister(slot.from),
        to: toRegister(slot.to),
        mispred: slot.mispredicted,
        predicted: !skipsInfo && !slot.mispredicted,
        cycles: slot.cycles,
        type: typed || filter & TYPE_SAVE ? branchType(kind) : 0,
        spec: speculation,
      });
    }
    return { entries, hwIndex: top };
  }

  registers(): Record<string, bigint> | undefined {
    const { name, address } = this.family.select;
    return this.on ? { [name]: this.bus.read(address) } : undefined;
  }

  private ownSelect(): bigint | undefined {
    return this.hasSelect ? selectFor(this.form, this.filter) : undefined;
  }

  private top(): number {
    const { topRegister } = this.family;
    return topRegister ? Number(this.bus.read(topRegister)) : 0;
  }

  private slotOf(top: number, age: number): number {
    const { depth } = this.form;
    return this.family.topRegister ? (top + depth - age) % depth : age;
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
    if (this.family.topRegister) this.bus.write(this.family.topRegister, BigInt(top));
    for (const [age, frame] of frames.entries())
      for (const [n, { base, stride }] of this.form.registers.entries())
        this.bus.write(base + this.slotOf(top, age) * stride, frame[n] as bigint);
  }
}
