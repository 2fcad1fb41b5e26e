import { type Context, PmuContext } from "../context.ts";
import type { KernelProfile } from "../host/kernels/profile.ts";
import type { Pmu } from "../pmu.ts";

/** Which of a context's queues each PMU's groups stand in. That is the same on every CPU of a machine. */
export class Slots {
  readonly count: number;
  /** The core PMUs, where there are several and they share their queues. */
  private readonly sharing: readonly Pmu[];

  constructor(
    private readonly pmus: readonly Pmu[],
    readonly kernel: KernelProfile,
  ) {
    const cores = kernel.contextForHardware ? pmus.filter(({ kind }) => kind === "core") : [];
    this.sharing = cores.length > 1 ? cores : [];
    this.count = pmus.length;
  }

  indexOf(pmu: Pmu): number {
    return this.pmus.indexOf(this.sharing.includes(pmu) ? (this.sharing[0] as Pmu) : pmu);
  }

  /** The context's queues for a PMU, which are made when first needed. */
  homeFor(context: Context, pmu: Pmu): PmuContext {
    const index = this.indexOf(pmu);
    const home = context.parts[index] ?? new PmuContext(pmu, index, this.sharing.includes(pmu));
    context.parts[index] = home;
    return home;
  }

  /** The queues that are one context with this slot's in Linux's eyes. */
  private together({ parts }: Context, index: number): readonly (PmuContext | undefined)[] {
    return this.kernel.contextForHardware ? [parts[index]] : parts;
  }

  isEmpty(context: Context, index: number): boolean {
    return !this.together(context, index).some((part) => part?.events);
  }

  hasPinned(context: Context, index: number): boolean {
    return this.together(context, index).some((part) => part?.pinned.size);
  }
}
