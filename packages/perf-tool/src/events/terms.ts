import type { Sysfs } from "@pmukit/perf-core";
import { brief, didYouMean, EventFault, nearest } from "../errors.ts";
import type { PerfProfile } from "../profiles/index.ts";
import type { Draft } from "./selector.ts";

/** `name=value`, or a bare name. */
export interface Term {
  readonly name: string;
  readonly value: string | undefined;
}

type ConfigField = "config" | "config1" | "config2";

/** Where a sysfs format puts a value: inclusive bit spans, least significant part first. */
export interface Format {
  readonly field: ConfigField;
  readonly spans: readonly (readonly [low: bigint, width: bigint])[];
  readonly max: bigint;
}

const SAMPLING_TERMS = (
  "freq branch_type time call-graph stack-size max-stack nr inherit no-inherit overwrite no-overwrite " +
  "aux-output aux-sample-size"
).split(" ");
const LATER_SAMPLING_TERMS = ["aux-action", "ratio-to-prev"];
/** The terms that every PMU takes in every perf. `excl` was proposed for perf, and libpfm4 has it. */
const COMMON_TERMS = new Set([
  ..."config config1 config2 name period percore metric-id excl".split(" "),
  ...SAMPLING_TERMS,
]);

export const isCommonTerm = (name: string, { terms }: PerfProfile): boolean =>
  COMMON_TERMS.has(name) || terms.includes(name);

/** Splits what stands between an event's slashes. */
export function parseTerms(text: string): Term[] {
  if (text.trim() === "") return [];
  const parts = text.includes("'") ? (text.match(/(?:'[^']*'|[^,])+/g) ?? []) : text.split(",");
  return parts.map((part) => {
    const equals = part.indexOf("=");
    const name = (equals < 0 ? part : part.slice(0, equals)).trim();
    if (name === "") throw new EventFault("event-syntax", "One of its terms has no name.");
    return { name, value: equals < 0 ? undefined : part.slice(equals + 1).trim() };
  });
}

export const printTerms = (terms: readonly Term[]): string =>
  terms.map(({ name, value }) => (value === undefined ? name : `${name}=${value}`)).join(",");

/** Reads a PMU's formats, such as `config:0-7,32-35`. */
export function parseFormats({ format }: Sysfs): Map<string, Format> {
  const formats = new Map<string, Format>();
  for (const [name, text] of Object.entries(format)) {
    const [field, bits = ""] = text.trim().split(":");
    const spans = bits.split(",").map((span) => {
      const [low = 0n, high = low] = span.split("-").map(BigInt);
      return [low, high - low + 1n] as const;
    });
    const max = (1n << spans.reduce((sum, [, width]) => sum + width, 0n)) - 1n;
    formats.set(name, { field: field as ConfigField, spans, max });
  }
  return formats;
}

function numberOf({ name, value = "1" }: Term): bigint {
  if (/^(0x[\da-f]{1,16}|\d{1,19})$/i.test(value)) return BigInt(value);
  throw new EventFault(
    "term-value",
    `The term ${name} needs a number, in decimal or with 0x, not "${brief(value)}".`,
  );
}

/** Adds a term's bits. perf never clears a field first, so a value given twice is the OR of the two. */
export function applyFormat(event: Draft, term: Term, formats: ReadonlyMap<string, Format>): void {
  const format = formats.get(term.name);
  if (!format) throw unknownTerm(term, event.pmu, [...formats.keys()]);
  if (term.value === undefined && format.max > 1n)
    throw new EventFault("term-value", `The term ${term.name} needs a value.`);
  let value = numberOf(term);
  if (value > format.max)
    throw new EventFault(
      "term-value",
      `The term ${term.name} can be at most 0x${format.max.toString(16)} here.`,
    );
  let bits = event.attr[format.field] ?? 0n;
  for (const [low, width] of format.spans) {
    bits |= (value & ((1n << width) - 1n)) << low;
    value >>= width;
  }
  event.attr[format.field] = bits;
}

function unknownTerm({ name }: Term, pmu: string, formats: readonly string[]): EventFault {
  const hint = didYouMean(nearest(name, [...formats, ...COMMON_TERMS]));
  const known = formats.length > 0 ? ` Its terms are ${formats.join(", ")}.` : "";
  return new EventFault("unknown-term", `The ${pmu} PMU has no term ${brief(name)}.${hint || known}`);
}

/** Applies a term for which {@link isCommonTerm} holds. `listed` is whether it came with the event's name. */
export function applyCommonTerm(event: Draft, term: Term, listed: boolean): void {
  const { attr, sampling } = event;
  const { name, value = "" } = term;
  if (!listed && (SAMPLING_TERMS.includes(name) || LATER_SAMPLING_TERMS.includes(name)))
    sampling.recordOnly ??= name;
  if (name === "config" || name === "config1" || name === "config2") attr[name] = numberOf(term);
  else if (name === "period") sampling[listed ? "listedPeriod" : "period"] = Number(numberOf(term));
  else if (name === "freq") sampling.freq = Number(numberOf(term));
  else if (name === "branch_type" || name === "call-graph") sampling[name] = value;
  else if (name === "inherit" || name === "no-inherit")
    sampling.inherit = (name === "inherit") === numberOf(term) > 0n;
  else if (name === "name") {
    if (value === "") throw new EventFault("term-value", "The term name needs a value.");
    event.name = value.replace(/^\\?'(.*?)\\?'$/s, "$1");
    event.renamed = true;
  } else if (name === "excl") {
    attr.exclusive = numberOf(term) > 0n;
    event.warning =
      "The excl term was proposed for perf, but no release has it. Write :e there, which does the same.";
  } else if (name === "cpu")
    event.warning = "The cpu term is not modelled, so its event is taken to count on every CPU.";
}
