import { MAX_STACK, MLOCK_KB } from "@pmukit/perf-abi";
import type { Machine, Pmu } from "@pmukit/perf-core";
import { isAmd } from "./cpuid.ts";
import type { Identity } from "./identity.ts";

/** A file's text without its last newline, or where a symbolic link leads. */
export type Entry = string | number | { readonly link: string };
export type Entries = [path: string, entry: Entry][];

/** What Valgrind can execute. A program that believed in more would die of SIGILL. */
const FLAGS =
  "fpu tsc msr cx8 cmov clflush mmx fxsr sse sse2 ht syscall nx rdtscp lm constant_tsc nonstop_tsc cpuid pni pclmulqdq " +
  "ssse3 fma cx16 sse4_1 sse4_2 movbe popcnt aes xsave avx f16c rdrand lahf_lm abm bmi1 avx2 bmi2";
const MEGAHERTZ = 3000;

/** Such as `0-3,8`. */
function cpuList(cpus: readonly number[]): string {
  const has = new Set(cpus);
  const ends = cpus.filter((cpu) => !has.has(cpu + 1));
  return cpus
    .filter((cpu) => !has.has(cpu - 1))
    .map((first, n) => (first === ends[n] ? `${first}` : `${first}-${ends[n]}`))
    .join(",");
}

/** Such as `ff,0000000f`, for a machine with so many CPUs. */
function cpuMask(cpus: readonly number[], total: number): string {
  const digits = cpus.reduce((mask, cpu) => mask | (1n << BigInt(cpu)), 0n).toString(16);
  return digits.padStart(Math.ceil(total / 4), "0").replace(/\B(?=(.{8})+$)/g, ",");
}

const under = (folder: string, files: Readonly<Record<string, Entry>>): Entries =>
  Object.entries(files).map(([name, entry]) => [`${folder}/${name}`, entry]);

export function pmuFiles(machine: Machine): Entries {
  return machine.pmus.flatMap((pmu: Pmu): Entries => {
    const { name, type, kind, sysfs } = pmu;
    const folder = `/sys/devices/${name}`;
    const cpus = cpuList(machine.cpusOf(pmu));
    return [
      [`/sys/bus/event_source/devices/${name}`, { link: `../../../devices/${name}` }],
      ...under(folder, {
        type,
        perf_event_mux_interval_ms: machine.host.muxInterval,
        ...(pmu.userCounter && { rdpmc: 1 }),
        ...((pmu.scope ?? "cpu") !== "cpu" ? { cpumask: cpus } : kind === "core" && pmu.cpus ? { cpus } : {}),
      }),
      ...under(`${folder}/format`, sysfs.format),
      ...under(`${folder}/events`, sysfs.events),
      ...under(`${folder}/caps`, sysfs.caps),
    ];
  });
}

/** The numbers of a CPU's socket, and of its core within that. */
function placeOf({ topology }: Machine, cpu: number): { socket: number; core: number; cores: number } {
  const socket = topology.socketOf(cpu);
  const cores = topology.cores.filter(([first = 0]) => topology.socketOf(first) === socket);
  return { socket, core: cores.indexOf(topology.threadsOf(cpu)), cores: cores.length };
}

export function cpuFiles(machine: Machine): Entries {
  const { topology } = machine;
  const total = topology.cpus.length;
  const all = cpuList(topology.cpus);
  const threaded = topology.cores.length < total;
  const sets = (cpus: readonly number[], ...names: string[]): Record<string, string> =>
    Object.fromEntries(
      names.flatMap((name) => [
        [name, cpuMask(cpus, total)],
        [`${name}_list`, cpuList(cpus)],
      ]),
    );
  return [
    ...under("/sys/devices/system/cpu", {
      online: all,
      possible: all,
      present: all,
      offline: "",
      isolated: "",
      kernel_max: 8191,
      "smt/active": Number(threaded),
      "smt/control": threaded ? "on" : "off",
    }),
    ...topology.cpus.flatMap((cpu) => {
      const { socket, core } = placeOf(machine, cpu);
      const folder = `/sys/devices/system/cpu/cpu${cpu}`;
      return [
        ...under(folder, { online: 1, [`node${socket}`]: { link: `../../node/node${socket}` } }),
        ...under(`${folder}/topology`, {
          physical_package_id: socket,
          die_id: 0,
          core_id: core,
          ...sets(topology.threadsOf(cpu), "thread_siblings", "core_cpus"),
          ...sets(topology.sockets[socket] ?? [], "core_siblings", "package_cpus", "die_cpus"),
        }),
      ];
    }),
  ];
}

/** One node for each socket, with the real machine's memory shared out among them. */
export function nodeFiles({ topology }: Machine, totalBytes: number, freeBytes: number): Entries {
  const { sockets, cpus } = topology;
  const nodes = cpuList([...sockets.keys()]);
  const share = (bytes: number): number => Math.floor(bytes / 1024 / sockets.length);
  return [
    ...under("/sys/devices/system/node", {
      online: nodes,
      possible: nodes,
      has_cpu: nodes,
      has_memory: nodes,
    }),
    ...sockets.flatMap((own, node) =>
      under(`/sys/devices/system/node/node${node}`, {
        cpulist: cpuList(own),
        cpumap: cpuMask(own, cpus.length),
        meminfo: `Node ${node} MemTotal: ${share(totalBytes)} kB\nNode ${node} MemFree: ${share(freeBytes)} kB`,
        ...Object.fromEntries(own.map((cpu) => [`cpu${cpu}`, { link: `../../cpu/cpu${cpu}` }])),
      }),
    ),
  ];
}

/** The files of /proc/sys/kernel that concern events. */
export function sysctls({ host }: Machine, release: string, isRoot: boolean): Record<string, Entry> {
  return {
    // A program that is not root, but has root's rights to the model, learns that only from this.
    perf_event_paranoid: host.root && !isRoot ? -1 : host.paranoid,
    nmi_watchdog: Number(host.watchdog),
    perf_event_max_sample_rate: 100_000,
    perf_event_max_stack: MAX_STACK,
    perf_event_max_contexts_per_stack: 8,
    perf_event_mlock_kb: MLOCK_KB,
    perf_cpu_time_max_percent: 25,
    osrelease: release,
  };
}

function pmuFlags({ pmus, host }: Machine, identity: Identity): string[] {
  const core = pmus.find(({ kind }) => kind === "core");
  const { max_precise = "0", branches } = core?.sysfs.caps ?? {};
  const flags = isAmd(identity)
    ? {
        perfctr_core: core,
        ibs: pmus.some(({ name }) => name.startsWith("ibs")),
        perfmon_v2: core?.version,
        [core?.version ? "amd_lbr_v2" : "brs"]: branches,
      }
    : { arch_perfmon: core, pebs: max_precise !== "0" };
  return Object.entries({ ...flags, hypervisor: host.guest }).flatMap(([flag, has]) => (has ? [flag] : []));
}

export function cpuinfo(machine: Machine, identity: Identity, title: string): string {
  const flags = [FLAGS, ...pmuFlags(machine, identity)].join(" ");
  const blocks = machine.topology.cpus.map((cpu) => {
    const { socket, core, cores } = placeOf(machine, cpu);
    const fields = {
      processor: cpu,
      vendor_id: identity.vendor,
      "cpu family": identity.family,
      model: identity.model,
      // perf takes an Intel CPU's TSC frequency from its name.
      "model name": isAmd(identity) ? title : `${title} @ ${(MEGAHERTZ / 1000).toFixed(2)}GHz`,
      stepping: identity.stepping,
      "cpu MHz": MEGAHERTZ.toFixed(3),
      "physical id": socket,
      siblings: machine.topology.sockets[socket]?.length,
      "core id": core,
      "cpu cores": cores,
      apicid: cpu,
      fpu: "yes",
      flags,
      bogomips: (2 * MEGAHERTZ).toFixed(2),
      "clflush size": 64,
      cache_alignment: 64,
    };
    return Object.entries(fields)
      .map(([name, value]) => `${name}${name.length < 8 ? "\t\t" : "\t"}: ${value}\n`)
      .join("");
  });
  return blocks.join("\n");
}

/** /proc/stat with a line for each of the model's CPUs, which repeat the real ones'. */
export function cpuTimes({ topology }: Machine, real: string): string {
  const lines = real.trimEnd().split("\n");
  const own = lines.filter((line) => /^cpu\d/.test(line));
  const shown = topology.cpus.map((cpu) => own[cpu % own.length]?.replace(/\d+/, `${cpu}`));
  return [lines[0], ...shown, ...lines.slice(1 + own.length)].join("\n");
}
