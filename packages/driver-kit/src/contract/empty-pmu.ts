// The rules that are about one event or one group, with the PMU to itself.
import { type EventAttr, isRefusal, PERF_SAMPLE, PERF_TYPE } from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";
import type { Candidate } from "./events.ts";
import { Breach, type Rig, RULES } from "./rig.ts";

type MakeRig = (attrs: readonly EventAttr[]) => Rig;

/** Every kind of branch, often enough for periods well above any PMU's shortest. */
const LONG_WORKLOAD = new Workload({
  main: [
    {
      loop: 500,
      body: [
        200,
        { if: "1101000", body: [{ call: "leaf" }, { jump: "direct" }] },
        { call: ["leaf", "other"] },
        { jump: "indirect" },
        { syscall: [5] },
      ],
    },
    // Some PMUs count only bursts.
    { loop: 400, body: [{ call: "other" }] },
  ],
  leaf: [3],
  other: [2],
});
const PERIODS = 4;
/** Some PMUs take only multiples of a power of two as a period. */
const PERIOD_STEP = 64;
/** Linux checks a group against an idle core, so what the other thread may take is no reason to refuse it. */
const THREAD_RULES = ["half-counters"];

/** The rig's events as one group: its trial must say what adding it does. */
export function validate(rig: Rig): undefined {
  const members = rig.events.flatMap((event) => event ?? []);
  const [leader] = members;
  if (!leader) return;
  const refusal = rig.pmu.validateGroup?.(members, leader);
  const obstacle = rig.operate(() => rig.transact(members, true));
  if (obstacle && members.length === 1)
    throw new Breach(RULES.alone, `it was turned away: ${obstacle.reason}`);
  if (refusal && !obstacle)
    throw new Breach(RULES.validate, `the group fits, but validateGroup says: ${refusal.reason}`);
  if (obstacle && !refusal && rig.pmu.validateGroup && !THREAD_RULES.includes(obstacle.rule))
    throw new Breach(
      RULES.validate,
      `validateGroup accepts the group, but it does not fit: ${obstacle.reason}`,
    );
}

interface Outcome {
  readonly count: bigint;
  readonly samples: number;
  readonly modelled: boolean;
}

/** Opens an event as a user would, and runs the long workload. Nothing if the event is refused. */
function outcome(makeRig: MakeRig, attr: EventAttr): Outcome | undefined {
  const rig = makeRig([]);
  const event = rig.request({ ...attr, disabled: false }, "tryOpen");
  if (isRefusal(event)) return undefined;
  const buffer = rig.machine.mmap(event);
  rig.run(LONG_WORKLOAD);
  const modelled = rig.pmu.accuracy(event) !== "absent";
  // Closing also brings in the samples that the hardware still holds.
  rig.machine.close(event);
  return { count: rig.pmu.read(event), samples: buffer.drain().length + buffer.lost, modelled };
}

/** A PMU may refuse to sample an event. If it accepts a period, it must keep to it, and count as it did without. */
export function measure(makeRig: MakeRig, attr: EventAttr): undefined {
  const total = Number(outcome(makeRig, attr)?.count ?? 0);
  const period = PERIOD_STEP * Math.floor(total / PERIODS / PERIOD_STEP);
  const sample_type = attr.sample_type ?? PERF_SAMPLE.IP;
  const sampled =
    period > 0 && outcome(makeRig, { ...attr, sample_period: period, sample_freq: 0, sample_type });
  if (!sampled) return;
  const { samples, count } = sampled;
  // The last period may end just as the workload does.
  if (Math.abs(samples - Math.floor(total / period)) > 1 || Math.abs(Number(count) - total) > period / 2)
    throw new Breach(
      RULES.overflow,
      `of ${total} events, a period of ${period} gave ${samples} samples and a count of ${count}`,
    );
}

/** What is wrong with the counts of the PMU's own, raw events, if anything is. They have no truth of their own to go by. */
export function countsAsListed(makeRig: MakeRig, events: readonly Candidate[]): string | undefined {
  const raw = events
    .filter(({ attr }) => attr.type !== PERF_TYPE.HARDWARE && attr.type !== PERF_TYPE.HW_CACHE)
    .map((event) => ({ ...event, ...outcome(makeRig, event.attr) }));
  for (const { name, twin, count } of raw) {
    const wanted = twin && outcome(makeRig, twin)?.count;
    if (wanted !== undefined && wanted !== count)
      return `${name} counts ${count}, and the generic event ${wanted}.`;
  }
  const modelled = raw.filter(({ modelled }) => modelled);
  if (modelled.length === 0 || modelled.some(({ count }) => count !== 0n)) return undefined;
  return `A workload with every kind of branch leaves all of these at 0: ${modelled.map(({ name }) => name).join("; ")}.`;
}
