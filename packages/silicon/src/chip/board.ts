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
import { Core } from "../models/core.ts";
import type { CoreDesign } from "../models/design.ts";
import { Socket } from "../models/hierarchy.ts";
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
  /** The chips will execute nothing, so a driver may leave their counters unprogrammed. */
  readonly schedulesOnly: boolean;
  /** An `attr.type` that no other PMU of this machine has. Linux too hands them out at boot. */
  allocateType(): number;
}

function chipsOf(topology: Topology, designs: readonly CoreDesign[]): Chip[] {
  const sockets = topology.sockets.map(() => new Socket());
  const cores: Core[] = [];
  for (const [type, cpus] of topology.coreTypes.entries())
    for (const cpu of cpus)
      cores[cpu] =
        cores[topology.firstOf("core", cpu)] ?? new Core(designs[type], sockets[topology.socketOf(cpu)]);
  return topology.cpus.map((cpu) => new Chip(cores[cpu] as Core));
}

/**
 * Puts a machine together: makes its chips, and lets `pmus` attach drivers to them unless the host has no PMU.
 * `designs` has one for each type of core.
 */
export function assemble(
  pmus: (board: Board) => readonly Pmu[],
  options: BootOptions = {},
  designs: readonly CoreDesign[] = [],
): Machine {
  const host = completeHost(options);
  const topology = new Topology(host);
  let nextType = FIRST_FREE_TYPE;
  const board: Board = {
    chips: chipsOf(topology, designs),
    host,
    kernel: nearestKernel(host.kernel),
    topology,
    variants: options.variants ?? [],
    schedulesOnly: options.schedulesOnly ?? false,
    allocateType: () => nextType++,
  };
  const processors = board.schedulesOnly ? [] : board.chips;
  return new Machine({ processors, pmus: host.hasPmu ? pmus(board) : [] }, board);
}
