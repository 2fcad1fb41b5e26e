import { Topology } from "@pmukit/perf-core";
import type { Board } from "@pmukit/silicon";
import type { IntelGeneration } from "./generation.ts";
import { type IntelOptions, IntelPmu } from "./intel-pmu.ts";

/** Linux hands this type out at boot, so it differs between kernels; tools read it from sysfs. */
const ATOM_TYPE = 8;

/** The two PMUs of a hybrid machine. Unless the host says otherwise, the first half of the CPUs are P-cores. */
export function hybridPmus(
  board: Board,
  core: IntelGeneration,
  atom: IntelGeneration,
  options: Omit<IntelOptions, "name" | "type" | "cpus"> = {},
): IntelPmu[] {
  const { host, topology } = board;
  const [big = [], small = []] = (host.coreTypes ? topology : new Topology({ ...host, coreTypes: [1, 1] }))
    .coreTypes;
  return [
    new IntelPmu(board, core, { name: "cpu_core", cpus: big, ...options }),
    new IntelPmu(board, atom, { name: "cpu_atom", type: ATOM_TYPE, cpus: small, ...options }),
  ];
}
