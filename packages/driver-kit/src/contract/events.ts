import { type EventAttr, GENERIC_EVENTS, PERF_TYPE, type Pmu, type Sysfs } from "@pmukit/perf-core";

/** An event to try. */
export interface Candidate {
  readonly name: string;
  readonly attr: EventAttr;
  /** The PMU's sysfs has it. */
  readonly listed?: boolean;
  /** For the alias of a generic event: that event, which must count the same. */
  readonly twin?: EventAttr | undefined;
}

/** For a PMU that can only sample. */
const SOME_PERIOD = 256;

type Configs = Record<"config" | "config1" | "config2", bigint>;

/** What an alias such as `event=0x3c,edge` comes to; nothing if a term has no format or no fixed value. */
function encodeAlias(alias: string, { format }: Sysfs): Configs | undefined {
  const configs: Configs = { config: 0n, config1: 0n, config2: 0n };
  for (const term of alias.split(",")) {
    const [name = "", text = "1"] = term.trim().split("=");
    const [field = "", spans = "0-63"] = (format[name] ?? name).split(":");
    if (!(field in configs) || !/^(0x[\da-f]+|\d+)$/i.test(text)) return undefined;
    let value = BigInt(text);
    for (const span of spans.split(",")) {
      const [low = 0, high = low] = span.split("-").map(Number);
      configs[field as keyof Configs] |= BigInt.asUintN(high - low + 1, value) << BigInt(low);
      value >>= BigInt(high - low + 1);
    }
  }
  return configs;
}

/**
 * A core PMU's generic events, and their aliases as raw events. Its other aliases, such as those of top-down, need
 * more than an encoding. Any other PMU gets all of its aliases, or `config` 0 if it has none. `skipped` is told of
 * those that cannot be encoded.
 */
export function defaultEvents({ kind, type, sysfs }: Pmu, skipped: string[]): Candidate[] {
  const generic = (kind === "core" ? GENERIC_EVENTS : []).map((name, n) => ({
    name,
    attr: { type: PERF_TYPE.HARDWARE, config: (BigInt(type) << 32n) | BigInt(n) },
    listed: name in sysfs.events,
  }));
  const aliases = Object.entries(sysfs.events).flatMap(([name, alias]): Candidate[] => {
    const twin = generic.find((event) => event.name === name)?.attr;
    if (name.includes(".")) return [];
    const configs = twin || kind !== "core" ? encodeAlias(alias, sysfs) : undefined;
    if (configs) return [{ name: `${name} as ${alias}`, attr: { type, ...configs }, listed: true, twin }];
    skipped.push(`${name} (${alias}) is tried only if it is passed in the events option.`);
    return [];
  });
  const named = [...generic, ...aliases];
  if (named.length > 0) return named;
  return [
    { name: "config 0", attr: { type, config: 0n } },
    { name: "config 0, sampled", attr: { type, config: 0n, sample_period: SOME_PERIOD } },
  ];
}
