import { type EventAttr, PERF_TYPE, type Refusal, SOFTWARE_EVENTS } from "@pmukit/perf-core";
import type { PerfProfile } from "../profiles/index.ts";
import type { Slot } from "./counter.ts";

/** What decides which fallbacks perf has left. */
export interface Circumstances {
  readonly perf: PerfProfile;
  readonly samples: boolean;
  readonly cpuWide: boolean;
  /** `perf_event_paranoid`, as it binds this user. */
  readonly paranoid: number;
}

const withModifier = (name: string, letter: string): string =>
  name + (/[/:]/.test(name) ? letter : `:${letter}`);

/** Changes an event that was refused into the next best thing, as perf does. Returns false if there is none. */
export function fallBack(
  slot: Slot,
  refusal: Refusal,
  { perf, samples, cpuWide, paranoid }: Circumstances,
): boolean {
  const { attr } = slot;
  const { errno } = refusal;
  const isCycles = attr.type === PERF_TYPE.HARDWARE && attr.config === 0n;
  // perf stat has by now called such an event <not supported>.
  if (samples && isCycles && (errno === "ENOENT" || errno === "ENXIO" || errno === "ENODEV")) {
    const clock = cpuWide || !perf.fallsBackToTaskClock ? "cpu-clock" : "task-clock";
    slot.attr = { ...attr, type: PERF_TYPE.SOFTWARE, config: BigInt(SOFTWARE_EVENTS.indexOf(clock)) };
    slot.name = clock + modifiersOf(attr, perf);
    slot.fallbacks = [...slot.fallbacks, { kind: "software-clock", refusal }];
  } else if (errno === "EACCES" && paranoid > 1 && !attr.exclude_kernel && !attr.exclude_user) {
    slot.attr = { ...attr, exclude_kernel: true, exclude_hv: true };
    slot.name = withModifier(slot.name, "u");
    slot.fallbacks = [...slot.fallbacks, { kind: "user-only", refusal }];
  } else if (errno === "EOPNOTSUPP" && perf.retriesOnHost && !attr.exclude_guest && !attr.exclude_host) {
    slot.attr = { ...attr, exclude_guest: true };
    slot.name = withModifier(slot.name, "H");
  } else return false;
  return true;
}

/** The modifiers that perf spells out for an event that has lost its name. */
function modifiersOf(attr: EventAttr, perf: PerfProfile): string {
  const narrowed = attr.exclude_kernel || attr.exclude_user || attr.exclude_hv;
  const levels = [!attr.exclude_kernel && "k", !attr.exclude_user && "u", !attr.exclude_hv && "h"];
  const letters = (narrowed ? levels.filter(Boolean).join("") : "") + "p".repeat(attr.precise_ip ?? 0);
  const all = attr.exclude_guest && (letters !== "" || !perf.excludesGuests) ? `${letters}H` : letters;
  return all && `:${all}`;
}
