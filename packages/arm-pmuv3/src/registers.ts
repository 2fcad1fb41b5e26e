/** A system register's place on the bus: its encoding, with op0 always 3. */
const register = (op1: number, crn: number, crm: number, op2: number): number =>
  (3 << 14) | (op1 << 11) | (crn << 7) | (crm << 3) | op2;

/** A mask with one bit for each counter, which is written through two registers: one sets bits and one clears them. */
export interface MaskRegisters {
  readonly set: number;
  readonly clear: number;
}

export const PMCR = register(3, 9, 12, 0);
export const PMCR_ENABLE = 1n;
export const PMCNTEN: MaskRegisters = { set: register(3, 9, 12, 1), clear: register(3, 9, 12, 2) };
export const PMINTEN: MaskRegisters = { set: register(0, 9, 14, 1), clear: register(0, 9, 14, 2) };
export const PMOVS: MaskRegisters = { set: register(3, 9, 14, 3), clear: register(3, 9, 12, 3) };

/** The cycle counter's number. General counters have those from 0 up. */
export const CYCLE_COUNTER = 31;

/** PMEVCNTR<n>, or PMCCNTR. */
export const counterRegister = (n: number): number =>
  n === CYCLE_COUNTER ? register(3, 9, 13, 0) : register(3, 14, 8 + (n >> 3), n & 7);

/** PMEVTYPER<n>, or PMCCFILTR. */
export const typeRegister = (n: number): number => register(3, 14, 12 + (n >> 3), n & 7);

/** The fields of those two. EL0 is the user's level; the kernel has EL2 on bare metal and EL1 in a guest. */
export const TYPE = { EVENT: 0xffffn, WITH_EL2: 1n << 27n, NOT_EL0: 1n << 30n, NOT_EL1: 1n << 31n } as const;
