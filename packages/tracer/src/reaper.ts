import { readdirSync, readlinkSync } from "node:fs";

const TERMINATE_MS = 1000;
const KILL_MS = 3000;
const SWEEP_MS = 100;

/** Ends what is left of a run: after a pause with SIGTERM, and after another with SIGKILL. */
export class Reaper {
  /** The processes that were sent a signal. */
  readonly stopped = new Set<number>();
  private timer: NodeJS.Timeout | undefined;

  /** A process of the run is one of the `candidates` that holds the descriptor which /proc shows as `link`. */
  constructor(
    private readonly link: string,
    private readonly candidates: () => readonly number[],
  ) {}

  /** Sweeps again and again, since a process may fork before it ends. */
  start(): void {
    let waited = 0;
    this.timer ??= setInterval(() => {
      waited += SWEEP_MS;
      if (waited >= TERMINATE_MS) this.send(waited >= KILL_MS ? "SIGKILL" : "SIGTERM");
    }, SWEEP_MS);
  }

  cancel(): void {
    clearInterval(this.timer);
  }

  send(signal: "SIGTERM" | "SIGKILL"): void {
    for (const pid of this.candidates()) {
      if ((signal === "SIGTERM" && this.stopped.has(pid)) || !this.isOurs(pid)) continue;
      try {
        process.kill(pid, signal);
        this.stopped.add(pid);
      } catch {
        // It has ended in the meantime.
      }
    }
  }

  /** A pid alone proves nothing: its process may have been killed and the number used again. */
  private isOurs(pid: number): boolean {
    const attempt = (read: () => boolean): boolean => {
      try {
        return read();
      } catch (error) {
        // A program such as ssh-agent closes its /proc folder to its own user.
        return (error as NodeJS.ErrnoException).code === "EACCES";
      }
    };
    const holds = (tid: string): boolean => {
      const folder = `/proc/${pid}/task/${tid}/fd`;
      return readdirSync(folder).some((fd) => attempt(() => readlinkSync(`${folder}/${fd}`) === this.link));
    };
    return attempt(() => readdirSync(`/proc/${pid}/task`).some((tid) => attempt(() => holds(tid))));
  }
}
