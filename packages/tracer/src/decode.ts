import type { MessagePort } from "node:worker_threads";
import type { BranchKind } from "@pmukit/silicon";
import type * as Iced from "iced-x86";
import type { UnsupportedInstruction } from "./events.ts";

/** Where instructions start in some bytes, and what is wanted of each. */
export interface Question {
  readonly want: "kind" | "description";
  readonly bytes: Uint8Array;
  readonly starts: readonly number[];
}

export type Answer = Error | (BranchKind | UnsupportedInstruction | undefined)[];

/**
 * Answers each {@link Question} on the port, and then raises the flag. Its text is what the decoder's thread runs,
 * so it may use nothing but its arguments.
 */
export function serve(iced: typeof Iced, port: MessagePort, flag: Int32Array): void {
  const { CpuidFeature, FlowControl, Mnemonic } = iced;
  port.on("message", ({ want, bytes, starts }: Question) => {
    try {
      const decoder = new iced.Decoder(64, bytes, iced.DecoderOptions.None);
      const instruction = new iced.Instruction();
      const answer: Answer = starts.map((start) => {
        decoder.position = start;
        decoder.decodeOut(instruction);
        if (want === "description") {
          if (instruction.flowControl === FlowControl.Exception) return undefined;
          const features = Array.from(instruction.cpuidFeatures(), (feature) => CpuidFeature[feature] ?? "");
          return { text: instruction.toString(), features };
        }
        switch (instruction.flowControl) {
          case FlowControl.ConditionalBranch:
            return "conditional";
          case FlowControl.UnconditionalBranch:
            return "jump";
          case FlowControl.IndirectBranch:
            return instruction.isJmpNearIndirect ? "indirect-jump" : "far";
          case FlowControl.Call:
            if (!instruction.isCallNear) return "syscall";
            return instruction.nearBranchTarget === instruction.nextIP ? "zero-length-call" : "call";
          case FlowControl.IndirectCall:
            return instruction.isCallNearIndirect ? "indirect-call" : "far";
          case FlowControl.Return:
            return instruction.mnemonic === Mnemonic.Ret ? "return" : "far";
          case FlowControl.Interrupt:
            return "interrupt";
          default:
            return "none";
        }
      });
      instruction.free();
      decoder.free();
      port.postMessage(answer);
    } catch (error) {
      port.postMessage(error);
    }
    Atomics.store(flag, 0, 1);
    Atomics.notify(flag, 0);
  });
}
