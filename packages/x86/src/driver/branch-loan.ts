import type { BranchStack } from "@pmukit/perf-core";
import type { BranchRecorder, BranchUser } from "./branch-recorder.ts";
import type { CpuDriver } from "./cpu-driver.ts";

/** Another PMU's event's use of the branch recorder. Call its methods while that event has a CPU. */
export class BranchLoan {
  private holdsFilter = false;

  /** @internal */
  constructor(
    private readonly user: BranchUser,
    private readonly recorder: BranchRecorder | undefined,
    private readonly drivers: readonly CpuDriver[],
  ) {}

  add(): void {
    const { user, driver } = this;
    const { claim, alone } = user.request;
    this.holdsFilter =
      claim !== undefined && driver.assigner.registers.filter.claim(user.event, claim, alone);
    driver.branches?.add(user);
  }

  del(): void {
    const { user, driver } = this;
    if (this.holdsFilter) driver.assigner.registers.filter.release(user.event);
    driver.branches?.del(user);
    user.hasRun = true;
  }

  read(): BranchStack | undefined {
    return this.driver.branches?.read();
  }

  /** The event is gone. */
  release(): void {
    this.recorder?.release?.(this.user.event);
  }

  private get driver(): CpuDriver {
    return this.drivers[this.user.event.oncpu] as CpuDriver;
  }
}
