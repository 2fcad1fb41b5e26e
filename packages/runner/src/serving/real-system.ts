/** What serving has to ask the real kernel about traced processes. Any of them may end at any moment. */
import { readdirSync, readFileSync, readlinkSync, statfsSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isExecutable, type Mapping, type Namespace } from "@pmukit/perf-abi";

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

/** Whether a thread has a CPU or wants one. */
export const isBusy = (tid: number): boolean => /^State:\s*R/m.test(procFile(`${tid}/status`));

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

type Found = Mapping & { readonly protection: number };

/** Valgrind keeps the program's first stack at the top of the addresses below this. */
const VALGRINDS_TOP = 1n << 37n;
const AT_SYSINFO_EHDR = 33n;
const NAMESPACES = ["net", "uts", "ipc", "pid", "user", "mnt", "cgroup"];

/** Where the first line that passes a test begins, in a text whose later lines all pass it too. */
function firstLine(text: string, passes: (line: string) => boolean): number {
  let [low, high] = [0, text.length];
  while (low < high) {
    const start = text.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
    const end = text.indexOf("\n", start) + 1 || text.length;
    if (passes(text.slice(start, end))) high = start;
    else low = end;
  }
  return low;
}

/** The mappings of a thread's process, with Valgrind's among them, cut to a range. */
export function mappingsOf(tid: number, from: bigint, to: bigint): Found[] {
  const hex = (digits = ""): bigint => BigInt(`0x${digits}`);
  // A process may have tens of thousands, and ask about one at every mprotect.
  const all = procFile(`${tid}/maps`);
  const bound = (line: string, n: number): bigint => hex(line.split(/[- ]/, 2)[n]);
  const inRange = all.slice(
    firstLine(all, (line) => bound(line, 1) > from),
    firstLine(all, (line) => bound(line, 0) >= to),
  );
  const lines = inRange.matchAll(/^(\w+)-(\w+) (.)(.)(.)(.) (\w+) \S+ \d+ *(.*)/gm);
  const within = (at: bigint): bigint => (at < from ? from : at > to ? to : at);
  return [...lines].flatMap(([, first, last, reads, writes, executes, sharing, offset, path]) => {
    const [start, end] = [within(hex(first)), within(hex(last))];
    if (start === end) return [];
    const file = path?.startsWith("/") ? attempt(() => statSync(path, { bigint: true })) : undefined;
    return {
      start,
      length: end - start,
      offset: hex(offset) + start - hex(first),
      protection: Number(reads === "r") | (Number(writes === "w") << 1) | (Number(executes === "x") << 2),
      shared: sharing === "s",
      path: path || undefined,
      device: file?.dev,
      inode: file?.ino,
    };
  });
}

/** What exec has mapped beside code: the stack, and the rest of the program and its loader. Its process waits to start. */
export function loadedData(pid: number): Mapping[] {
  const tool = attempt(() => readlinkSync(`/proc/${pid}/exe`));
  const mappings = mappingsOf(pid, 0n, VALGRINDS_TOP);
  const stack = mappings.slice(-1).map((top) => ({ ...top, path: "[stack]" }));
  const toolAt = mappings.findIndex(({ path }) => path === tool);
  const isLoaded = (mapping?: Mapping): boolean =>
    Boolean(mapping?.path && mapping.path !== tool && !mapping.shared);
  // A .bss has no file. Valgrind's own memory has none either, but is all above the tool and follows no loaded file.
  const isBss = ({ path }: Mapping, n: number): boolean => !path && (n < toolAt || isLoaded(mappings[n - 1]));
  const segments = mappings
    .slice(0, -1)
    .filter((mapping, n) => !isExecutable(mapping) && (isLoaded(mapping) || isBss(mapping, n)));
  return [...stack, ...segments];
}

/** Where exec mapped the vDSO, which Valgrind then unmapped. */
export function vdsoOf(pid: number): Mapping | undefined {
  const vector = attempt(() => new BigUint64Array(new Uint8Array(readFileSync(`/proc/${pid}/auxv`)).buffer));
  const start = vector?.find((_, n) => n % 2 === 1 && vector[n - 1] === AT_SYSINFO_EHDR);
  const ours = start ? /^(\w+)-(\w+) .*\[vdso\]$/m.exec(procFile("self/maps")) : null;
  return start && ours
    ? { start, length: BigInt(`0x${ours[2]}`) - BigInt(`0x${ours[1]}`), path: "[vdso]" }
    : undefined;
}

/** A thread's namespaces, in the order of their record. One that the kernel lacks is zeros. */
export const namespacesOf = (tid: number): Namespace[] =>
  NAMESPACES.map(
    (name) => attempt(() => statSync(`/proc/${tid}/ns/${name}`, { bigint: true })) ?? { dev: 0n, ino: 0n },
  );

/** A cgroup's id is the inode of its folder. */
export const cgroupId = (path: string): bigint | undefined =>
  ["/perf_event", "/unified", ""]
    .map((mount) => attempt(() => statSync(`/sys/fs/cgroup${mount}${path}`, { bigint: true }).ino))
    .find(Boolean);

/** The file behind a path such as /proc/self/fd/3, as that thread means it. */
export function linkedByProc(path: string, tid: number): string | undefined {
  if (!/^\/proc\/[\w/-]+\/fd\/+\d+$/.test(path)) return undefined;
  return attempt(() => readlinkSync(path.replace(/(?<=^\/proc\/)(thread-)?self/, `${tid}`)));
}
