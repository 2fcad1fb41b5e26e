import { InputError } from "@pmukit/perf-core";
import { type Instruction, instruction } from "./instruction.ts";
import { Bin, type BranchKind, MAX_BLOCK, OUTCOMES } from "./outcome.ts";
import { Pages } from "./pages.ts";
import type { Rate, Work } from "./quantity.ts";

/** Instructions that run one after another. Only the last may be a branch, and only a far one may enter or leave the kernel. */
export interface Block {
  /** Canonical and signed, so that a number holds it exactly. Kernel addresses are the negative ones. */
  readonly address: number;
  /** Each instruction's length in bytes; at most 255 of them. An empty block only marks where a branch went. */
  readonly lengths: ArrayLike<number>;
  readonly kind: BranchKind;
  /** Says what its instructions do, if a count ever depends on that. Without it, they do nothing in particular. */
  readonly describe?: (() => readonly Instruction[]) | undefined;
}

/** An address as a register holds it. */
export const toRegister = (address: number): bigint => BigInt.asUintN(64, BigInt(address));

/** The inverse of {@link toRegister}, for a register that holds the address in its low `bits`. */
export const fromRegister = (value: bigint, bits = 64): number => Number(BigInt.asIntN(bits, value));

/**
 * An edge is all that the hot loops need of a word: from bit 0 a hash of the branch's address, then a flag for a
 * conditional branch, the outcome, and the number of instructions.
 */
export enum Edge {
  HASH_MASK = 0xffff,
  CONDITIONAL = 1 << 16,
  OUTCOME_SHIFT = 17,
  OUTCOME_MASK = 15,
  INSTRUCTIONS_SHIFT = 24,
}

export const outcomeOf = (edge: number): number => (edge >> Edge.OUTCOME_SHIFT) & Edge.OUTCOME_MASK;

/**
 * A weight is a word's part of a tally, as one number that can be added to others: from bit 0 a field for each of the
 * eight near outcomes after the first, then the instructions. A far branch's is negative.
 */
export enum Weight {
  BITS = 5,
  /** So many can be added before a field overflows. */
  MOST = (1 << BITS) - 1,
  INSTRUCTIONS_SHIFT = 8 * BITS,
}

const weightOf = (outcome: number, instructions: number): number =>
  outcome >= Bin.FIRST_FAR
    ? -1
    : instructions * 2 ** Weight.INSTRUCTIONS_SHIFT + Math.floor(2 ** (Weight.BITS * (outcome - 1)));

/** The 64 bytes in which caches hold memory. */
export enum Line {
  SHIFT = 6,
  LAST_BYTE = 63,
  /** From a line to its page. */
  PAGE_SHIFT = 12 - SHIFT,
}

/** What `places` holds for each block. */
enum Place {
  START,
  BRANCH,
  END,
  LENGTHS,
  FIELDS,
}

const PLAIN = /* @__PURE__ */ instruction();

export function grown<T extends Int32Array | Float32Array | Float64Array | Uint8Array>(old: T, fresh: T): T {
  fresh.set(old);
  return fresh;
}

const LONGEST_INSTRUCTION = 15;

/**
 * The code of one address space, as numbered blocks. A stream names each executed block by one word:
 * `id << 1`, plus 1 if it ended in a conditional branch that was taken.
 */
export class BlockTable {
  /** @internal By word. */
  edges = new Int32Array(128);
  /** @internal By word. */
  weights = new Float64Array(128);
  /** @internal By word: an even one has the low 32 bits of the block's start, an odd one those of its end. */
  bounds = new Int32Array(128);
  /** @internal By block: the low 32 bits of its first line's address, plus the number of its further lines. */
  lines = new Int32Array(64);
  /** Which pages of the address space have been touched. */
  pages = new Pages();
  private descriptions: (Block["describe"] | readonly Instruction[])[] = [];
  private works = new WeakMap<Work, Int32Array>();
  private places = new Float64Array(64 * Place.FIELDS);
  private lengths = new Uint8Array(256);
  private lengthsUsed = 0;
  // Few runs ever look up an address, so the indexes are brought up to date only then.
  private unindexed: number[] = [];
  private byBranch = new Map<number, number>();
  private byStart = new Map<number, number>();

  /** Defines a block, or redefines one that no unexecuted word names. Keep the ids dense. */
  define(id: number, { address, lengths, kind, describe }: Block): void {
    const count = lengths.length;
    if (count > MAX_BLOCK)
      throw new InputError(`A block holds at most ${MAX_BLOCK} instructions, not ${count}.`);
    if (2 * id >= this.edges.length) {
      this.edges = grown(this.edges, new Int32Array(4 * id));
      this.weights = grown(this.weights, new Float64Array(4 * id));
      this.bounds = grown(this.bounds, new Int32Array(4 * id));
      this.lines = grown(this.lines, new Int32Array(2 * id));
      this.places = grown(this.places, new Float64Array(2 * id * Place.FIELDS));
    }
    if (this.lengthsUsed + count > this.lengths.length)
      this.lengths = grown(this.lengths, new Uint8Array(2 * (this.lengthsUsed + count)));
    this.places[id * Place.FIELDS + Place.LENGTHS] = this.lengthsUsed;
    let branch = address;
    let end = address;
    for (let i = 0; i < count; i++) {
      branch = end;
      end += lengths[i] as number;
      this.lengths[this.lengthsUsed++] = lengths[i] as number;
    }
    this.places[id * Place.FIELDS + Place.START] = address;
    this.places[id * Place.FIELDS + Place.BRANCH] = branch;
    this.places[id * Place.FIELDS + Place.END] = end;
    this.bounds[2 * id] = address;
    this.bounds[2 * id + 1] = end;
    const further = ((address & Line.LAST_BYTE) + Math.max(0, end - address - 1)) >> Line.SHIFT;
    this.lines[id] = (address & ~Line.LAST_BYTE) | Math.min(further, Line.LAST_BYTE);

    const conditional = kind === "conditional";
    const edge =
      (Math.imul(branch, 0x9e3779b1) >>> 16) |
      (conditional ? Edge.CONDITIONAL : 0) |
      (count << Edge.INSTRUCTIONS_SHIFT);
    const outcome = OUTCOMES.lastIndexOf(kind);
    this.edges[2 * id] = edge | ((conditional ? Bin.NOT_TAKEN : outcome) << Edge.OUTCOME_SHIFT);
    this.edges[2 * id + 1] = edge | (outcome << Edge.OUTCOME_SHIFT);
    for (let word = 2 * id; word <= 2 * id + 1; word++)
      this.weights[word] = weightOf(outcomeOf(this.edges[word] as number), count);
    this.unindexed.push(id);
    if (Array.isArray(this.descriptions[id])) this.works = new WeakMap();
    this.descriptions[id] = describe;
  }

  /** A copy, for the child of a fork. The parent's pages become copy-on-write, unless it `sharesMemory`, as after vfork. */
  clone(sharesMemory = false): BlockTable {
    const copy = new BlockTable();
    copy.edges = this.edges.slice();
    copy.weights = this.weights.slice();
    copy.bounds = this.bounds.slice();
    copy.lines = this.lines.slice();
    copy.pages = sharesMemory ? this.pages : this.pages.fork();
    copy.descriptions = this.descriptions.slice();
    copy.places = this.places.slice();
    copy.lengths = this.lengths.slice();
    copy.lengthsUsed = this.lengthsUsed;
    copy.unindexed = this.unindexed.slice();
    copy.byBranch = new Map(this.byBranch);
    copy.byStart = new Map(this.byStart);
    return copy;
  }

  /** The address of the block's first instruction. */
  start(id: number): number {
    return this.places[id * Place.FIELDS + Place.START] as number;
  }

  /** The address of its last instruction. */
  branch(id: number): number {
    return this.places[id * Place.FIELDS + Place.BRANCH] as number;
  }

  /** The address just past its last instruction. */
  end(id: number): number {
    return this.places[id * Place.FIELDS + Place.END] as number;
  }

  /** The address of its nth instruction, counted from 0. */
  instruction(id: number, n: number): number {
    let address = this.start(id);
    for (let i = 0; i < n; i++) address += this.length(id, i);
    return address;
  }

  /** How many instructions a word's block has. */
  count(word: number): number {
    return (this.edges[word] as number) >>> Edge.INSTRUCTIONS_SHIFT;
  }

  /** How many bytes its nth instruction has. */
  length(id: number, n: number): number {
    return this.lengths[(this.places[id * Place.FIELDS + Place.LENGTHS] as number) + n] as number;
  }

  /** What each of its instructions does. */
  describe(id: number): readonly Instruction[] {
    const known = this.descriptions[id];
    if (typeof known === "object") return known;
    const described = known?.() ?? new Array<Instruction>(this.count(2 * id)).fill(PLAIN);
    this.descriptions[id] = described;
    return described;
  }

  /** How much of an exact quantity a word's nth instruction holds. */
  shareOf(rate: Rate, word: number, n: number): number {
    const { bins, rings, work } = rate;
    const kernel = this.start(word >> 1) < 0;
    if (work) return (kernel ? rings.kernel : rings.user) ? this.workIn(work, word >> 1, n) : 0;
    const level = kernel ? Bin.KERNEL_RATES : 0;
    const own = n === this.count(word) - 1 ? bins[level + outcomeOf(this.edges[word] as number)] : 0;
    return (bins[level + Bin.COUNT] as number) + (own as number);
  }

  /** @internal By block, 1 more than the work that its code alone says it does; 0 until {@link measure} is asked. */
  measured(work: Work): Int32Array {
    let known = this.works.get(work) ?? new Int32Array(0);
    if (2 * known.length < this.edges.length) {
      known = grown(known, new Int32Array(this.edges.length / 2));
      this.works.set(work, known);
    }
    return known;
  }

  /** @internal */
  measure(work: Work, id: number): number {
    let entry = 1;
    for (let n = 0; n < this.count(2 * id); n++) entry += this.workIn(work, id, n);
    this.measured(work)[id] = entry;
    return entry;
  }

  /** What a decoder would find at an address: the kind of branch there, or `none`. */
  kindAt(address: number): BranchKind {
    this.index();
    const id = this.byBranch.get(address);
    return id === undefined ? "none" : (OUTCOMES[outcomeOf(this.edges[2 * id] as number)] as BranchKind);
  }

  /** Whether a word is a jump that is taken, be it conditional or indirect. */
  isJump(word: number): boolean {
    const outcome = outcomeOf(this.edges[word] as number);
    return outcome === Bin.TAKEN || (OUTCOMES[outcome] as BranchKind).endsWith("jump");
  }

  /** Whether a call ends just before this address. */
  isReturnAddress(address: number): boolean {
    this.index();
    for (let length = 1; length <= LONGEST_INSTRUCTION; length++) {
      const id = this.byBranch.get(address - length);
      if (id !== undefined && this.end(id) === address && this.kindAt(address - length).endsWith("call"))
        return true;
    }
    return false;
  }

  /** Decodes forward from the start of a block, and gives the instruction that ends at `address`, if one does. */
  instructionBefore(from: number, address: number): number | undefined {
    this.index();
    let next = from;
    for (let id = this.byStart.get(next); id !== undefined && next < address; id = this.byStart.get(next)) {
      const end = this.places[id * Place.FIELDS + Place.END] as number;
      for (let i = this.places[id * Place.FIELDS + Place.LENGTHS] as number; next < end; i++) {
        const current = next;
        next += this.lengths[i] as number;
        if (next === address) return current;
      }
    }
    return undefined;
  }

  /** A block's windows are all its first instruction's. */
  private workIn({ each, window }: Work, id: number, n: number): number {
    const windows =
      window && n === 0 ? Math.ceil(this.end(id) / window) - Math.floor(this.start(id) / window) : 0;
    const described = this.describe(id)[n];
    return windows + (each && described ? each(described) : 0);
  }

  private index(): void {
    if (this.unindexed.length === 0) return;
    for (const id of this.unindexed) {
      if (this.places[id * Place.FIELDS + Place.END] === this.start(id)) continue;
      this.byStart.set(this.start(id), id);
      this.byBranch.set(this.branch(id), id);
    }
    this.unindexed = [];
  }
}
