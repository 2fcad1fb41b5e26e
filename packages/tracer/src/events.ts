import type { BlockTable } from "@pmukit/silicon";

/** One thread of a traced program. The threads of a process share a table until it calls exec. */
export interface TracedThread {
  readonly pid: number;
  readonly tid: number;
  readonly table: BlockTable;
}

/** Executable memory, as the program asked for it. */
export interface Mapping {
  readonly start: bigint;
  readonly length: bigint;
  /** Where in the file it starts. */
  readonly offset: bigint;
  readonly device: bigint;
  readonly inode: bigint;
  /** The `PROT_*` bits. */
  readonly protection: number;
  /** Nothing for anonymous memory, such as a JIT compiler's. */
  readonly path: string | undefined;
}

/** What happens in a traced program. Each thread's events come in the order in which they happened. */
export type TraceEvent = { readonly thread: TracedThread } & (
  | {
      /** The thread executed these blocks. The array is reused once the listener returns. */
      readonly type: "blocks";
      readonly words: Int32Array;
    }
  /** A process starts a program. `thread` takes over from `previous`, which the first program lacks. */
  | { readonly type: "exec"; readonly name: string; readonly previous: TracedThread | undefined }
  /** A new thread, or the first thread of a new process. */
  | { readonly type: "fork"; readonly parent: TracedThread }
  | { readonly type: "rename"; readonly name: string }
  | { readonly type: "map"; readonly mapping: Mapping }
  /** The thread reached an instruction that Valgrind cannot execute, and was sent SIGILL. */
  | { readonly type: "unsupported"; readonly address: number; readonly instruction: UnsupportedInstruction }
  /** Every thread ends with this, unless an exec replaces it. */
  | { readonly type: "exit" }
);

export interface UnsupportedInstruction {
  /** In assembly language. */
  readonly text: string;
  /** The CPU features that it needs, such as `AVX512F`. */
  readonly features: readonly string[];
}
