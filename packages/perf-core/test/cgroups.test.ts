import { findModel } from "@pmukit/machines";
import { describe, expect, it } from "vitest";

const RAW = { type: 4, config: 0xc4n };

function start() {
  const machine = findModel("skylakex").boot({ cpus: 1 });
  const open = (cgroup, count) => Array.from({ length: count }, () => machine.open(RAW, { cpu: 0, cgroup }));
  return { machine, open };
}
const states = (events) => [...new Set(events.map(({ state }) => state))];

describe("a cgroup's events", () => {
  it("run only with its tasks, and so do not compete with another's", () => {
    const { machine, open } = start();
    const [db, web] = [open("db", 4), open("/web/", 4)];
    expect(states([...db, ...web])).toEqual(["inactive"]);
    machine.spawn({ cgroup: "/db" });
    expect([states(db), states(web)]).toEqual([["running"], ["inactive"]]);
    expect(machine.obstacle(web[0]).rule).toBe("other-cgroup");
    machine.spawn({ cgroup: "/web/worker" });
    expect([states(db), states(web)]).toEqual([["inactive"], ["running"]]);
  });

  it("gain time only while it runs", () => {
    const { machine, open } = start();
    const [[db], [all]] = [open("db", 1), open("/", 1)];
    for (const cgroup of ["db", "dbx", "db"]) {
      machine.spawn({ cgroup });
      machine.advance(10);
    }
    machine.switchTo(0, undefined);
    machine.advance(10);
    expect([db, all].map((event) => machine.read(event))).toMatchObject([
      { enabled: 20, running: 20 },
      { enabled: 40, running: 40 },
    ]);
  });

  it("take turns with those of the cgroups above it", () => {
    const { machine, open } = start();
    const events = [...open("a", 4), ...open("a/b", 4)];
    machine.switchTo(0, machine.fork(machine.spawn({ cgroup: "a/b" })));
    for (let tick = 0; tick < 8; tick++) {
      machine.advance(1);
      machine.tick(0);
    }
    expect(events.map((event) => machine.read(event).running)).toEqual(Array(8).fill(4));
  });

  it("need a CPU, and a leader of the same cgroup", () => {
    const { machine, open } = start();
    const [leader] = open("a", 1);
    expect(machine.tryOpen(RAW, { task: machine.spawn(), cgroup: "a" }).rule).toBe("cgroup-target");
    expect(machine.tryOpen(RAW, { cpu: 0, cgroup: "b", leader }).rule).toBe("group-target");
  });
});
