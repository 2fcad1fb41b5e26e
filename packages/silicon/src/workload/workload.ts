import { InputError } from "@pmukit/perf-core";
import { BlockTable, fromRegister, toRegister } from "../stream/blocks.ts";
import type { BranchKind } from "../stream/outcome.ts";
import { Thread, type ThreadOptions } from "../stream/thread.ts";
import { type Functions, layOut, type Node } from "./layout.ts";

/** One executed block of a workload. */
export interface Executed {
  readonly instructions: number;
  readonly kind: BranchKind;
  readonly taken: boolean;
  readonly kernel: boolean;
  /** The address of its last instruction, and of the one executed next. */
  readonly from: bigint;
  readonly to: bigint;
}

const BATCH = 32_768;

/** A program written by hand, as functions made of steps. It starts at `main`. */
export class Workload {
  /** Its code. */
  readonly table = new BlockTable();
  /** How many blocks it executes if every `if` runs its body and every indirect call goes to its longest callee. */
  readonly mostBlocks: number;
  private readonly nodes: readonly Node[];

  /** Lays the code out from `address`, four bytes to an instruction. Throws an `InputError` for a bad step. */
  constructor(functions: Functions, address = 0x40_0000) {
    if (!Number.isSafeInteger(address) || address <= 0 || address >= 2 ** 46)
      throw new InputError("A workload's address must be a user address above 0.");
    ({ nodes: this.nodes, mostBlocks: this.mostBlocks } = layOut(functions, address));
    for (const [id, node] of this.nodes.entries()) this.table.define(id, node);
  }

  /** A fresh thread that executes it once. Threads of one workload share their code. */
  thread(options: Omit<ThreadOptions, "source"> = {}): Thread {
    const batches = this.batches();
    return new Thread(this.table, { ...options, source: () => batches.next().value });
  }

  /** What a thread of it executes, block by block: the truth to hold counts and samples to. */
  *trace(): Generator<Executed> {
    let previous = -1;
    const executed = (word: number, to: number): Executed => {
      const { kind, lengths, address } = this.nodes[word >> 1] as Node;
      return {
        instructions: lengths.length,
        kind,
        taken: kind === "conditional" ? (word & 1) === 1 : kind !== "none",
        kernel: address < 0,
        from: toRegister(this.table.branch(word >> 1)),
        to: toRegister(this.table.start(to >> 1)),
      };
    };
    for (const words of this.batches())
      for (const word of words) {
        if (previous >= 0) yield executed(previous, word);
        previous = word;
      }
  }

  /** The name of the function that an address is in; `kernel` for the body of a system call. */
  functionAt(address: bigint): string | undefined {
    const wanted = fromRegister(address);
    return this.nodes.find((node, id) => node.address <= wanted && wanted <= this.table.branch(id))?.owner;
  }

  /** Its stream of words. Each batch overwrites the one before. */
  *batches(): Generator<Int32Array, undefined> {
    const { nodes } = this;
    const visits = new Float64Array(nodes.length);
    const stack: number[] = [];
    const words = new Int32Array(Math.min(BATCH, this.mostBlocks));
    let id = 0;
    const fill = (): number => {
      let count = 0;
      while (id >= 0 && count < words.length) {
        const node = nodes[id] as Node;
        const visit = visits[id] as number;
        visits[id] = visit + 1 === node.cycle ? 0 : visit + 1;
        const taken = node.kind === "conditional" && node.isTaken(visit);
        words[count++] = 2 * id + Number(taken);
        if (node.kind === "call" || node.kind === "indirect-call") stack.push(node.next);
        if (node.targets.length > 0 && (taken || node.kind !== "conditional"))
          id = node.targets[node.kind === "indirect-call" ? visit : 0] as number;
        else id = node.kind === "return" ? (stack.pop() as number) : node.next;
      }
      return count;
    };
    while (id >= 0) yield words.subarray(0, fill());
  }
}
