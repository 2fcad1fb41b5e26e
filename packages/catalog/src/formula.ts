export type Operator = "|" | "^" | "&" | "<" | ">" | "+" | "-" | "*" | "/" | "%";
export const FUNCTIONS = ["min", "max", "d_ratio"] as const;
export const QUERIES = ["has_event", "source_count", "aggr_nr"] as const;
/** All that takes two values: an operator or a function. */
export type Operation = Operator | (typeof FUNCTIONS)[number];

/** A parsed formula, in the expression language of perf's metrics. */
export type Formula =
  | { readonly kind: "number"; readonly value: number }
  /** An event or another metric, spelt as `perf stat -e` takes it: `cpu/uops_issued.any,cmask=1/`. */
  | { readonly kind: "name"; readonly name: string }
  /** A fact about the machine, such as `#SMT_on`. The name has no `#`. */
  | { readonly kind: "literal"; readonly name: string }
  | { readonly kind: "query"; readonly query: (typeof QUERIES)[number]; readonly name: string }
  | { readonly kind: "negate"; readonly operand: Formula }
  | {
      readonly kind: "binary";
      readonly operation: Operation;
      readonly left: Formula;
      readonly right: Formula;
    }
  | { readonly kind: "if"; readonly condition: Formula; readonly yes: Formula; readonly no: Formula };

/** Higher binds tighter. Comparisons bind tighter than `&` and `|`, and all associate to the left. */
export const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  ["|", "^", "&", "<>", "+-", "*/%"].flatMap((operators, level) =>
    [...operators].map((operator): [string, number] => [operator, level + 1]),
  ),
);
const NEGATION = 7;

/** A formula has no room for `/`, `-`, `,` or `=` in a name, so it spells the first `@` and escapes the rest. */
const escaped = (name: string): string => name.replace(/[-,=]/g, "\\$&").replaceAll("/", "@");

function print(formula: Formula, context: number): string {
  const within = (level: number, text: string): string => (level < context ? `(${text})` : text);
  switch (formula.kind) {
    case "number":
      return `${formula.value}`.replace("e+", "e");
    case "name":
      return escaped(formula.name);
    case "literal":
      return `#${formula.name}`;
    case "query":
      return `${formula.query}(${escaped(formula.name)})`;
    case "negate":
      return `-${print(formula.operand, NEGATION)}`;
    case "if":
      return within(
        0,
        `${print(formula.yes, 1)} if ${print(formula.condition, 1)} else ${print(formula.no, 0)}`,
      );
    case "binary": {
      const { operation, left, right } = formula;
      const level = PRECEDENCE.get(operation);
      if (!level) return `${operation}(${print(left, 1)}, ${print(right, 1)})`;
      return within(level, `${print(left, level)} ${operation} ${print(right, level + 1)}`);
    }
  }
}

/** The text of a formula, with no more brackets than it needs. Parsing it gives the formula back. */
export const printFormula = (formula: Formula): string => print(formula, 0);
