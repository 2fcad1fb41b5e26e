import { PERF_TYPE } from "@pmukit/perf-core";
import type { PerfProfile } from "../profiles/index.ts";
import { isMetricEncoding, isSlotsEncoding, regroupByEncoding } from "./regroup-by-encoding.ts";
import type { Draft } from "./selector.ts";

/** One of perf's ways to put the groups of an `-e` right. */
interface Regrouping {
  /** Whether it takes an event of a PMU that has slots for slots or one of its metrics. */
  isTopdown(event: Draft): boolean;
  /** Reorders a group before its modifiers go to its first member. */
  beforeModifiers?(members: Draft[]): Draft[];
  /** Puts the groups into the order in which perf opens them, and gives each member its leader. */
  regroup(written: readonly (readonly Draft[])[]): Draft[];
}

const soundsTopdown = ({ attr, name }: Draft): boolean =>
  attr.type === PERF_TYPE.RAW && /slots|topdown/i.test(name);

export const REGROUPINGS: Readonly<Record<PerfProfile["regrouping"], Regrouping>> = {
  "slots-lead": { isTopdown: soundsTopdown, beforeModifiers: slotsToFront, regroup: asWritten },
  "by-name": {
    isTopdown: (event) => soundsTopdown(event) && !/uops_retired\.slots/i.test(event.name),
    regroup: regroupByName,
  },
  "by-encoding": {
    isTopdown: (event) => isSlotsEncoding(event) || isMetricEncoding(event),
    regroup: regroupByEncoding,
  },
};

/** The leader is the latest slots event that has been seen by the time that a top-down name has been too. */
function slotsToFront(members: Draft[]): Draft[] {
  let slots: Draft | undefined;
  let metric = false;
  for (const member of members.filter(({ topdown }) => topdown)) {
    if (isSlots(member)) slots = member;
    metric ||= /topdown/i.test(member.name);
    if (slots && (metric || slots === members[0]))
      return [slots, ...members.filter((other) => other !== slots)];
  }
  return members;
}

/** Only a group of nothing but events that each match several PMUs is split. */
function asWritten(written: readonly (readonly Draft[])[]): Draft[] {
  const groups = written.flatMap((group) =>
    group.every(({ needsCpu }) => needsCpu) ? splitByPmu(group) : [group],
  );
  for (const group of groups) for (const member of group.slice(1)) member.leader = group[0];
  return groups.flat();
}

const isSlots = ({ name }: Draft): boolean => /slots/i.test(name);

/** Slots lead, the metrics follow, and the rest keep their order. */
function topdownFirst(members: readonly Draft[]): Draft[] {
  const topdown = members.filter((member) => member.topdown);
  return [
    ...topdown.filter(isSlots),
    ...topdown.filter((member) => !isSlots(member)),
    ...members.filter((member) => !member.topdown && !member.latency),
    ...members.filter((member) => !member.topdown && member.latency),
  ];
}

/** A group cannot span PMUs, so it becomes one for each. Software events stay with its first hardware event. */
function splitByPmu(members: readonly Draft[]): Draft[][] {
  const host = members.find((member) => !member.software)?.pmu ?? "";
  const parts = new Map<string, Draft[]>();
  for (const member of members) {
    const pmu = member.software ? host : member.pmu;
    const part = parts.get(pmu) ?? [];
    parts.set(pmu, part);
    part.push(member);
  }
  return [...parts].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, part]) => part);
}

function regroupByName(written: readonly (readonly Draft[])[]): Draft[] {
  const groups: (readonly Draft[])[] = [];
  const gathered: Draft[] = [];
  for (const group of written) {
    const [first] = group;
    if (group.length > 1) groups.push(...splitByPmu(group));
    else if (!first?.topdown) groups.push(group);
    // Top-down events that stand alone become one group, where the first of them stood.
    else if (gathered.push(first) === 1) groups.push(gathered);
  }
  const ordered: Draft[] = [];
  let previous: Draft | undefined;
  const joins = (leader: Draft): boolean =>
    gathered.length > 0 && leader.topdown && previous?.topdown === true;
  for (const group of groups) {
    const members = group.length > 1 ? topdownFirst(group) : group;
    // Once it has had to gather any, perf also runs neighbouring top-down groups together.
    const leader = members[0] && joins(members[0]) ? previous : members[0];
    let rest: Draft | undefined;
    for (const member of members) {
      if (leader !== members[0] && !member.topdown) rest ??= member;
      const head = rest ?? leader;
      member.leader = head === member ? undefined : head;
      ordered.push(member);
    }
    previous = rest ?? leader;
  }
  return ordered;
}
