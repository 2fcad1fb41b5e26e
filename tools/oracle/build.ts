// Builds Linux with stand-in PMU registers and the probe, and its perf. A second run redoes only what changed.
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { InputError } from "@pmukit/perf-core";
import { FOREIGN, LINUX, needPackages, PERF, run, textOf, WORK } from "./host.ts";
import { type Platform, platform } from "./platforms.ts";

const DEBIAN_SOURCE = "linux-source-6.12";
const PACKAGES = "make flex bison bc xz-utils python3 pkgconf libelf-dev libssl-dev libtraceevent-dev".split(
  " ",
);

const ENABLED = `SMP PERF_EVENTS PRINTK BUG TTY BLK_DEV_INITRD BINFMT_ELF BINFMT_SCRIPT PROC_FS PROC_SYSCTL SYSFS
  DEVTMPFS HIGH_RES_TIMERS POSIX_TIMERS FUTEX EPOLL EVENTFD MULTIUSER HZ_1000 SHMEM TMPFS FILE_LOCKING CGROUPS
  CGROUP_PERF`;
const DISABLED = "KERNEL_XZ HZ_250 PERF_EVENTS_AMD_UNCORE WERROR VT INPUT MICROCODE";
const PERF_OPTIONS =
  "DEBUG=1 WERROR=0 NO_LIBPYTHON=1 NO_LIBPERL=1 NO_LIBLLVM=1 NO_JVMTI=1 NO_LIBBPF=1 NO_SHELLCHECK=1 NO_RUST=1".split(
    " ",
  );

const make = (target: Platform, ...args: string[]): Buffer =>
  run(["make", "-s", `-j${availableParallelism()}`, ...target.make, ...args], { cwd: LINUX });

function unpack(target: Platform, archive: string): void {
  console.log(`Unpacking ${archive} into ${LINUX}`);
  mkdirSync(LINUX, { recursive: true });
  run(["tar", "xf", archive, "--strip-components=1"], { cwd: LINUX });
  make(target, "tinyconfig");
}

function patch({ added, appended }: Platform): void {
  for (const [file, line] of [...appended, ["kernel/events/core.c", '#include "probe.c"'] as const])
    if (!textOf(join(LINUX, file)).includes(line)) appendFileSync(join(LINUX, file), `${line}\n`);
  for (const [folder, files] of [
    ...Object.entries(added),
    ["kernel/events", ["probe.c", "probe.h"]] as const,
  ])
    for (const file of files) {
      const text = readFileSync(join(import.meta.dirname, "kernel", file), "utf8");
      // A file that is left alone keeps its time, so make does not compile it again.
      if (textOf(join(LINUX, folder, file)) !== text) writeFileSync(join(LINUX, folder, file), text);
    }
}

/** With lists of its own, apt fetches another architecture's package without changing this computer. */
function fetchBusybox({ name }: Platform): void {
  mkdirSync(join(FOREIGN, "lists/partial"), { recursive: true });
  const settings = [
    `APT::Architecture=${name}`,
    `APT::Architectures=${name}`,
    `Dir::State::Lists=${FOREIGN}/lists`,
    `Dir::Cache=${FOREIGN}`,
  ];
  for (const action of [["update"], ["download", "busybox-static"]])
    run(["apt-get", "-qq", ...settings.flatMap((setting) => ["-o", setting]), ...action], { cwd: FOREIGN });
  const archive = readdirSync(FOREIGN).find((file) => file.endsWith(".deb"));
  run(["dpkg-deb", "-x", `${archive}`, "."], { cwd: FOREIGN });
}

/** `archive` is a tarball of Linux's source; Debian's 6.12 unless given. */
export function build(archive: string | undefined, target = platform()): void {
  const isUnpacked = existsSync(join(LINUX, ".config"));
  if (isUnpacked && (archive || target !== platform()))
    throw new InputError(`${WORK} already holds a kernel. Name a new folder in ORACLE for this one.`);
  needPackages([...(archive || isUnpacked ? [] : [DEBIAN_SOURCE]), ...PACKAGES, ...target.packages]);
  if (!isUnpacked) unpack(target, archive ?? `/usr/src/${DEBIAN_SOURCE}.tar.xz`);
  if (!target.native && !existsSync(join(FOREIGN, "bin"))) fetchBusybox(target);
  patch(target);

  console.log("Building the kernel");
  const each = (flag: string, names: string): string[] => names.split(/\s+/).flatMap((name) => [flag, name]);
  const choices = [...each("-e", `${ENABLED} ${target.enabled}`), ...each("-d", DISABLED)];
  run(["scripts/config", ...choices, "--set-val", "NR_CPUS", "2"], { cwd: LINUX });
  make(target, "olddefconfig");
  make(target, basename(target.image), "KCFLAGS=-w");

  if (target.native && !existsSync(PERF)) {
    console.log("Building perf");
    const output = join(WORK, "perf-build");
    mkdirSync(output, { recursive: true });
    make(target, "-C", "tools/perf", `O=${output}`, ...PERF_OPTIONS, "EXTRA_CFLAGS=-g0 -w", "perf");
    run(["strip", "-o", PERF, join(output, "perf")]);
  }
  console.log(`Linux ${`${make(target, "kernelversion")}`.trim()} is in ${WORK}`);
}
