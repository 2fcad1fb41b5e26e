import { readFileSync } from "node:fs";

/** The fields of /proc/PID/stat that follow the name, or none if there is no such process. */
function statusOf(pid: number): string[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, "latin1").split(") ").at(-1)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

/** Whether a process is there, and more than a zombie. */
export const isRunning = (pid: number): boolean => !"ZX".includes(statusOf(pid)[0] ?? "X");

/** Whether a signal to our process group reaches that process too. */
export const sharesOurGroup = (pid: number): boolean => statusOf(pid)[2] === statusOf(process.pid)[2];
