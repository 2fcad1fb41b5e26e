export const BR_DETECT_CTRL = 0x350;
export const BR_DETECT_STATUS = 0x351;
export const counterConfig = (counter: number): number => 0x354 + counter;
export const COUNTERS = [0, 1] as const;

/** Bits of BR_DETECT_CTRL. */
export const EN_MONITORING = 1 << 0;
export const EN_EXCEPT = 1 << 1;
export const EN_LBR_FREEZE = 1 << 2;
export const DISABLE_IN_GUEST = 1 << 3;
export const AND_MODE = 1 << 26;
export const windowSize = (control: number): number => (control >> 8) & 0x3ff;
export const windowUnit = (control: number): number => (control >> 24) & 3;

/** Bits of a counter's configuration. */
export const COUNTER_ON = 1 << 0;
export const CONSECUTIVE = 1 << 15;
export const eventType = (config: number): number => (config >> 1) & 0x7f;
export const threshold = (config: number): number => (config >> 8) & 0x7f;

/** By event type. */
export const EVENT_NAMES = [
  "rets",
  "call-ret",
  "ret-misp",
  "branch-misp",
  "indirect-branch-misp",
  "far-branch",
] as const;

/** BR_DETECT_STATUS, unpacked. A count is a byte here; `call-ret` reads it as signed. */
export interface Status {
  signaled: boolean;
  /** One bit for each counter. */
  hits: number;
  window: number;
  counts: [number, number];
}

export const unpackStatus = (value: bigint): Status => ({
  signaled: (value & 1n) === 1n,
  hits: Number((value >> 8n) & 3n),
  window: Number((value >> 16n) & 0x3ffn),
  counts: [Number((value >> 32n) & 0xffn), Number((value >> 40n) & 0xffn)],
});

export const packStatus = ({ signaled, hits, window, counts }: Status): bigint =>
  BigInt(Number(signaled) | (hits << 8) | (window << 16)) |
  (BigInt((counts[0] & 0xff) | ((counts[1] & 0xff) << 8)) << 32n);
