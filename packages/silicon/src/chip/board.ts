import { type BootOptions, InputError, Machine, type Model, type Pmu } from "@pmukit/perf-core";
import { Chip } from "./chip.ts";

const MAX_CPUS = 8192;

/** The hardware of a machine that is being put together, for drivers to attach to. */
export interface Board {
  /** One for each logical CPU. */
  readonly chips: readonly Chip[];
  /** Whether chips 2n and 2n + 1 are the threads of one core. */
  readonly smt: boolean;
  /** The names of the variants that were asked for. */
  readonly variants: readonly string[];
}

/** Puts a machine together: makes its chips, and lets `pmus` attach drivers to them. */
export function assemble(pmus: (board: Board) => readonly Pmu[], options: BootOptions = {}): Machine {
  const { cpus = 2, smt = true, variants = [], paranoid } = options;
  if (!Number.isInteger(cpus) || cpus < 1 || cpus > MAX_CPUS)
    throw new InputError(`A machine has from 1 to ${MAX_CPUS} CPUs, not ${cpus}.`);
  const chips: Chip[] = [];
  while (chips.length < cpus) chips.push(new Chip());
  return new Machine({ cpus, smt, paranoid, processors: chips, pmus: pmus({ chips, smt, variants }) });
}

/** A `Model` with its drivers in place of `boot`. What is left out is empty, or false. */
export interface ModelDefinition
  extends Pick<Model, "name" | "title" | "cpuid">,
    Partial<Omit<Model, "name" | "title" | "cpuid" | "boot">> {
  /** Its cores have one thread each, whatever the user asks for. */
  readonly noSmt?: boolean | undefined;
  pmus(board: Board): readonly Pmu[];
}

/** Makes a `Model` that the CLI's `--driver` can load. */
export function defineModel({ pmus, noSmt, ...definition }: ModelDefinition): Model {
  const model: Model = {
    aliases: [],
    verified: false,
    variants: [],
    events: async () => [],
    metrics: async () => [],
    ...definition,
    boot(options = {}) {
      for (const name of options.variants ?? []) {
        if (model.variants.some((variant) => variant.name === name)) continue;
        const own = model.variants.map((variant) => variant.name).join(", ") || "none";
        throw new InputError(`${model.name} has no variant "${name}". It has: ${own}.`);
      }
      return assemble(pmus, noSmt ? { ...options, smt: false } : options);
    },
  };
  return model;
}
