import { type Chip, type Span, toRegister, type Unit, type Wrap } from "@pmukit/silicon";
import {
  BRSMEN,
  COUNTER_SHIFT,
  DBG_EXTN_CFG,
  DEPTH,
  OFFSET_SHIFT,
  offsetOf,
  sourceRegister,
  TARGET_BITS,
  targetRegister,
  VALID,
} from "./registers.ts";

/** BRS hardware: when the watched counter overflows, it holds the interrupt back for the next 16 taken branches. */
export class BrsUnit implements Unit {
  readonly records = true;
  private config = 0;
  /** `triggered` lasts for the block that overflowed, whose own branch is not recorded. */
  private phase: "waiting" | "triggered" | "recording" = "waiting";

  constructor(private readonly chip: Chip) {
    chip.map(DBG_EXTN_CFG, {
      read: () => BigInt(this.config),
      write: (value) => {
        this.config = Number(value);
        this.phase = "waiting";
      },
    });
  }

  get holdsInterrupt(): boolean {
    return this.phase !== "waiting";
  }

  configure(): void {}

  wrapped({ counter }: Wrap): void {
    const watched = 1 << ((this.config >> COUNTER_SHIFT) & 7);
    if (this.config & BRSMEN && counter === watched && this.phase === "waiting") this.phase = "triggered";
  }

  horizon(span: Span, from: number, to: number): number {
    if (this.phase !== "recording") return to;
    let room = DEPTH - offsetOf(this.config);
    for (let i = from; i < to; i++) if (span.isRecordable(i) && --room === 0) return i + 1;
    return to;
  }

  retire(span: Span, from: number, to: number): void {
    for (let i = from; i < to && this.phase === "recording"; i++)
      if (span.isRecordable(i)) this.record(span, i);
    if (this.phase === "triggered") this.phase = "recording";
  }

  private record(span: Span, i: number): void {
    const slot = offsetOf(this.config);
    this.chip.write(sourceRegister(slot), toRegister(span.source(i)));
    this.chip.write(targetRegister(slot), BigInt.asUintN(TARGET_BITS, BigInt(span.target(i))));
    const next = (slot + 1) % DEPTH;
    this.config = (this.config ^ ((slot ^ next) << OFFSET_SHIFT)) | VALID;
    if (next > 0) return;
    this.config &= ~BRSMEN;
    this.phase = "waiting";
  }
}
