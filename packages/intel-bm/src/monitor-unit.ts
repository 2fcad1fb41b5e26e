import {
  type BranchKind,
  type Chip,
  FAR_BRANCHES,
  NEAR_BRANCHES,
  type Quantity,
  type Rate,
  rateOf,
  type Span,
  type Unit,
} from "@pmukit/silicon";
import { LBR_FROZEN, MSR } from "@pmukit/x86";
import {
  AND_MODE,
  BR_DETECT_CTRL,
  BR_DETECT_STATUS,
  CONSECUTIVE,
  COUNTER_ON,
  COUNTERS,
  counterConfig,
  DISABLE_IN_GUEST,
  EN_EXCEPT,
  EN_LBR_FREEZE,
  EN_MONITORING,
  eventType,
  packStatus,
  type Status,
  threshold,
  unpackStatus,
  windowSize,
  windowUnit,
} from "./registers.ts";

const ALL: readonly BranchKind[] = [...NEAR_BRANCHES, ...FAR_BRANCHES];
const INDIRECT: readonly BranchKind[] = ["indirect-jump", "indirect-call"];
const CALL_RET = 1;

/** Monitoring pauses in ring 0. */
const inUser = (quantity: Quantity): Rate => rateOf(quantity, { user: true, kernel: false });

/** What a block adds to a counter, and which blocks end a run of mispredictions. */
interface EventRates {
  readonly add: Rate;
  readonly subtract?: Rate;
  readonly ends?: Rate;
}

const gainOf = ({ add, subtract }: EventRates, span: Span, i: number): number =>
  span.amount(add, i) - (subtract ? span.amount(subtract, i) : 0);

function eventRates(type: number): EventRates | undefined {
  const returns = inUser({ kinds: ["return"] });
  if (type === 0) return { add: returns };
  if (type === 5) return { add: inUser({ kinds: FAR_BRANCHES }) };
  if (type === CALL_RET) {
    const calls = inUser({ kinds: ["call", "zero-length-call", "indirect-call"] });
    return { add: returns, subtract: calls };
  }
  const kinds = [["return"] as const, ALL, INDIRECT][type - 2];
  return (
    kinds && { add: inUser({ kinds, mispredicted: true }), ends: inUser({ kinds, mispredicted: false }) }
  );
}

/** By WindowCntSel. */
const WINDOW_UNITS: readonly Quantity[] = [
  "instructions",
  { kinds: ALL },
  { kinds: ["return"] },
  { kinds: INDIRECT },
];

interface Monitor extends EventRates {
  readonly counter: 0 | 1;
  readonly threshold: number;
  readonly signed: boolean;
  readonly consecutive: boolean;
}

/** Branch Monitoring hardware: two small counters that trip if they reach a threshold inside a window. */
export class MonitorUnit implements Unit {
  // It acts on a block's branch, as recorders do, and so after any interrupt from inside the block.
  readonly records = true;
  private status = unpackStatus(0n);
  private control = 0;
  private monitors: Monitor[] = [];
  private readonly events = new Map<number, EventRates | undefined>();
  private readonly units = WINDOW_UNITS.map(inUser);
  /** The state that `horizon` ran ahead to, which `retire` can adopt if it is asked for the same blocks. */
  private ahead: { status: Status; to: number } | undefined = undefined;

  constructor(private readonly chip: Chip) {
    chip.map(BR_DETECT_STATUS, {
      read: () => packStatus(this.status),
      write: (value) => {
        this.status = unpackStatus(value);
      },
    });
  }

  configure(): void {
    this.control = Number(this.chip.read(BR_DETECT_CTRL));
    this.monitors = [];
    this.ahead = undefined;
    for (const counter of COUNTERS) {
      const config = Number(this.chip.read(counterConfig(counter)));
      if (!(this.control & EN_MONITORING && config & COUNTER_ON)) continue;
      const type = eventType(config);
      const rates = this.events.get(type) ?? eventRates(type);
      this.events.set(type, rates);
      const consecutive = (config & CONSECUTIVE) !== 0;
      if (rates)
        this.monitors.push({
          ...rates,
          counter,
          threshold: threshold(config),
          signed: type === CALL_RET,
          consecutive,
        });
    }
  }

  horizon(span: Span, from: number, to: number): number {
    if (!this.watches(span)) return to;
    const status: Status = { ...this.status, counts: [...this.status.counts] };
    this.ahead = { status, to: this.run(status, span, from, to) };
    return this.ahead.to;
  }

  retire(span: Span, from: number, to: number): void {
    if (!this.watches(span)) return;
    if (this.ahead?.to === to) this.status = this.ahead.status;
    else this.run(this.status, span, from, to);
    this.ahead = undefined;
    if (!this.status.signaled) return;
    const { chip, control } = this;
    if (control & EN_LBR_FREEZE) chip.write(MSR.GLOBAL_STATUS, chip.read(MSR.GLOBAL_STATUS) | LBR_FROZEN);
    if (control & EN_EXCEPT) chip.raise();
  }

  private watches(span: Span): boolean {
    return (
      this.monitors.length > 0 && !this.status.signaled && !(span.guest && this.control & DISABLE_IN_GUEST)
    );
  }

  /** Advances `status` over the blocks, and returns the position after the one that trips, or `to`. */
  private run(status: Status, span: Span, from: number, to: number): number {
    const { monitors, control } = this;
    const { counts } = status;
    const unit = this.units[windowUnit(control)] as Rate;
    const size = windowSize(control) || 1;
    const needed = control & AND_MODE ? monitors.length : 1;
    for (let i = from; i < to; i++) {
      // The branch is the block's last instruction: a window can end before it, and a trip wins over one that ends with it.
      const units = span.amount(unit, i);
      const last = Math.min(units, 1);
      status.window += units - last;
      if (status.window >= size) {
        status.window %= size;
        counts[0] = counts[1] = 0;
      }
      let hits = 0;
      let reached = 0;
      for (const monitor of monitors) {
        const { counter, signed, ends } = monitor;
        const before = signed ? (counts[counter] << 24) >> 24 : counts[counter];
        const broken = monitor.consecutive && ends && span.amount(ends, i) > 0;
        const count = broken
          ? 0
          : Math.max(-128, Math.min(signed ? 127 : 255, before + gainOf(monitor, span, i))) | 0;
        counts[counter] = count;
        if (count < monitor.threshold) continue;
        hits |= 1 << counter;
        reached++;
      }
      if (reached >= needed) {
        status.signaled = true;
        status.hits |= hits;
        return i + 1;
      }
      status.window += last;
      if (status.window >= size) status.window = counts[0] = counts[1] = 0;
    }
    return to;
  }
}
