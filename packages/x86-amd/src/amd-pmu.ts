import { hasBranchStack, type Refusal, refuse } from "@pmukit/perf-core";
import { EVTSEL, NO_RECORDER, type X86Event, X86Pmu } from "@pmukit/x86";

const GUEST_ONLY = 2 ** 40;

/** AMD's core PMU: `new AmdPmu(board, ZEN3, { branches: brs() })`. */
export class AmdPmu extends X86Pmu {
  protected override admit({ attr }: X86Event): Refusal | undefined {
    if (attr.precise_ip > 0) {
      const reason =
        "on AMD, Linux hands precise events to IBS, which pmukit does not model (IBS takes only cycles and retired ops, at :p or :pp, without branch stacks)";
      return refuse("EOPNOTSUPP", "ibs", reason, "Drop the p modifier to use the core counters");
    }
    return hasBranchStack(attr) && !this.recorder ? NO_RECORDER : undefined;
  }

  protected override refine(event: X86Event): Refusal | undefined {
    const { attr, hw } = event;
    // exclude_guest alone has a bit as well, but Linux writes it only while KVM has SVM on.
    if (attr.exclude_host && attr.exclude_guest) hw.control &= ~(EVTSEL.USR | EVTSEL.OS);
    else if (attr.exclude_host) hw.control += GUEST_ONLY;
    return super.refine(event);
  }
}
