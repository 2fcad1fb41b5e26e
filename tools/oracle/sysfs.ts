// Records what a machine's hardware PMUs show under /sys/bus/event_source/devices.
import { boot } from "./boot.ts";
import { heading } from "./host.ts";
import type { StandIn } from "./machines.ts";

// Hybrid PMUs pad some of their files with NULs.
const SCRIPT = `cd /sys/bus/event_source/devices
for pmu in cpu* ibs* arm*; do for file in $pmu/type $pmu/cpus $pmu/format/* $pmu/events/* $pmu/caps/*; do
  [ -f $file ] && echo "$file $(tr -d '\\000' <$file)"
done; done`;

/** One line: the machine, and its files by path. */
export function recordSysfs(machine: StandIn): string[] {
  const files = boot(machine, { script: SCRIPT })
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split(" "));
  return [JSON.stringify({ ...heading(machine, "sysfs"), sysfs: Object.fromEntries(files) })];
}
