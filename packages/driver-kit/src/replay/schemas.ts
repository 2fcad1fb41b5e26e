// What a case may hold.
import { type BootOptions, completeAttr, type EventAttr, InputError } from "@pmukit/perf-core";
import type { Functions } from "@pmukit/silicon";
import * as v from "valibot";

const whole = v.pipe(v.number("a number"), v.safeInteger("a whole number"));
const maybeWhole = v.nullish(whole);
const text = v.string("text");
const anything = v.optional(v.unknown());
const list = <Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, string> =>
  v.array(item, "a list");

const WIDE = 'a whole number, or text such as "0x1c0"';
/** Up to 64 bits. */
const wide = v.pipe(
  v.union(
    [
      v.pipe(v.number(), v.safeInteger(WIDE), v.minValue(0, WIDE)),
      v.pipe(v.string(), v.regex(/^\s*(0x[\da-f]{1,16}|\d{1,19})\s*$/i, WIDE)),
    ],
    WIDE,
  ),
  v.toBigint(),
);
const narrow = v.pipe(wide, v.toNumber());
const flag = v.pipe(
  v.custom<boolean | number>(
    (value) => value === 0 || value === 1 || typeof value === "boolean",
    "0, 1, true or false",
  ),
  v.toBoolean(),
);

const BLANK = completeAttr({ type: 0, config: 0n });
/** A field's type is that of its default. */
const ATTR_FIELDS = Object.entries({ ...BLANK, freq: false }).map(([name, blank]) => [
  name,
  v.optional(typeof blank === "bigint" ? wide : typeof blank === "number" ? narrow : flag),
]);
const attr = v.pipe(
  v.strictObject(Object.fromEntries(ATTR_FIELDS) as v.ObjectEntries, "an object"),
  v.transform(({ freq, ...fields }): EventAttr => {
    const given: EventAttr = { type: 0, config: 0n, ...fields };
    // In C the two are one field, which the flag interprets.
    return freq && !given.sample_freq ? { ...given, sample_freq: given.sample_period ?? 0 } : given;
  }),
);

const job = v.strictObject(
  {
    task: v.optional(whole),
    // Laying a workload out checks it, and can say where in it the fault is.
    workload: v.custom<Functions>(() => true),
    address: v.optional(narrow),
    cpus: v.optional(list(whole)),
  },
  "an object",
);

const op = <const Ops extends readonly string[], Fields extends v.ObjectEntries>(
  ops: Ops,
  fields: Fields,
): v.ObjectSchema<{ op: v.PicklistSchema<Ops, undefined> } & Fields, undefined> =>
  v.object({ op: v.picklist(ops), ...fields });

const OPS = [
  op(["open"], {
    attr,
    task: v.optional(v.union([v.boolean(), whole], "a number, true or false")),
    cpu: v.optional(whole),
    leader: maybeWhole,
    event: maybeWhole,
    label: anything,
    cgroup: v.optional(text),
  }),
  op(["tick"], { cpu: maybeWhole }),
  op(["enable", "disable", "reset", "read", "close"], { event: whole }),
  op(["exec", "fork", "exit"], { task: v.optional(whole) }),
  op(["spawn"], { cgroup: v.optional(text) }),
  op(["switch"], { task: v.optional(whole), cpu: maybeWhole }),
  op(["migrate"], { task: v.optional(whole), cpu: whole }),
  op(["run"], {
    jobs: list(job),
    tick: v.optional(v.pipe(v.number("a number"), v.minValue(1000, "at least 1000 (nanoseconds)"))),
    slice: v.optional(v.number("a number")),
  }),
] as const;

/** A file's unknown field is refused, or it would be taken for one that was left out. A program's objects may hold more. */
type Origin = "file" | "program";

const byOrigin = <Entries extends v.ObjectEntries>(
  entries: Entries,
  printed: readonly string[] = [],
): Record<Origin, v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>>> => ({
  file: v.strictObject({ ...Object.fromEntries(printed.map((name) => [name, anything])), ...entries }),
  program: v.object(entries),
});

/** A recording has the answers in its steps. */
const PRINTED = "label errno state copies control extra msr counts samples lost".split(" ");
const BY_OP = new Map(
  OPS.flatMap(({ entries }) =>
    entries.op.options.map((name): [unknown, Record<Origin, v.GenericSchema>] => [
      name,
      byOrigin(entries, PRINTED),
    ]),
  ),
);

/** A step that has been checked, with its numbers and flags as the core takes them. */
export type CheckedStep = v.InferOutput<(typeof OPS)[number]>;

/** In a case, null is as good as leaving a field out. */
const fact = <T>(schema: v.GenericSchema<T>): v.GenericSchema<T | null | undefined, T | undefined> =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );
const facts = <const Names extends readonly string[], T>(
  names: Names,
  schema: v.GenericSchema<T>,
): Record<Names[number], ReturnType<typeof fact<T>>> => v.entriesFromList(names, fact(schema));
const yesOrNo = v.boolean("true or false");

const CASE = byOrigin(
  {
    ...facts(["kernel", "perf", "hypervisor"], text),
    ...facts(
      ["cpus", "sockets", "generalCounters", "fixedCounters", "pmuVersion", "muxInterval", "paranoid"],
      whole,
    ),
    ...facts(["smt", "guest", "root", "hasPmu", "fullWidthCounters", "tsx", "tsxTakesCounter3"], yesOrNo),
    ...facts(["pebs", "ibs", "bts", "lbr", "brs", "topdown", "sharedRegisters"], yesOrNo),
    coreTypes: fact(list(whole)),
    eventFilter: fact(
      v.strictObject(
        { action: v.picklist(["allow", "deny"], "allow or deny"), codes: list(whole) },
        "an object",
      ),
    ),
    variants: fact(list(text)),
    steps: list(v.unknown()),
  },
  ["id", "label", "model"],
);

/** `whose` is what the value as a whole is called. */
function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  whose: string,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const [{ path = [], expected, input, message }] = issues;
  const names = [whose, ...path.map(({ key }) => key).filter((key) => typeof key === "string")];
  const [owner, name] = [names.at(-2), `${names.at(-1)}`.slice(0, 60)];
  if (expected === "never") throw new InputError(`${owner} has no field named ${JSON.stringify(name)}`);
  if (input === undefined) throw new InputError(`${owner} needs a field named ${name}`);
  const seen = typeof input === "bigint" ? `${input}n` : JSON.stringify(input).slice(0, 60);
  throw new InputError(`${name} must be ${message}, not ${seen}`);
}

export function checkStep(step: unknown, origin: Origin): CheckedStep {
  const name = (step as { op?: unknown } | null | undefined)?.op;
  const schema = BY_OP.get(name);
  if (schema) return parse(schema[origin], step, `${name}`) as CheckedStep;
  throw new InputError(`${JSON.stringify(name)} is not an op. Use one of ${[...BY_OP.keys()].join(", ")}`);
}

/** Checks all of a case but its steps, and gives the machine that it describes. */
export const checkCase = (value: unknown, origin: Origin): BootOptions =>
  parse(CASE[origin], value, "a case");
