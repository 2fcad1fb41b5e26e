import type { BranchKind, Instruction } from "@pmukit/silicon";
import { branchKind } from "./decode.ts";
import type { UnsupportedInstruction } from "./events.ts";
import { type Iced, icedAt } from "./iced.ts";
import { InstructionReader } from "./instructions.ts";

interface Library {
  readonly iced: Iced;
  /** The one that was decoded last. */
  readonly instruction: InstanceType<Iced["Instruction"]>;
}

/** Classifies x86-64 instructions with iced-x86. */
export class Decoder {
  private library: Library | undefined;
  private reader: InstructionReader | undefined;

  /** `path` is the library's, for a bundle that has moved it. */
  constructor(private readonly path = "iced-x86") {}

  /** Loads the library now, and not at its first use. That takes a while, so do it while the program starts. */
  load(): void {
    this.loaded();
  }

  /** The kind of branch that starts at each position. */
  kinds(bytes: Uint8Array, starts: readonly number[]): BranchKind[] {
    const { iced, instruction } = this.loaded();
    return this.each(bytes, starts, () => branchKind(iced, instruction));
  }

  /** What the instructions do that follow each other at an address. */
  instructions(code: Uint8Array, lengths: Uint8Array, address: number): Instruction[] {
    const { iced, instruction } = this.loaded();
    this.reader ??= new InstructionReader(iced);
    const { reader } = this;
    let next = 0;
    const starts = Array.from(lengths, (length) => {
      next += length;
      return next - length;
    });
    return this.each(code, starts, (start) => reader.read(instruction, address + start));
  }

  /** Describes an instruction that Valgrind refused, unless any CPU would refuse it too. */
  describe(bytes: Uint8Array): UnsupportedInstruction | undefined {
    const { iced, instruction } = this.loaded();
    return this.each(bytes, [0], () => {
      if (instruction.flowControl === iced.FlowControl.Exception) return undefined;
      const features = Array.from(instruction.cpuidFeatures(), (feature) => iced.CpuidFeature[feature] ?? "");
      return { text: instruction.toString(), features };
    })[0];
  }

  private loaded(): Library {
    if (!this.library) {
      const iced = icedAt(this.path);
      this.library = { iced, instruction: new iced.Instruction() };
    }
    return this.library;
  }

  private each<T>(bytes: Uint8Array, starts: readonly number[], read: (start: number) => T): T[] {
    const { iced, instruction } = this.loaded();
    const decoder = new iced.Decoder(64, bytes, iced.DecoderOptions.None);
    try {
      return starts.map((start) => {
        decoder.position = start;
        decoder.decodeOut(instruction);
        return read(start);
      });
    } finally {
      decoder.free();
    }
  }
}
