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

const TICK_MS = 10;

/** The CPU time of a process that wants more. Nothing if it waits for something else. */
export function busyMilliseconds(pid: number): number | undefined {
  const [state, ...rest] = statusOf(pid);
  return state === "R" ? TICK_MS * (Number(rest[10]) + Number(rest[11])) : undefined;
}

/** Whether a signal to our process group reaches that process too. */
export const sharesOurGroup = (pid: number): boolean => statusOf(pid)[2] === statusOf(process.pid)[2];
