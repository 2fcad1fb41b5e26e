import { type BranchStack, PERF_SAMPLE, PERF_SAMPLE_BRANCH, type Sample } from "@pmukit/perf-core";
import type { Bytes } from "./bytes.ts";
import { MISC, RECORD, type Source } from "./header.ts";
import { writeValues } from "./read-format.ts";

const CONTEXT_KERNEL = -128n;
const CONTEXT_USER = -512n;
const REGS_ABI_64 = 2;
/** `PERF_MEM_NA`: each field of `perf_mem_data_src` says "not available". */
const NO_DATA_SOURCE = 0x1e_0508_0021n;
const LONGEST_RECORD = 0xfff8;
/** Where an event sets no limit, its call chain still has to fit in a record. */
const MOST_FRAMES = 8000;
const PAGE_BYTES = 4096;
const ROOT_CGROUP = 1;

/** A sample with the id of its task's cgroup, where that is not the root. */
type PlacedSample = Sample & { readonly cgroup?: bigint | undefined };

/** Writes `PERF_RECORD_SAMPLE`, with the fields that the source's `sample_type` names. */
export function writeSample(out: Bytes, { id, streamId = id, attr }: Source, sample: PlacedSample): void {
  const type = attr.sample_type;
  const misc = (sample.kernel ? MISC.KERNEL : MISC.USER) | (sample.exact ? MISC.EXACT_IP : 0);
  const start = out.open(RECORD.SAMPLE, misc);
  if (type & PERF_SAMPLE.IDENTIFIER) out.u64(id);
  if (type & PERF_SAMPLE.IP) out.u64(sample.ip ?? 0);
  if (type & PERF_SAMPLE.TID) out.u32(sample.pid ?? 0).u32(sample.tid ?? 0);
  if (type & PERF_SAMPLE.TIME) out.u64(sample.time ?? 0);
  if (type & PERF_SAMPLE.ADDR) out.u64(sample.addr ?? 0);
  if (type & PERF_SAMPLE.ID) out.u64(id);
  if (type & PERF_SAMPLE.STREAM_ID) out.u64(streamId);
  if (type & PERF_SAMPLE.CPU) out.u64(sample.cpu ?? 0);
  if (type & PERF_SAMPLE.PERIOD) out.u64(sample.period ?? 0);
  if (type & PERF_SAMPLE.READ) writeValues(out, attr.read_format, sample.values ?? []);
  if (type & PERF_SAMPLE.CALLCHAIN) writeCallchain(out, sample, attr);
  if (type & PERF_SAMPLE.RAW) {
    const { raw = new Uint8Array(4) } = sample;
    const size = 8 * Math.ceil((raw.length + 4) / 8) - 4;
    out.u32(size).bytes(raw, size);
  }
  if (type & PERF_SAMPLE.BRANCH_STACK) writeBranches(out, sample.branches, attr.branch_sample_type);
  if (type & PERF_SAMPLE.REGS_USER) writeRegisters(out, sample.registers, attr.sample_regs_user);
  if (type & PERF_SAMPLE.STACK_USER) {
    // The stack gives way to all that follows it, since a record's size has only 16 bits.
    const after = out.length;
    writeTail(out, sample, attr);
    const room = LONGEST_RECORD - (out.length - start) - 16;
    out.length = after;
    writeStack(out, sample.stack, Math.min(attr.sample_stack_user, room));
  }
  writeTail(out, sample, attr);
  out.close(start);
}

/** The fields that come after the stack. */
function writeTail(out: Bytes, sample: PlacedSample, attr: Source["attr"]): void {
  const type = attr.sample_type;
  if (type & PERF_SAMPLE.WEIGHT) out.u64(sample.weight ?? 0);
  else if (type & PERF_SAMPLE.WEIGHT_STRUCT)
    out.u32(sample.weight ?? 0).u32(Math.min(sample.instructionLatency ?? 0, 0xffff));
  if (type & PERF_SAMPLE.DATA_SRC) out.u64(sample.dataSource ?? NO_DATA_SOURCE);
  if (type & PERF_SAMPLE.TRANSACTION) out.u64(0);
  if (type & PERF_SAMPLE.REGS_INTR) writeRegisters(out, sample.registers, attr.sample_regs_intr);
  if (type & PERF_SAMPLE.PHYS_ADDR) out.u64(0);
  if (type & PERF_SAMPLE.CGROUP) out.u64(sample.cgroup ?? ROOT_CGROUP);
  if (type & PERF_SAMPLE.DATA_PAGE_SIZE) out.u64(sample.addr ? PAGE_BYTES : 0);
  if (type & PERF_SAMPLE.CODE_PAGE_SIZE) out.u64(PAGE_BYTES);
  if (type & PERF_SAMPLE.AUX) out.u64(0);
}

function writeCallchain(out: Bytes, sample: Sample, attr: Source["attr"]): void {
  const { kernel, callchain = [sample.ip ?? 0n] } = sample;
  if (kernel ? attr.exclude_callchain_kernel : attr.exclude_callchain_user) {
    out.u64(0);
    return;
  }
  const frames = Math.min(callchain.length, attr.sample_max_stack || MOST_FRAMES);
  out.u64(1 + frames).u64(kernel ? CONTEXT_KERNEL : CONTEXT_USER);
  for (let i = 0; i < frames; i++) out.u64(callchain[i] as bigint);
}

function writeBranches(out: Bytes, stack: BranchStack | undefined, filter: number): void {
  const { entries = [], hwIndex = 0 } = stack ?? {};
  out.u64(entries.length);
  if (filter & PERF_SAMPLE_BRANCH.HW_INDEX) out.u64(BigInt(hwIndex));
  for (const { from, to, mispred, predicted, cycles, type, spec } of entries) {
    const flags = Number(mispred) | (Number(predicted) << 1) | (Math.min(cycles, 0xffff) << 4);
    out.u64(from).u64(to);
    out.u32(flags | (type << 20) | (spec << 24)).u32(0);
  }
}

/** Without registers there is only the word that says so, as for a kernel thread. */
function writeRegisters(out: Bytes, registers: readonly bigint[] | undefined, mask: bigint): void {
  out.u64(registers ? REGS_ABI_64 : 0);
  for (let n = 0, rest = mask; registers && rest !== 0n; n++, rest >>= 1n)
    if (rest & 1n) out.u64(registers[n] ?? 0n);
}

function writeStack(out: Bytes, stack: Uint8Array | undefined, size: number): void {
  if (!stack || size <= 0) out.u64(0);
  else out.u64(size).bytes(stack.subarray(0, size), size).u64(Math.min(stack.length, size));
}
