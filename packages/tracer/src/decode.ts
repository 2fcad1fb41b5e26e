import type { BranchKind } from "@pmukit/silicon";
import type * as IcedX86 from "iced-x86";
import type { Iced } from "./iced.ts";

export function branchKind({ FlowControl, Mnemonic }: Iced, instruction: IcedX86.Instruction): BranchKind {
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
}
