import type { Refusal } from "@pmukit/perf-core";
import type { BranchKind, Bus, Chip } from "@pmukit/silicon";
import type { LbrForm, Slot } from "../form.ts";

/** What a value of the filter register asks the hardware to record. */
export interface Selection {
  readonly kernel: boolean;
  readonly user: boolean;
  readonly kinds: readonly BranchKind[];
}

/** The hardware's stack: a ring in every family, whatever its registers make it look like. */
export interface Stack {
  readonly slots: readonly Slot[];
  top: number;
}

/** All that tells one design of LBR from another. The unit and the driver have what they share. */
export interface Family {
  /** The register and bit that turn recording on. */
  readonly enable: { readonly address: number; readonly bit: bigint };
  readonly select: { readonly address: number; readonly name: string; readonly callStack: number };
  /** The filter register's value that records the `wanted` bits of {@link LbrForm.wants}. */
  encode(wanted: number): number;
  decode(value: number): Selection;
  /** Gives the chip the registers that only this family has. */
  install?(chip: Chip, stack: Stack): void;

  /** The top-of-stack register. Without one, slot 0 is always the newest. */
  readonly topRegister?: number;
  /** Turns down a `branch_sample_type` that this family cannot serve. */
  check(filter: number): Refusal | undefined;
  /** Whether Linux keeps users with different filters apart. If not, the user that was added last sets the filter. */
  readonly claimsFilter: boolean;
  /** Starts recording. Without `select` the filter register keeps what it has. */
  start(bus: Bus, select: bigint | undefined): void;
  wipe(bus: Bus, form: LbrForm): void;
  /** How Linux reads entries out for a `branch_sample_type`. */
  reading(form: LbrForm, filter: number): Reading;
}

export interface Reading {
  /** INFO is left unread, and so there are no flags or cycles. */
  readonly skipsInfo?: boolean;
  /** No entry is decoded or weeded out. */
  readonly unfiltered?: boolean;
  /** Entries say their kind of branch, whether or not that was asked for. */
  readonly typed?: boolean;
  /** The first empty slot ends the stack. */
  readonly endsAtEmpty?: boolean;
  /** `PERF_BR_SPEC_*`. */
  readonly speculation?: number;
}

/** The kinds of a table whose bits, counted from `first`, are set. */
export const kindsIn = (
  table: readonly (readonly BranchKind[])[],
  bits: number,
  first: number,
): BranchKind[] => table.filter((_, n) => bits & (1 << (first + n))).flat();

export function zeroSlots(bus: Bus, { registers, depth }: LbrForm): void {
  for (const { base, stride } of registers) for (let n = 0; n < depth; n++) bus.write(base + n * stride, 0n);
}
