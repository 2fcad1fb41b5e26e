import { type CounterSet, fixed } from "./counter-set.ts";

/** The bits that every x86 event-select register has in common. */
export const EVTSEL = {
  /** The event code and the unit mask. */
  CODE: 0xffff,
  USR: 1 << 16,
  OS: 1 << 17,
  EDGE: 1 << 18,
  PC: 1 << 19,
  INT: 1 << 20,
  ANY: 1 << 21,
  EN: 1 << 22,
  INV: 1 << 23,
  /** Edge, pin control, AnyThread, invert and the counter mask. */
  FLAGS: 0xffac_0000,
  /** What Linux keeps of a raw `config` on every vendor. */
  RAW: 0xff84_ffff,
} as const;

/** Bits 32 and up of an encoding, which the bit operators cannot reach. */
export const highBits = (encoding: number): number => Math.floor(encoding / 2 ** 32);

/** Which encodings a row of a table is about. Every field that is given must agree. */
export interface Match {
  /** Bits 7:0, or an inclusive range of them. */
  readonly event?: number | readonly [first: number, last: number];
  readonly umask?: number;
  /** These bits of the unit mask are set, whatever the others are. */
  readonly umaskBits?: number;
  /** These bits of the counter mask are set. */
  readonly cmaskBits?: number;
  /** The exact value of {@link EVTSEL.FLAGS}. */
  readonly flags?: number;
  /** Edge, invert and the counter mask are 0. AnyThread may be set. */
  readonly plain?: boolean;
  /** The exact value of bits 32 and up. */
  readonly high?: number;
}

/** The {@link Match} for an event code and unit mask written as one number, such as 0x01c0. */
export const code = (value: number): Match => ({ event: value & 0xff, umask: (value >> 8) & 0xff });

/** Whether an encoding is one that the row is about. */
export function matches(row: Match, encoding: number): boolean {
  const { event } = row;
  const low = encoding & 0xff;
  if (typeof event === "number" ? low !== event : event && (low < event[0] || low > event[1])) return false;
  const umask = (encoding >> 8) & 0xff;
  const flags = (encoding & EVTSEL.FLAGS) >>> 0;
  return (
    (row.umask ?? umask) === umask &&
    ((row.umaskBits ?? 0) & ~umask) === 0 &&
    ((row.cmaskBits ?? 0) & ~(encoding >>> 24)) === 0 &&
    (row.flags ?? flags) === flags &&
    (!row.plain || (flags & ~EVTSEL.ANY) === 0) &&
    (row.high === undefined || row.high === highBits(encoding))
  );
}

/** A row of a constraint table. The first row that matches an event decides which counters it may use. */
export interface Constraint extends Match {
  /** What users are told the row is about, such as "l1d_pend_miss.pending". */
  readonly name: string;
  readonly counters: CounterSet;
  /** Any general counter will do as well. */
  readonly orGeneral?: boolean;
  /** It occupies the next counter too. */
  readonly pair?: boolean;
}

/** The row for an event that a fixed counter counts. A pseudo encoding, with event code 0, can go nowhere else. */
export const fixedRow = (name: string, value: number, counter: number): Constraint => ({
  name,
  ...code(value),
  plain: true,
  high: 0,
  counters: fixed(counter),
  orGeneral: (value & 0xff) !== 0,
});

/** An encoding in the words of sysfs, such as `event=0x3c,umask=0x01`. */
export function toTerms(encoding: number): string {
  const hex = (value: number): string => `0x${value.toString(16).padStart(2, "0")}`;
  const [umask, cmask] = [(encoding >> 8) & 0xff, encoding >>> 24];
  return [
    `event=${hex((encoding & 0xff) + 256 * highBits(encoding))}`,
    umask && `umask=${hex(umask)}`,
    encoding & EVTSEL.EDGE && "edge",
    encoding & EVTSEL.INV && "inv",
    cmask && `cmask=${hex(cmask)}`,
  ]
    .filter(Boolean)
    .join(",");
}
