import { type Attr, completeAttr, type EventAttr, InputError } from "@pmukit/perf-core";
import type { Functions } from "@pmukit/silicon";

/** `perf_event_attr` in JSON. A number may be given as text, such as "0x1c0", and a flag as 0 or 1. */
export type AttrJson = Readonly<Partial<Record<keyof Attr | "freq", number | string | boolean>>>;

/** One task's part in a `run` step. */
export interface JobJson {
  readonly task?: number;
  readonly workload: Functions;
  /** Where its code is laid out. Jobs of one step with the same workload and address share their code. */
  readonly address?: number | string;
  readonly cpus?: readonly number[];
}

/**
 * A system call, or something that the kernel does. Events and tasks are numbered from 0 in the order that they
 * were asked for. Task 0 is there from the start, on CPU 0, and is meant wherever `task` is left out.
 */
export type Step =
  | {
      readonly op: "open";
      readonly attr: AttrJson;
      /** A task's number, true for task 0, or false for a CPU-wide event. */
      readonly task?: boolean | number;
      readonly cpu?: number;
      readonly leader?: number | null;
      readonly event?: number;
      readonly label?: string;
    }
  | { readonly op: "enable" | "disable" | "reset" | "read" | "close"; readonly event: number }
  | { readonly op: "tick"; readonly cpu?: number }
  | { readonly op: "exec" | "exit" | "fork"; readonly task?: number }
  | { readonly op: "spawn" }
  /** The CPU's task is switched out and this one in. The CPU is the task's own, or else the last that was used. */
  | { readonly op: "switch"; readonly task?: number; readonly cpu?: number }
  | { readonly op: "migrate"; readonly task?: number; readonly cpu: number }
  | {
      readonly op: "run";
      readonly jobs: readonly JobJson[];
      readonly tick?: number;
      readonly slice?: number;
    };

const BLANK: EventAttr = { type: 0, config: 0n };
/** A field's type is that of its default. */
const TYPES = new Map(
  Object.entries({ ...completeAttr(BLANK), freq: false }).map(([key, value]) => [key, typeof value]),
);

const isWhole = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** A whole number of up to 64 bits, from a JSON number or from decimal or hexadecimal text. */
export function toBigint(name: string, value: unknown): bigint {
  if (isWhole(value)) return BigInt(value);
  if (typeof value === "string" && /^\s*(0x[\da-f]{1,16}|\d{1,19})\s*$/i.test(value)) return BigInt(value);
  throw new InputError(
    `${name} must be a whole number, or text such as "0x1c0", not ${JSON.stringify(value)}`,
  );
}

export function toAttr(json: AttrJson): EventAttr {
  if (typeof json !== "object" || json === null) throw new InputError("attr must be an object");
  // Objects of one shape are quick to fill in and to read.
  const attr = completeAttr(BLANK) as unknown as Record<string, number | bigint | boolean>;
  for (const key in json) {
    const value = json[key as keyof AttrJson];
    const type = TYPES.get(key);
    if (type === "bigint") attr[key] = toBigint(key, value);
    else if (type === "number") attr[key] = isWhole(value) ? value : Number(toBigint(key, value));
    else if (!type) throw new InputError(`attr has no field named ${JSON.stringify(key)}`);
    else if (value === 0 || value === 1 || typeof value === "boolean") attr[key] = Boolean(value);
    else throw new InputError(`${key} must be 0, 1, true or false, not ${JSON.stringify(value)}`);
  }
  // In C the two are one field, which the flag interprets.
  if (attr.freq && attr.sample_period) attr.sample_freq ||= attr.sample_period;
  return attr as unknown as EventAttr;
}
