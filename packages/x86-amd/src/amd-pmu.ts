import { type EventAttr, hasBranchStack, type PerfEvent, type Refusal, refuse } from "@pmukit/perf-core";
import type { Board } from "@pmukit/silicon";
import { type CoreSpec, EVTSEL, missing, type X86Event, type X86Options, X86Pmu } from "@pmukit/x86";
import { type AmdGeneration, LEGACY, PERF_CTL, ZEN1 } from "./generations.ts";

export interface AmdOptions extends X86Options {
  /** Where precise events go: the attributes with which IBS is to have one, or why it cannot. */
  readonly precise?: ((event: PerfEvent) => EventAttr | Refusal) | undefined;
}

const GUEST_ONLY = 2 ** 40;
const PERFMON_V2 = 2;

/** The generation as Linux finds it on this host. Without the core counters it knows nothing of pairs either. */
function probe(given: AmdGeneration, { host, kernel }: Board): CoreSpec {
  const { guest, pmuVersion, generalCounters } = host;
  const generation = kernel.drivers.includes("amd/zen1-generic-events")
    ? { ...given, generic: ZEN1.generic }
    : given;
  const hasGlobal =
    generation.layout.global && (pmuVersion === undefined ? !guest : pmuVersion >= PERFMON_V2);
  if (hasGlobal) return generation;
  if (generalCounters === LEGACY.general) return { ...generation, layout: LEGACY, constraints: [] };
  return generation.layout.global ? { ...generation, layout: PERF_CTL } : generation;
}

/** AMD's core PMU: `new AmdPmu(board, ZEN3, { branches: brs() })`. */
export class AmdPmu extends X86Pmu {
  constructor(
    board: Board,
    generation: AmdGeneration,
    private readonly options: AmdOptions = {},
  ) {
    super(board, probe(generation, board), options);
  }

  handOver(event: PerfEvent): EventAttr | Refusal | undefined {
    if (event.attr.precise_ip === 0) return undefined;
    const fix = "Drop the p modifier to use the core counters";
    if (!this.host.ibs)
      return missing(this.host, "EOPNOTSUPP", "no-ibs", "instruction-based sampling (IBS)", fix);
    const reason = "on AMD, Linux hands precise events to IBS, which pmukit does not model on this CPU";
    return this.options.precise?.(event) ?? refuse("EOPNOTSUPP", "ibs", reason, fix);
  }

  protected override admit({ attr }: X86Event): Refusal | undefined {
    return hasBranchStack(attr) && !this.recorder ? this.noRecorder : undefined;
  }

  protected override refine(event: X86Event): Refusal | undefined {
    const { attr, hw } = event;
    // exclude_guest alone has a bit as well, but Linux writes it only while KVM has SVM on.
    if (attr.exclude_host && attr.exclude_guest) hw.control &= ~(EVTSEL.USR | EVTSEL.OS);
    else if (attr.exclude_host) hw.control += GUEST_ONLY;
    return super.refine(event);
  }
}
