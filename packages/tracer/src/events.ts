import type { Accesses, BlockTable } from "@pmukit/silicon";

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
  readonly shared: boolean;
  /** Nothing for anonymous memory, such as a JIT compiler's. */
  readonly path: string | undefined;
}

/** The stack pointer after some words of a batch, for silicon's `CallStack` to follow. */
export interface StackMarks {
  /** Ascending indexes into the batch. */
  readonly positions: Int32Array;
  readonly pointers: Float64Array;
}

/** What happens in a traced program. Each thread's events come in the order in which they happened. */
export type TraceEvent = { readonly thread: TracedThread } & (
  | {
      /** The thread executed these blocks. The array is reused once the listener returns. */
      readonly type: "blocks";
      readonly words: Int32Array;
      /** With the detail `calls`: what a `CallStack` needs. It is reused in the same way. */
      readonly marks: StackMarks | undefined;
      /** With `addresses`: the blocks' loads and stores, for `Thread.feed`. They are reused in the same way. */
      readonly accesses: Accesses | undefined;
    }
  | {
      /**
       * With the detail `tally`, in place of `blocks`: the threads of this thread's process executed each word so many
       * times, since the last tally. One comes before every fork, exec, exit and client request.
       */
      readonly type: "tally";
      readonly words: Int32Array;
      readonly counts: Int32Array;
    }
  /** With `clientRequests`: the program made a request of callgrind's or cachegrind's, which has this code. */
  | { readonly type: "client-request"; readonly code: number }
  /** With `control`: the thread wrote this to that pipe, which it does not reach. */
  | { readonly type: "control"; readonly text: string }
  /** The thread waits for an answer to this. The bytes are reused once the listener returns. */
  | { readonly type: "request"; readonly bytes: Uint8Array }
  /** The thread is about to make one of the `watchedSyscalls`. `path` is the start of what it opens, if anything. */
  | {
      readonly type: "syscall";
      readonly number: number;
      readonly args: readonly bigint[];
      readonly path: string;
    }
  /** A process starts a program. `thread` takes over from `previous`, which the first program lacks. */
  | { readonly type: "exec"; readonly name: string; readonly previous: TracedThread | undefined }
  /** A new thread, or the first thread of a new process. */
  | { readonly type: "fork"; readonly parent: TracedThread }
  | { readonly type: "rename"; readonly name: string }
  /** Blocks from `firstBlock` on may lie in it. Earlier ones at those addresses lay in what it replaces. */
  | { readonly type: "map"; readonly mapping: Mapping; readonly firstBlock: number }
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
