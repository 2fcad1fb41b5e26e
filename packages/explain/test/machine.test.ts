import { chooseMachine, explain, machineLine, withSettings } from "@pmukit/explain";
import { Registry } from "@pmukit/machines";
import { describe, expect, it } from "vitest";

const registry = new Registry();
const ask = (text, options = {}) => explain(text, { registry, ...options });
const LSCPU = "Vendor ID: GenuineIntel\nCPU family: 6\nModel: 85\nStepping: 4\n";
const GUEST = `${LSCPU}Thread(s) per core: 2\nHypervisor vendor: KVM\n`;
const NO_PMU = `${GUEST}Performance Events: unsupported p6 CPU model 85 no PMU driver, software events only.\n`;

describe("the machine", () => {
  it("is bare metal, root and Linux 6.12 for a CPU's name alone", async () => {
    const { machine } = await ask("cycles", { cpu: "SKX", thisHost: async () => NO_PMU });
    expect(machine).toMatchObject({ kernel: "6.12", guest: false, root: true });
    expect(machineLine(machine)).toMatch(/assumed: Linux 6.12, bare metal, root/);
  });

  it("comes from the paste, in any order", async () => {
    for (const text of [`${GUEST}$ perf stat ./app`, `$ perf stat -a\n$ lscpu\n${GUEST}`])
      expect((await ask(text)).machine).toMatchObject({
        model: "skylakex",
        guest: true,
        sources: { guest: "read" },
      });
  });

  it("takes an option over a text, and a capture over a paste", async () => {
    const paste = "Thread(s) per core: 1\n$ perf stat ./app";
    const smt = async (options) => (await ask(paste, { cpu: "skylakex", ...options })).machine.smt;
    expect([await smt({}), await smt({ machine: GUEST }), await smt({ smt: true })]).toEqual([
      false,
      true,
      true,
    ]);
  });

  it("takes what the paste's commands did over a capture", async () => {
    const machine = `${LSCPU}kernel.nmi_watchdog = 1\nkernel.perf_event_paranoid = 4`;
    const answer = await ask("sudo sysctl kernel.nmi_watchdog=0\nsudo perf stat ./app", { machine });
    expect(answer).toMatchObject({ ok: true, machine: { watchdog: false, root: true } });
  });

  it("takes the threads from an lscpu that names the CPU, and a guest from a cloud type", async () => {
    const machine = async (cpu) => (await ask("cycles", { cpu })).machine;
    expect(await machine(`${LSCPU}Thread(s) per core: 1`)).toMatchObject({ smt: false });
    expect([(await machine("m6i.large")).guest, (await machine("m6i.metal")).guest]).toEqual([true, false]);
  });

  it("says so if the text is of another CPU than was named", async () => {
    const answer = await ask(`${NO_PMU}$ perf stat -e cycles ./app`, { cpu: "zen3" });
    expect(answer.notice).toMatch(/describes skylakex, but this answer is for amdzen3/);
  });

  it("is this host if no CPU is named, of which some commands take only the CPU", async () => {
    const request = { registry, thisHost: async () => NO_PMU };
    const choose = (host) => chooseMachine(request, { host });
    expect((await choose("all")).setup).toMatchObject({ guest: true, hasPmu: false });
    for (const host of ["cpu", "if-pmu"]) expect((await choose(host)).facts).toEqual({});
    expect((await choose("if-pmu")).notice).toMatch(/no PMU, so only its CPU/);
  });

  it("takes a pasted perf_event_paranoid for a user's, whoever runs this", async () => {
    const thisHost = async () => `${LSCPU}$ id -u\n0`;
    const answer = await ask("kernel.perf_event_paranoid = 4\n$ perf stat ./app", { thisHost });
    expect(answer.failure.rule).toBe("paranoid");
  });

  it("is called unknown where it is, or refused where none is named", async () => {
    const request = { registry, thisHost: async () => "vendor_id: GenuineIntel\ncpu family: 31\nmodel: 1" };
    await expect(explain("cycles", request)).rejects.toThrow(/GenuineIntel-31-1, is unknown/);
    expect((await chooseMachine(request, { host: "cpu" })).notice).toMatch(/is unknown, so \w+ stands in/);
    await expect(ask("cycles")).rejects.toThrow(/No CPU is named/);
    await expect(ask("cycles", { machine: "hello" })).rejects.toThrow(/holds no fact/);
  });
});

describe("the fixes", () => {
  /** The fixes' steps, after checking that each gives what it says when it is explained in turn. */
  async function steps(text, options) {
    const { fixes, machine } = await ask(text, options);
    for (const { commands, settings } of fixes) {
      const after = await ask(commands[0], withSettings(machine.host, settings));
      expect(after.allCount).toBe(true);
    }
    return fixes.map((fix) => fix.steps.at(-1));
  }

  it("for a user are sudo, the least that the sysctl must allow, and pmukit", async () => {
    const paranoid = "kernel.perf_event_paranoid = 4\n";
    expect(await steps(`${paranoid}$ perf stat -e cycles ./app <in`, { cpu: "SKX" })).toEqual([
      "sudo perf stat -e cycles ./app <in",
      "sudo sysctl kernel.perf_event_paranoid=2",
      "pmukit stat -e cycles ./app <in",
    ]);
    expect(await steps(`${paranoid}$ perf stat -a -e cycles`, { cpu: "SKX" })).toEqual([
      "sudo perf stat -a -e cycles",
      "sudo sysctl kernel.perf_event_paranoid=0",
    ]);
  });

  it("with no PMU are pmukit and the hypervisor's switch, and never the watchdog", async () => {
    expect(await steps(`${NO_PMU}$ perf stat -e cycles,branches ./app`)).toEqual([
      "pmukit stat -e cycles,branches ./app",
      expect.stringMatching(/larger or a metal instance/),
    ]);
  });

  it("with no LBR are pmukit, bare metal, and last of all to do without", async () => {
    expect(await steps(`${GUEST}$ perf record -b ./app`)).toEqual([
      "pmukit record -b ./app",
      expect.stringMatching(/bare metal/),
      "perf record ./app",
    ]);
  });
});

describe("perf's fallbacks", () => {
  it.each([
    ["kernel.perf_event_paranoid = 2\nperf stat -e cycles ./app", "cycles:u", /in user mode only/],
    [`${NO_PMU}perf record -e cycles ./app`, /clock/, /timer in place of cycles/],
  ])("are in the verdict: %j", async (text, event, verdict) => {
    const answer = await ask(text, { cpu: "skylakex" });
    expect(answer.rows[0].event).toMatch(event);
    expect(answer.verdict.text).toMatch(verdict);
  });
});
