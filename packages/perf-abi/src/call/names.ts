import {
  type Attr,
  CACHE_OPERATIONS,
  CACHES,
  GENERIC_EVENTS,
  PERF_TYPE,
  type Pmu,
  SOFTWARE_EVENTS,
} from "@pmukit/perf-core";

const hex = (value: bigint): string => `0x${value.toString(16)}`;

function builtInName({ type, config, config1 }: Attr): string | undefined {
  // The upper half of a generic event's config names its PMU on a hybrid machine.
  const low = Number(BigInt.asUintN(32, config));
  if (type === PERF_TYPE.SOFTWARE) return SOFTWARE_EVENTS[Number(config)];
  if (type === PERF_TYPE.BREAKPOINT) return `mem:${hex(config1)}`;
  if (type === PERF_TYPE.HARDWARE) return GENERIC_EVENTS[low];
  const [cache, operation, miss] = [CACHES[low & 0xff], CACHE_OPERATIONS[(low >> 8) & 0xff], low >>> 16];
  if (type !== PERF_TYPE.HW_CACHE || !cache || !operation || miss > 1) return undefined;
  return `${cache}-${operation}${miss ? "-misses" : operation === "prefetch" ? "es" : "s"}`;
}

/** The name that sysfs has for an event that is no more than a code and a mask, such as `slots`. */
function aliasOf({ config, config1 }: Attr, pmu: Pmu | undefined): string | undefined {
  if (pmu?.kind !== "core" || config1) return undefined;
  return Object.entries(pmu.sysfs.events).find(([, terms]) => {
    const [, code, mask = 0] = /^event=(\w+)(?:,umask=(\w+))?$/.exec(terms) ?? [];
    return code !== undefined && (BigInt(code) | (BigInt(mask) << 8n)) === config;
  })?.[0];
}

/** A name for an event that came as bytes, such as `instructions:u` or `cpu/config=0x400/ (slots)`. */
export function nameOf(attr: Attr, pmus: readonly Pmu[]): string {
  const { type, config, config1, exclude_user, exclude_kernel, precise_ip } = attr;
  const modifiers =
    (exclude_user === exclude_kernel ? "" : exclude_user ? "k" : "u") + "p".repeat(precise_ip);
  const known = builtInName(attr);
  if (known) return modifiers ? `${known}:${modifiers}` : known;
  const fixed = Object.entries(PERF_TYPE)
    .find(([, value]) => value === type)?.[0]
    .toLowerCase();
  const pmu = pmus.find((other) => other.type === type);
  const terms = `config=${hex(config)}${config1 ? `,config1=${hex(config1)}` : ""}`;
  const alias = aliasOf(attr, pmu);
  return `${pmu?.name ?? fixed ?? `type ${type}`}/${terms}/${modifiers}${alias ? ` (${alias})` : ""}`;
}
