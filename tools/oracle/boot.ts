// Boots the kernel under QEMU as one of the machines, and runs a shell script there.
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { InputError } from "@pmukit/perf-core";
import { KERNEL, PERF, run, WORK } from "./host.ts";
import { isHybrid, PERF_METRICS, type StandIn } from "./machines.ts";

/** Every guest has these, beside the root. */
export const CGROUPS = ["/a", "/a/x", "/b"];

const INIT = `#!/bin/busybox sh
/bin/busybox --install -s /bin
export PATH=/bin
mount -t proc p /proc; mount -t sysfs s /sys; mount -t devtmpfs d /dev
# With no other controller built, the unified tree gets perf's only when it comes back from a tree of its own.
mount -t cgroup -o perf_event c /sys/fs/cgroup && umount /sys/fs/cgroup
until grep -q '^perf_event.0' /proc/cgroups; do usleep 5000; done
mount -t cgroup2 c /sys/fs/cgroup; (cd /sys/fs/cgroup; mkdir -p ${CGROUPS.map((path) => `.${path}`).join(" ")})
tsx=/sys/devices/cpu/allow_tsx_force_abort; [ -f $tsx ] && echo 0 >$tsx
sh /script >/tmp/out 2>&1
gzip -1 </tmp/out | helper send
reboot -f
`;
const LONGEST_BOOT = 25 * 60_000;

export interface Guest {
  readonly script: string;
  /** What the script finds in /input. */
  readonly input?: string;
  /** Puts perf in the guest, and makes time a count of instructions so that a busy host does not skew shares. */
  readonly perf?: boolean;
}

function fillRoot(root: string, { script, input = "", perf }: Guest): void {
  // A user who is not root has to get in.
  mkdirSync(root, { mode: 0o755 });
  for (const folder of ["bin", "proc", "sys", "dev", "tmp"])
    mkdirSync(join(root, folder), { recursive: true });
  copyFileSync("/bin/busybox", join(root, "bin/busybox"));
  for (const name of perf ? ["helper"] : ["helper", "play"])
    run([
      "gcc",
      "-O2",
      "-static",
      "-o",
      join(root, "bin", name),
      join(import.meta.dirname, `guest/${name}.c`),
    ]);
  if (perf) {
    copyFileSync(PERF, join(root, "bin/perf"));
    for (const library of `${run(["ldd", PERF])}`.match(/\/\S+/g) ?? [])
      cpSync(library, join(root, library), { dereference: true });
  }
  for (const [name, text] of Object.entries({ init: INIT, script, input }))
    writeFileSync(join(root, name), text, { mode: 0o755 });
}

function bootLine(machine: StandIn): string {
  const { cpuid, capabilities, features, lacks = [] } = machine;
  const hex = (numbers: readonly number[]): string => numbers.map((n) => n.toString(16)).join(",");
  return [
    "console=ttyS0 panic=-1 mitigations=off idle=halt",
    // A guest that is stuck gives up.
    "sysctl.kernel.panic_on_rcu_stall=1",
    ...cpuid.map((leaf) => `standin.cpuid=${hex(leaf)}`),
    ...lacks.map((range) => `standin.lacks=${hex(range)}`),
    `standin.caps=${hex([capabilities, isHybrid(machine) ? capabilities & ~PERF_METRICS : capabilities])}`,
    `standin.features=+${features.join("+")}+`,
  ].join(" ");
}

/** Gives what the script printed. The kernel's own messages are kept in NAME.console, in the work folder. */
export function boot(machine: StandIn, guest: Guest): string {
  const scratch = mkdtempSync(join(WORK, "boot-"));
  const [root, initrd, out] = [join(scratch, "root"), join(scratch, "initrd"), join(scratch, "out")];
  const messages = join(WORK, `${machine.name}.console`);
  try {
    fillRoot(root, guest);
    const input = readdirSync(root, { recursive: true }).join("\n");
    writeFileSync(initrd, run(["cpio", "--quiet", "-o", "-H", "newc"], { cwd: root, input }));
    const [family, model, stepping] = machine.signature;
    const options = {
      accel: "tcg,thread=single",
      m: "1024",
      display: "none",
      cpu: `Nehalem,vendor=${machine.vendor},family=${family},model=${model},stepping=${stepping}`,
      smp: `2,sockets=1,${machine.smt ? "cores=1,threads=2" : "cores=2,threads=1"}`,
      kernel: KERNEL,
      initrd,
      append: bootLine(machine),
      debugcon: `file:${out}`,
      serial: `file:${messages}`,
      ...(guest.perf && { icount: "shift=5,sleep=off" }),
    };
    const words = Object.entries(options).flatMap(([name, value]) => [`-${name}`, value]);
    run(["qemu-system-x86_64", "-nodefaults", "-no-reboot", ...words], { timeout: LONGEST_BOOT });
    const packed = readFileSync(out);
    if (packed.length === 0)
      throw new InputError(`${machine.name} stopped without an answer. See ${messages}.`);
    if (machine.facts?.hasPmu !== false && !/\w PMU driver\./.test(readFileSync(messages, "utf8")))
      throw new InputError(`Linux found no PMU on ${machine.name}. See ${messages}.`);
    return `${gunzipSync(packed)}`;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
