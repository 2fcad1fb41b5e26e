import type { BranchKind, Instruction } from "@pmukit/silicon";
import { branchKind } from "./decode.ts";
import type { UnsupportedInstruction } from "./events.ts";
import { type Iced, icedAt } from "./iced.ts";
import { InstructionReader } from "./instructions.ts";

/** Classifies x86-64 instructions with iced-x86. That takes a while to load, so make one while the program starts. */
export class Decoder {
  private readonly iced: Iced;
  private readonly instruction: InstanceType<Iced["Instruction"]>;
  private reader: InstructionReader | undefined;

  /** `path` is the library's, for a bundle that has moved it. */
  constructor(path = "iced-x86") {
    this.iced = icedAt(path);
    this.instruction = new this.iced.Instruction();
  }

  /** The kind of branch that starts at each position. */
  kinds(bytes: Uint8Array, starts: readonly number[]): BranchKind[] {
    return this.each(bytes, starts, () => branchKind(this.iced, this.instruction));
  }

  /** What the instructions do that follow each other at an address. */
  instructions(code: Uint8Array, lengths: Uint8Array, address: number): Instruction[] {
    this.reader ??= new InstructionReader(this.iced);
    const { reader } = this;
    let next = 0;
    const starts = Array.from(lengths, (length) => {
      next += length;
      return next - length;
    });
    return this.each(code, starts, (start) => reader.read(this.instruction, address + start));
  }

  /** Describes an instruction that Valgrind refused, unless any CPU would refuse it too. */
  describe(bytes: Uint8Array): UnsupportedInstruction | undefined {
    const { iced, instruction } = this;
    return this.each(bytes, [0], () => {
      if (instruction.flowControl === iced.FlowControl.Exception) return undefined;
      const features = Array.from(instruction.cpuidFeatures(), (feature) => iced.CpuidFeature[feature] ?? "");
      return { text: instruction.toString(), features };
    })[0];
  }

  private each<T>(bytes: Uint8Array, starts: readonly number[], read: (start: number) => T): T[] {
    const decoder = new this.iced.Decoder(64, bytes, this.iced.DecoderOptions.None);
    try {
      return starts.map((start) => {
        decoder.position = start;
        decoder.decodeOut(this.instruction);
        return read(start);
      });
    } finally {
      decoder.free();
    }
  }
}
