import { brief, didYouMean, EventFault, nearest } from "../errors.ts";
import { builtinNames } from "./builtin.ts";
import { diagnose } from "./dialects.ts";
import { foreignOwner, foreignPmu, UNCORE_BOXES, unmodelled } from "./foreign.ts";
import { isModifiers } from "./modifiers.ts";
import type { Draft } from "./selector.ts";
import { isOfCore, type Source } from "./sources.ts";
import { type EventText, printEvent } from "./syntax.ts";
import type { EventTable } from "./table.ts";
import { printTerms, type Term } from "./terms.ts";

/** A model has these wherever its CPU does, so to name a missing one is a mistake. */
const MODELLED_PMU = /^(cpu|cup$|core$|atom$|tool$|intel_bm$|ibs_|armv\d_)/i;

/** An event that none of the machine's PMUs has: another PMU's, or a mistake. `head` is what precedes its terms. */
export function stranger(
  event: EventText,
  head: string,
  terms: readonly Term[],
  table: EventTable,
  lenient = false,
): Draft {
  const { text } = event;
  const key = head.toLowerCase();
  const hasTerms = text !== head;
  const listed = table.sources.elsewhere(key);
  const owner = listed && !isOfCore(listed) ? listed.pmu : foreignOwner(key)?.name;
  if (lenient) return unmodelled(text, owner ?? (hasTerms ? head : "uncore"), terms);
  const gone = vanished(head, owner ?? (hasTerms ? head : undefined), table);
  if (gone) throw gone;
  if (owner) return unmodelled(text, owner, terms);
  const dialect = diagnose(event, head, table);
  if (dialect) throw dialect;
  if (/^[\w*?-]+:[\w*?.-]+$/.test(head)) {
    if (table.host.root) return unmodelled(text, "tracepoint", terms);
    const reason = `perf looks ${brief(head)} up in /sys/kernel/tracing, which by default only root may read.`;
    throw new EventFault("tracefs", reason);
  }
  const rewrite = (other: string): string => printEvent({ ...event, text: other + text.slice(head.length) });
  const isPmu = hasTerms && /^[\w*?-]+$/.test(head) && !(key.startsWith("unc_") || /^cpu_\w+_/.test(key));
  if (!isPmu) throw unknownName(head, table, rewrite);
  if (MODELLED_PMU.test(head)) throw unknownPmu(head, terms, table, rewrite);
  const fault = misspeltBox(head, rewrite) ?? misspeltForeignEvent(event, head, terms, table);
  if (fault) throw fault;
  return unmodelled(text, head, terms);
}

/** Says so if the name or the PMU is one that this CPU has on bare metal, and that went with the PMU or a part of it. */
function vanished(name: string, pmu: string | undefined, table: EventTable): EventFault | undefined {
  const { model, host, sources } = table;
  const key = name.toLowerCase();
  if (host.guest && pmu && foreignPmu(pmu)?.bareMetal) {
    const what = pmu === name ? `the PMU ${pmu}` : `the PMU of ${brief(name)}, ${pmu}`;
    return new EventFault("not-in-guest", `A guest does not have ${what}, so perf does not know the name.`);
  }
  if (host.hasPmu && !host.guest) return undefined;
  const listed = sources.elsewhere(key);
  const onMetal =
    (listed && isOfCore(listed)) ||
    model
      .boot({ kernel: host.kernel })
      .pmus.some((one) => one.name === name || Object.hasOwn(one.sysfs.events, key));
  if (!onMetal) return undefined;
  return host.hasPmu
    ? new EventFault(
        "not-in-guest",
        `${model.name} has ${name} on bare metal, but the hypervisor does not offer it here.`,
      )
    : new EventFault("no-pmu", `This machine has no hardware PMU, so perf does not know the name ${name}.`);
}

function unknownName(head: string, table: EventTable, rewrite: (name: string) => string): EventFault {
  const { model } = table;
  const unlisted = table.hasList ? "" : `: perf ${table.perf.version} has no list of its events`;
  const names = table.suggests ? nearest(head, namesLike(head, table)) : [];
  const reason =
    names[0]?.toLowerCase() === head.toLowerCase()
      ? `perf knows ${names[0]} only in that case, not as ${head}.`
      : `${model.name} has no event named ${brief(head)}${unlisted}.${didYouMean(names)}`;
  return new EventFault("unknown-event", reason, names.map(rewrite));
}

/** Intel's thousands of uncore names all start alike, and are offered only for a word that does too. */
function namesLike(word: string, table: EventTable): string[] {
  const uncore = table.sources.uncore();
  const names = (): string[] => uncore.map(({ name }) => name);
  if (!uncore[0]?.name.startsWith("unc_")) return [...table.names(), ...names()];
  return /^u[nc]{1,2}_/i.test(word) ? names() : table.names();
}

function unknownPmu(
  head: string,
  terms: readonly Term[],
  table: EventTable,
  rewrite: (pmu: string) => string,
): EventFault {
  const { model, corePmus } = table;
  // An event that was written for `cpu` is likeliest to be the biggest core's, unless only another has its name.
  const claim = (pmu: string): number =>
    2 * Number(terms.some(({ name }) => table.termsOf(name, pmu) !== undefined)) + Number(pmu === "cpu_core");
  const likeliest = corePmus.toSorted((a, b) => claim(b) - claim(a));
  const pmus = /^(intel_|ibs_|tool)/.test(head) ? [] : [...nearest(head, likeliest), ...likeliest];
  const own = corePmus.length > 0 ? ` It has ${corePmus.join(" and ")}.` : "";
  return new EventFault(
    "unknown-pmu",
    `${model.name} has no PMU named ${head}.${own}`,
    [...new Set(pmus)].map(rewrite),
  );
}

function misspeltBox(head: string, rewrite: (pmu: string) => string): EventFault | undefined {
  const [, box = "", number = ""] = /^uncore_([a-z\d_]*?)(_\d+)?$/.exec(head) ?? [];
  const meant = box === "" || UNCORE_BOXES.includes(box) ? [] : nearest(box, UNCORE_BOXES);
  const pmus = meant.map((other) => `uncore_${other}${number}`);
  if (pmus.length === 0) return undefined;
  return new EventFault(
    "unknown-pmu",
    `Linux has no PMU named ${head}.${didYouMean(pmus)}`,
    pmus.map(rewrite),
  );
}

/** Inside another PMU's slashes: a name like the list's that is not in it, or one that is nearly a name of sysfs. */
function misspeltForeignEvent(
  event: EventText,
  pmu: string,
  terms: readonly Term[],
  { sources, model }: EventTable,
): EventFault | undefined {
  const [term] = terms;
  const key = term?.name.toLowerCase() ?? "";
  const known = foreignPmu(pmu)?.events ?? [];
  if (!term || term.value !== undefined || sources.elsewhere(key) || known.includes(key)) return undefined;
  const isListed = key.startsWith("unc_");
  const names = nearest(key, isListed ? sources.uncore().map(({ name }) => name) : known);
  // sysfs has more names than are known here, some of them these with a suffix.
  if (!isListed && (names.length === 0 || names.some((name) => key.startsWith(`${name}_`)))) return undefined;
  const reason = `The ${pmu} PMU of ${model.name} has no event named ${brief(term.name)}.${didYouMean(names)}`;
  return new EventFault(
    "unknown-event",
    reason,
    names.map((name) => replaced(pmu, event, terms, term, name)),
  );
}

function replaced(
  pmu: string,
  { modifiers }: EventText,
  terms: readonly Term[],
  term: Term,
  name: string,
): string {
  return `${pmu}/${printTerms(terms.map((other) => (other === term ? { name, value: undefined } : other)))}/${modifiers}`;
}

/** A word inside a PMU's slashes that is neither one of its events nor one of its terms. */
export function unknownAlias(
  { name: pmu, aliases, formats }: Source,
  event: EventText,
  terms: readonly Term[],
  term: Term,
  table: EventTable,
): EventFault {
  const [name, inner] = term.name.split(":");
  if (name && inner && isModifiers(inner)) {
    const reason = "perf prints modifiers inside the slashes, but reads them only after the closing one.";
    const moved = { ...event, modifiers: inner + event.modifiers };
    return new EventFault("event-syntax", reason, [replaced(pmu, moved, terms, term, name)]);
  }
  const gone = vanished(term.name, undefined, table);
  if (gone) return gone;
  const names = nearest(term.name, [...aliases().keys(), ...formats.keys(), ...builtinNames()]);
  const reason = `The ${pmu} PMU of ${table.model.name} has no event or term named ${brief(term.name)}.${didYouMean(names)}`;
  return new EventFault(
    "unknown-event",
    reason,
    names.map((other) => replaced(pmu, event, terms, term, other)),
  );
}
