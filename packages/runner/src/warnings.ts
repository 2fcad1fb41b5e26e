import { CLONE, type Ending, type UnsupportedInstruction } from "@pmukit/tracer";

/** The features that compilers use by themselves under `-march=native`, and that Valgrind lacks. */
const COMPILER_FEATURES =
  /^(AVX512|AVX10|AVX_|AMX|APX|GFNI|VAES|VPCLMULQDQ|FMA4|XOP|TBM|SSE4A|MOVDIR|CMPCCXADD)/;

/** The decoder's names for what has no CPUID bit, or is in every x86-64 CPU. No program has to ask for these. */
const BASELINE_FEATURES =
  /^(INTEL\d+|X64|FPU\d*|CPUID|CMOV|CX8|MMX|SSE2?|FXSR|SYSCALL|TSC|MSR|RDPMC|CLFSH|PAUSE|MULTIBYTENOP)$/;

/** Those that Valgrind's CPUID can offer, so that a program may well have asked. */
const OFFERED_FEATURES =
  /^(SSE3|SSSE3|SSE4_[12]|POPCNT|CMPXCHG16B|AVX2?|BMI[12]|F16C|FMA|LZCNT|MOVBE|XSAVE|AES|PCLMULQDQ|RDRAND|RDSEED|RDTSCP|MONITOR)$/;

/** The signals of an instruction that fails, which leave no trace of how far its block had got. */
const FAULTS = ["SIGSEGV", "SIGBUS", "SIGFPE"];
const LAST_BLOCK = " If it crashed, the few instructions since its last branch are not counted.";

const processes = (pids: readonly number[]): string =>
  pids.length === 1 ? `process ${pids[0]}` : `${pids.length} processes`;

/** Whose fault it is that a program reached an instruction with these features. */
function causeOf(features: readonly string[]): string {
  const optional = features.filter((feature) => !BASELINE_FEATURES.test(feature));
  if (optional.length === 0)
    return "Every x86-64 CPU has that instruction, so the gap is Valgrind's, and only code without it can be traced.";
  if (optional.every((feature) => OFFERED_FEATURES.test(feature)))
    return `It needs ${optional.join(" and ")}, and either this CPU lacks that or Valgrind lacks this form of it.`;
  return "The program uses it without asking CPUID whether it may.";
}

/** Why the program got SIGILL, with what would help. */
export function explainUnsupported({ text, features }: UnsupportedInstruction, address: number): string {
  const where = `so the program got SIGILL at 0x${address.toString(16)}`;
  if (!features.some((feature) => COMPILER_FEATURES.test(feature)))
    return `Valgrind cannot execute ${text}, ${where}. ${causeOf(features)}`;
  const needs = features.some((feature) => feature.startsWith("AVX512")) ? "AVX-512" : features.join(" and ");
  return (
    `Valgrind cannot execute ${needs} instructions, ${where} (${text}). ` +
    "Build it with -march=x86-64-v3 or lower, in place of -march=native."
  );
}

/** A sentence for each thing about the end of a run that the user might not expect. */
export function explainEnding(name: string, ending: Ending, wasStopped: boolean): string[] {
  const { status, survivors, untraced, truncated, missingSyscalls } = ending;
  const sentences = untraced.map(({ path, reason }) => `Some of what ${path} did is not counted: ${reason}.`);
  const lacking = missingSyscalls.filter((number) => number !== CLONE);
  if (lacking.length > 0)
    sentences.push(`Valgrind lacks system call ${lacking.join(", ")}, so the program was given ENOSYS.`);
  if (missingSyscalls.includes(CLONE))
    sentences.push(
      "Under Valgrind only threads can share memory, descriptors or a working folder, so a clone that asked for that was given ENOSYS.",
    );
  if (typeof status === "string" && !wasStopped && status !== "SIGPIPE")
    sentences.push(`${name} was ended by ${status}.${FAULTS.includes(status) ? LAST_BLOCK : ""}`);
  if (survivors.length > 0)
    sentences.push(`${name} left ${processes(survivors)} running, whose latest work is not counted.`);
  if (truncated.length > 0)
    sentences.push(
      `The tracer of ${processes(truncated)} ended abruptly, as after SIGKILL, so its last blocks are missing.`,
    );
  return [...new Set(sentences)];
}
