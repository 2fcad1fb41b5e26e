import { InputError } from "@pmukit/perf-core";
import { type Formula, FUNCTIONS, type Operator, PRECEDENCE, QUERIES } from "./formula.ts";

/** The largest formula that is parsed. The vendors' largest has a few hundred tokens and nests 7 deep. */
export const FORMULA_LIMITS = { tokens: 4000, nesting: 100 } as const;

/**
 * A number, unless more of a name follows it; a literal; a name; or any other single character.
 * Between a name's two `@`, commas and equals signs need no backslash.
 */
const TOKEN =
  /\s*(?:((?:\d+(?:\.\d*)?|\.\d+)(?:e-?\d+)?(?![\w.:@\\]))|#([\w.-]+)|((?:@(?:[\w.:,=]|\\[-,=])*@|[\w.:@]|\\[-,=])+)|(\S))/y;

class Parser {
  private kind: "number" | "literal" | "word" | "sign" | "end" = "end";
  private token = "";
  private next = 0;
  private tokens = 0;
  private depth = 0;

  constructor(private readonly text: string) {
    this.advance();
  }

  whole(): Formula {
    const formula = this.conditional();
    return this.kind === "end" ? formula : this.expected("an operator");
  }

  private advance(): void {
    TOKEN.lastIndex = this.next;
    const match = TOKEN.exec(this.text);
    this.next = match ? TOKEN.lastIndex : this.text.length;
    this.kind = !match ? "end" : match[1] ? "number" : match[2] ? "literal" : match[3] ? "word" : "sign";
    this.token = match ? match[0].trimStart() : "";
    if (match && ++this.tokens > FORMULA_LIMITS.tokens)
      this.fail(`it has more than ${FORMULA_LIMITS.tokens} tokens`);
  }

  private fail(problem: string): never {
    const at = this.next - this.token.length;
    const near = JSON.stringify(this.text.slice(Math.max(0, at - 30), at + 30));
    throw new InputError(`Bad formula at character ${at + 1}: ${problem}, near ${near}.`);
  }

  private expected(what: string): never {
    return this.fail(
      `expected ${what}, found ${this.token ? JSON.stringify(this.token.slice(0, 30)) : "the end"}`,
    );
  }

  private accept(token: string): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  private expect(token: string): void {
    if (!this.accept(token)) this.expected(`"${token}"`);
  }

  private nested(parse: () => Formula): Formula {
    if (++this.depth > FORMULA_LIMITS.nesting) this.fail(`it nests more than ${FORMULA_LIMITS.nesting} deep`);
    const formula = parse();
    this.depth--;
    return formula;
  }

  private conditional(): Formula {
    const yes = this.operators(1);
    if (!this.accept("if")) return yes;
    const condition = this.operators(1);
    this.expect("else");
    return { kind: "if", condition, yes, no: this.nested(() => this.conditional()) };
  }

  private operators(lowest: number): Formula {
    let left = this.operand();
    for (
      let level = PRECEDENCE.get(this.token);
      level && level >= lowest;
      level = PRECEDENCE.get(this.token)
    ) {
      const operation = this.token as Operator;
      this.advance();
      left = { kind: "binary", operation, left, right: this.operators(level + 1) };
    }
    return left;
  }

  private enclosed(closer: string): Formula {
    const formula = this.nested(() => this.conditional());
    this.expect(closer);
    return formula;
  }

  private operand(): Formula {
    const { kind, token } = this;
    if (kind === "number" || token === "NaN") {
      if (Number(token) === Number.POSITIVE_INFINITY) this.fail("the number is too large");
      this.advance();
      return { kind: "number", value: Number(token) };
    }
    if (kind === "literal") {
      this.advance();
      return { kind, name: token.slice(1) };
    }
    if (this.accept("(")) return this.enclosed(")");
    if (this.accept("-")) return { kind: "negate", operand: this.nested(() => this.operand()) };
    const operation = FUNCTIONS.find((name) => name === token);
    const query = QUERIES.find((name) => name === token);
    if (operation || query) {
      this.advance();
      this.expect("(");
    }
    if (operation) return { kind: "binary", operation, left: this.enclosed(","), right: this.enclosed(")") };
    const name = this.name();
    if (!query) return { kind: "name", name };
    this.expect(")");
    return { kind: "query", query, name };
  }

  private name(): string {
    const { kind, token } = this;
    if (kind !== "word" || token === "if" || token === "else") this.expected("a number, a name or a bracket");
    this.advance();
    return /[\\@]/.test(token) ? token.replaceAll("\\", "").replaceAll("@", "/") : token;
  }
}

/** Parses a metric's formula or threshold. Throws an `InputError` that points at the first fault. */
export const parseFormula = (text: string): Formula => new Parser(text).whole();
