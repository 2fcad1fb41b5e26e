// Boots the kernel under QEMU as one of the machines, and runs a shell script there.
import { hash } from "node:crypto";
import {
  copyFileSync,
  cpSync,
  existsSync,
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
import { FOREIGN, LINUX, needPackages, PERF, run, WORK } from "./host.ts";
import type { StandIn } from "./machines.ts";
import { type Platform, platformOf } from "./platforms.ts";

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
  /** Puts perf in the guest. */
  readonly perf?: boolean;
}

/** A guest program, under a name that changes with its source, so that it is compiled once. */
function compiled(compiler: string, name: string): string {
  const source = join(import.meta.dirname, `guest/${name}.c`);
  const program = join(WORK, `${name}-${hash("sha1", readFileSync(source)).slice(0, 8)}`);
  if (!existsSync(program)) run([compiler, "-O2", "-static", "-o", program, source]);
  return program;
}

function fillRoot({ native, compiler }: Platform, root: string, { script, input = "", perf }: Guest): void {
  // A user who is not root has to get in.
  mkdirSync(root, { mode: 0o755 });
  for (const folder of ["bin", "proc", "sys", "dev", "tmp"])
    mkdirSync(join(root, folder), { recursive: true });
  copyFileSync(join(native ? "/" : FOREIGN, "bin/busybox"), join(root, "bin/busybox"));
  for (const program of ["helper", "play"])
    copyFileSync(compiled(compiler, program), join(root, "bin", program));
  if (perf) {
    copyFileSync(PERF, join(root, "bin/perf"));
    for (const library of `${run(["ldd", PERF])}`.match(/\/\S+/g) ?? [])
      cpSync(library, join(root, library), { dereference: true });
  }
  for (const [name, text] of Object.entries({ init: INIT, script, input }))
    writeFileSync(join(root, name), text, { mode: 0o755 });
}

/** The platform of the kernel in the work folder, which has to be the machine's. */
function platformFor(machine: StandIn, { perf }: Guest): Platform {
  const target = platformOf(machine);
  if (perf && !target.native)
    throw new InputError(`There is no perf for ${target.name}: record its syscalls or sysfs.`);
  if (!existsSync(join(LINUX, target.image)) || (perf && !existsSync(PERF)))
    throw new InputError(
      `There is no ${target.name} kernel in ${WORK}. Run: npm run oracle -- build --arch ${target.name}`,
    );
  needPackages(target.packages);
  return target;
}

/** Gives what the script printed. The kernel's own messages are kept in NAME.console, in the work folder. */
export function boot(machine: StandIn, guest: Guest): string {
  const target = platformFor(machine, guest);
  const scratch = mkdtempSync(join(WORK, "boot-"));
  const [root, initrd, out] = [join(scratch, "root"), join(scratch, "initrd"), join(scratch, "out")];
  const messages = join(WORK, `${machine.name}.console`);
  try {
    fillRoot(target, root, guest);
    const input = readdirSync(root, { recursive: true }).join("\n");
    writeFileSync(initrd, run(["cpio", "--quiet", "-o", "-H", "newc"], { cwd: root, input }));
    const options = {
      accel: "tcg,thread=single",
      m: "1024",
      display: "none",
      ...target.options(machine, out),
      kernel: join(LINUX, target.image),
      initrd,
      // A guest that is stuck gives up.
      append: [
        "panic=-1 sysctl.kernel.panic_on_rcu_stall=1 mitigations=off",
        ...target.bootLine(machine),
      ].join(" "),
      serial: `file:${messages}`,
      // Time is a count of instructions, so that a busy host neither skews shares nor drowns the guest in ticks.
      icount: `shift=${guest.perf ? 5 : 3},sleep=off`,
    };
    const words = Object.entries(options).flatMap(([name, value]) => [`-${name}`, value]);
    run([target.qemu, "-nodefaults", "-no-reboot", ...words], { timeout: LONGEST_BOOT });
    const packed = readFileSync(out);
    if (packed.length === 0)
      throw new InputError(`${machine.name} stopped without an answer. See ${messages}.`);
    if (machine.facts?.hasPmu !== false && !target.found.test(readFileSync(messages, "utf8")))
      throw new InputError(`Linux found no PMU on ${machine.name}. See ${messages}.`);
    return `${gunzipSync(packed)}`;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
