import {
  type BootOptions,
  type CompleteHost,
  completeHost,
  type KernelProfile,
  Machine,
  nearestKernel,
  type Pmu,
  Topology,
} from "@pmukit/perf-core";
import { Chip } from "./chip.ts";

/** Lower types are Linux's fixed ones, or belong to the built-in drivers. */
const FIRST_FREE_TYPE = 16;

/** The hardware of a machine that is being put together, for drivers to attach to. */
export interface Board {
  /** One for each logical CPU. */
  readonly chips: readonly Chip[];
  /** What a driver would find out by probing. */
  readonly host: CompleteHost;
  readonly kernel: KernelProfile;
  readonly topology: Topology;
  /** The names of the variants that were asked for. */
  readonly variants: readonly string[];
  /** An `attr.type` that no other PMU of this machine has. Linux too hands them out at boot. */
  allocateType(): number;
}

/** Puts a machine together: makes its chips, and lets `pmus` attach drivers to them unless the host has no PMU. */
export function assemble(pmus: (board: Board) => readonly Pmu[], options: BootOptions = {}): Machine {
  const host = completeHost(options);
  const topology = new Topology(host);
  let nextType = FIRST_FREE_TYPE;
  const board: Board = {
    chips: topology.cpus.map(() => new Chip()),
    host,
    kernel: nearestKernel(host.kernel),
    topology,
    variants: options.variants ?? [],
    allocateType: () => nextType++,
  };
  return new Machine({ ...host, processors: board.chips, pmus: host.hasPmu ? pmus(board) : [] });
}
