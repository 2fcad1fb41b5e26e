// What differs between the architectures that the recorder can build and boot.
import { commonEvents } from "./events.ts";
import { LINUX, textOf } from "./host.ts";
import { isHybrid, PERF_METRICS, type StandIn } from "./machines.ts";

type Words = Readonly<Record<string, string>>;

export interface Platform {
  /** Debian's name for it. */
  readonly name: "amd64" | "arm64";
  readonly packages: readonly string[];
  readonly compiler: string;
  readonly make: readonly string[];
  /** It is the host's own, so the host's busybox runs there and perf is built for it. */
  readonly native: boolean;
  /** The kernel, as make's target and as a file. */
  readonly image: `arch/${string}`;
  /** Its own options of the kernel's configuration. */
  readonly enabled: string;
  /** Our files, by the folder of Linux that they go into. */
  readonly added: Readonly<Record<string, readonly string[]>>;
  /** The only changes to Linux's own files. Being appended lines, they do not depend on its version. */
  readonly appended: readonly (readonly [file: string, line: string])[];
  readonly qemu: string;
  /** What Linux says when it has found the PMU. */
  readonly found: RegExp;
  /** QEMU's options for a machine, whose `helper send` is to write to `out`. */
  options(machine: StandIn, out: string): Words;
  bootLine(machine: StandIn): string[];
}

const hex = (numbers: readonly (number | bigint)[]): string => numbers.map((n) => n.toString(16)).join(",");

const X86: Platform = {
  name: "amd64",
  packages: ["qemu-system-x86", "busybox-static", "cpio", "gcc", "libc6-dev"],
  compiler: "gcc",
  make: [],
  native: true,
  image: "arch/x86/boot/bzImage",
  enabled: `64BIT SCHED_SMT PROCESSOR_SELECT CPU_SUP_INTEL CPU_SUP_AMD CPU_SUP_CENTAUR CPU_SUP_HYGON CPU_SUP_ZHAOXIN
    PERF_EVENTS_AMD_BRS SERIAL_8250 SERIAL_8250_CONSOLE ACPI X86_IOPL_IOPERM KERNEL_GZIP`,
  added: {
    "arch/x86/events": ["standin.h", "forget.c"],
    "arch/x86/kernel": ["relax.h"],
    "kernel/events": ["standin.c"],
  },
  appended: [
    ["arch/x86/events/Makefile", "subdir-ccflags-y += -include $(srctree)/arch/x86/events/standin.h"],
    ["arch/x86/events/Makefile", "obj-y += forget.o"],
    ["arch/x86/kernel/Makefile", "CFLAGS_smpboot.o += -include $(srctree)/arch/x86/kernel/relax.h"],
    ["kernel/events/Makefile", "obj-y += standin.o"],
  ],
  qemu: "qemu-system-x86_64",
  found: /\w PMU driver\./,
  options: ({ vendor, signature: [family, model, stepping], smt }, out) => ({
    cpu: `Nehalem,vendor=${vendor},family=${family},model=${model},stepping=${stepping}`,
    smp: `2,sockets=1,${smt ? "cores=1,threads=2" : "cores=2,threads=1"}`,
    debugcon: `file:${out}`,
  }),
  bootLine(machine) {
    const { cpuid, capabilities, features, lacks = [] } = machine;
    return [
      "console=ttyS0 idle=halt",
      ...cpuid.map((leaf) => `standin.cpuid=${hex(leaf)}`),
      ...lacks.map((range) => `standin.lacks=${hex(range)}`),
      `standin.caps=${hex([capabilities, isHybrid(machine) ? capabilities & ~PERF_METRICS : capabilities])}`,
      `standin.features=+${features.join("+")}+`,
    ];
  },
};

/** QEMU has a PMUv3 with six counters, so only what the PMU says of itself is stood in for. */
const ARM: Platform = {
  name: "arm64",
  packages: ["qemu-system-arm", "cpio", "gcc", "gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross"],
  compiler: "aarch64-linux-gnu-gcc",
  make: ["ARCH=arm64", "CROSS_COMPILE=aarch64-linux-gnu-"],
  native: false,
  image: "arch/arm64/boot/Image",
  enabled: "ARM_PMU ARM_PMUV3 HW_PERF_EVENTS SERIAL_AMBA_PL011 SERIAL_AMBA_PL011_CONSOLE",
  added: { "drivers/perf": ["standin-arm.h"] },
  appended: [
    ["drivers/perf/Makefile", "CFLAGS_arm_pmuv3.o += -include $(srctree)/drivers/perf/standin-arm.h"],
  ],
  qemu: "qemu-system-aarch64",
  found: /enabled with armv8_pmuv3/,
  options: ({ arm, facts }, out) => ({
    // On bare metal Linux runs at EL2, and has to tell the host's levels from a guest's in another way.
    machine: `virt,gic-version=3,virtualization=${facts?.guest ? "off" : "on"}`,
    cpu: `neoverse-n1,midr=${arm?.midr},pmu=${facts?.hasPmu === false ? "off" : "on"}`,
    smp: "2",
    chardev: `file,id=out,path=${out}`,
    "semihosting-config": "enable=on,userspace=on,chardev=out",
  }),
  bootLine: (machine) => [
    "console=ttyAMA0",
    `standin.pmu=${hex([machine.arm?.version ?? 0, machine.arm?.mmir ?? 0, machine.facts?.generalCounters ?? 6, ...commonEvents(machine)])}`,
  ],
};

export const PLATFORMS = { amd64: X86, arm64: ARM };

/** That of the kernel in the work folder. */
export const platform = (): Platform => (textOf(`${LINUX}/.config`).includes("\nCONFIG_ARM64=y") ? ARM : X86);
export const platformOf = ({ arm }: StandIn): Platform => (arm ? ARM : X86);
