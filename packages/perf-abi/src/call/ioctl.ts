import { isRefusal, isSampling, type Machine, type Refusal, refuse } from "@pmukit/perf-core";
import { type AbiAttr, encodeAttr, periodOf } from "../attr.ts";
import { Bytes } from "../records/bytes.ts";
import { BAD_ADDRESS, copyAttr, forCore, PAGE_BYTES } from "./attr-checks.ts";
import { BreakpointPmu, breakpointOf } from "./breakpoints.ts";
import type { PerfFile } from "./file.ts";

/** `PERF_EVENT_IOC_*`. */
export const PERF_EVENT_IOC = {
  ENABLE: 0x2400,
  DISABLE: 0x2401,
  REFRESH: 0x2402,
  RESET: 0x2403,
  PERIOD: 0x4008_2404,
  SET_OUTPUT: 0x2405,
  SET_FILTER: 0x4008_2406,
  ID: 0x8008_2407,
  SET_BPF: 0x4004_2408,
  PAUSE_OUTPUT: 0x4004_2409,
  QUERY_BPF: 0xc008_240a,
  MODIFY_ATTRIBUTES: 0x4008_240b,
} as const;

const FLAG_GROUP = 1n;

/** An ioctl's argument, in each of the ways that a command can take it. */
export interface IoctlArgument {
  readonly value: bigint;
  /** As a pointer: all that can be read there, up to a page. */
  readonly bytes?: Uint8Array | undefined;
  /** As a descriptor: the event that it is of. */
  readonly file?: PerfFile | undefined;
}

export const NOT_AN_EVENT: Refusal = refuse(
  "EBADF",
  "not-an-event",
  "the descriptor that it names is not an event's",
  "Name an open event",
);

const invalid = (reason: string, fix: string): Refusal => refuse("EINVAL", "ioctl", reason, fix);

/** An ioctl on an event. Any bytes that it gives are to be stored where the argument points. */
export function ioctl(
  machine: Machine,
  file: PerfFile,
  command: number,
  { value, bytes = new Uint8Array(), file: other }: IoctlArgument,
): Refusal | Uint8Array | undefined {
  const { event, attr, ring } = file;
  const members = value & FLAG_GROUP ? file.group : [file];
  switch (command) {
    case PERF_EVENT_IOC.ENABLE:
      for (const member of members) machine.enable(member.event);
      return undefined;
    case PERF_EVENT_IOC.DISABLE:
      for (const member of members) machine.disable(member.event);
      return undefined;
    case PERF_EVENT_IOC.RESET:
      for (const member of members) machine.reset(member.event);
      return undefined;
    case PERF_EVENT_IOC.REFRESH:
      if (attr.inherit || !isSampling(attr))
        return invalid(
          "only a sampling event that is not inherited can be refreshed",
          "Use the enable ioctl",
        );
      file.limit = (file.limit + Number(BigInt.asIntN(32, value))) | 0;
      machine.enable(event);
      return undefined;
    case PERF_EVENT_IOC.PERIOD:
      if (bytes.length < 8) return BAD_ADDRESS;
      return machine.setPeriod(
        event,
        periodOf(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true)),
      );
    case PERF_EVENT_IOC.ID:
      return new Bytes().u64(event.id).contents;
    case PERF_EVENT_IOC.SET_OUTPUT:
      if (BigInt.asIntN(64, value) === -1n) return file.setOutput(undefined);
      return other ? file.setOutput(other) : NOT_AN_EVENT;
    case PERF_EVENT_IOC.PAUSE_OUTPUT:
      if (!ring?.options.dataBytes) return invalid("it has no ring to pause", "Map it first");
      ring.paused = value !== 0n;
      return undefined;
    case PERF_EVENT_IOC.SET_FILTER:
      if (bytes.length < PAGE_BYTES && !bytes.includes(0)) return BAD_ADDRESS;
      return invalid(`${event.pmu.name} has no filters`, "Drop the filter");
    case PERF_EVENT_IOC.SET_BPF:
    case PERF_EVENT_IOC.QUERY_BPF:
      return invalid("the model runs no BPF", "Do without the BPF program");
    case PERF_EVENT_IOC.MODIFY_ATTRIBUTES: {
      const wanted = copyAttr(bytes, machine);
      return isRefusal(wanted) ? wanted : modify(machine, file, wanted);
    }
    default:
      return refuse(
        "ENOTTY",
        "ioctl",
        `an event has no ioctl 0x${command.toString(16)}`,
        "Use a PERF_EVENT_IOC command",
      );
  }
}

function modify(machine: Machine, file: PerfFile, wanted: AbiAttr): Refusal | undefined {
  const { event, attr } = file;
  if (wanted.type !== attr.type) return invalid("an event cannot change its type", "Open a new event");
  if (!(event.pmu instanceof BreakpointPmu))
    return refuse("EOPNOTSUPP", "ioctl", "only a breakpoint can be modified", "Open a new event");
  const { bp_type, config1, config2, disabled, sig_data } = wanted;
  const modified = { ...attr, bp_type, config1, config2, disabled, sig_data };
  const bytes = encodeAttr(wanted);
  const refusal = encodeAttr(modified).some((byte, at) => byte !== bytes[at])
    ? invalid("a breakpoint can change only what it watches", "Open a new event")
    : event.pmu.move(event, breakpointOf(forCore(modified)));
  if (!refusal) file.attr = modified;
  machine[file.attr.disabled ? "disable" : "enable"](event);
  return refusal;
}
