import type { PmuContext } from "../context.ts";
import type { PerfEvent } from "../event.ts";

/**
 * Linux files groups by CPU, then by cgroup, and only then in queue order. Its cgroups go by age, for which the order of
 * their paths stands in: that at least puts a parent before its children.
 */
const filedBefore = (a: PerfEvent, b: PerfEvent): boolean =>
  a.cpu < b.cpu || (a.cpu === b.cpu && (a.cgroup?.path ?? "") < (b.cgroup?.path ?? ""));

/** The first to have got on; if none did, the first on file, of those for any CPU or only for `here`. */
function nextToRotate({ flexible }: PmuContext, here: number | undefined): PerfEvent | undefined {
  let best = flexible.running[0];
  if (best) return best;
  for (const leader of flexible.heads()) {
    if (here !== undefined && leader.cpu >= 0 && leader.cpu !== here) continue;
    if (!best || filedBefore(leader, best)) best = leader;
  }
  return best;
}

/** Moves one group to the back of its queue, if any is waiting. Says whether it did. */
export function rotate(part: PmuContext | undefined, here: number | undefined): boolean {
  if (!part?.waiting) return false;
  part.waiting = false;
  const leader = nextToRotate(part, here);
  if (!leader) return false;
  part.flexible.remove(leader);
  part.flexible.append(leader);
  return true;
}
