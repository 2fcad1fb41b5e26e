import { type Refusal, refuse } from "@pmukit/perf-core";
import {
  type Chip,
  FAR_BRANCHES,
  NEAR_BRANCHES,
  type Rate,
  rateOf,
  type Span,
  toRegister,
  type Unit,
} from "@pmukit/silicon";
import {
  BTS,
  type Constraint,
  EVTSEL,
  type Facility,
  type FacilityHost,
  type HwEvent,
  MSR,
  type X86Event,
} from "@pmukit/x86";
import { type BufferPlan, DebugBuffer } from "./debug-store.ts";

// Bits of DEBUGCTL.
const ON = (1n << 6n) | (1n << 7n) | (1n << 8n);
const OFF_IN_KERNEL = 1n << 9n;
const OFF_IN_USER = 1n << 10n;

const PLAN: BufferPlan = { pointers: 0x00, base: 0x1000, recordSize: 24, records: 2730, threshold: 2560 };
const ROW: Constraint = { name: "branches with a period of 1", counters: BTS };

/** Linux serves `branches` with a period of 1 from the Branch Trace Store. */
export const needsBts = ({ attr, hw }: X86Event, period: number): boolean =>
  period === 1 && !attr.exclude_host && (hw.encoding & EVTSEL.CODE) === 0x00c4;

export function useBts({ attr, hw }: X86Event): Refusal | undefined {
  hw.constraint = ROW;
  if (attr.exclude_kernel && attr.precise_ip === 0) return undefined;
  const reason =
    "branches with a period of 1 go to the Branch Trace Store, which is user-only and has no precise mode";
  return refuse("EOPNOTSUPP", "bts", reason, "Use branches:u, or a longer period");
}

/** The Branch Trace Store's hardware: it writes every taken branch to memory. */
export class BtsUnit implements Unit {
  readonly records = true;
  private readonly buffer: DebugBuffer;
  private control = 0n;
  private taken: Rate | undefined = undefined;

  constructor(private readonly chip: Chip) {
    this.buffer = new DebugBuffer(chip, PLAN);
  }

  configure(): void {
    const control = this.chip.read(MSR.DEBUGCTL) & (ON | OFF_IN_KERNEL | OFF_IN_USER);
    if (control === this.control) return;
    this.control = control;
    const rings = { kernel: !(control & OFF_IN_KERNEL), user: !(control & OFF_IN_USER) };
    const kinds = [...NEAR_BRANCHES, ...FAR_BRANCHES];
    this.taken = (control & ON) === ON ? rateOf({ kinds, taken: true }, rings) : undefined;
  }

  horizon(span: Span, from: number, to: number): number {
    return this.taken ? span.reach(this.taken, from, to, this.buffer.room) : to;
  }

  retire(span: Span, from: number, to: number): void {
    const { taken, buffer, chip } = this;
    if (!taken) return;
    for (let i = from; i < to; i++) {
      const at = span.amount(taken, i) > 0 && span.isRecordable(i) ? buffer.append() : undefined;
      if (at === undefined) continue;
      chip.memory.setBigUint64(at, toRegister(span.source(i)), true);
      chip.memory.setBigUint64(at + 8, toRegister(span.target(i)), true);
    }
    if (buffer.room <= 0) chip.raise();
  }
}

/** The Branch Trace Store's driver: one sample for each record. */
export class BtsFacility implements Facility {
  private owner: HwEvent | undefined = undefined;

  constructor(private readonly host: FacilityHost) {}

  started(hw: HwEvent): void {
    if (hw.constraint !== ROW) return;
    const { bus } = this.host;
    this.owner = hw;
    new DebugBuffer(bus, PLAN).allocate();
    bus.write(
      MSR.DEBUGCTL,
      bus.read(MSR.DEBUGCTL) | ON | OFF_IN_KERNEL | (hw.event.attr.exclude_user ? OFF_IN_USER : 0n),
    );
  }

  stopping(hw: HwEvent): void {
    if (hw !== this.owner) return;
    const { bus } = this.host;
    bus.write(MSR.DEBUGCTL, bus.read(MSR.DEBUGCTL) & ~(ON | OFF_IN_KERNEL | OFF_IN_USER));
    this.interrupt();
    this.owner = undefined;
  }

  interrupt(): void {
    const { owner, host } = this;
    if (!owner) return;
    for (const at of new DebugBuffer(host.bus, PLAN).drain()) {
      const [ip, addr] = [host.bus.memory.getBigUint64(at, true), host.bus.memory.getBigUint64(at + 8, true)];
      if ((ip | addr) >> 63n) continue;
      host.credit(owner, 1);
      owner.event.overflow({ ip, addr, period: 1 });
    }
  }
}
