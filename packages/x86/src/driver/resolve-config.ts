import { CACHE_OPERATIONS, CACHES, GENERIC_EVENTS, PERF_TYPE, type Refusal, refuse } from "@pmukit/perf-core";
import { EVTSEL } from "../spec/encoding.ts";
import type { CoreSpec } from "../spec/spec.ts";
import { floorFor } from "./counter-bank.ts";
import type { HwEvent } from "./hw-event.ts";

const RAW = BigInt(EVTSEL.RAW);
const ELSEWHERE = "Use one of the CPU's own events instead";

/** Turns the attributes into an encoding and an extra register. */
export function resolveConfig(hw: HwEvent, spec: CoreSpec): Refusal | undefined {
  const { type, config, config1, sample_period } = hw.event.attr;
  const isRaw = type !== PERF_TYPE.HARDWARE && type !== PERF_TYPE.HW_CACHE;
  if (isRaw) hw.encoding = Number(config & (RAW | (spec.rawBits ?? 0n)));
  // Linux checks the period before it looks up a generic event, so only a raw one meets its own row.
  const tooShort = checkFloor(hw, spec, sample_period);
  if (tooShort) return tooShort;
  if (isRaw) return useExtraRegister(hw, spec, config1);
  const index = Number(config & 0xffff_ffffn);
  return type === PERF_TYPE.HARDWARE ? encodeGeneric(hw, spec, index) : encodeCache(hw, spec, index);
}

/** Refuses a fixed period that is shorter than the CPU can serve. */
export function checkFloor(
  { encoding, event }: HwEvent,
  spec: CoreSpec,
  period: number,
): Refusal | undefined {
  const least = period > 0 ? (floorFor(spec, encoding, event.attr.precise_ip)?.least ?? 0) : 0;
  if (period >= least) return undefined;
  const reason = `this CPU cannot sample this event with a period under ${least}`;
  return refuse("EINVAL", "period-too-short", reason, `Use a period of ${least} or more`);
}

function encodeGeneric(hw: HwEvent, spec: CoreSpec, index: number): Refusal | undefined {
  const name = GENERIC_EVENTS[index];
  if (!name) return refuse("EINVAL", "unknown-event", `there is no generic event ${index}`, ELSEWHERE);
  hw.encoding = spec.generic[name] ?? 0;
  if (hw.encoding !== 0) return undefined;
  return refuse("ENOENT", "no-generic-event", `Linux has no encoding for ${name} on this CPU`, ELSEWHERE);
}

function encodeCache(hw: HwEvent, spec: CoreSpec, index: number): Refusal | undefined {
  const [cache, operation, miss] = [CACHES[index & 0xff], (index >> 8) & 0xff, (index >> 16) & 0xff];
  if (!cache || operation >= CACHE_OPERATIONS.length || miss > 1)
    return refuse("EINVAL", "unknown-event", "there is no such cache event", ELSEWHERE);
  const column = 2 * operation + miss;
  const encoding = spec.cache[cache]?.[column] ?? 0;
  if (encoding <= 0) {
    const reason = "Linux has no encoding for such a cache event on this CPU";
    return refuse(encoding === 0 ? "ENOENT" : "EINVAL", "no-cache-event", reason, ELSEWHERE);
  }
  hw.encoding = encoding;
  return useExtraRegister(hw, spec, BigInt(spec.cacheValues?.[cache]?.[column] ?? 0));
}

function useExtraRegister(hw: HwEvent, spec: CoreSpec, value: bigint): Refusal | undefined {
  const code = hw.encoding & EVTSEL.CODE;
  const extra = spec.extraRegisters?.find((register) => register.code === code);
  if (!extra) return undefined;
  if (value & ~extra.valid) {
    const reason = `the ${extra.name} register has no bits 0x${(value & ~extra.valid).toString(16)}`;
    return refuse(
      "EINVAL",
      "extra-register-bits",
      reason,
      `Keep the value within 0x${extra.valid.toString(16)}`,
    );
  }
  hw.extra = extra;
  hw.extraValue = value;
  return undefined;
}
