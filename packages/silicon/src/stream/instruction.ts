/** What an instruction computes, in the classes whose cost differs. */
export enum Operation {
  /** Nothing but its loads and stores: a move, or a no-op. */
  MOVE,
  INTEGER,
  BRANCH,
  MULTIPLY,
  /** Bit scans, population counts and checksums. */
  BITS,
  DIVIDE_32,
  DIVIDE_64,
  VECTOR,
  VECTOR_MULTIPLY,
  /** Between formats, lanes or register files. */
  CONVERT,
  FLOAT_ADD,
  FLOAT_MULTIPLY,
  FLOAT_FUSED,
  DIVIDE_SINGLE,
  DIVIDE_DOUBLE,
  GATHER,
  /** The start of a repeated string instruction. Its length shows in the lines that it touches. */
  STRING,
  /** A locked instruction or a fence. */
  ATOMIC,
  /** A long sequence of microcode, such as a system call or a sine. */
  MICROCODE,
}

/** Floating-point arithmetic in SSE or AVX. */
export interface Arithmetic {
  readonly kind: "add" | "multiply" | "divide" | "square-root" | "fused" | "dot" | "extreme" | "reciprocal";
  /** The bits in each element. */
  readonly precision: 32 | 64;
  /** How many elements it works on: 1 if it is scalar. */
  readonly lanes: number;
}

/** What a decoder says of one instruction. */
export interface Instruction {
  readonly operation: Operation;
  /** Its reads and writes of memory, implicit ones too. A repeated string instruction has those of one turn. */
  readonly loads: number;
  readonly stores: number;
  readonly locked: boolean;
  readonly arithmetic: Arithmetic | undefined;
  /** It uses the vector or floating-point registers. */
  readonly vector: boolean;
  /** The registers that it waits for and that it writes, as one bit each, numbered as the decoder likes. */
  readonly reads: number;
  readonly writes: number;
  /** The registers of its memory operand's address, and what is added to them; nothing if it has no such operand. */
  readonly addressing: number;
  readonly displacement: number | undefined;
}

/** Fills in an {@link Instruction}: unless told otherwise, it is integer arithmetic that waits for nothing. */
export const instruction = ({
  operation = Operation.INTEGER,
  loads = 0,
  stores = 0,
  locked = false,
  arithmetic,
  vector = false,
  reads = 0,
  writes = 0,
  addressing = 0,
  displacement,
}: Partial<Instruction> = {}): Instruction => ({
  operation,
  loads,
  stores,
  locked,
  arithmetic,
  vector,
  reads,
  writes,
  addressing,
  displacement,
});
