import type { Host } from "@pmukit/perf-core";
import { featuresOf } from "./cpu.ts";
import { labelsOf } from "./labels.ts";
import { flagOf, wholeNumber } from "./reading.ts";
import type { Transcript } from "./transcript.ts";

const RELEASE = String.raw`([2-9]\.\d{1,2}(?!\d)[\w.+~-]{0,60})`;
/** uname -a, /proc/version and dmesg; hostnamectl; a recording's header; and a distribution's release on its own. */
const KERNEL = new RegExp(
  String.raw`^(?:Linux (?:\S+ )?|(?:Kernel(?: version)?|os release) ?: (?:Linux )?|(?=\d\.\d+\.\d+-\S*[a-z]\S*$))${RELEASE}`,
  "i",
);
const PERF = new RegExp(`^perf version (?:: )?${RELEASE}`);

/** The capabilities that lift `perf_event_paranoid`. */
const CAP_SYS_ADMIN = 1n << 21n;
const CAP_PERFMON = 1n << 38n;

/** The names that hypervisors give their machines in DMI. */
const VIRTUAL_PRODUCT = /^(?:KVM|QEMU|Virtual Machine|VMware|VirtualBox|HVM domU|Standard PC)/;

export function releasesOf(shown: Transcript): Host {
  const given = new RegExp(`^${RELEASE}$`).exec(shown.values.get("kernel/osrelease") ?? "")?.[1];
  return { kernel: given ?? shown.find(KERNEL)?.[1], perf: shown.find(PERF)?.[1] };
}

/** Whether Linux runs under a hypervisor, and which. */
export function virtualisationOf(shown: Transcript, kernel: string | undefined): Host {
  const detected = /^(?:none|kvm|qemu|amazon|google|microsoft|vmware|xen|oracle|wsl)$/.exec(
    shown.values.get("virtualiser") ?? "",
  )?.[0];
  const hypervisor =
    shown.field(...labelsOf("hypervisor")) ??
    // In lscpu's other languages the word is much the same, and the value is not translated.
    shown.find(
      /(?:h[iy]per[vn]|г[иі]перв|ハイパーバイザ)[^:：]{0,30}[:：] ?(KVM|VMware|Microsoft|Xen)$/i,
    )?.[1] ??
    shown.find(/smccc: (KVM): hypervisor services detected/)?.[1] ??
    (detected === "none" ? undefined : detected) ??
    (/microsoft/i.test(kernel ?? "") ? "Microsoft" : undefined);
  if (hypervisor) return { guest: true, hypervisor: hypervisor.slice(0, 40) };
  const flag = featuresOf(shown)("hypervisor");
  if (
    flag ||
    shown.find(/PMU not available due to virtualization/) ||
    VIRTUAL_PRODUCT.test(shown.values.get("dmi/product_name") ?? "")
  )
    return { guest: true };
  // Arm's Linux starts at the hypervisor's level unless there is one above it.
  const level = shown.find(/CPU: All CPU\(s\) started at EL([12])/)?.[1];
  if (level) return { guest: level === "1" };
  // On x86 lscpu names any hypervisor, so its whole output tells by saying nothing.
  const wholeLscpu =
    shown.commands.includes("lscpu") && shown.field("architecture") === "x86_64" && shown.field("stepping");
  const bare = flag === false || detected === "none" || wholeLscpu || shown.find(/kernel on bare hardware/);
  return { guest: bare ? false : undefined };
}

/** Whether the user may count anything. In a container, root usually may not. */
function isPrivileged(shown: Transcript): boolean | undefined {
  if (shown.field("user namespace") === "yes") return false;
  const capabilities = /^[\da-f]{16}$/.exec(shown.field("capeff") ?? "")?.[0];
  if (capabilities) return (BigInt(`0x${capabilities}`) & (CAP_SYS_ADMIN | CAP_PERFMON)) !== 0n;
  const underSudo = shown.commands.includes("sudo id");
  const uid = wholeNumber(
    shown.values.get("uid") ?? (underSudo ? undefined : shown.find(/^uid=(\d+)\b.* gid=/)?.[1]),
    0,
    2 ** 32,
  );
  const user = shown.values.get("user");
  return uid !== undefined ? uid === 0 : user ? user === "root" : undefined;
}

/** The watchdog as it was at boot. The sysctl may have been changed since. */
function watchdogAtBoot(shown: Transcript): boolean | undefined {
  if (shown.missing.has("kernel/nmi_watchdog")) return false;
  const state = shown.find(
    /NMI watchdog: (?:([Ee]nabled)|Perf NMI watchdog permanently disabled|disabled \(cpu)/,
  );
  if (state) return state[1] !== undefined;
  return shown.find(/(?:[Cc]ommand line:|^BOOT_IMAGE=).* (?:nmi_watchdog=0|nowatchdog)\b/) && false;
}

export const settingsOf = (shown: Transcript): Host => ({
  watchdog: flagOf(shown.values.get("kernel/nmi_watchdog")) ?? watchdogAtBoot(shown),
  paranoid: wholeNumber(shown.values.get("kernel/perf_event_paranoid"), -100, 100),
  root: isPrivileged(shown),
});
