/** What serving has to ask the real kernel about traced processes. Any of them may end at any moment. */
import { readdirSync, readFileSync, readlinkSync, statfsSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Mapping } from "@pmukit/perf-abi";

/** The magic numbers of the two kinds of cgroup file system. */
const CGROUP_FILE_SYSTEMS = [0x27_e0eb, 0x6367_7270];

function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

const procFile = (name: string): string => attempt(() => readFileSync(`/proc/${name}`, "utf8")) ?? "";

/** Whether a thread is there, and more than a zombie. */
export const isAlive = (tid: number): boolean => /^State:\s*[^ZX\s]/m.test(procFile(`${tid}/status`));

export const hasDescriptors = (pid: number): boolean =>
  Boolean(attempt(() => readdirSync(`/proc/${pid}/fd`).length));

/** The first real CPU that this process, and so the program, may use. */
export const firstRealCpu = (): number =>
  Number(/^Cpus_allowed_list:\s*(\d+)/m.exec(procFile("self/status"))?.[1] ?? 0);

/** The path of a thread's cgroup, in the hierarchy that events use. */
export function cgroupOf(tid: number): string {
  const text = procFile(`${tid}/cgroup`);
  return (/^\d+:[\w,]*perf_event[\w,]*:(.*)/m.exec(text) ?? /^0::(.*)/m.exec(text))?.[1] ?? "/";
}

/** The path of the cgroup whose folder a thread has open, if that is what the descriptor is of. */
export function cgroupBehind(tid: number, fd: number): string | undefined {
  const link = `/proc/${tid}/fd/${fd}`;
  if (!CGROUP_FILE_SYSTEMS.includes(attempt(() => statfsSync(link).type) ?? 0)) return undefined;
  return attempt(() => readlinkSync(link).replace(/^\/sys\/fs\/cgroup(\/perf_event|\/unified)?(\/|$)/, "/"));
}

/** What a record of a mapping says of the file that a thread has open. */
export function fileBehindFd(tid: number, fd: number): Partial<Mapping> | undefined {
  const link = `/proc/${tid}/fd/${fd}`;
  return attempt(() => {
    const { dev, ino } = statSync(link, { bigint: true });
    return { path: readlinkSync(link), device: dev, inode: ino };
  });
}

/** The numbers of the real machine's CPUs. */
export function realCpus(): number[] {
  const last = attempt(() => /\d+$/m.exec(readFileSync("/sys/devices/system/cpu/present", "latin1"))?.[0]);
  return Array.from({ length: last ? Number(last) + 1 : availableParallelism() }, (_, cpu) => cpu);
}

/** The parts of a new program and of its loader that are not code, while its process waits to start. */
export function loadedData(pid: number): Mapping[] {
  const tool = attempt(() => readlinkSync(`/proc/${pid}/exe`));
  const lines = [...procFile(`${pid}/maps`).matchAll(/^(\w+)-(\w+) (.)(.)(.)p (\w+) \S+ \d+ +(\/.*)/gm)];
  const hex = (digits = ""): bigint => BigInt(`0x${digits}`);
  return lines.flatMap(([, from, to, reads, writes, executes, offset, path = ""]) => {
    if (executes === "x" || path === tool) return [];
    const { dev: device, ino: inode } = attempt(() => statSync(path, { bigint: true })) ?? {};
    const protection = Number(reads === "r") | (Number(writes === "w") << 1);
    return {
      start: hex(from),
      length: hex(to) - hex(from),
      offset: hex(offset),
      protection,
      path,
      device,
      inode,
    };
  });
}
