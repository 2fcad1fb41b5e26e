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

const contains = (outer: string, inner: string): boolean =>
  outer === ROOT_CGROUP || `${inner}/`.startsWith(`${outer}/`);

/** Which cgroup one CPU is running, and how long it has run each of those that its events count for. */
export class CpuCgroups {
  private current = ROOT_CGROUP;
  private readonly clocks = new Map<string, CgroupClock>();
  private active: CgroupClock[] = [];

  clockOf(path: string): CgroupClock {
    const known = this.clocks.get(path);
    if (known) return known;
    const clock = { path, active: contains(path, this.current), time: 0 };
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
    for (const clock of this.clocks.values()) clock.active = contains(clock.path, path);
    this.active = [...this.clocks.values()].filter(({ active }) => active);
    return this.clocks.size > 0;
  }
}
