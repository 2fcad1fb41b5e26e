import { cloudCpus, readHost } from "@pmukit/host";
import { InputError, type Model } from "@pmukit/perf-core";
import { distance } from "fastest-levenshtein";
import * as v from "valibot";
import { models } from "./models.ts";
import { PRODUCT_NAMES } from "./product-names.ts";

/** No name is longer. Longer text is read for its facts, as that of lscpu is. */
const LONGEST_NAME = 200;

/** Names are compared without case, spaces or punctuation, and without a vendor in front. */
const keyOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/^\s*((intel|amd|arm|epyc)[\s-]+)+/, "")
    .replace(/[^a-z0-9]/g, "");

const keysOf = ({ name, title, aliases }: Model): string[] => [name, title, ...aliases].map(keyOf);

/** perf's name for a CPU, in any case. */
const CPUID = /^(?:[a-z]+-\d+(?:-[\da-f]+){1,2}|0x[\da-f]{16})$/i;

/** As {@link PRODUCT_NAMES} and a model's `products` expect it. */
const productOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/\((r|tm)\)|[®™]|\bpro\b/g, " ")
    .replace(/[‐-―]/g, "-")
    .replace(/\s+/g, " ")
    .trim();

/**
 * Whether a key could be a slip of the finger for a known one, or its beginning. One with another number is another
 * CPU, as Zen 7 is beside Zen 1, and so is a short one with another letter, as ARL is beside ADL.
 */
function isNear(key: string, known: string): boolean {
  const numbers = (text: string): string => `${text.match(/[a-z]?\d+/g)}`;
  if (key.length < 5 || numbers(key) !== numbers(known)) return false;
  return known.startsWith(key) || distance(key, known) <= key.length / 5;
}

/** A driver may be plain JavaScript, so nothing else has checked what it exports. */
function checkModel(model: Partial<Model> | null): void {
  const schema = v.object({
    name: v.string(),
    title: v.string(),
    aliases: v.array(v.string()),
    cpuid: v.object({ source: v.string() }),
    variants: v.array(v.object({ name: v.string(), summary: v.string() })),
    boot: v.function(),
    events: v.function(),
    metrics: v.function(),
  });
  const { issues } = v.safeParse(schema, Object(model));
  if (!issues) return;
  const wrong = new Set(issues.map(({ path }) => path?.[0].key));
  throw new InputError(
    `The driver's model ${model?.name ?? "with no name"} lacks a proper ${[...wrong].join(", ")}.`,
  );
}

/** A model that was written out by hand, and not by `defineModel`, need not state what most models share. */
function withDefaults(model: Model): Model {
  const defaults = { architecture: "x86_64", watchdog: true, verifiedOn: model.verified ? ["6.12"] : [] };
  const lacking = Object.entries(defaults).filter(([key]) => !(key in model));
  return lacking.length > 0 ? Object.assign(Object.create(model), Object.fromEntries(lacking)) : model;
}

/** Models by name. It starts with the built-in ones. */
export class Registry {
  private known: readonly Model[] = models;

  get models(): readonly Model[] {
    return this.known;
  }

  /** Adds a driver module's models. One that has the name of an earlier model replaces it. */
  register(added: readonly Model[]): void {
    added.forEach(checkModel);
    this.known = [
      ...this.known.filter(({ name }) => !added.some((model) => model.name === name)),
      ...added.map(withDefaults),
    ];
  }

  /**
   * The model for a name, an alias, perf's CPUID string, a marketing name, a cloud instance type, or any text that
   * shows the CPU, such as lscpu's. It never guesses: an `InputError` says why there is none, or which were near.
   */
  find(description: string): Model {
    const text = description.trim();
    const known = text.length > LONGEST_NAME ? undefined : this.named(text);
    if (known) return known;
    const { host, assumed } = readHost(text);
    const shown = assumed.includes("cpu") ? undefined : host.cpu;
    const name = (shown ?? text).slice(0, LONGEST_NAME);
    const model =
      this.named(name) ?? this.withCpuid(name) ?? this.inCloud(shown ?? text) ?? this.soldAs(name);
    if (model) return model;
    const key = keyOf(name);
    const near = this.known.filter((candidate) => keysOf(candidate).some((other) => isNear(key, other)));
    const hint =
      near.length > 0
        ? `Did you mean ${near
            .slice(0, 3)
            .map((candidate) => candidate.name)
            .join(" or ")}?`
        : "The output of lscpu names any CPU exactly.";
    throw new InputError(`Unknown model "${name.slice(0, 60)}". ${hint}`);
  }

  private named(name: string): Model | undefined {
    const key = keyOf(name);
    return (
      this.known.find((model) => model.name === name) ??
      this.known.findLast((model) => keysOf(model).includes(key))
    );
  }

  private inCloud(type: string): Model | undefined {
    const [name, ...others] = cloudCpus(type);
    if (others.length > 0)
      throw new InputError(
        `That instance type may have any of these CPUs: ${[name, ...others].join(", ")}. Name one.`,
      );
    return name ? this.builtIn(name, type) : undefined;
  }

  private withCpuid(name: string): Model | undefined {
    if (!CPUID.test(name)) return undefined;
    const cpuid = name.replace(/-0+(?=[\da-f])/gi, "-");
    const model = this.known.find((candidate) => new RegExp(candidate.cpuid.source, "i").test(cpuid));
    if (model) return model;
    // A product such as "epyc-7763-64" only looks like one.
    if (/^(?:0x|genuine|authentic|hygon|centaur|shanghai)/i.test(name))
      throw new InputError(`No model matches the CPU ${cpuid}.`);
    return undefined;
  }

  private soldAs(name: string): Model | undefined {
    const product = productOf(name);
    const own = this.known.findLast(({ products }) => products?.test(product));
    const listed = PRODUCT_NAMES.find(([pattern]) => pattern.test(product))?.[1];
    // What is left may be a code name with a brand around it, as in "AMD EPYC-Milan Processor".
    const codeName = product.replace(/\b(?:xeon|core|processor|cpu|ibrs|ibpb|no tsx)\b/g, "");
    return own ?? (listed ? this.builtIn(listed, name) : this.named(codeName));
  }

  private builtIn(name: string, description: string): Model {
    const model = this.known.find((candidate) => candidate.name === name);
    if (model) return model;
    throw new InputError(`"${description.slice(0, 60)}" is ${name}, which is not modelled.`);
  }
}

/** The built-in model for a description, as {@link Registry.find} takes it. */
export const findModel = (description: string): Model => new Registry().find(description);
