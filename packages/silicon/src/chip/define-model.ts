import { InputError, type Model, nearestKernel, type Pmu } from "@pmukit/perf-core";
import { Core } from "../models/core.ts";
import type { CoreDesign } from "../models/design.ts";
import { assemble, type Board } from "./board.ts";

/**
 * A `Model` with its drivers in place of `boot`. What is left out is empty or false, except that the architecture
 * is `x86_64` and the watchdog is on.
 */
export interface ModelDefinition
  extends Pick<Model, "name" | "title" | "cpuid">,
    Partial<Omit<Model, "name" | "title" | "cpuid" | "boot">> {
  /** Its cores have one thread each, whatever the user asks for. */
  readonly noSmt?: boolean | undefined;
  /** How many types of core it has; 1 unless given. They share the CPUs evenly, unless the host says how. */
  readonly coreTypes?: number | undefined;
  /** The caches and the timing of each type of core; `GENERIC_CORE` unless given. */
  readonly designs?: readonly CoreDesign[] | undefined;
  pmus(board: Board): readonly Pmu[];
}

/** The definition stays on the model, which is how {@link extendModel} can build on it. */
type DefinedModel = Model & Pick<ModelDefinition, "pmus" | "noSmt" | "coreTypes" | "designs">;

/** Makes a `Model` that the CLI's `--driver` can load. */
export function defineModel(definition: ModelDefinition): Model {
  const { pmus, noSmt, coreTypes = 1 } = definition;
  const verifiedOn = definition.verifiedOn ?? (definition.verified ? [nearestKernel().version] : []);
  const evenly = Array<number>(coreTypes).fill(1);
  const model: DefinedModel = {
    aliases: [],
    architecture: "x86_64",
    watchdog: true,
    verified: verifiedOn.length > 0,
    variants: [],
    events: async () => [],
    metrics: async () => [],
    ...definition,
    verifiedOn,
    boot(options = {}) {
      for (const name of options.variants ?? []) {
        if (model.variants.some((variant) => variant.name === name)) continue;
        const own = model.variants.map((variant) => variant.name).join(", ") || "none";
        throw new InputError(`${model.name} has no variant "${name}". It has: ${own}.`);
      }
      // A spread that adds fields makes a new shape each time, which costs more than all the rest of a boot.
      const host = Object.assign({}, options, {
        smt: noSmt ? false : options.smt,
        coreTypes: coreTypes > 1 ? (options.coreTypes ?? evenly) : undefined,
        watchdog: options.watchdog ?? (model.watchdog && !options.guest),
      });
      return assemble(pmus, host, definition.designs);
    },
  };
  return model;
}

/** A fresh core of a model, of its first type, to execute a thread on with no machine around it. */
export const coreOf = (model: Model): Core => new Core((model as DefinedModel).designs?.[0]);

/** What to add to a model. Its PMUs, events, metrics and variants join the model's own; the rest replaces. */
export interface ModelExtension extends Partial<Omit<ModelDefinition, "pmus">> {
  /** `existing` are the PMUs that the model has already. */
  pmus?(board: Board, existing: readonly Pmu[]): readonly Pmu[];
}

/**
 * A model with more to it, such as one more PMU. Under the same name it replaces the original. Under a new one it
 * stands beside it, and has none of its aliases. It is not verified unless the extension says so.
 */
export function extendModel(model: Model, extension: ModelExtension): Model {
  if (!("pmus" in model))
    throw new InputError(`${model.name} was not made by defineModel, so it cannot be extended.`);
  const base = model as DefinedModel;
  const renamed = extension.name !== undefined && extension.name !== base.name;
  return defineModel({
    ...base,
    ...(renamed && { title: `${base.title}, as ${extension.name}`, aliases: [], products: undefined }),
    verifiedOn: extension.verified ? base.verifiedOn : [],
    verified: Boolean(extension.verifiedOn?.length),
    ...extension,
    variants: [...base.variants, ...(extension.variants ?? [])],
    pmus(board) {
      const existing = base.pmus(board);
      return [...existing, ...(extension.pmus?.(board, existing) ?? [])];
    },
    events: async (perf) => [...(await base.events(perf)), ...((await extension.events?.(perf)) ?? [])],
    metrics: async (perf) => [...(await base.metrics(perf)), ...((await extension.metrics?.(perf)) ?? [])],
  });
}
