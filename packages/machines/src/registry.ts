import { InputError, type Model } from "@pmukit/perf-core";
import { distance } from "fastest-levenshtein";
import * as v from "valibot";
import { models } from "./models.ts";
import { PRODUCT_NAMES } from "./product-names.ts";

/** More than one CPU's part of /proc/cpuinfo, or the whole of lscpu's output. */
const LONGEST_DESCRIPTION = 16_384;

/** Names are compared without case, spaces or punctuation, and without a vendor in front. */
const keyOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/^\s*((intel|amd|epyc|xeon)\s+)+/, "")
    .replace(/[^a-z0-9]/g, "");

const keysOf = ({ name, title, aliases }: Model): string[] => [name, title, ...aliases].map(keyOf);

/** perf's name for the CPU, from that name in any case or from the text of lscpu or /proc/cpuinfo. */
function cpuidOf(text: string): string | undefined {
  const field = (name: string): string | undefined =>
    new RegExp(`^[ \\t>]*(?:${name})[ \\t]*:[ \\t]*(\\w+)`, "im").exec(text)?.[1];
  const hex = (digits: string, radix: number): string =>
    Number.parseInt(digits, radix).toString(16).toUpperCase();
  const typed = /^([a-z]+)-(\d+)-([\da-f]+)(?:-([\da-f]+))?$/i.exec(text.trim());
  const [vendor, family, model, stepping] =
    typed?.slice(1) ?? ["vendor[_ ]id", "cpu family", "model", "stepping"].map(field);
  if (!vendor || !family || !model) return undefined;
  const numbers = [model, stepping].flatMap((digits) => (digits ? [hex(digits, typed ? 16 : 10)] : []));
  return [vendor, family, ...numbers].join("-");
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

/** Models by name. It starts with the built-in ones. */
export class Registry {
  private known: readonly Model[] = models;

  get models(): readonly Model[] {
    return this.known;
  }

  /** Adds a driver module's models. One that has the name of an earlier model replaces it. */
  register(added: readonly Model[]): void {
    added.forEach(checkModel);
    this.known = [...this.known.filter(({ name }) => !added.some((model) => model.name === name)), ...added];
  }

  /**
   * The model for a name, an alias, perf's CPUID string, a marketing name, a cloud instance type, or the text of
   * lscpu or /proc/cpuinfo. Throws an `InputError` that gives the nearest names.
   */
  find(description: string): Model {
    const text = description.slice(0, LONGEST_DESCRIPTION);
    const key = keyOf(text);
    const named =
      this.known.find(({ name }) => name === text) ??
      this.known.findLast((model) => keysOf(model).includes(key));
    if (named) return named;

    const cpuid = cpuidOf(text);
    if (cpuid) {
      const model = this.known.find((candidate) => new RegExp(candidate.cpuid.source, "i").test(cpuid));
      if (model) return model;
      throw new InputError(`No model matches the CPU ${cpuid}.`);
    }

    const product = text
      .toLowerCase()
      .replace(/\((r|tm)\)|[®™]/g, "")
      .replace(/\s+/g, " ")
      .trim();
    const name = PRODUCT_NAMES.find(([pattern]) => pattern.test(product))?.[1];
    const model = this.known.find((candidate) => candidate.name === name);
    if (model) return model;

    const gap = (candidate: Model): number =>
      Math.min(...keysOf(candidate).map((known) => distance(known, key.slice(0, 64))));
    const nearest = this.known.toSorted((a, b) => gap(a) - gap(b)).slice(0, 3);
    const names = nearest.map((candidate) => candidate.name).join(", ");
    throw new InputError(`Unknown model "${text.trim().slice(0, 60)}". The nearest are ${names}.`);
  }
}

/** The built-in model for a description, as {@link Registry.find} takes it. */
export const findModel = (description: string): Model => new Registry().find(description);
