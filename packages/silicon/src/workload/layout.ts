import { InputError } from "@pmukit/perf-core";
import type { Block } from "../stream/blocks.ts";
import { type BranchKind, MAX_BLOCK } from "../stream/outcome.ts";

/** One step of a hand-written function. It is plain data, so a workload can be kept as JSON. */
export type Step =
  /** That many instructions that are not branches. */
  | number
  /** The body, that many times, closed by a conditional branch. */
  | { readonly loop: number; readonly body: readonly Step[] }
  /** A conditional branch over the body. The pattern, such as "110", repeats: the body runs at each 1. */
  | { readonly if: string; readonly body: readonly Step[] }
  /** A direct call; or with a list, an indirect call to each function in turn. */
  | { readonly call: string | readonly string[] }
  | { readonly jump: "direct" | "indirect" }
  /** A system call, whose body runs in the kernel and may not call. */
  | { readonly syscall: readonly Step[] }
  /** A chain of that many returns that no call matches, as in a return-oriented attack. */
  | { readonly strayReturns: number };

/** A workload's functions by name. None may call itself, even through others. */
export type Functions = Readonly<Record<string, readonly Step[]>>;

/** A block, with what the interpreter needs to find the next. */
export interface Node extends Block {
  readonly owner: string;
  /** The most times that it can run in one call of its function. */
  readonly turns: number;
  /** The block that follows in its function, or -1 at the very end. */
  next: number;
  targets: number[];
  /** After how many visits its behaviour repeats. */
  cycle: number;
  isTaken: (visit: number) => boolean;
}

const INSTRUCTION = 4;
/** The space left where execution jumps ahead, so that a taken branch never lands on the next instruction. */
const GAP = 16;
/** 0xffffffff81000000, where Linux's text starts. */
const KERNEL_TEXT = -0x7f00_0000;
const MAX_NODES = 1_000_000;
const MAX_DEPTH = 100;

class Layout {
  readonly nodes: Node[] = [];
  readonly calls: { readonly node: Node; readonly names: readonly string[] }[] = [];
  owner = "";
  private kernel = KERNEL_TEXT;
  private pending = 0;
  private turns = 1;

  constructor(private address: number) {}

  /** Ends the current block with a branch of this kind. */
  emit(kind: BranchKind, gap = 0): Node {
    this.checkRoom(1);
    const lengths = new Uint8Array(this.pending + (kind === "none" ? 0 : 1)).fill(INSTRUCTION);
    const { address, owner, turns } = this;
    const next = this.nodes.length + 1;
    const node: Node = {
      address,
      lengths,
      kind,
      owner,
      turns,
      next,
      targets: [],
      cycle: 1,
      isTaken: () => false,
    };
    this.nodes.push(node);
    this.address += INSTRUCTION * lengths.length + gap;
    this.pending = 0;
    return node;
  }

  /** Starts a new block here, for a branch to land on, and gives its id. */
  label(): number {
    if (this.pending > 0) this.emit("none");
    return this.nodes.length;
  }

  steps(steps: unknown, depth: number): void {
    if (!Array.isArray(steps)) this.fail("a body must be a list of steps");
    if (depth > MAX_DEPTH) this.fail(`steps nest more than ${MAX_DEPTH} deep`);
    for (const step of steps as Step[]) this.step(step, depth + 1);
  }

  fail(reason: string): never {
    throw new InputError(`In the workload's function ${JSON.stringify(this.owner)}: ${reason}.`);
  }

  private checkRoom(blocks: number): void {
    if (this.nodes.length + blocks > MAX_NODES) this.fail(`it has more than ${MAX_NODES} blocks`);
  }

  private count(value: number, least: number): number {
    if (!Number.isSafeInteger(value) || value < least)
      this.fail(`${value} is not a whole number from ${least} up`);
    return value;
  }

  private step(step: Step, depth: number): void {
    if (typeof step === "number") {
      let left = this.pending + this.count(step, 0);
      this.checkRoom(Math.floor(left / MAX_BLOCK));
      for (; left >= MAX_BLOCK; left -= MAX_BLOCK) {
        this.pending = MAX_BLOCK;
        this.emit("none");
      }
      this.pending = left;
    } else if (typeof step !== "object" || step === null) this.fail(`${JSON.stringify(step)} is not a step`);
    else if ("loop" in step) {
      const [cycle, head] = [this.count(step.loop, 1), this.label()];
      const outer = this.turns;
      this.turns *= cycle;
      this.steps(step.body, depth);
      Object.assign(this.emit("conditional"), {
        cycle,
        targets: [head],
        isTaken: (n: number) => n < cycle - 1,
      });
      this.turns = outer;
    } else if ("if" in step) {
      const pattern = step.if;
      if (typeof pattern !== "string" || !/^[01]+$/.test(pattern))
        this.fail('a pattern is text such as "110"');
      const node = this.emit("conditional");
      this.steps(step.body, depth);
      const isTaken = (n: number): boolean => pattern[n] === "0";
      Object.assign(node, { cycle: pattern.length, targets: [this.label()], isTaken });
    } else if ("call" in step) {
      const names = [step.call].flat();
      if (names.length === 0 || this.address < 0)
        this.fail("a call needs a function, and must be in user code");
      const node = this.emit(typeof step.call === "string" ? "call" : "indirect-call");
      node.cycle = names.length;
      this.calls.push({ node, names });
    } else if ("jump" in step) this.emit(step.jump === "indirect" ? "indirect-jump" : "jump", GAP);
    else if ("strayReturns" in step)
      for (let n = this.count(step.strayReturns, 0); n > 0; n--)
        this.emit("return", GAP).targets = [this.nodes.length];
    else if ("syscall" in step) this.syscall(step.syscall, depth);
    else this.fail("a step is a number, or has loop, if, call, jump, syscall or strayReturns");
  }

  private syscall(body: readonly Step[], depth: number): void {
    if (this.address < 0) this.fail("a system call cannot make another");
    this.emit("syscall");
    const { address, owner } = this;
    [this.address, this.owner] = [this.kernel, "kernel"];
    this.steps(body, depth);
    this.emit("sysret", GAP);
    [this.kernel, this.address, this.owner] = [this.address, address, owner];
  }
}

interface LaidFunction {
  readonly entry: number;
  readonly calls: Layout["calls"];
  blocks: number;
  state: "new" | "open" | "done";
}

/** Turns functions into blocks, of which block 0 is the start of `main`, and says how many at most are executed. */
export function layOut(functions: Functions, address: number): { nodes: Node[]; mostBlocks: number } {
  if (!functions?.main) throw new InputError('A workload needs a function named "main".');
  const layout = new Layout(address);
  const laid = new Map<string, LaidFunction>();
  for (const name of new Set(["main", ...Object.keys(functions)])) {
    layout.owner = name;
    const entry = layout.label();
    layout.steps(functions[name], 0);
    if (name !== "main") layout.emit("return", GAP);
    else {
      layout.label();
      // An empty block at the end gives the last real one somewhere to go.
      layout.emit("none", GAP).next = -1;
    }
    const blocks = layout.nodes.slice(entry).reduce((sum, { turns }) => sum + turns, 0);
    laid.set(name, { entry, blocks, calls: layout.calls.splice(0), state: "new" });
  }

  /** Links a function's calls, and adds what its callees execute to its own blocks. */
  const link = (name: string, depth: number): LaidFunction => {
    const own = laid.get(name) ?? layout.fail(`there is no function ${JSON.stringify(name)}`);
    if (own.state === "done") return own;
    layout.owner = name;
    if (own.state === "open") layout.fail("it calls itself, so it would never end");
    if (depth > 10 * MAX_DEPTH) layout.fail(`calls nest more than ${10 * MAX_DEPTH} deep`);
    own.state = "open";
    for (const { node, names } of own.calls) {
      let longest = 0;
      for (const callee of names) {
        layout.owner = name;
        const { entry, blocks } = link(callee, depth + 1);
        node.targets.push(entry);
        longest = Math.max(longest, blocks);
      }
      own.blocks += node.turns * longest;
    }
    own.state = "done";
    return own;
  };
  return { nodes: layout.nodes, mostBlocks: link("main", 0).blocks };
}
