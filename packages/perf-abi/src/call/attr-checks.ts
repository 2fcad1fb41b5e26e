import {
  hasBranchStack,
  type Machine,
  PERF_SAMPLE,
  PERF_TYPE,
  type PerfEvent,
  type Refusal,
  refuse,
} from "@pmukit/perf-core";
import { type AbiAttr, ATTR_BYTES, ATTR_OFFSET, decodeAttr, PERF_FORMAT } from "../attr.ts";
import { RELEASES } from "./releases.ts";

export const PAGE_BYTES = 4096;
/** `kernel.perf_event_max_stack`. */
export const MAX_STACK = 127;
const FIRST_ATTR_BYTES = 64;
export const LONGEST_STACK_DUMP = 0xfff8;

/** The registers that x86-64 can sample: all up to R15 but DS, ES, FS and GS. */
const GENERAL_REGISTERS = 0xff_0fffn;
/** The XMM registers, which only some precise hardware records. */
const EXTENDED_REGISTERS = 0xffff_ffff_0000_0000n;

/** The clocks that `use_clockid` may name. Those that are not monotonic cannot be read in an NMI. */
export const CLOCK = { REALTIME: 0, MONOTONIC: 1, MONOTONIC_RAW: 4, BOOTTIME: 7, TAI: 11 } as const;

export const BAD_ADDRESS: Refusal = refuse(
  "EFAULT",
  "bad-address",
  "its argument is not in readable memory",
  "Pass a valid pointer",
);

const invalid = (rule: string, reason: string, fix: string): Refusal => refuse("EINVAL", rule, reason, fix);

/**
 * Takes the attributes from the caller's memory, and makes the checks that perf-core has no fields for.
 * `bytes` are all that can be read at the caller's pointer, up to a page.
 */
export function copyAttr(bytes: Uint8Array, { kernel }: Machine): AbiAttr | Refusal {
  const release = RELEASES[kernel.version];
  if (bytes.length < ATTR_OFFSET.size + 4) return BAD_ADDRESS;
  const given = new DataView(bytes.buffer, bytes.byteOffset);
  const size = given.getUint32(ATTR_OFFSET.size, true) || FIRST_ATTR_BYTES;
  if (size < FIRST_ATTR_BYTES || size > PAGE_BYTES)
    return refuse(
      "E2BIG",
      "attr-size",
      `no perf_event_attr has ${size} bytes`,
      "Set size to that of the structure",
    );
  if (bytes.subarray(release.attrBytes, size).some(Boolean)) {
    const reason = `it sets a field that Linux ${kernel.version} does not have`;
    return refuse("E2BIG", "attr-size", reason, `Leave all after the first ${release.attrBytes} bytes 0`);
  }
  if (bytes.length < size) return BAD_ADDRESS;

  const whole = new Uint8Array(ATTR_BYTES);
  whole.set(bytes.subarray(0, Math.min(size, ATTR_BYTES)));
  const view = new DataView(whole.buffer);
  const attr = decodeAttr(whole);
  if (
    view.getBigUint64(ATTR_OFFSET.flags, true) >> BigInt(release.flagBits) ||
    view.getUint16(ATTR_OFFSET.reserved, true) ||
    attr.aux_action >>> release.auxActionBits
  )
    return invalid("reserved", "a reserved field is not 0", "Clear the structure before filling it in");
  return checkFields(attr) ?? { ...attr, sample_max_stack: attr.sample_max_stack || MAX_STACK };
}

function checkFields(attr: AbiAttr): Refusal | undefined {
  const { sample_type, sample_stack_user } = attr;
  // Bitwise operators, here and in perf-core, would lose the upper half.
  if (sample_type >= 2 ** 32 || (hasBranchStack(attr) && attr.branch_sample_type >= 2 ** 32))
    return invalid("sample-type", "it asks samples for something that Linux does not know", "Clear that bit");
  if (attr.read_format >= 2 * PERF_FORMAT.LOST)
    return invalid("read-format", "read_format has a bit that Linux does not know", "Clear it");
  if (registerMasks(attr).some((mask) => mask === 0n || mask & ~(GENERAL_REGISTERS | EXTENDED_REGISTERS)))
    return invalid(
      "registers",
      "it samples no register, or one that x86-64 cannot give",
      "Use the mask 0xff0fff",
    );
  if (
    sample_type & PERF_SAMPLE.STACK_USER &&
    (sample_stack_user > LONGEST_STACK_DUMP || sample_stack_user % 8)
  )
    return invalid(
      "stack-size",
      `a sample cannot hold ${sample_stack_user} bytes of stack`,
      `Use a multiple of 8, up to ${LONGEST_STACK_DUMP}`,
    );
  if (attr.sigtrap && !attr.remove_on_exec)
    return invalid(
      "sigtrap",
      "sigtrap would reach a program that does not expect it after exec",
      "Set remove_on_exec",
    );
  return undefined;
}

const registerMasks = ({ sample_type, sample_regs_user, sample_regs_intr }: AbiAttr): bigint[] => [
  ...(sample_type & PERF_SAMPLE.REGS_USER ? [sample_regs_user] : []),
  ...(sample_type & PERF_SAMPLE.REGS_INTR ? [sample_regs_intr] : []),
];

/** What only root may ask for, beside what perf-core knows of. */
export function checkRights(attr: AbiAttr, { paranoid, host }: Machine): Refusal | undefined {
  if (paranoid > 1 && attr.text_poke)
    return refuse(
      "EACCES",
      "paranoid",
      "perf_event_paranoid forbids records that show the kernel's addresses",
      "Run as root, or set kernel.perf_event_paranoid to 1",
    );
  if (attr.namespaces && !host.root)
    return refuse("EACCES", "namespaces", "only root may record namespaces", "Clear namespaces");
  return undefined;
}

/** The checks that depend on which PMU has accepted the event. Linux comes to `noCgroup` in their midst. */
export function checkForPmu(
  attr: AbiAttr,
  { pmu }: PerfEvent,
  noCgroup: Refusal | undefined,
): Refusal | undefined {
  if ((attr.sample_regs_user | attr.sample_regs_intr) & EXTENDED_REGISTERS)
    return refuse("EOPNOTSUPP", "registers", "XMM registers are not sampled", "Use the mask 0xff0fff");
  if (attr.aux_output || attr.aux_action & 1)
    return refuse("EOPNOTSUPP", "aux", `${pmu.name} has no AUX area`, "Clear aux_output and aux_action");
  if (noCgroup) return noCgroup;
  if (attr.sample_type & PERF_SAMPLE.CALLCHAIN && attr.sample_max_stack > MAX_STACK)
    return refuse(
      "EOVERFLOW",
      "max-stack",
      `${attr.sample_max_stack} frames are more than perf_event_max_stack`,
      `Ask for ${MAX_STACK} at most`,
    );
  const clocks: number[] =
    pmu.kind === "software" ? Object.values(CLOCK) : [CLOCK.MONOTONIC, CLOCK.MONOTONIC_RAW];
  if (attr.use_clockid && !clocks.includes(attr.clockid))
    return invalid(
      "clock",
      `${pmu.name} cannot stamp samples with clock ${attr.clockid}`,
      "Use CLOCK_MONOTONIC",
    );
  if (attr.aux_sample_size > 0 || attr.aux_action > 0)
    return invalid(
      "aux",
      "its leader has no AUX area to sample or pause",
      "Clear aux_sample_size and aux_action",
    );
  return undefined;
}

/** Which clock stamps an event's records; -1 for the kernel's own. */
export const clockOf = (attr: AbiAttr): number => (attr.use_clockid ? attr.clockid : -1);

/** The attributes as perf-core takes them. */
export function forCore({ aux_action, ...attr }: AbiAttr): Omit<AbiAttr, "aux_action"> {
  const config = attr.type === PERF_TYPE.BREAKPOINT ? BigInt(attr.bp_type) : attr.config;
  return { ...attr, config, branch_sample_type: hasBranchStack(attr) ? attr.branch_sample_type : 0 };
}
