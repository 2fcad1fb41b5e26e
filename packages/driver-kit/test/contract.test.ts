import { checkPmu } from "@pmukit/driver-kit";
import { findModel, models } from "@pmukit/machines";
import { refuse } from "@pmukit/perf-core";
import { architecturalCounters, assemble, code, fixedRow, general, X86Pmu } from "@pmukit/x86";
import { describe, expect, it } from "vitest";

const raw = (config, more) => ({ type: 4, config, ...more });

describe("the built-in drivers keep the contract", () => {
  const pmus = models.flatMap((model) => model.boot().pmus.map(({ name }) => [model.name, name]));
  it.each(pmus)("%s %s", (model, pmu) => {
    expect(() => checkPmu(findModel(model), { pmu, runs: 6 })).not.toThrow();
  });

  const sampled = { sample_period: 500, sample_type: 0x800 };
  it.each([
    [
      "haswell",
      "cpu",
      [
        raw(0x81d0n),
        raw(0x01d1n),
        raw(0x0148n),
        raw(0x01b7n, { config1: 1n }),
        raw(0x01b7n, { config1: 2n }),
        raw(0x01b7n, { config1: 4n }),
        raw(0xc0n),
        raw(0xc4n),
      ],
    ],
    [
      "skylakex",
      "cpu",
      [
        raw(0xc4n, { ...sampled, branch_sample_type: 9 }),
        raw(0xc0n, { ...sampled, branch_sample_type: 17 }),
        raw(0x01c0n, { sample_period: 200, precise_ip: 2 }),
        raw(0xc4n),
      ],
    ],
    [
      "amdzen3",
      "cpu",
      [
        raw(0xc4n, { ...sampled, sample_period: 40, branch_sample_type: 9 }),
        raw(3n),
        raw(3n),
        raw(3n),
        raw(3n),
        raw(0xc0n),
        raw(0xc2n),
      ],
    ],
    [
      "cannonlake",
      "intel_bm",
      [
        { type: 9, config: 0x3_ff00_0000_0500n },
        { type: 9, config: 0x3_ff00_0000_0306n },
      ],
    ],
    [
      "amdzen2",
      "software",
      [
        { type: 1, config: 1n },
        { type: 1, config: 9n },
      ],
    ],
  ])("%s %s, with its harder events", (model, pmu, events) => {
    expect(() => checkPmu(findModel(model), { pmu, events, runs: 40 })).not.toThrow();
  });
});

describe("a broken driver", () => {
  const spec = {
    layout: architecturalCounters(2, [0]),
    generic: { instructions: 0xc0, "branch-instructions": 0xc4, "cache-misses": 0x412e },
    cache: {},
    constraints: [fixedRow("instructions", 0xc0, 0), { name: "misses", event: 0x2e, counters: general(0) }],
    counts: [{ ...code(0xc0), quantity: "instructions" }],
  };
  const modelOf = (Driver) => ({
    boot: (options) => assemble((board) => [new Driver(board, spec)], options),
  });
  const failure = (Driver, options) => {
    try {
      checkPmu(modelOf(Driver), { runs: 20, ...options });
    } catch (error) {
      return error;
    }
  };

  it("is told from a sound one", () => {
    expect(failure(X86Pmu)).toBeUndefined();
  });

  it("that keeps the counter of a deleted event breaks del", () => {
    const error = failure(
      class extends X86Pmu {
        del(event) {
          if (event.hw.counter < 0) super.del(event);
          else this.stop(event);
        }
      },
    );
    expect(error.rule).toBe("del undoes add");
    expect(error.steps).toHaveLength(1);
    expect(error.message).toMatch(/^cpu breaks the rule "del undoes add" \(seed 1\)/);
  });

  it("that stops a neighbour when it has no room breaks add", () => {
    const error = failure(
      class extends X86Pmu {
        add(event) {
          const obstacle = super.add(event);
          if (obstacle?.rule === "constraint") this.stop(obstacle.holders[0]);
          return obstacle;
        }
      },
    );
    expect(error.rule).toBe("a failed add changes nothing");
    expect(error.steps.map(({ op }) => op).slice(1)).toEqual(["start", "add"]);
  });

  it("that loses its room in a cancelled transaction breaks cancel", () => {
    const error = failure(
      class extends X86Pmu {
        commitTxn(cpu) {
          this.committing = true;
          const obstacle = super.commitTxn(cpu);
          this.committing = false;
          return obstacle;
        }
        cancelTxn(cpu) {
          super.cancelTxn(cpu);
          this.jammed ||= !this.committing;
        }
        add(event) {
          return this.jammed
            ? { rule: "jammed", resource: "", reason: "", event, holders: [] }
            : super.add(event);
        }
      },
    );
    expect(error.rule).toBe("a cancelled transaction leaves no trace");
    expect(error.steps).toHaveLength(1);
  });

  it("that forgets what it counted on another CPU breaks counts", () => {
    const error = failure(
      class extends X86Pmu {
        read(event) {
          return event.oncpu === 1 ? 0n : super.read(event);
        }
      },
    );
    expect(error.rule).toBe("counts survive stop, start and migration");
    expect(error.steps.map(({ op }) => op)).toEqual(expect.arrayContaining(["start", "run", "migrate"]));
    expect(error.steps).toHaveLength(4);
  });

  const FULL = { rule: "counters", resource: "a counter", reason: "it is full", holders: [] };
  it.each([
    [
      "whose stop loses the count",
      "counts survive stop, start and migration",
      class extends X86Pmu {
        seen = new Map();
        lost = new Map();
        read(event) {
          this.seen.set(event, super.read(event));
          return this.seen.get(event) - (this.lost.get(event) ?? 0n);
        }
        stop(event) {
          super.stop(event);
          const unread = super.read(event) - (this.seen.get(event) ?? 0n);
          this.lost.set(event, (this.lost.get(event) ?? 0n) + unread);
          this.read(event);
        }
      },
    ],
    [
      "whose add always fails",
      "an event gets a counter on an empty PMU",
      class extends X86Pmu {
        add = (event) => ({ ...FULL, event });
      },
    ],
    [
      "whose validateGroup accepts everything",
      "validateGroup accepts the groups that fit on an empty PMU, and no others",
      class extends X86Pmu {
        validateGroup() {}
      },
    ],
    [
      "whose validateGroup accepts nothing",
      "validateGroup accepts the groups that fit on an empty PMU, and no others",
      class extends X86Pmu {
        validateGroup = () => refuse("EINVAL", "never", "no group will do", "Give up");
      },
    ],
    [
      "whose partnerOf is another's counter",
      "each event has a counter of its own",
      class extends X86Pmu {
        partnerOf = (event) => (this.counterOf(event) === "gp0" ? "gp1" : undefined);
      },
    ],
    [
      "that ignores overflows",
      "every period ends in an overflow",
      class extends X86Pmu {
        eventInit(event) {
          event.overflow = () => {};
          return super.eventInit(event);
        }
      },
    ],
    [
      "whose raw events read 0",
      "an event that is modelled counts",
      class extends X86Pmu {
        read(event) {
          return event.attr.type === 4 ? 0n : super.read(event);
        }
      },
    ],
    [
      "that refuses an event of its own sysfs",
      "an event that sysfs lists can be opened",
      class extends X86Pmu {
        eventInit(event) {
          return event.attr.type === 4
            ? refuse("EINVAL", "raw", "it is raw", "Don't")
            : super.eventInit(event);
        }
      },
    ],
  ])("%s breaks: %s", (_, rule, Driver) => {
    expect(failure(Driver)?.rule).toBe(rule);
  });

  it("is tested although it counts no tasks", () => {
    class CpuWide extends X86Pmu {
      eventInit(event) {
        return event.task ? refuse("EINVAL", "task", "it counts CPUs", "Add -a") : super.eventInit(event);
      }
    }
    class Overlapping extends CpuWide {
      counterOf = () => "gp0";
    }
    expect(failure(CpuWide)).toBeUndefined();
    expect(failure(Overlapping).rule).toBe("each event has a counter of its own");
  });

  it("has no event skipped silently", () => {
    const { tried, skipped } = checkPmu(modelOf(X86Pmu), { runs: 1 });
    expect(tried).toContain("instructions as event=0xc0");
    expect(skipped).toContainEqual(expect.stringMatching(/^cpu does not take bus-cycles: .*ENOENT/));
    const events = [raw(0xc0n), raw(0xc0n, { precise_ip: 1 })];
    expect(failure(X86Pmu, { events }).message).toMatch(/does not take type 4, config 0xc0: .*EOPNOTSUPP/);
  });

  it("that puts two events on one counter is caught", () => {
    const error = failure(
      class extends X86Pmu {
        counterOf() {
          return "gp0";
        }
      },
    );
    expect(error.rule).toBe("each event has a counter of its own");
  });
});
