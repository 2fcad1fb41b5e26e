import { chooseMachine } from "@pmukit/explain";
import { Registry } from "@pmukit/machines";
import { readExcerpt } from "@pmukit/perf-tool";
import { describe, expect, it } from "vitest";

const ZEN = "vendor_id : AuthenticAMD\ncpu family : 25\nmodel : 1\nstepping : 1";
const HASWELL = "vendor_id : GenuineIntel\ncpu family : 6\nmodel : 63\nstepping : 2";
const booted = (family) => `[ 0.2] Performance Events: PEBS fmt2+, ${family} events, Intel PMU driver.`;

const choose = (text, { host = ZEN, ...request } = {}) =>
  chooseMachine(
    { registry: new Registry(), thisHost: async () => host, ...request },
    { excerpt: readExcerpt(`${text}\n$ perf stat -e cycles ./app`) },
  );

describe("a paste that identifies its CPU", () => {
  it.each([
    ["     16 model name\t: Intel(R) Xeon(R) CPU E5-2650 v2 @ 2.60GHz", "ivytown"],
    ["4 vendor_id : GenuineIntel\n4 cpu family : 6\n4 model : 106", "icelakex"],
    ["/proc/cpuinfo:5:model name : Intel Xeon Processor (Cascadelake)", "cascadelakex"],
    ["ID de fabricante: GenuineIntel\nFamilia de CPU: 6\nModelo: 143", "sapphirerapids"],
    ["Tên mô hình: Intel(R) Core(TM) i5-4590 CPU @ 3.30GHz", "haswell"],
    ["CPU: AMD Ryzen 9 7950X (32) @ 5.881GHz", "amdzen4"],
    ["\tVersion: INTEL(R) XEON(R) PLATINUM 8581C CPU @ 2.10GHz", "emeraldrapids"],
    ["This is on a Xeon E5-2680 v4.", "broadwellx"],
    ["Seen on my i7-1165G7, and on nothing else", "tigerlake"],
    ["We run Graviton3 machines", "neoverse-v1"],
    [booted("Granite Rapids"), "graniterapids"],
    ["/sys/devices/cpu/caps/pmu_name:gracemont", "alderlaken"],
    ["Performance Events: unsupported p6 CPU model 79 no PMU driver, software events only.", "broadwellx"],
  ])("is answered for it: %j", async (text, name) => {
    expect((await choose(text)).setup.model.name).toBe(name);
  });

  it("gives its threads and its hypervisor in lscpu's other languages too", async () => {
    const text = "Имя модели: AMD EPYC 7302\nПотоков на ядро: 1\nРазработчик гипервизора: VMware";
    expect((await choose(text)).facts).toMatchObject({ smt: false, guest: true, hypervisor: "VMware" });
  });

  it("is said to name several, if it does", async () => {
    expect((await choose("It works on an i7-8700K\nbut not on an EPYC 9654")).notice).toMatch(
      /more than one/,
    );
  });

  it.each(["Model name: POWER10 (architected)", "cpu : POWER8E (raw), like a POWER8", "on an Apple M2"])(
    "is an error if that is not modelled: %s",
    async (text) => {
      await expect(choose(text)).rejects.toThrow(/Unknown model "(POWER|Apple).* give --model/);
    },
  );
});

describe("a paste that shows only that it is not of this host", () => {
  it.each([
    [booted("Haswell"), /driver for Haswell.* this host \(amdzen3\).* one of haswell, haswellx\./],
    [booted("Westmere"), /driver for Westmere.* not modelled/],
    ["Linux box 6.6.1 #1 SMP Tue Jan 2 10:00:00 UTC 2024 aarch64 GNU/Linux", /architecture aarch64/],
    ["$ uname -m\nriscv64", /architecture riscv64/],
    ["$ uname -r\n5.14.0-1.el9.s390x", /architecture s390x/],
    ["Architektur: ppc64le", /architecture ppc64le/],
    ["Vendor ID: GenuineIntel", /an Intel CPU/],
    ["cpu: Intel(R) Xeon(R) CPU @ 2.20GHz", /an Intel CPU/],
    ["$ ls /sys/bus/event_source/devices\narmv8_pmuv3_0 software", /the PMU armv8_pmuv3_0/],
    ["  1,000   cpu_atom/cycles/", /the PMU cpu_atom/],
  ])("is an error that names the cause: %j", async (text, cause) => {
    await expect(choose(text)).rejects.toThrow(cause);
    await expect(choose(text)).rejects.toThrow(/--model/);
    await expect(choose("", { machine: text })).rejects.toThrow(cause);
  });

  it("is answered for this host if it fits", async () => {
    expect((await choose(booted("Haswell"), { host: HASWELL })).setup.model.name).toBe("haswellx");
  });

  it("lends its PMU to a model that it fits, and to no other", async () => {
    const text = `${booted("Haswell")}\n... generic registers: 3`;
    const [same, other] = [await choose(text, { cpu: "haswell" }), await choose(text, { cpu: "zen3" })];
    expect([same.facts.generalCounters, other.facts.generalCounters]).toEqual([3, undefined]);
    expect(other.notice).toBe("The text shows Linux's driver for Haswell, but this answer is for amdzen3.");
  });
});

it.each([
  "00:00.0 Host bridge: Intel Corporation Xeon E3-1200 v6/7th Gen Core Processor Host Bridge",
  "Target: aarch64-linux-gnu",
  "cc -mcpu=neoverse-n1 -o out/arm64/app app.c",
  "me@i7-8700K:~$ make",
  "It has an Intel X710 and an AMD MI300",
  "Linux box 6.6.1 #1 SMP x86_64 GNU/Linux",
  "$ perf stat -e cpu_core/cycles/ true",
])("%j says nothing against this host", async (text) => {
  expect((await choose(text)).setup.model.name).toBe("amdzen3");
});
