// Builds Linux with stand-in PMU registers and the probe, and its perf. A second run redoes only what changed.
import { appendFileSync, copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { InputError } from "@pmukit/perf-core";
import { BOOT_PACKAGES, KERNEL, LINUX, needPackages, PERF, run, WORK } from "./host.ts";

const DEBIAN_SOURCE = "linux-source-6.12";
const PACKAGES = "make flex bison bc xz-utils python3 pkgconf libelf-dev libssl-dev libtraceevent-dev".split(
  " ",
);

const ENABLED = `64BIT SMP SCHED_SMT PERF_EVENTS PROCESSOR_SELECT CPU_SUP_INTEL CPU_SUP_AMD CPU_SUP_CENTAUR
  CPU_SUP_HYGON CPU_SUP_ZHAOXIN PERF_EVENTS_AMD_BRS PRINTK BUG TTY SERIAL_8250 SERIAL_8250_CONSOLE BLK_DEV_INITRD BINFMT_ELF
  BINFMT_SCRIPT PROC_FS PROC_SYSCTL SYSFS DEVTMPFS ACPI HIGH_RES_TIMERS POSIX_TIMERS FUTEX EPOLL EVENTFD MULTIUSER
  HZ_1000 X86_IOPL_IOPERM SHMEM TMPFS KERNEL_GZIP FILE_LOCKING CGROUPS CGROUP_PERF`;
const DISABLED = "KERNEL_XZ HZ_250 PERF_EVENTS_AMD_UNCORE WERROR VT INPUT MICROCODE";
const PERF_OPTIONS =
  "DEBUG=1 WERROR=0 NO_LIBPYTHON=1 NO_LIBPERL=1 NO_LIBLLVM=1 NO_JVMTI=1 NO_LIBBPF=1 NO_SHELLCHECK=1 NO_RUST=1".split(
    " ",
  );

/** Our files, by the folder of Linux that they go into. */
const ADDED = {
  "arch/x86/events": ["standin.h", "forget.c"],
  "arch/x86/kernel": ["relax.h"],
  "kernel/events": ["standin.c", "probe.c", "probe.h"],
};
/** The only changes to Linux's own files. Being appended lines, they do not depend on its version. */
const APPENDED = [
  ["arch/x86/events/Makefile", "subdir-ccflags-y += -include $(srctree)/arch/x86/events/standin.h"],
  ["arch/x86/events/Makefile", "obj-y += forget.o"],
  ["arch/x86/kernel/Makefile", "CFLAGS_smpboot.o += -include $(srctree)/arch/x86/kernel/relax.h"],
  ["kernel/events/Makefile", "obj-y += standin.o"],
  ["kernel/events/core.c", '#include "probe.c"'],
] as const;

const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, "utf8") : "");
const make = (...args: string[]): Buffer =>
  run(["make", "-s", `-j${availableParallelism()}`, ...args], { cwd: LINUX });

function unpack(archive: string): void {
  console.log(`Unpacking ${archive} into ${LINUX}`);
  mkdirSync(LINUX, { recursive: true });
  run(["tar", "xf", archive, "--strip-components=1"], { cwd: LINUX });
  make("tinyconfig");
}

function patch(): void {
  for (const [file, line] of APPENDED)
    if (!textOf(join(LINUX, file)).includes(line)) appendFileSync(join(LINUX, file), `${line}\n`);
  for (const [folder, files] of Object.entries(ADDED))
    for (const file of files) {
      const text = readFileSync(join(import.meta.dirname, "kernel", file), "utf8");
      // A file that is left alone keeps its time, so make does not compile it again.
      if (textOf(join(LINUX, folder, file)) !== text) writeFileSync(join(LINUX, folder, file), text);
    }
}

/** `archive` is a tarball of Linux's source; Debian's 6.12 unless given. */
export function build(archive: string | undefined): void {
  const isUnpacked = existsSync(join(LINUX, ".config"));
  if (archive && isUnpacked)
    throw new InputError(`${WORK} already holds a kernel. Name a new folder in ORACLE for this one.`);
  needPackages([...(archive || isUnpacked ? [] : [DEBIAN_SOURCE]), ...PACKAGES, ...BOOT_PACKAGES]);
  if (!isUnpacked) unpack(archive ?? `/usr/src/${DEBIAN_SOURCE}.tar.xz`);
  patch();

  console.log("Building the kernel");
  const each = (flag: string, names: string): string[] => names.split(/\s+/).flatMap((name) => [flag, name]);
  run(["scripts/config", ...each("-e", ENABLED), ...each("-d", DISABLED), "--set-val", "NR_CPUS", "2"], {
    cwd: LINUX,
  });
  make("olddefconfig");
  make("bzImage", "KCFLAGS=-w");
  copyFileSync(join(LINUX, "arch/x86/boot/bzImage"), KERNEL);

  if (!existsSync(PERF)) {
    console.log("Building perf");
    const output = join(WORK, "perf-build");
    mkdirSync(output, { recursive: true });
    make("-C", "tools/perf", `O=${output}`, ...PERF_OPTIONS, "EXTRA_CFLAGS=-g0 -w", "perf");
    run(["strip", "-o", PERF, join(output, "perf")]);
  }
  console.log(`Linux ${`${make("kernelversion")}`.trim()} and its perf are in ${WORK}`);
}
