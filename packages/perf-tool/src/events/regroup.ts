import type { Draft } from "./selector.ts";

const isSlots = ({ name }: Draft): boolean => /slots/i.test(name);

/** Slots lead, the metrics follow, and the rest keep their order. */
function topdownFirst(members: readonly Draft[]): Draft[] {
  const topdown = members.filter((member) => member.topdown);
  return [
    ...topdown.filter(isSlots),
    ...topdown.filter((member) => !isSlots(member)),
    ...members.filter((member) => !member.topdown),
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

/** Puts the groups of one `-e` into the order in which perf opens them, and gives each member its leader. */
export function regroup(written: readonly (readonly Draft[])[]): Draft[] {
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
