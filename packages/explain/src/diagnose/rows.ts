import { PERF_SAMPLE_BRANCH } from "@pmukit/perf-core";
import type { Counter, Outcome } from "@pmukit/perf-tool";
import type { RecordAttr, Row } from "../types.ts";
import { round } from "../words.ts";

/** A row for each outcome, hidden ones too. `counters` and `elsewhere` are indexed as the outcomes are. */
export function rowsOf(
  outcomes: readonly Outcome[],
  counters: readonly ReadonlySet<string>[] = [],
  elsewhere: readonly (number | undefined)[] = [],
): Row[] {
  const ids = new Map(outcomes.map(({ counter }, id) => [counter, id]));
  const leaders = new Set(outcomes.map(({ counter }) => counter.leader));
  return outcomes.map(({ counter, status, running }, id): Row => {
    const { kind, pmu, metrics, cgroup } = counter.selector;
    const unmodelled = kind === "unmodelled" && status === "counted";
    return {
      id,
      event: counter.name,
      status: unmodelled ? "not modelled" : status,
      running: unmodelled ? 0 : round(running),
      ...(elsewhere[id] !== undefined && { elsewhere: round(elsewhere[id]) }),
      pmu,
      ...(cgroup !== undefined && { cgroup }),
      group: counter.leader ? ids.get(counter.leader) : leaders.has(counter) ? id : undefined,
      counters: kind === "kernel" ? [...(counters[id] ?? [])].sort() : [],
      metrics: [...new Set(metrics.map(({ name }) => name))],
    };
  });
}

export function recordAttr({ name, attr }: Counter): RecordAttr {
  const hex = (value: bigint): string => `0x${value.toString(16)}`;
  const filter = Object.entries(PERF_SAMPLE_BRANCH).filter(
    ([bit, mask]) => bit !== "PLM_ALL" && mask & (attr.branch_sample_type ?? 0),
  );
  return {
    event: name,
    type: attr.type,
    config: hex(attr.config),
    ...(attr.config1 ? { config1: hex(attr.config1) } : {}),
    ...(attr.sample_freq ? { sample_freq: attr.sample_freq } : { sample_period: attr.sample_period ?? 0 }),
    precise_ip: attr.precise_ip ?? 0,
    ...(filter.length > 0 && { branch_sample_type: filter.map(([bit]) => bit).join("|") }),
    exclude_user: attr.exclude_user === true,
    exclude_kernel: attr.exclude_kernel === true,
    pinned: attr.pinned === true,
    exclusive: attr.exclusive === true,
  };
}
