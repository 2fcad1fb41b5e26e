import type { BranchKind } from "@pmukit/silicon";
import type * as Iced from "iced-x86";
import type { UnsupportedInstruction } from "./events.ts";

/** Reads x86-64 instructions out of one stretch of bytes at a time. */
export class Decoder {
  private readonly instruction: Iced.Instruction;
  /** By iced's `Code`, which settles the kind. Each question to WebAssembly costs more than a look-up. */
  private readonly kinds: BranchKind[];
  private bytes: Uint8Array = new Uint8Array(0);
  private decoder: Iced.Decoder | undefined;

  private constructor(private readonly iced: typeof Iced) {
    this.instruction = new iced.Instruction();
    this.kinds = new Array(8192);
  }

  /** Loading takes tens of milliseconds, which Valgrind's own start can overlap. */
  static async load(): Promise<Decoder> {
    // It is CommonJS, so the whole of it is the default export.
    const loaded: { default: unknown } = await import("iced-x86");
    return new Decoder(loaded.default as typeof Iced);
  }

  /** Turns to other bytes. They are copied only if something is decoded. */
  use(bytes: Uint8Array): void {
    this.decoder?.free();
    this.decoder = undefined;
    this.bytes = bytes;
  }

  /** The kind of branch that the instruction from `start` to `end` is. */
  kind(start: number, end: number): BranchKind {
    const { code } = this.decode(start);
    const kind = this.kinds[code] ?? this.classify();
    this.kinds[code] = kind;
    return kind === "call" && this.bytes.subarray(end - 4, end).every((byte) => byte === 0)
      ? "zero-length-call"
      : kind;
  }

  /** Describes an instruction that Valgrind refused, unless any CPU would refuse it too. */
  describe(start: number): UnsupportedInstruction | undefined {
    const { CpuidFeature, FlowControl } = this.iced;
    const instruction = this.decode(start);
    if (instruction.flowControl === FlowControl.Exception) return undefined;
    const features = Array.from(instruction.cpuidFeatures(), (feature) => CpuidFeature[feature] ?? "");
    return { text: instruction.toString(), features };
  }

  private decode(start: number): Iced.Instruction {
    this.decoder ??= new this.iced.Decoder(64, this.bytes, this.iced.DecoderOptions.None);
    this.decoder.position = start;
    this.decoder.decodeOut(this.instruction);
    return this.instruction;
  }

  private classify(): BranchKind {
    const { FlowControl, Mnemonic } = this.iced;
    const { instruction } = this;
    switch (instruction.flowControl) {
      case FlowControl.ConditionalBranch:
        return "conditional";
      case FlowControl.UnconditionalBranch:
        return "jump";
      case FlowControl.IndirectBranch:
        return instruction.isJmpNearIndirect ? "indirect-jump" : "far";
      case FlowControl.Call:
        return instruction.isCallNear ? "call" : "syscall";
      case FlowControl.IndirectCall:
        return instruction.isCallNearIndirect ? "indirect-call" : "far";
      case FlowControl.Return:
        return instruction.mnemonic === Mnemonic.Ret ? "return" : "far";
      case FlowControl.Interrupt:
        return "interrupt";
      default:
        return "none";
    }
  }
}
