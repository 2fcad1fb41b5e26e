import { type BranchEntry, type BranchStack, PERF_SAMPLE_BRANCH, type Task } from "@pmukit/perf-core";
import { fromRegister, toRegister } from "@pmukit/silicon";
import type { BranchDriver, BranchUser, Bus } from "@pmukit/x86";
import {
  BRSMEN,
  COUNTER_SHIFT,
  DBG_EXTN_CFG,
  DEPTH,
  offsetOf,
  RESERVED,
  sourceRegister,
  TARGET_BITS,
  targetRegister,
  VALID,
} from "./registers.ts";

const { USER, KERNEL, HV } = PERF_SAMPLE_BRANCH;
/** A target that no branch has. Reading stops there. */
const POISON = 0xffff_ffff_ffff_fffen;

/** The BRS driver on one CPU. */
export class BrsDriver implements BranchDriver {
  private readonly users: BranchUser[] = [];

  constructor(private readonly bus: Bus) {}

  add(user: BranchUser): void {
    this.users.push(user);
  }

  del(user: BranchUser): void {
    this.users.splice(this.users.indexOf(user), 1);
  }

  enable(_claimed: bigint, counter: number): void {
    if (counter >= 0) this.bus.write(DBG_EXTN_CFG, BigInt(RESERVED | BRSMEN | (counter << COUNTER_SHIFT)));
  }

  /** What has been recorded stays readable. */
  disable(): void {
    const config = this.users.length > 0 ? this.config() : 0;
    if (config & BRSMEN) this.bus.write(DBG_EXTN_CFG, BigInt(config & ~BRSMEN));
  }

  /** Reading goes from the newest slot down, so one write hides all that the last task left. */
  schedTask(_task: Task, direction: "in" | "out"): void {
    if (direction === "in" && this.users.length > 0) this.bus.write(targetRegister(this.newest()), POISON);
  }

  read(): BranchStack {
    const entries: BranchEntry[] = [];
    const filter = this.users[0]?.request.filter ?? 0;
    for (let slot = this.config() & VALID ? this.newest() : -1; slot >= 0; slot--) {
      const target = this.bus.read(targetRegister(slot));
      if (target === POISON) break;
      const [from, to] = [this.bus.read(sourceRegister(slot)), fromRegister(target, TARGET_BITS)];
      // The hardware has no privilege filter.
      if (!(filter & (KERNEL | HV)) && (to < 0 || fromRegister(from) < 0)) continue;
      if (!(filter & USER) && to >= 0) continue;
      entries.push({
        from,
        to: toRegister(to),
        mispred: false,
        predicted: false,
        cycles: 0,
        type: 0,
        spec: 0,
      });
    }
    return { entries, hwIndex: 0 };
  }

  registers(): Record<string, bigint> | undefined {
    return this.config() & BRSMEN ? { DBG_EXTN_CFG: this.bus.read(DBG_EXTN_CFG) } : undefined;
  }

  private config(): number {
    return Number(this.bus.read(DBG_EXTN_CFG));
  }

  private newest(): number {
    return (offsetOf(this.config()) + DEPTH - 1) % DEPTH;
  }
}
