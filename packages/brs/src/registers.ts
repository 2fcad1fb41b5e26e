export const DEPTH = 16;
export const DBG_EXTN_CFG = 0xc000_010f;

/** Fields of DbgExtnCfg. */
export const BRSMEN = 1 << 2;
export const RESERVED = 3 << 3;
export const VALID = 1 << 5;
export const OFFSET_SHIFT = 16;
export const COUNTER_SHIFT = 24;

/** The slot that the hardware will write next. */
export const offsetOf = (config: number): number => (config >> OFFSET_SHIFT) & (DEPTH - 1);

export const sourceRegister = (slot: number): number => 0xc001_0300 + 2 * slot;
export const targetRegister = (slot: number): number => sourceRegister(slot) + 1;

/** A target has only this many bits; the rest are reserved. */
export const TARGET_BITS = 61;
