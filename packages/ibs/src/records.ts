// What the hardware says of a sample, and what the driver makes of that.
import type { Overflow } from "@pmukit/perf-core";
import { type Access, type Bus, dataSource, toRegister } from "@pmukit/silicon";
import {
  CAN,
  FETCH_CTL,
  type IbsGeneration,
  LATENCY_STEP,
  MSR,
  OP,
  OP_CTL,
  OP_DATA,
  OP_DATA2,
  OP_DATA3,
  type Sampler,
} from "./registers.ts";
import type { Describe, Tagged } from "./sampler-unit.ts";

const MEMORY = 4;
/** `perf_mem_data_src` with every field "not available". */
const NO_DATA_SOURCE = 0x1e_0508_0021n;

const when = (condition: unknown, bits: bigint): bigint => (condition ? bits : 0n);

export const describeFetch: Describe = (chip, { span, position }) => {
  chip.write(MSR.FETCH_LIN_AD, toRegister(span.address(position, 0)));
  return FETCH_CTL.COMPLETE;
};

function branchBits({ span, position, n }: Tagged): bigint {
  const kind = span.kind(position);
  if (kind === "none" || n < span.instructions(position) - 1) return 0n;
  return (
    OP_DATA.BRANCH |
    when(span.isRecordable(position), OP_DATA.TAKEN) |
    when(span.mispredicted(position), OP_DATA.MISPREDICTED) |
    when(kind === "return", OP_DATA.RETURN)
  );
}

/** The hardware times only the loads that miss L1. */
const missLatency = ({ kind, level, latency }: Access): number =>
  kind === "load" && level > 1 ? Math.round(latency) : 0;

const accessBits = (access: Access): bigint =>
  OP_DATA3.ADDRESS_VALID |
  (access.kind === "store" ? OP_DATA3.STORE : OP_DATA3.LOAD) |
  when(access.tlb !== "hit", OP_DATA3.L1_TLB_MISS) |
  when(access.tlb === "walk", OP_DATA3.L2_TLB_MISS) |
  when(access.level > 1, OP_DATA3.L1_MISS) |
  when(access.level > 2, OP_DATA3.L2_MISS) |
  (BigInt(missLatency(access)) << OP_DATA3.LATENCY_SHIFT);

function passesFilters(access: Access | undefined, control: bigint): boolean {
  if (control & OP.l3MissOnly && access?.level !== MEMORY) return false;
  const threshold = LATENCY_STEP * (Number((control >> OP_CTL.LATENCY_SHIFT) & 15n) + 1);
  return !(control & OP_CTL.LATENCY_ON) || (access !== undefined && missLatency(access) >= threshold);
}

export const describeOp =
  (generation: IbsGeneration): Describe =>
  (chip, tagged, control) => {
    const { span, position, n } = tagged;
    const access = span.access(position, n);
    if (!passesFilters(access, control)) return undefined;
    const branch = branchBits(tagged);
    const l3 = generation & CAN.l3MissOnly ? OP_DATA2.L3 : OP_DATA2.OLD_L3;
    chip.write(MSR.OP_RIP, toRegister(span.address(position, n)));
    chip.write(MSR.OP_DATA, branch);
    chip.write(MSR.OP_DATA2, when(access && access.level > 2, access?.level === MEMORY ? OP_DATA2.DRAM : l3));
    chip.write(MSR.OP_DATA3, access ? accessBits(access) : 0n);
    chip.write(MSR.DC_LIN_AD, toRegister(access?.address ?? 0));
    chip.write(MSR.BR_TARGET, when(branch & OP_DATA.TAKEN, toRegister(span.target(position))));
    return 0n;
  };

/** What `perf mem` shows of the sampled op. */
export function readAccess(bus: Bus): Pick<Overflow, "addr" | "weight" | "dataSource"> {
  const data = bus.read(MSR.OP_DATA3);
  if (!(data & OP_DATA3.ADDRESS_VALID)) return { dataSource: NO_DATA_SOURCE };
  const beyondL2 = bus.read(MSR.OP_DATA2) === OP_DATA2.DRAM ? MEMORY : 3;
  return {
    addr: bus.read(MSR.DC_LIN_AD),
    weight: Number((data >> OP_DATA3.LATENCY_SHIFT) & 0xffffn),
    dataSource: dataSource({
      kind: data & OP_DATA3.STORE ? "store" : "load",
      level: data & OP_DATA3.L2_MISS ? beyondL2 : data & OP_DATA3.L1_MISS ? 2 : 1,
      tlb: data & OP_DATA3.L2_TLB_MISS ? "walk" : data & OP_DATA3.L1_TLB_MISS ? "second-level" : "hit",
    }),
  };
}

/** `PERF_SAMPLE_RAW`: the CPU's capabilities, then the sampler's registers. */
export function readRaw(bus: Bus, { record }: Sampler, generation: IbsGeneration): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 + 8 * record.length));
  view.setUint32(0, generation, true);
  for (const [n, address] of record.entries()) view.setBigUint64(4 + 8 * n, bus.read(address), true);
  return new Uint8Array(view.buffer);
}
