import type { Attr } from "../attr.ts";
import type { PmuContext } from "../context.ts";
import type { PerfEvent } from "../event.ts";
import type { Pmu } from "../pmu.ts";
import { classOf } from "./cpu.ts";
import type { Slots } from "./slots.ts";

/** Puts a checked event into its group and context. A new group queues on `pmu`. */
export function install(event: PerfEvent, slots: Slots, pmu: Pmu = event.pmu): void {
  const { leader, context, cgroup } = event;
  if (leader.home?.competes === false && event.competes) moveGroup(leader, event.pmu, slots);
  const home = leader.home ?? slots.homeFor(context, pmu);
  const first = slots.isEmpty(context, home.index);
  home.enter(event);
  if (leader !== event) leader.siblings.push(event);
  // For a cgroup's event it is the other way round: only one that is enabled, but not wanted now, causes none.
  if (cgroup ? cgroup.active || !event.isEnabled : first || !startsOff(event)) rescheduleFor(event);
}

/** Linux skips the reschedule for an event that cannot run yet, unless it is its context's first. */
const startsOff = ({ leader, state }: PerfEvent): boolean =>
  leader.state === "off" || (state === "off" && leader.state !== "error");

/** The first hardware member takes an all-software group to its PMU, where the group starts afresh. */
function moveGroup(leader: PerfEvent, pmu: Pmu, slots: Slots): void {
  const members = [leader, ...leader.siblings];
  leader.context.cpu?.takeGroupOff(leader);
  for (const member of members) member.home?.leave(member);
  const home = slots.homeFor(leader.context, pmu);
  const first = slots.isEmpty(leader.context, home.index);
  for (const member of members) {
    member.setState(member.attr.disabled ? "off" : "inactive");
    home.enter(member);
  }
  if (first || !startsOff(leader)) rescheduleFor(leader);
}

/** The reschedule that opening or enabling the event causes. */
function rescheduleFor(event: PerfEvent): void {
  const { home, context, leader } = event;
  const { cpu } = context;
  if (!cpu || !home) return;
  cpu.pause();
  if (home.competes) cpu.reschedule(home.index, classOf(leader));
  else cpu.restartSoftware(event, home);
  cpu.resume();
}

export function enable(event: PerfEvent): void {
  if (event.isEnabled || event.state === "closed") return;
  const { leader } = event;
  if (event.needsLeader && leader === event) return;
  event.setState("inactive");
  const { cpu } = event.context;
  if (leader === event ? cpu?.admits(event) : leader.state === "running" && cpu?.has(event.pmu))
    rescheduleFor(event);
}

export function disable(event: PerfEvent): void {
  if (!event.isEnabled) return;
  const cpu = event.context.cpu;
  cpu?.pause();
  if (event.leader === event) cpu?.takeGroupOff(event);
  else cpu?.takeOff(event);
  event.setState("off");
  cpu?.resume();
}

/** Gives the event attributes that differ only in their period or frequency. */
export function restartPeriod(event: PerfEvent, attr: Attr): void {
  const cpu = event.state === "running" ? event.context.cpu : undefined;
  cpu?.pause();
  if (cpu) event.pmu.stop(event);
  event.attr = attr;
  if (attr.sample_period > 0) event.period = attr.sample_period;
  event.pmu.restartPeriod?.(event);
  if (cpu) event.pmu.start(event);
  cpu?.resume();
}

/** Takes an event out of its group and context for good. A leader's siblings become lone flexible groups. */
export function uninstall(event: PerfEvent): void {
  const cpu = event.context.cpu;
  const { leader } = event;
  cpu?.pause();
  cpu?.takeOff(event);
  event.setState("closed");
  if (leader !== event) leader.siblings.splice(leader.siblings.indexOf(event), 1);
  const home = event.home as PmuContext;
  const { flexible } = home;
  for (const orphan of event.siblings) {
    if (orphan.needsLeader) {
      cpu?.takeOff(orphan);
      orphan.setState("error");
    }
    orphan.leader = orphan;
    orphan.softwareOnly = event.softwareOnly;
    flexible.append(orphan);
    if (orphan.state === "running") flexible.running.push(orphan);
    else home.leftBehind = true;
  }
  event.siblings = [];
  home.leave(event);
  cpu?.resume();
}
