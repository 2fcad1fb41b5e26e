import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { CAPTURE_SCRIPT, cloudCpus, readHost } from "@pmukit/host";
import { completeHost } from "@pmukit/perf-core";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";

const hostOf = (text) => readHost(text).host;
const PMUS = "/sys/bus/event_source/devices";

/** What a user pasted from a KVM guest, a command at a time. */
const SESSION = [
  "$ lscpu\nArchitecture:  x86_64\nCPU(s):  2\nVendor ID:  GenuineIntel\nCPU family:  6\nModel:  106\nThread(s) per core:  1\nStepping:  6\nHypervisor vendor:  KVM",
  "$ uname -r\n6.12.122",
  "$ perf --version\nperf version 6.1.197",
  `$ sudo dmesg | grep -A8 'Performance Events'
[    0.104211] Performance Events: Icelake events, full-width counters, Intel PMU driver.
[    0.104211] ... version:                2
[    0.104211] ... generic registers:      6
[    0.104211] ... fixed-purpose events:   3
[    0.104211] ... event mask:             000000070000003f`,
  `$ ls ${PMUS}/cpu/{caps,format}\n${PMUS}/cpu/caps:\nmax_precise  pmu_name\n\n${PMUS}/cpu/format:\nany  edge\ncmask  event`,
  "$ id -u\n1000",
  "$ sysctl kernel.nmi_watchdog kernel.perf_event_paranoid\nkernel.nmi_watchdog = 0\nkernel.perf_event_paranoid = -1",
  "$ perf stat -e cycles ./app\n Performance counter stats for './app':\n  1,000   cycles",
];
const GUEST = {
  cpu: "GenuineIntel-6-6A-6",
  cpus: 2,
  smt: false,
  guest: true,
  hypervisor: "KVM",
  hasPmu: true,
  pmuVersion: 2,
  generalCounters: 6,
  fixedCounters: 3,
  fullWidthCounters: true,
  pebs: false,
  lbr: false,
  brs: false,
  topdown: false,
  tsx: false,
  watchdog: false,
  paranoid: -1,
  root: false,
  kernel: "6.12.122",
  perf: "6.1.197",
};

describe("a paste", () => {
  it("gives the same machine in any order, and however it was copied", () => {
    const copy = fc.constantFrom(
      (text) => text,
      (text) => text.replaceAll("\n", "\r\n"),
      (text) => text.replace(/^/gm, "> > "),
      (text) => text.replaceAll(" ", "\u00a0"),
      (text) => text.replace(/ +/g, " ").replaceAll("\n", "\n\n"),
      (text) => text.replace(/^\$ /gm, "[me@box ~]$ "),
      (text) => text.replace(/^\$ /gm, "(venv) me@box:~/src$ "),
      (text) => text.replace(/^\$ /gm, ""),
      (text) => `\ufeffMy machine:\n\`\`\`\n${text}\n\`\`\``,
    );
    fc.assert(
      fc.property(fc.shuffledSubarray(SESSION, { minLength: SESSION.length }), copy, (parts, copied) => {
        expect(readHost(copied(parts.join("\n")))).toEqual({
          host: GUEST,
          assumed: [],
          notes: [],
          onePmu: true,
        });
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it("that is damaged still describes a machine that can be", () => {
    const text =
      SESSION.join("\n") + readFileSync(new URL("fixtures/capture-1.txt", import.meta.url), "utf8");
    const junk = fc.string({ unit: fc.constantFrom(..."0199-.:/$# \n{},ax"), maxLength: 8 });
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(text.length), fc.nat(40), junk), { maxLength: 12 }), (edits) => {
        completeHost(
          hostOf(edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), text)),
        );
      }),
      { seed: 2, numRuns: 1000 },
    );
  });

  it.each([
    ["Linux box 6.8.0-45-generic #45-Ubuntu SMP x86_64", { kernel: "6.8.0-45-generic" }],
    ["[0.000000] Linux version 5.14.0-427.el9.x86_64 (mock@b)", { kernel: "5.14.0-427.el9.x86_64" }],
    [
      "5.15.153.1-microsoft-standard-WSL2\n$ uname -r\n5.15.153.1-microsoft-standard-WSL2",
      { kernel: "5.15.153.1-microsoft-standard-WSL2", guest: true, hypervisor: "Microsoft" },
    ],
    ["# cat /proc/sys/kernel/{nmi_watchdog,perf_event_paranoid}\n1\n3", { watchdog: true, paranoid: 3 }],
    ["$ uname -r; id -u\n7.3.1\n0", { kernel: "7.3.1", root: true }],
    ["uid=1000(me) gid=1000(me) groups=0(root)", { root: false }],
    ["$ id -u\n0\nCapEff:\t00000000a80425fb", { root: false }],
    [
      "Jan 02 10:00:00 box kernel: NMI watchdog: Enabled. Permanently consumes one hw-PMU counter.",
      { watchdog: true },
    ],
    ["NMI watchdog: Enabled.\nkernel.nmi_watchdog = 0", { watchdog: false }],
    [
      "smpboot: CPU0: AMD EPYC 7R13 (family: 0x19, model: 0x1, stepping: 0x1)",
      { cpu: "AuthenticAMD-25-1-1" },
    ],
    ["# cpuid : GenuineIntel,6,85,7\n# perf version : 6.5.3", { cpu: "GenuineIntel-6-55-7", perf: "6.5.3" }],
    ["CPU implementer\t: 0x41\nCPU variant\t: 0x3\nCPU part\t: 0xd0c", { cpu: "0x00000000410fd0c0" }],
    ["0x413FD0C1", { cpu: "0x00000000410fd0c0" }],
    ["Vendor ID: ARM\nModel name: Neoverse-V1\nModel: 1\nStepping: r1p1", { cpu: "Neoverse-V1" }],
    [
      "Anbieterkennung: AuthenticAMD\nProzessorfamilie: 23\nModell: 49\nThread(s) pro Kern: 2",
      { cpu: "AuthenticAMD-23-31", smt: true },
    ],
    [
      "hw perfevents: enabled with armv8_pmuv3_0 PMU driver, 6 (0,8000001f) counters available",
      { hasPmu: true, generalCounters: 5 },
    ],
    [
      "Performance Events: unsupported p6 CPU model 106 no PMU driver, software events only.",
      { cpu: "GenuineIntel-6-6A", hasPmu: false },
    ],
    [`$ ls ${PMUS}\nbreakpoint  msr  software  tracepoint`, { hasPmu: false, ibs: undefined }],
    [`$ ls ${PMUS}/\nbreakpoint  cpu  ibs_op\nsoftware`, { hasPmu: true, ibs: true }],
    [
      "CPU(s): 24\n/sys/devices/cpu_core/cpus:0-15\n/sys/devices/cpu_atom/cpus:16-23",
      { cpus: 24, coreTypes: [16, 8], hasPmu: true },
    ],
    [
      "Performance Events: XSAVE Architectural LBR, PEBS fmt4+-baseline, Alderlake Hybrid events, 32-deep LBR, Intel PMU driver.\ncore: cpu_core PMU driver:\n... generic registers: 8\ncore: cpu_atom PMU driver:\n... generic registers: 6",
      {
        cpu: "alderlake",
        hasPmu: true,
        pebs: true,
        lbr: true,
        brs: false,
        fullWidthCounters: false,
        generalCounters: 6,
      },
    ],
  ])("%j is read", (text, host) => {
    expect(hostOf(text)).toEqual(host);
  });

  it.each([
    "Try: echo 0 > /proc/sys/kernel/nmi_watchdog\nin /etc/sysctl.conf (e.g. kernel.perf_event_paranoid = <setting>)",
    "$ cat /etc/sysctl.conf\nkernel.nmi_watchdog = 0",
    `$ ls ${PMUS} | grep soft\nsoftware`,
    `$ ls ${PMUS}/cpu\nls: cannot access '${PMUS}/cpu': No such file or directory`,
    "$ cat /proc/sys/kernel/nmi_watchdog\ncat: /proc/sys/kernel/nmi_watchdog: Permission denied\n$ ./app\n0",
    "$ sudo id\nuid=0(root) gid=0(root)",
    "Model name: resnet50\nModel: 3",
    "flags : fpu vme de pse tsc",
  ])("%j shows nothing", (text) => {
    expect(hostOf(text)).toEqual({});
  });

  it("tells bare metal by lscpu's silence only if lscpu is whole", () => {
    const lscpu = "Architecture: x86_64\nStepping: 4";
    expect([hostOf(`$ lscpu\n${lscpu}`).guest, hostOf(`$ lscpu | head\n${lscpu}`).guest]).toEqual([
      false,
      undefined,
    ]);
  });

  it("says when it shows two machines", () => {
    expect(readHost(`${SESSION[0]}\n${SESSION[0].replace("106", "143")}`).notes).toEqual([
      expect.stringMatching(/more than one CPU/),
    ]);
  });
});

describe("an instance type", () => {
  it.each([
    ["m6i.large", { cpu: "icelakex", guest: true, hasPmu: false }, []],
    ["m6i.16xlarge", { guest: true, hasPmu: true }, []],
    ["m6i.metal", { cpu: "icelakex", guest: false }, []],
    ["c5.9xlarge", { cpu: "skylakex", hasPmu: true }, ["cpu"]],
    ["DMI: Amazon EC2 m7a.xlarge/, BIOS 1.0", { cpu: "amdzen4", hasPmu: true, smt: false }, []],
    ["t3a.micro", { cpu: "amdzen1", hasPmu: false }, ["hasPmu"]],
    ["c7g.large", { cpu: "neoverse-v1", generalCounters: 2 }, ["generalCounters"]],
    ["c3-standard-8", { cpu: "sapphirerapids", hasPmu: false }, ["hasPmu"]],
    ["c3-standard-192-metal", { guest: false }, []],
    ["c4a-standard-4 --performance-monitoring-unit=standard", { cpu: "neoverse-v2", hasPmu: true }, []],
    ["Standard_D8ds_v6", { cpu: "emeraldrapids", hypervisor: "Microsoft" }, ["hasPmu"]],
  ])("%s gives its shape, and what was assumed", (text, host, assumed) => {
    expect(readHost(text)).toMatchObject({ host, assumed });
  });

  it("yields to what the machine shows", () => {
    expect(readHost(`On a t3.large:\n${SESSION.join("\n")}`)).toEqual({
      host: GUEST,
      onePmu: true,
      assumed: [],
      notes: [],
    });
  });

  it("is not used if the text names another", () => {
    expect(readHost("fine on m6i.metal, not on m6i.large")).toMatchObject({
      host: {},
      notes: [expect.stringMatching(/several/)],
    });
    expect(cloudCpus("m6i.metal or m7i.metal")).toEqual([]);
  });
});

describe("a capture", () => {
  const saved = readFileSync(new URL("fixtures/capture-1.txt", import.meta.url), "utf8");

  it("in the first format opens whole", () => {
    expect(readHost(saved)).toEqual({
      onePmu: true,
      assumed: [],
      notes: [],
      host: {
        cpu: "GenuineIntel-6-55-4",
        cpus: 80,
        sockets: 2,
        smt: true,
        guest: false,
        hasPmu: true,
        pmuVersion: 4,
        generalCounters: 4,
        fixedCounters: 3,
        fullWidthCounters: true,
        pebs: true,
        bts: true,
        lbr: true,
        brs: false,
        ibs: false,
        topdown: false,
        tsx: true,
        tsxTakesCounter3: true,
        muxInterval: 4,
        watchdog: true,
        paranoid: 4,
        root: false,
        kernel: "6.8.0",
        perf: "6.8.12",
      },
    });
  });

  it("says when it is cut short, or from a later release", () => {
    expect(readHost(saved.slice(0, 300)).notes).toEqual([expect.stringMatching(/cut short/)]);
    expect(readHost(saved.replace("format 1", "format 2")).notes).toEqual([
      expect.stringMatching(/newer pmukit/),
    ]);
  });

  it.skipIf(process.platform === "win32")(
    "holds the machine's facts, nobody's name, and what it could not read",
    () => {
      const root = mkdtempSync(join(tmpdir(), "pmukit host "));
      onTestFinished(() => rmSync(root, { recursive: true }));
      const files = {
        "proc/cpuinfo":
          "processor : 0\nvendor_id : GenuineIntel\ncpu family : 6\nmodel : 151\nstepping : 2\nSerial : alice\n\nmodel : 9",
        "proc/sys/kernel/osrelease": "6.12.9-alice-laptop",
        "proc/sys/kernel/perf_event_paranoid": "2",
        "proc/self/status": "Name: alice\nCapEff:\t000001ffffffffff",
        "proc/self/uid_map": "0 1000 1",
        "sys/class/dmi/id/product_name": "alice's PC",
        "sys/devices/system/cpu/online": "0-23",
        "sys/devices/system/cpu/cpu0/topology/physical_package_id": "0",
        "sys/devices/system/cpu/cpu1/topology/physical_package_id": "0",
        [`${PMUS}/software/type`]: "1",
        [`${PMUS}/cpu_core/cpus`]: "0-15",
        [`${PMUS}/cpu_core/events/topdown-retiring`]: "event=0",
        [`${PMUS}/cpu_atom/cpus`]: "16-23",
      };
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), `${content}\n`);
      }
      // With no PATH there is no perf and no dmesg.
      const { stdout, status } = spawnSync("/bin/sh", ["-c", CAPTURE_SCRIPT, "sh", root], {
        encoding: "utf8",
        env: { PATH: root },
      });
      expect([status, stdout.includes("alice"), stdout.includes(root)]).toEqual([0, false, false]);
      expect(readHost(stdout)).toEqual({
        host: {
          cpu: "GenuineIntel-6-97-2",
          cpus: 24,
          sockets: 1,
          coreTypes: [16, 8],
          hasPmu: true,
          ibs: false,
          brs: false,
          topdown: true,
          watchdog: false,
          paranoid: 2,
          root: false,
          kernel: "6.12.9",
        },
        assumed: [],
        notes: [expect.stringMatching(/could not read Linux's boot lines.*; perf's version/)],
      });
    },
  );
});
