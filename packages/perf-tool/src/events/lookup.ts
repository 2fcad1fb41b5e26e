import { PERF_TYPE } from "@pmukit/perf-core";
import { brief, EventFault } from "../errors.ts";
import { type Builtin, findBuiltin } from "./builtin.ts";
import { DUMMY, unmodelled } from "./foreign.ts";
import { stranger, unknownAlias } from "./mistakes.ts";
import type { ResolveOptions } from "./resolve.ts";
import { type Draft, draft } from "./selector.ts";
import { has, matchesPmu, NO_CORE, type Source } from "./sources.ts";
import type { EventText } from "./syntax.ts";
import type { EventTable } from "./table.ts";
import { applyCommonTerm, applyFormat, isCommonTerm, parseTerms, type Term } from "./terms.ts";

const RAW_TERM = /^r(?:0x)?([\da-fA-F]{1,16})$/;

/** What an event's text stands for, without its modifiers: one event for each PMU that it goes to. */
export function lookUp(event: EventText, table: EventTable, options: ResolveOptions): Draft[] {
  const { text } = event;
  const { perf, sources } = table;
  if (/^mem:(0x[\da-f]+|\d+)\b/i.test(text)) return [unmodelled(text, "breakpoint")];
  const slash = text.indexOf("/");
  const head = slash < 0 ? text : text.slice(0, slash);
  const terms = slash < 0 ? [] : parseTerms(text.slice(slash + 1, -1));
  const named = slash < 0 ? undefined : sources.all.find(({ name }) => name === head);
  if (named) return [onPmu(named, event, terms, table)];
  const tool = head === "tool" && perf.builtinsAreListed ? (terms[0]?.name ?? head) : head;
  if (perf.toolEvents.includes(tool))
    return [
      {
        ...draft(
          text,
          "tool",
          perf.opensToolEvents ? PERF_TYPE.SOFTWARE : -1,
          perf.opensToolEvents ? DUMMY : 0n,
        ),
        kind: "tool",
        software: true,
        unit: tool.endsWith("_time") ? "ns" : "",
      },
    ];

  // An early perf overlooks a PMU that has no CPUs.
  const real = sources.cores.filter(
    ({ name, empty }) => (options.pmu ?? name) === name && !(empty && perf.earlyHybrid),
  );
  const cores = real.length > 0 ? real : [NO_CORE];
  const key = head.toLowerCase();
  const asTerms = [{ name: head, value: undefined }, ...terms];
  const builtin = findBuiltin(head, perf.builtinsAreListed);
  // With no way to say which PMU it is for, perf opens it once, and Linux gives it to the P-cores.
  const once = !perf.builtinsAreListed && !sources.extendedTypes;
  if (builtin && builtin.type !== PERF_TYPE.SOFTWARE)
    return (once ? cores.slice(-1) : cores).map((core) =>
      perf.builtinsAreListed && has(core, key)
        ? onPmu(core, event, asTerms, table)
        : numbered(core, builtin, text, terms, table),
    );
  const [, raw] = /^r([\da-fA-F]{1,16})$/.exec(head) ?? [];
  const [, type, config] = raw
    ? ["", PERF_TYPE.RAW, `0x${raw}`]
    : (/^(\d+):(0x[\da-fA-F]{1,16}|\d{1,19})$/.exec(head) ?? []);
  const number = builtin ?? (config ? { type: Number(type), config: BigInt(config) } : undefined);
  if (number && raw && perf.earlyHybrid && cores.length > 1)
    return cores.map((core) => numbered(core, { ...number, type: core.type }, text, terms, table));
  if (number) {
    const owner = sources.all.find((source) => source.type === number.type) ?? cores.at(-1) ?? NO_CORE;
    return [numbered(owner, number, text, terms, table)];
  }

  const owners = sources.all.filter(
    (source) => has(source, key) && (source.kind !== "core" || cores.includes(source)),
  );
  if (owners.length > 0) return owners.map((owner) => onPmu(owner, event, asTerms, table));
  // The lists' uncore events have no terms, so not even a PMU that is modelled can count one.
  const matches = slash < 0 ? [] : sources.all.filter(({ name }) => matchesPmu(head, name));
  if (matches.length > 0 && !sources.elsewhere(terms[0]?.name.toLowerCase() ?? ""))
    return matches.map((match) => Object.assign(onPmu(match, event, terms, table), { wildcard: true }));
  const needsNoFormat = terms.every(
    ({ name }) => findBuiltin(name) ?? (RAW_TERM.test(name) || isCommonTerm(name, perf)),
  );
  if (slash > 0 && head === NO_CORE.name && cores[0] === NO_CORE && perf.builtinsOnCore && needsNoFormat)
    return [onPmu(NO_CORE, event, terms, table)];
  return [stranger(event, head, terms, table, options.lenient)];
}

function start(source: Source, text: string): Draft {
  const event = draft(text, source.name, source.type, 0n);
  event.software = source.software;
  event.needsCpu = source.needsCpu;
  return event;
}

function setNumber(event: Draft, source: Source, { type, config }: Builtin, { sources }: EventTable): void {
  const generic = type === PERF_TYPE.HARDWARE || type === PERF_TYPE.HW_CACHE;
  event.attr.type = type;
  // On a hybrid machine, a generic or cache event names its PMU in the upper half of `config`.
  event.attr.config = generic && sources.extendedTypes ? config | (BigInt(source.type) << 32n) : config;
  if (type === PERF_TYPE.SOFTWARE && config < 2n) Object.assign(event, { scale: 1e-6, unit: "msec" });
}

function numbered(
  source: Source,
  number: Builtin,
  text: string,
  terms: readonly Term[],
  table: EventTable,
): Draft {
  const event = start(source, text);
  setNumber(event, source, number, table);
  for (const term of terms) {
    if (!isCommonTerm(term.name, table.perf))
      throw new EventFault(
        "unknown-term",
        `This event cannot take the term ${brief(term.name)}. Write it as ${source.name}/event=…,${brief(term.name)}…/.`,
      );
    applyCommonTerm(event, term, false);
  }
  return event;
}

/** The generic, cache or software event that a name stands for inside this PMU's slashes. */
function builtinOn({ kind }: Source, name: string, { perf, corePmus }: EventTable): Builtin | undefined {
  const builtin = findBuiltin(name, perf.builtinsAreListed);
  if (builtin?.type === PERF_TYPE.SOFTWARE)
    return kind === "software" && perf.builtinsAreListed ? builtin : undefined;
  return kind === "core" && (perf.builtinsOnCore || corePmus.length > 1) ? builtin : undefined;
}

function onPmu(source: Source, written: EventText, terms: readonly Term[], table: EventTable): Draft {
  const { formats, sysfs } = source;
  const event = start(source, written.text);
  const fields: Term[] = [];
  const take = (term: Term, listed: boolean): void => {
    if (isCommonTerm(term.name, table.perf) && !formats.has(term.name)) applyCommonTerm(event, term, listed);
    else fields.push(term);
  };
  for (const term of terms) {
    // An event's name may stand alone, or be the value of event=.
    const name =
      term.value === undefined
        ? term.name
        : term.name === "event" && /^\D/.test(term.value)
          ? term.value
          : "";
    if (name === "" || formats.has(name) || isCommonTerm(name, table.perf)) {
      take(term, false);
      continue;
    }
    const key = name.toLowerCase();
    const alias = source.alias(key);
    const builtin = builtinOn(source, name, table);
    const [, raw] = RAW_TERM.exec(name) ?? [];
    if (alias !== undefined) {
      // On a core PMU perf ORs the user's value into the name's. Elsewhere a name's values are only defaults.
      const yields = (listed: Term): boolean =>
        source.kind !== "core" && terms.some((own) => own !== term && own.name === listed.name);
      for (const listed of parseTerms(alias)) if (!yields(listed)) take(listed, true);
      event.scale = Number(sysfs.events[`${key}.scale`] ?? 1);
      event.unit = sysfs.events[`${key}.unit`] ?? "";
    } else if (builtin) setNumber(event, source, builtin, table);
    else if (raw) event.attr.config = BigInt(`0x${raw}`);
    else if (term.value !== undefined) fields.push(term);
    else throw unknownAlias(source, written, terms, term, table);
  }
  // perf ignores the fields of a generic or cache event.
  if (event.attr.type === source.type) for (const term of fields) applyFormat(event, term, formats);
  return event;
}
