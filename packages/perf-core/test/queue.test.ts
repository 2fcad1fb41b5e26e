import { findModel } from "@pmukit/machines";
import fc from "fast-check";
import { expect, it } from "vitest";

const RAW = { type: 4, config: 0xc4n };
const EVENTS = 24;

it.each([
  ["CPUs", (task, n) => ({ task, cpu: n - 1 }), (event) => event.cpu !== 1],
  [
    "cgroups",
    (_, n) => ({ cpu: 0, cgroup: [undefined, "/a", "/b"][n] }),
    (event) => event.cgroup?.path !== "/b",
  ],
])("groups of several %s get on in opening order, whatever order they are enabled in", (_, target, mayRun) =>
  fc.assert(
    fc.property(
      fc.array(fc.nat(2), { minLength: EVENTS, maxLength: EVENTS }),
      fc.array(fc.nat(EVENTS - 1), { minLength: 40, maxLength: 80 }),
      (kinds, toggles) => {
        const machine = findModel("skylakex").boot();
        const task = machine.spawn({ cgroup: "/a/x" });
        const events = kinds.map((n) => machine.open({ ...RAW, disabled: true }, target(task, n)));
        for (const n of toggles) machine[events[n].isEnabled ? "disable" : "enable"](events[n]);
        // Opening an event refills the PMU.
        events.push(machine.open(RAW, target(task, 0)));
        const ids = (list) => list.map(({ id }) => id);
        const ready = events.filter((event) => event.isEnabled && mayRun(event));
        expect(ids(machine.cpus[0].running())).toEqual(ids(ready.slice(0, 4)));
        expect(ids(events[0].context.leaders())).toEqual(ids(events));
      },
    ),
    { seed: 73, numRuns: 100 },
  ),
);

it("a context lists only the running cgroups' events as in play", () => {
  const machine = findModel("skylakex").boot();
  const cgroups = ["/a/x", "/b", undefined, "/a", "/ax", "/"];
  for (const cgroup of cgroups) machine.open(RAW, { cpu: 0, cgroup });
  machine.spawn({ cgroup: "/a/x" });
  const inPlay = machine.cpus[0].context.events(true);
  expect(inPlay.map(({ cgroup }) => cgroup?.path)).toEqual(["/a/x", undefined, "/a", "/"]);
});
