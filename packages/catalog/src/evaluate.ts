import type { Formula, Operation } from "./formula.ts";

/** What a formula can ask about the machine before anything is counted. */
export interface Host {
  /** By lower-case name without the `#`, such as `smt_on`. One that is absent is an input, like an event. */
  readonly literals: Readonly<Record<string, number>>;
  /** Whether perf knows this event there. */
  hasEvent(event: string): boolean;
}

const known = (a: number, b: number, result: boolean): number =>
  Number.isNaN(a) || Number.isNaN(b) ? Number.NaN : Number(result);

/** NaN stands for "no value". It spreads, except through `&` and `|` when the other side settles the answer. */
const OPERATIONS: Readonly<Record<Operation, (a: number, b: number) => number>> = {
  "|": (a, b) => (a || b ? 1 : known(a, b, false)),
  "&": (a, b) => (a === 0 || b === 0 ? 0 : known(a, b, true)),
  "^": (a, b) => known(a, b, !a !== !b),
  "<": (a, b) => known(a, b, a < b),
  ">": (a, b) => known(a, b, a > b),
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (b === 0 ? Number.NaN : a / b),
  "%": (a, b) => Math.trunc(a) % Math.trunc(b),
  min: Math.min,
  max: Math.max,
  d_ratio: (a, b) => (b === 0 ? 0 : a / b),
};

const constant = (value: number): Formula => ({ kind: "number", value });
const knownValue = (formula: Formula): number => (formula.kind === "number" ? formula.value : Number.NaN);

/**
 * Works out all that does not depend on counts, so that what remains names only the events that are needed.
 * As in perf, `0 * event` keeps its event: the top-down formulas bring in the slots leader that way.
 */
export function specialise(formula: Formula, host: Host): Formula {
  switch (formula.kind) {
    case "number":
    case "name":
      return formula;
    case "literal": {
      const name = formula.name.toLowerCase();
      const value = Object.hasOwn(host.literals, name) ? host.literals[name] : undefined;
      return value === undefined ? formula : constant(value);
    }
    case "query":
      return formula.query === "has_event" ? constant(Number(host.hasEvent(formula.name))) : formula;
    case "negate": {
      const operand = specialise(formula.operand, host);
      return operand.kind === "number" ? constant(-operand.value) : { kind: "negate", operand };
    }
    case "if": {
      const condition = specialise(formula.condition, host);
      const value = knownValue(condition);
      if (!Number.isNaN(value)) return specialise(value ? formula.yes : formula.no, host);
      return { kind: "if", condition, yes: specialise(formula.yes, host), no: specialise(formula.no, host) };
    }
    case "binary": {
      const left = specialise(formula.left, host);
      const right = specialise(formula.right, host);
      const value = OPERATIONS[formula.operation](knownValue(left), knownValue(right));
      return Number.isNaN(value)
        ? { kind: "binary", operation: formula.operation, left, right }
        : constant(value);
    }
  }
}

/** A leaf of a formula whose value comes from outside. */
export type Leaf = Extract<Formula, { name: string }>;

/** The leaves of a formula, from left to right, with repeats. */
export function leavesOf(formula: Formula, leaves: Leaf[] = []): Leaf[] {
  if ("name" in formula) leaves.push(formula);
  else if (formula.kind === "negate") leavesOf(formula.operand, leaves);
  else if (formula.kind === "binary") leavesOf(formula.right, leavesOf(formula.left, leaves));
  else if (formula.kind === "if")
    for (const part of [formula.yes, formula.condition, formula.no]) leavesOf(part, leaves);
  return leaves;
}

/** A formula as a function of the values of its leaves. */
export type Compiled = (values: Float64Array) => number;

/** Turns a formula into closures, since one formula may be evaluated for each second of a day. */
export function compile(formula: Formula, slotOf: (leaf: Leaf) => number): Compiled {
  if ("name" in formula) {
    const slot = slotOf(formula);
    return (values) => values[slot] ?? Number.NaN;
  }
  switch (formula.kind) {
    case "number":
      return () => formula.value;
    case "negate": {
      const operand = compile(formula.operand, slotOf);
      return (values) => -operand(values);
    }
    case "if": {
      const yes = compile(formula.yes, slotOf);
      const condition = compile(formula.condition, slotOf);
      const no = compile(formula.no, slotOf);
      return (values) => {
        const value = condition(values);
        return Number.isNaN(value) ? value : value ? yes(values) : no(values);
      };
    }
    case "binary": {
      const operation = OPERATIONS[formula.operation];
      const left = compile(formula.left, slotOf);
      const right = compile(formula.right, slotOf);
      return (values) => operation(left(values), right(values));
    }
  }
}
