// What the tests of every piece of hardware share.
import { findModel } from "@pmukit/machines";
import { PERF_SAMPLE, runJobs } from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";

/** Every kind of branch that a hand-written workload can have, in an irregular order. */
export const mixed = (turns = 300, address = undefined) =>
  new Workload(
    {
      main: [
        {
          loop: turns,
          body: [
            5,
            { call: "outer" },
            { if: "1101001", body: [2, { call: ["leaf", "outer", "leaf"] }] },
            { if: "00001", body: [{ syscall: [4, { loop: 3, body: [2] }] }] },
            { jump: "indirect" },
            1,
          ],
        },
      ],
      outer: [3, { loop: 2, body: [{ call: "leaf" }] }, { jump: "direct" }],
      leaf: [6, { if: "10", body: [300] }],
    },
    address,
  );

export const { IP, TID, TIME, CPU, ADDR, PERIOD, BRANCH_STACK } = PERF_SAMPLE;

export function start(model, options) {
  const machine = findModel(model).boot(options);
  return { machine, task: machine.spawn() };
}

/** The samples of one event over a whole workload. */
export function samplesOf(model, attr, workload, options) {
  const { machine, task } = start(model, options);
  const buffer = machine.mmap(machine.open({ sample_type: IP | ADDR | PERIOD, ...attr }, { task }), {
    capacity: 1e6,
  });
  runJobs(machine, [{ task, program: workload.thread() }]);
  return buffer.drain();
}

export const pairs = (branches) => branches.map(({ from, to }) => [from, to]);
export const isKernel = (address) => address >= 1n << 63n;
