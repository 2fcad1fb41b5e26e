import type { Transcript } from "./transcript.ts";

/**
 * A capture is lines in the forms that any paste may have, between a first line with this number and a last one.
 * Lines may be added without changing it. It goes up only if a line changes its meaning, and every earlier number
 * stays readable.
 */
const FORMAT = 1;

/**
 * POSIX shell that prints this machine's facts. It reads local files only, and needs no root. Its one argument, if
 * given, is a directory that holds another machine's /proc and /sys.
 */
export const CAPTURE_SCRIPT = `#!/bin/sh
# Prints what pmukit needs to know about this machine. It changes nothing, needs no root and no network,
# and prints no host name, user name or address.
root=\${1:-}
pmus=/sys/bus/event_source/devices
cpus=/sys/devices/system/cpu
unread=

value() { v=; { read -r v < "$root$1"; } 2>/dev/null; [ -n "$v" ]; }
show() { value "$1" && echo "$1:$v"; }
lacks() { unread="$unread\${unread:+; }$1"; }
list() {
  names=
  for entry in "$root$1"/*; do
    case $entry in *.scale | *.unit | *_[1-9] | *_[1-9][0-9]) ;; *) [ -e "$entry" ] && names="$names \${entry##*/}" ;; esac
  done
  [ -n "$names" ] && echo "$1/:$names"
}

# perf is slow to start, so it does that while the rest is read.
perf --version 2>/dev/null | {
echo "pmukit capture, format ${FORMAT}"

if [ -r "$root/proc/cpuinfo" ]; then
  while IFS= read -r line && [ -n "$line" ]; do
    case $line in
      vendor_id* | "cpu family"* | model* | stepping* | siblings* | "cpu cores"* | flags* | "CPU implementer"* | "CPU part"*)
        printf '%s\\n' "$line" ;;
    esac
  done < "$root/proc/cpuinfo"
else lacks /proc/cpuinfo; fi
show $cpus/online
show $cpus/smt/active
seen=" " sockets=0
for file in "$root$cpus"/cpu[0-9]*/topology/physical_package_id; do
  value "\${file#"$root"}" || continue
  case $seen in *" $v "*) ;; *) seen="$seen$v " sockets=$((sockets + 1)) ;; esac
done
[ $sockets -gt 0 ] && echo "Socket(s): $sockets"

# Only a hypervisor's own name for the machine, or an instance type.
if value /sys/class/dmi/id/product_name; then
  case $v in
    KVM* | QEMU* | "Virtual Machine" | VMware* | VirtualBox | "HVM domU" | "Standard PC"* | *.*large | *.metal* | *.medium | *.small | *.micro | *.nano)
      echo "/sys/class/dmi/id/product_name:$v" ;;
  esac
fi

list $pmus || lacks $pmus
for pmu in "$root$pmus"/cpu* "$root$pmus"/armv*; do
  pmu=\${pmu#"$root"}
  for folder in caps events format; do list "$pmu/$folder"; done
  for file in caps/branches caps/max_precise caps/slots cpus perf_event_mux_interval_ms allow_tsx_force_abort; do
    show "$pmu/$file"
  done
done

# A kernel without the watchdog has no such file.
if ! show /proc/sys/kernel/nmi_watchdog; then
  if [ -d "$root/proc/sys/kernel" ]; then echo /proc/sys/kernel/nmi_watchdog:0; else lacks nmi_watchdog; fi
fi
show /proc/sys/kernel/perf_event_paranoid || lacks perf_event_paranoid

# A release is cut to its numbers, since the rest is whatever its builder chose.
if value /proc/sys/kernel/osrelease; then echo "/proc/sys/kernel/osrelease:\${v%%[!0-9.]*}"; else lacks "the release of Linux"; fi
if [ -r "$root/proc/self/status" ]; then
  while read -r name v; do
    case $name in CapEff:) echo "$name $v" ;; esac
  done < "$root/proc/self/status"
else lacks "the user's capabilities"; fi
value /proc/self/uid_map && case $v in *4294967295) ;; *) echo "User namespace: yes" ;; esac

boot=$(dmesg 2>/dev/null | sed -n -E 's/^(\\[[^]]*\\] *)?(.*(Performance Events:|PMU driver|AMD IBS detected|Hypervisor detected:|hypervisor services detected|started at EL).*|\\.\\.\\. (version|generic|fixed-purpose|event mask|global_ctrl).*)$/\\2/p')
if [ -n "$boot" ]; then printf '%s\\n' "$boot"
else lacks "Linux's boot lines, which give the number of counters (dmesg may need sudo, or have lost them)"; fi

read -r v
case $v in
  "perf version "[0-9]*) v=\${v#perf version }; v=\${v%%[!0-9.]*}; echo "perf version \${v%.}" ;;
  *) lacks "perf's version (perf does not run)" ;;
esac

[ -n "$unread" ] && echo "Not read: $unread"
echo "end of pmukit capture"
}
`;

/** What a user should know of a capture in the text. */
export function captureNotes(shown: Transcript): string[] {
  const format = shown.find(/^pmukit capture, format (\d+)$/)?.[1];
  if (!format) return [];
  const unread = shown.field("not read");
  return [
    Number(format) > FORMAT && "The capture was made by a newer pmukit, so this one may misread it.",
    !shown.find(/^end of pmukit capture$/) && "The capture is cut short, so some facts are missing.",
    unread && `The capture could not read ${unread.slice(0, 300)}.`,
  ].filter((note) => typeof note === "string");
}
