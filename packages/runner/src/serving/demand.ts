import { isSampling, PERF_SAMPLE, type PerfEvent } from "@pmukit/perf-core";
import { type Needs, needsOf, needsOfEvents } from "@pmukit/silicon";
import { ORDER } from "./protocol.ts";

/** What some events ask of the silicon and of the tracer. */
export interface Demand {
  readonly needs: Needs;
  /** Bits of `ORDER`. */
  readonly flags: number;
}

const { ADDR, DATA_SRC, WEIGHT, WEIGHT_STRUCT, CALLCHAIN } = PERF_SAMPLE;
/** By the event that the program opened. */
const known = new WeakMap<PerfEvent, Demand>();

function ownDemand(event: PerfEvent): Demand {
  const type = isSampling(event.attr) ? event.attr.sample_type : 0;
  const describesAccesses =
    event.pmu.kind !== "software" && type & (ADDR | DATA_SRC | WEIGHT | WEIGHT_STRUCT);
  const needs = describesAccesses ? needsOf(["cycles"]) : needsOfEvents([event]);
  const addresses = describesAccesses ? ORDER.EVERY_ADDRESS : needs.caches ? ORDER.SOME_ADDRESSES : 0;
  return { needs, flags: ORDER.STREAM | addresses | (type & CALLCHAIN ? ORDER.FOLLOW_CALLS : 0) };
}

/** Only the models that the events need are run, and only what those need is traced. */
export function demandOf(events: readonly PerfEvent[]): Demand {
  const demands = events.map((event) => {
    const opened = event.parent ?? event;
    return known.get(opened) ?? (known.set(opened, ownDemand(opened)).get(opened) as Demand);
  });
  const needs = { ...needsOf([]) };
  for (const name of Object.keys(needs) as (keyof Needs)[])
    needs[name] = demands.some((demand) => demand.needs[name]);
  return { needs, flags: demands.reduce((all, { flags }) => all | flags, 0) };
}
