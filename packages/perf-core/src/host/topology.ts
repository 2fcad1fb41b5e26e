import type { CompleteHost } from "./host.ts";

/** What has one set of a PMU's counters. */
export type Scope = "cpu" | "core" | "socket" | "machine";

/** Sets of CPUs, each in rising order. */
type CpuSets = readonly (readonly number[])[];

/** Cuts the CPUs into consecutive runs, in these proportions. While CPUs last, no run that is wanted is empty. */
function divide(cpus: readonly number[], weights: readonly number[]): number[][] {
  let start = 0;
  let weightLeft = weights.reduce((sum, weight) => sum + weight, 0);
  let wantedLeft = weights.filter(Boolean).length;
  return weights.map((weight) => {
    if (weight === 0) return [];
    const left = cpus.length - start;
    const size = Math.max(1, Math.min(Math.ceil((left * weight) / weightLeft), left - --wantedLeft));
    weightLeft -= weight;
    start += size;
    return cpus.slice(start - size, start);
  });
}

/**
 * Which CPUs make up each core, socket and type of core. Each is a run of consecutive numbers, so with SMT the
 * threads of a core are CPUs 2n and 2n + 1. On a hybrid machine only the biggest type of core has two threads.
 */
export class Topology {
  readonly cpus: readonly number[];
  readonly cores: CpuSets;
  readonly sockets: CpuSets;
  /** Biggest core first. */
  readonly coreTypes: CpuSets;
  private readonly places: { core: number[]; socket: number }[] = [];

  constructor({
    cpus,
    sockets,
    smt,
    coreTypes,
  }: Pick<CompleteHost, "cpus" | "sockets" | "smt" | "coreTypes">) {
    const all: number[] = [];
    while (all.length < cpus) all.push(all.length);
    this.cpus = all;
    this.sockets = sockets === 1 ? [all] : divide(all, Array<number>(sockets).fill(1));
    this.coreTypes = coreTypes ? divide(all, coreTypes) : [all];
    const threaded = smt ? (this.coreTypes[0]?.length ?? 0) : 0;
    const cores: number[][] = [];
    this.sockets.forEach((members, socket) => {
      members.forEach((cpu, i) => {
        if (i % 2 === 0 || cpu >= threaded) cores.push([]);
        const core = cores[cores.length - 1] as number[];
        core.push(cpu);
        this.places.push({ core, socket });
      });
    });
    this.cores = cores;
  }

  /** The CPUs of this one's core, itself included. */
  threadsOf(cpu: number): readonly number[] {
    return this.places[cpu]?.core ?? [];
  }

  /** The other thread of its core, if there is one. */
  siblingOf(cpu: number): number | undefined {
    return this.threadsOf(cpu).find((thread) => thread !== cpu);
  }

  /** Its position in {@link sockets}. */
  socketOf(cpu: number): number {
    return this.places[cpu]?.socket ?? 0;
  }

  /** The CPU that stands for this one's core, socket or machine: the first of them. */
  firstOf(scope: Scope, cpu: number): number {
    if (scope === "cpu") return cpu;
    if (scope === "machine") return 0;
    return (scope === "core" ? this.threadsOf(cpu) : this.sockets[this.socketOf(cpu)])?.[0] ?? cpu;
  }
}
