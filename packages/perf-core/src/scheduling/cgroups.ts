/** A cgroup that events count for, as one CPU sees it. */
export interface CgroupClock {
  /** Such as `/system.slice/db`. */
  readonly path: string;
  /** Whether the CPU is running a task of this cgroup, or of one below it. */
  active: boolean;
  /** The nanoseconds for which that has been so. */
  time: number;
}

/** Where the idle task is, and any task for which none is named. */
export const ROOT_CGROUP = "/";

/** A path in the one form that is compared: perf users write `a/b`, `/a/b` and `/a/b/`. */
export const cgroupPath = (name: string): string => `/${name.split("/").filter(Boolean).join("/")}`;

/** The cgroup and all that it is in. */
function lineage(path: string): string[] {
  const paths = [path];
  for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1))
    paths.push(path.slice(0, end));
  return path === ROOT_CGROUP ? paths : [...paths, ROOT_CGROUP];
}

/** Which cgroup one CPU is running, and how long it has run each of those that its events count for. */
export class CpuCgroups {
  /** The clocks that are running. */
  active: CgroupClock[] = [];
  private current = ROOT_CGROUP;
  private readonly clocks = new Map<string, CgroupClock>();

  clockOf(path: string): CgroupClock {
    const known = this.clocks.get(path);
    if (known) return known;
    const clock = { path, active: lineage(this.current).includes(path), time: 0 };
    this.clocks.set(path, clock);
    if (clock.active) this.active.push(clock);
    return clock;
  }

  advance(ns: number): void {
    for (let i = 0; i < this.active.length; i++) (this.active[i] as CgroupClock).time += ns;
  }

  /** A task of this cgroup takes the CPU. Says whether that is a change which some event may care about. */
  enter(path: string): boolean {
    if (path === this.current) return false;
    this.current = path;
    for (const clock of this.active) clock.active = false;
    this.active = lineage(path).flatMap((outer) => this.clocks.get(outer) ?? []);
    for (const clock of this.active) clock.active = true;
    return this.clocks.size > 0;
  }
}
