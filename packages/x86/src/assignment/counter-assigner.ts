import type { Obstacle } from "@pmukit/perf-core";
import type { HwEvent } from "../driver/hw-event.ts";
import type { Capacity } from "./capacity.ts";
import { keepCounters, placeAfresh } from "./placement.ts";
import type { PlacementHook } from "./placement-hook.ts";
import { releaseRegisters, type SharedRegisters } from "./shared-registers.ts";

/** The events on one CPU's PMU, in the order that they got on, and the counter that each is to have. */
export class CounterAssigner {
  readonly events: HwEvent[] = [];
  hook: PlacementHook | undefined = undefined;
  /** How many of the events have their counters; the rest are new. */
  private settled = 0;

  constructor(
    private readonly capacity: Capacity,
    readonly registers: SharedRegisters,
  ) {}

  /** Enters the event for the next {@link attempt}. */
  propose(hw: HwEvent): Obstacle | undefined {
    const { events } = this;
    events.push(hw);
    const obstacle = this.capacity.headCount(events);
    if (obstacle) events.pop();
    return obstacle;
  }

  /** Finds counters for all the events, new and old. If that fails, the caller removes the new ones. */
  attempt(): Obstacle | undefined {
    const { events, hook, settled } = this;
    const { length } = events;
    let refused: Obstacle | undefined;
    // Only a hook changes the sets of those that are settled.
    for (let i = hook ? 0 : settled; i < length; i++) {
      const hw = events[i] as HwEvent;
      const obstacle = i < settled ? undefined : this.registers.claim(hw, true);
      hw.set = obstacle ? 0 : hw.allowed;
      refused ??= obstacle;
    }
    hook?.narrow();
    const obstacle = refused ?? (keepCounters(events) ? undefined : this.place());
    if (obstacle) {
      for (let i = settled; i < length; i++) this.release(events[i] as HwEvent, false);
      return obstacle;
    }
    for (let i = 0; i < length; i++) {
      const hw = events[i] as HwEvent;
      hw.assigned = hw.candidate;
    }
    this.settled = length;
    hook?.placed();
    return undefined;
  }

  remove(hw: HwEvent): void {
    const { events } = this;
    const last = events.length - 1;
    const position = events[last] === hw ? last : events.indexOf(hw);
    if (position === last) events.pop();
    else events.splice(position, 1);
    if (position >= this.settled) return;
    this.settled--;
    this.release(hw, true);
  }

  private release(hw: HwEvent, wasPlaced: boolean): void {
    releaseRegisters(hw);
    this.hook?.released(hw, wasPlaced);
  }

  private place(): Obstacle | undefined {
    const { events, hook, capacity } = this;
    const failed = placeAfresh(events, hook?.mostGeneral ?? capacity.spec.layout.general);
    return hook?.review(failed) ?? (failed && capacity.noCounter(failed, events));
  }
}
