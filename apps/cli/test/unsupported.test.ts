import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { describeTracing, freshFolder, pmukit, tool } from "./traced.ts";

const START = ".globl _start\n_start: mov %rsp,%rsi; mov %rsp,%rdi; mov %rsp,%rbx; mov $4,%ecx";
const EXIT = "mov $60,%eax; xor %edi,%edi; syscall";

describeTracing("an instruction that Valgrind lacks", [], () => {
  it.for([
    ["cmpsb", "Every x86-64 CPU has"],
    ["repne cmpsq", "Every x86-64 CPU has"],
    ["xlat", "Every x86-64 CPU has"],
    ["lsl %eax,%eax", "Every x86-64 CPU has"],
    ["xsetbv", "It needs XSAVE, and either"],
    ["serialize", "without asking CPUID"],
  ] as const)("is put down to the right cause: %s", async ([instruction, cause], { skip }) => {
    const cwd = freshFolder();
    writeFileSync(join(cwd, "one.s"), `${START}\n${instruction}\n${EXIT}\n`);
    tool(cwd, "cc -nostdlib -static one.s -o one");
    const { status, stderr } = await pmukit("stat -e instructions", ["./one"], { cwd });
    skip(status === 0, "this Valgrind has it");
    expect(stderr).toMatch(new RegExp(`Valgrind cannot execute .*${cause}`));
    expect(stderr.includes("CPUID")).toBe(cause.includes("CPUID"));
  });
});
