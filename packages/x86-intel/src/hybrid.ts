import { Topology } from "@pmukit/perf-core";
import type { Board } from "@pmukit/silicon";
import type { IntelGeneration } from "./generation.ts";
import { type IntelOptions, IntelPmu } from "./intel-pmu.ts";
import { isUnknown } from "./revisions.ts";

export interface HybridOptions extends Omit<IntelOptions, "name" | "type" | "cpus"> {
  /** A third type of core, with a PMU of its own. */
  readonly lowPower?: IntelGeneration | undefined;
}

/** Linux hands this type out at boot, so it differs between kernels; tools read it from sysfs. */
const ATOM_TYPE = 8;

/**
 * The PMUs of a hybrid machine. Unless the host says otherwise, the first half of the CPUs are P-cores. A release of
 * Linux that does not know the CPU makes one PMU, of what all its cores have. One that knows it makes them all,
 * even for a type of core that the part lacks.
 */
export function hybridPmus(
  board: Board,
  core: IntelGeneration,
  atom: IntelGeneration,
  { lowPower, ...options }: HybridOptions = {},
): IntelPmu[] {
  const { host, topology, kernel } = board;
  if (host.coreTypes?.length === 1) {
    // The host's release is older than its nearest profile, and only the host can say what CPUID offers.
    const unknownCpus = [...kernel.unknownCpus, atom.name];
    const older = { ...board, host: { ...host, coreTypes: undefined }, kernel: { ...kernel, unknownCpus } };
    return [new IntelPmu(older, atom, options)];
  }
  if (isUnknown(atom, kernel)) return [new IntelPmu(board, atom, options)];
  const { coreTypes } = host.coreTypes ? topology : new Topology({ ...host, coreTypes: [1, 1] });
  const [big = [], small = [], smallest = []] = coreTypes;
  return [
    new IntelPmu(board, core, { name: "cpu_core", cpus: big, ...options }),
    new IntelPmu(board, atom, { name: "cpu_atom", type: ATOM_TYPE, cpus: small, ...options }),
    ...(lowPower
      ? [
          new IntelPmu(board, lowPower, {
            name: "cpu_lowpower",
            type: board.allocateType(),
            cpus: smallest,
            ...options,
          }),
        ]
      : []),
  ];
}
