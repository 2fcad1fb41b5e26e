import { type Errno, type Host, InputError, isFiltered, type Refusal, refuse } from "@pmukit/perf-core";
import { FIRST_FIXED } from "../spec/counter-set.ts";
import { EVTSEL, highBits } from "../spec/encoding.ts";
import type { CoreSpec } from "../spec/spec.ts";

/** The spec with the counters that the host says it has. A hybrid CPU's come from each core, not from the host. */
export function fitToHost(spec: CoreSpec, { generalCounters, fullWidthCounters, coreTypes }: Host): CoreSpec {
  const general = (coreTypes ? undefined : generalCounters) ?? spec.layout.general;
  if (general === spec.layout.general && fullWidthCounters !== false) return spec;
  if (general > FIRST_FIXED)
    throw new InputError(`An x86 CPU has at most ${FIRST_FIXED} general counters here, not ${general}.`);
  const maxPeriod = fullWidthCounters === false ? 2 ** 31 - 1 : spec.maxPeriod;
  return { ...spec, layout: { ...spec.layout, general }, maxPeriod };
}

/** Whether the hypervisor makes this encoding read 0. Like KVM's, the filter does not look at the flags. */
export const readsZero = (host: Host, encoding: number): boolean =>
  isFiltered(host, (encoding & EVTSEL.CODE) + (highBits(encoding) & 0xf) * 2 ** 32);

/** The refusal of an event that `needs` something which the CPU has, but which Linux did not find on this host. */
export function missing(host: Host, errno: Errno, rule: string, needs: string, fix: string): Refusal {
  const cause = host.guest ? "the hypervisor does not give this guest" : "Linux did not find on this machine";
  return refuse(errno, rule, `it needs ${needs}, which ${cause}`, fix);
}
