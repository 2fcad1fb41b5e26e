import { type BranchEntry, type BranchStack, PERF_SAMPLE_BRANCH, type Task } from "@pmukit/perf-core";
import { type Bus, fromRegister, toRegister } from "@pmukit/silicon";
import type { BranchDriver, BranchUser } from "@pmukit/x86";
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
/** A target that no branch has. It marks its slot, and all older ones, as another task's. */
const FENCE = 0xffff_ffff_ffff_fffen;
const NO_DETAILS = { mispred: false, predicted: false, cycles: 0, type: 0, spec: 0 } as const;

const inKernel = (address: bigint): boolean => address >= 1n << 63n;

/** The hardware records at every privilege level. A branch is shown if it gives away no level that was not asked for. */
function isVisible({ from, to }: BranchEntry, filter: number): boolean {
  const needsKernel = inKernel(from) || inKernel(to);
  return (!needsKernel || (filter & (KERNEL | HV)) !== 0) && (inKernel(to) || (filter & USER) !== 0);
}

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

  schedTask(_task: Task, direction: "in" | "out"): void {
    if (direction === "in" && this.users.length > 0) this.bus.write(targetRegister(this.used() - 1), FENCE);
  }

  read(): BranchStack {
    const { bus } = this;
    const filter = this.users[0]?.request.filter ?? 0;
    const length = this.config() & VALID ? this.used() : 0;
    const targets = Array.from({ length }, (_, slot) => bus.read(targetRegister(slot)));
    const oldestFirst = targets
      .map((target, slot) => ({
        from: bus.read(sourceRegister(slot)),
        to: toRegister(fromRegister(target, TARGET_BITS)),
        ...NO_DETAILS,
      }))
      .slice(targets.lastIndexOf(FENCE) + 1);
    return { entries: oldestFirst.filter((entry) => isVisible(entry, filter)).reverse(), hwIndex: 0 };
  }

  registers(): Record<string, bigint> | undefined {
    return this.config() & BRSMEN ? { DBG_EXTN_CFG: this.bus.read(DBG_EXTN_CFG) } : undefined;
  }

  private config(): number {
    return Number(this.bus.read(DBG_EXTN_CFG));
  }

  /** How many slots the last capture filled. The offset of a full buffer has gone back to 0. */
  private used(): number {
    return offsetOf(this.config()) || DEPTH;
  }
}
