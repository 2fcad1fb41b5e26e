import { Player } from "@pmukit/driver-kit";
import { findModel } from "@pmukit/machines";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const MODELS = [
  "nehalemep",
  "haswell",
  "broadwell",
  "skylakex",
  "sapphirerapids",
  "alderlake",
  "amdzen3",
  "amdzen4",
];
const seldom = fc.nat(5).map((n) => n === 0);
const small = fc.nat(30);
const attr = fc
  .tuple(
    fc.oneof(
      fc.record({ type: fc.constant(0), config: fc.nat(9) }),
      fc.record({ type: fc.constant(1), config: fc.constantFrom(1, 3) }),
      fc.record({
        type: fc.constant(4),
        config: fc.constantFrom(0x03, 0x148, 0x8a3, 0x1d1, 0x81d0, 0x400, 0x8000),
      }),
      fc.record({ type: fc.constant(4), config: fc.constantFrom(0x1b7, 0x12a), config1: fc.nat(3) }),
      fc.record({
        type: fc.constant(4),
        config: fc.constant(0xc4),
        sample_period: fc.constant(101),
        sample_type: fc.constant(0x800),
        branch_sample_type: fc.constantFrom(9, 17),
      }),
    ),
    fc.record({
      pinned: seldom,
      exclusive: seldom,
      disabled: seldom,
      enable_on_exec: seldom,
      inherit: seldom,
    }),
  )
  .map(([event, flags]) => ({ ...event, ...flags }));
const step = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      op: fc.constant("open"),
      attr,
      wide: seldom,
      joins: fc.boolean(),
      task: small,
      cpu: fc.nat(1),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({ op: fc.constantFrom("enable", "disable", "close", "reset"), event: small }),
  },
  {
    weight: 4,
    arbitrary: fc.record({
      op: fc.constantFrom("tick", "tick", "switch", "migrate", "exec", "fork", "run"),
      task: small,
      cpu: fc.nat(1),
    }),
  },
);

/** Plays random steps, bent to refer to events and tasks that exist, and calls `check` after each. */
function play(model, steps, check = () => {}) {
  const player = new Player(findModel(model).boot());
  const opens = [];
  let tasks = 1;
  for (const { wide, joins, ...given } of steps) {
    const next = { ...given, task: given.task % tasks, event: given.event % opens.length };
    if (given.op === "open") {
      const leader = joins ? opens.findLast((open) => open.leader === undefined) : undefined;
      const target = leader ?? { task: wide ? false : next.task, cpu: wide ? given.cpu : -1 };
      Object.assign(next, { event: opens.length, task: target.task, cpu: target.cpu, leader: leader?.event });
      opens.push(next);
    } else if ("event" in given && opens.length === 0) continue;
    if (given.op === "fork") tasks++;
    if (given.op === "run") next.jobs = [{ task: next.task, workload: { main: [{ loop: 300, body: [3] }] } }];
    player.play(next);
    player.machine.advance(5);
    check(player);
  }
  return player;
}

const holds = (property) =>
  fc.assert(
    fc.property(
      fc.constantFrom(...MODELS),
      fc.array(step, { minLength: 20, maxLength: 60 }),
      (model, steps) => void property(model, steps),
    ),
    { seed: 612, numRuns: 150 },
  );
const eventsOn = (cpu) => [...cpu.context.events(), ...(cpu.task?.context.events() ?? [])];

describe("after any steps", () => {
  it("no counter has two owners", () =>
    holds((model, steps) =>
      play(model, steps, ({ machine }) => {
        for (const cpu of machine.cpus) {
          const counters = eventsOn(cpu).flatMap(({ counter, attr }) => {
            if (!counter || counter === "software") return [];
            const paired = model.startsWith("amd") && attr.type === 4 && attr.config === 3n;
            return paired ? [counter, `gp${Number(counter[2]) + 1}`] : counter;
          });
          expect(counters).toEqual([...new Set(counters)]);
        }
      }),
    ));

  it("no group runs in part", () =>
    holds((model, steps) =>
      play(model, steps, ({ machine }) => {
        // But for Linux's own lapse: a clock and another software event are scheduled as two PMUs' events.
        const lapses = ({ attr, leader }) =>
          attr.type === 1 && leader.attr.type === 1 && attr.config !== leader.attr.config;
        const enabled = machine.cpus.flatMap(eventsOn).filter((event) => event.isEnabled && !lapses(event));
        expect(
          enabled.filter((event) => (event.state === "running") !== (event.leader.state === "running")),
        ).toEqual([]);
      }),
    ));

  it("no event has run for longer than it was enabled", () =>
    holds((model, steps) =>
      play(model, steps, ({ machine, events }) => {
        const readings = events.flatMap((event) => (event && machine.read(event)) ?? []);
        expect(readings.filter(({ running, enabled }) => !(running >= 0 && running <= enabled))).toEqual([]);
      }),
    ));

  it("closing everything frees everything", () =>
    holds((model, steps) => {
      const { machine, events } = play(model, steps);
      for (const event of events) if (event) machine.close(event);
      const refill = (target) => {
        const configs = [0x1b7n, 0x1b7n, 0x12an, 0x12an, ...Array(8).fill(0xc4n)];
        const opened = configs.map((config, n) =>
          target.tryOpen({ type: 4, config, config1: BigInt(8 + n) }, { cpu: 0 }),
        );
        return opened.map((event) => event.errno ?? event.counter);
      };
      for (const cpu of machine.cpus) {
        expect(eventsOn(cpu)).toEqual([]);
        expect(machine.pmus.flatMap((pmu) => pmu.registers?.(cpu.index) ?? [])).toEqual([]);
      }
      expect(refill(machine)).toEqual(refill(findModel(model).boot()));
    }));
});
