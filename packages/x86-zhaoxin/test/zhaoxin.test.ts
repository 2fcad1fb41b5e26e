import { checkPmu } from "@pmukit/driver-kit";
import { findModel } from "@pmukit/machines";
import { PERF_SAMPLE, PERF_SAMPLE_BRANCH } from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";
import { models } from "@pmukit/x86-zhaoxin";
import { describe, expect, it } from "vitest";

const workload = new Workload({ main: [{ loop: 1000, body: [5, { call: "leaf" }] }], leaf: [3] });
const trace = [...workload.trace()];
const generic = (config) => ({ type: 0, config });
const sampled = (branch_sample_type) => ({
  ...generic(0n),
  sample_period: 1000,
  sample_type: PERF_SAMPLE.IP | PERF_SAMPLE.BRANCH_STACK,
  branch_sample_type,
});

describe.each(models.map((model) => [model.name, model]))("%s", (_, model) => {
  function run(...attrs) {
    const machine = model.boot();
    const task = machine.spawn();
    const events = attrs.map((attr) => machine.open(attr, { task }));
    const buffers = events.map((event) => machine.mmap(event));
    machine.execute(0, workload.thread());
    return events.map((event, n) => ({
      event,
      count: Number(machine.read(event).count),
      samples: buffers[n].drain(),
    }));
  }

  it("keeps the contract", () => {
    expect(() => checkPmu(model)).not.toThrow();
  });

  it("counts instructions and branches exactly", () => {
    const [instructions, branches] = run(generic(1n), generic(4n));
    expect(instructions.count).toBe(trace.reduce((sum, block) => sum + block.instructions, 0));
    expect(branches.count).toBe(trace.filter(({ kind }) => kind !== "none").length);
  });

  it("counts the same cycles on its fixed counter as on a general one", () => {
    const [first, second] = run(generic(0n), generic(0n));
    expect([first.event.counter, second.event.counter]).toEqual(["fixed1", "gp0"]);
    expect(first.count).toBeGreaterThan(0);
    expect(first.count).toBe(second.count);
  });

  it("does not take Intel's encoding of cycles for its own", () => {
    const [{ event }] = run({ type: 4, config: 0x3cn });
    expect(event.pmu.accuracy(event)).toBe("absent");
  });

  it("accepts a branch stack, leaves it empty and says so", () => {
    const [{ event, samples }] = run(sampled(PERF_SAMPLE_BRANCH.ANY));
    expect(samples.length).toBeGreaterThan(0);
    expect(samples.flatMap(({ branches }) => branches?.entries ?? [])).toEqual([]);
    expect(event.pmu.notes(event)).toMatchObject([{ rule: "empty-branch-stack" }]);
  });

  it("refuses a task's call stack with Linux's errno", () => {
    expect(() => run(sampled(PERF_SAMPLE_BRANCH.CALL_STACK))).toThrow(/ENOMEM.*--call-graph fp/);
  });
});

it.each([
  ["CentaurHauls-7-3B-3", "lujiazui"],
  ["vendor_id\t:   Shanghai  \ncpu family\t: 7\nmodel\t\t: 27\n", "wudaokou"],
  ["ZHAOXIN KaiXian KX-U6780A@2.7GHz", "lujiazui"],
])("%j is %s", (description, name) => {
  expect(findModel(description).name).toBe(name);
});
