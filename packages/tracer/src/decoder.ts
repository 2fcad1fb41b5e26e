import { createRequire } from "node:module";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { BranchKind } from "@pmukit/silicon";
import { type Answer, type Question, serve } from "./decode.ts";
import type { UnsupportedInstruction } from "./events.ts";

const PATIENCE_MS = 60_000;

/**
 * Classifies x86-64 instructions with iced-x86, on a thread of its own. Once WebAssembly has grown its memory, V8
 * adds a check to every use of every typed array on that thread, which would slow the model's loop by a fifth.
 */
export class Decoder {
  private readonly worker: Worker;
  private readonly port: MessagePort;
  private readonly flag = new Int32Array(new SharedArrayBuffer(4));

  /** `iced` is the library's path, for a bundle that has moved it. */
  constructor(iced = "iced-x86") {
    const path = createRequire(import.meta.url).resolve(iced);
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.worker = new Worker(
      `const { path, port, flag } = require("node:worker_threads").workerData; (${serve})(require(path), port, flag);`,
      {
        eval: true,
        execArgv: [],
        env: {},
        workerData: { path, port: port2, flag: this.flag },
        transferList: [port2],
      },
    );
    this.worker.unref();
  }

  /** The kind of branch that starts at each position. */
  kinds(bytes: Uint8Array, starts: readonly number[]): BranchKind[] {
    return this.ask({ want: "kind", bytes, starts }) as BranchKind[];
  }

  /** Describes an instruction that Valgrind refused, unless any CPU would refuse it too. */
  describe(bytes: Uint8Array): UnsupportedInstruction | undefined {
    return this.ask({ want: "description", bytes, starts: [0] })[0] as UnsupportedInstruction | undefined;
  }

  close(): void {
    this.port.close();
    void this.worker.terminate();
  }

  private ask(question: Question): Exclude<Answer, Error> {
    Atomics.store(this.flag, 0, 0);
    // A view would bring the whole of its buffer along.
    this.port.postMessage({ ...question, bytes: new Uint8Array(question.bytes) });
    // A wake-up can be the late one for the question before.
    while (Atomics.wait(this.flag, 0, 0, PATIENCE_MS) === "ok");
    const answer: Answer =
      receiveMessageOnPort(this.port)?.message ?? new Error("The decoder does not answer.");
    if (!Array.isArray(answer)) throw answer;
    return answer;
  }
}
