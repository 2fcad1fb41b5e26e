import { type Arithmetic, type Instruction, instruction, Operation } from "@pmukit/silicon";
import type * as IcedX86 from "iced-x86";
import type { Iced } from "./iced.ts";

/** By mnemonic, without the V of its AVX form and the two letters of its type. */
const ARITHMETIC: readonly [RegExp, Arithmetic["kind"]][] = [
  [/^(h?add|h?sub|addsub)$/, "add"],
  [/^mul$/, "multiply"],
  [/^div$/, "divide"],
  [/^sqrt$/, "square-root"],
  [/^fn?m(add|sub){1,2}\d*$/, "fused"],
  [/^dp$/, "dot"],
  [/^(min|max)$/, "extreme"],
  [/^(rcp|rsqrt)$/, "reciprocal"],
];

const BY_KIND: Readonly<Partial<Record<Arithmetic["kind"], Operation>>> = {
  add: Operation.FLOAT_ADD,
  extreme: Operation.FLOAT_ADD,
  multiply: Operation.FLOAT_MULTIPLY,
  reciprocal: Operation.FLOAT_MULTIPLY,
  fused: Operation.FLOAT_FUSED,
};

/** The first that matches the mnemonic. */
const OPERATIONS: readonly [RegExp, Operation][] = [
  [/^(j|call|ret|loop)/, Operation.BRANCH],
  [
    /^v?(cvt|round|u?comis|pmovmskb|movmsk|pextr|ptest|perm|extract|pcmp.str|aes|sha\d|pclmul)/,
    Operation.CONVERT,
  ],
  [/^(v?mov|push$|pop$|nop|endbr|prefetch|leave|vzero|v?lddqu|fld|fstp?$|fxch)/, Operation.MOVE],
  [/^(i?mul|mulx)$/, Operation.MULTIPLY],
  [/^(popcnt|[lt]zcnt|bs[fr]|crc32|pdep|pext|sh[lr]d)$/, Operation.BITS],
  [/^v?(pmul|pmadd|psad)/, Operation.VECTOR_MULTIPLY],
  [/gather/, Operation.GATHER],
  [/^mfence/, Operation.ATOMIC],
  [
    /^(syscall|cpuid|rdtsc|rdrand|rdseed|rdpmc|pause|f?xsave|f?xrstor|f(sin|cos|p?a?tan|yl2x|2xm1|prem))/,
    Operation.MICROCODE,
  ],
  [/^fi?(div|sqrt)/, Operation.DIVIDE_DOUBLE],
  [/^fi?(add|sub|mul)/, Operation.FLOAT_FUSED],
];

/** Pushes and pops never wait for the stack pointer, so its bit is free for the flags. */
const FLAGS = 1 << 4;
/** The x87 and MMX registers are taken for one, the last of the vector registers. */
const X87 = 1 << 31;

/** Says what x86 instructions do. iced-x86 is slow to list what one uses, so those that differ only in numbers share an answer. */
export class InstructionReader {
  private readonly factory: IcedX86.InstructionInfoFactory;
  private readonly forms = new Map<number, Instruction>();

  constructor(private readonly iced: Iced) {
    this.factory = new iced.InstructionInfoFactory();
  }

  read(decoded: IcedX86.Instruction, address: number): Instruction {
    const base = decoded.memoryBase;
    const prefixes =
      Number(decoded.hasLockPrefix) + 2 * Number(decoded.hasRepPrefix || decoded.hasRepnePrefix);
    const operands = (decoded.op0Register << 16) | (decoded.op1Register << 8) | decoded.op2Register;
    const key =
      ((decoded.code * 4 + prefixes) * 2 ** 24 + operands) * 2 ** 14 +
      base * 128 +
      (decoded.memoryIndex & 127);
    const form = this.forms.get(key) ?? this.formOf(decoded);
    this.forms.set(key, form);
    if (form.displacement === undefined) return form;
    // The decoder does not know where the code is.
    const from = base === this.iced.Register.RIP ? address - Number(decoded.ip) : 0;
    return instruction({
      ...form,
      displacement: (Number(BigInt.asIntN(32, decoded.memoryDisplacement)) + from) | 0,
    });
  }

  private formOf(decoded: IcedX86.Instruction): Instruction {
    const { OpAccess, OpKind, Mnemonic } = this.iced;
    const reading = [OpAccess.Read, OpAccess.CondRead, OpAccess.ReadWrite, OpAccess.ReadCondWrite];
    const writing = [OpAccess.Write, OpAccess.CondWrite, OpAccess.ReadWrite, OpAccess.ReadCondWrite];
    let reads = decoded.rflagsRead & ~this.iced.RflagsBits.DF ? FLAGS : 0;
    let writes = decoded.rflagsModified ? FLAGS : 0;
    let [loads, stores, addressing] = [0, 0, 0];
    const info = this.factory.info(decoded);
    for (const used of info.usedRegisters() as IcedX86.UsedRegister[]) {
      const { access, register } = used;
      if (reading.includes(access) || access === OpAccess.CondWrite) reads |= this.bitOf(register);
      if (writing.includes(access)) writes |= this.bitOf(register);
      used.free();
    }
    for (const used of info.usedMemory() as IcedX86.UsedMemory[]) {
      loads += Number(reading.includes(used.access));
      stores += Number(writing.includes(used.access));
      addressing |= this.bitOf(used.base) | this.bitOf(used.index);
      used.free();
    }
    info.free();

    const name = (Mnemonic[decoded.mnemonic] ?? "").toLowerCase();
    const explicit = loads + stores > 0 && [0, 1, 2].some((n) => decoded.opKind(n) === OpKind.Memory);
    const locked = decoded.hasLockPrefix || (name === "xchg" && explicit);
    const arithmetic = this.arithmeticOf(name, decoded);
    const operation = locked ? Operation.ATOMIC : this.operationOf(name, decoded, arithmetic);
    const vector = (reads | writes) >>> 16 !== 0;
    const displacement = explicit ? 0 : undefined;
    return instruction({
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
  }

  private arithmeticOf(name: string, decoded: IcedX86.Instruction): Arithmetic | undefined {
    const [, stem = "", packing, type] = /^v?(.+)([sp])([sd])$/.exec(name) ?? [];
    const kind = ARITHMETIC.find(([pattern]) => pattern.test(stem))?.[1];
    if (!kind) return undefined;
    const precision = type === "s" ? 32 : 64;
    const lanes = packing === "s" ? 1 : (8 * this.iced.RegisterExt.size(decoded.op0Register)) / precision;
    return { kind, precision, lanes };
  }

  private operationOf(
    name: string,
    decoded: IcedX86.Instruction,
    arithmetic: Arithmetic | undefined,
  ): Operation {
    const { RegisterExt, MemorySizeExt } = this.iced;
    if (arithmetic)
      return (
        BY_KIND[arithmetic.kind] ??
        (arithmetic.precision === 32 ? Operation.DIVIDE_SINGLE : Operation.DIVIDE_DOUBLE)
      );
    if (decoded.isStringInstruction && (decoded.hasRepPrefix || decoded.hasRepnePrefix))
      return Operation.STRING;
    const [first, second] = [decoded.op0Register, decoded.op1Register];
    if (/^i?div$/.test(name))
      return (RegisterExt.size(first) || MemorySizeExt.size(decoded.memorySize)) === 8
        ? Operation.DIVIDE_64
        : Operation.DIVIDE_32;
    const isVector = RegisterExt.isVectorRegister(first);
    if (first && second && isVector !== RegisterExt.isVectorRegister(second)) return Operation.CONVERT;
    if (second && /^mov[sz]x/.test(name)) return Operation.INTEGER;
    return (
      OPERATIONS.find(([pattern]) => pattern.test(name))?.[1] ??
      (isVector ? Operation.VECTOR : Operation.INTEGER)
    );
  }

  private bitOf(register: IcedX86.Register): number {
    const { RegisterExt } = this.iced;
    if (RegisterExt.isGPR(register))
      return (1 << RegisterExt.number(RegisterExt.fullRegister(register))) & ~FLAGS;
    if (RegisterExt.isVectorRegister(register)) return 1 << (16 + (RegisterExt.number(register) & 15));
    return RegisterExt.isST(register) || RegisterExt.isMM(register) ? X87 : 0;
  }
}
