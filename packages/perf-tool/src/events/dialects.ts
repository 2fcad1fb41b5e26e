import { InputError } from "@pmukit/perf-core";
import { brief, didYouMean, EventFault, nearest } from "../errors.ts";
import { builtinNames, findBuiltin } from "./builtin.ts";
import { isModifiers, MODIFIERS_IN_WORDS } from "./modifiers.ts";
import { type EventText, printEvent } from "./syntax.ts";
import type { EventTable } from "./table.ts";
import { parseTerms } from "./terms.ts";

/** libpfm4's architectural and AMD names, which the vendors' lists spell otherwise. */
const LIBPFM_NAMES = new Map(
  Object.entries({
    unhalted_core_cycles: "cycles",
    cycles_not_in_halt: "cycles",
    cpu_clk_unhalted: "cycles",
    unhalted_reference_cycles: "ref-cycles",
    instruction_retired: "instructions",
    instructions_retired: "instructions",
    retired_instructions: "instructions",
    branch_instructions_retired: "branches",
    retired_branch_instructions: "branches",
    mispredicted_branch_retired: "branch-misses",
    retired_branch_instructions_mispredicted: "branch-misses",
    retired_mispredicted_branch_instructions: "branch-misses",
    llc_references: "cache-references",
    last_level_cache_references: "cache-references",
    llc_misses: "cache-misses",
    last_level_cache_misses: "cache-misses",
    retired_taken_branch_instructions: "ex_ret_brn_tkn",
    retired_taken_branch_instructions_mispredicted: "ex_ret_brn_tkn_misp",
    retired_conditional_branch_instructions: "ex_ret_cond",
    retired_near_returns: "ex_ret_near_ret",
    retired_near_returns_mispredicted: "ex_ret_near_ret_mispred",
    retired_far_control_transfers: "ex_ret_brn_far",
    retired_ops: "ex_ret_ops",
    retired_uops: "ex_ret_cops",
  }),
);

/** libpfm4's modifiers that are perf's terms. */
const LIBPFM_TERMS = new Map(
  Object.entries({
    c: "cmask",
    i: "inv",
    e: "edge",
    t: "any",
    ldlat: "ldlat",
    intx: "in_tx",
    intxcp: "in_tx_cp",
    period: "period",
    freq: "freq",
  }),
);
/** Those that are perf's modifiers. */
const LIBPFM_MODIFIERS = new Map(
  Object.entries({ u: "u", k: "k", h: "h", mg: "G", mh: "H", excl: "e", pinned: "D", precise: "p" }),
);

const PAPI_NAMES = new Map(
  Object.entries({
    TOT_CYC: "cycles",
    TOT_INS: "instructions",
    REF_CYC: "ref-cycles",
    BR_INS: "branches",
    BR_MSP: "branch-misses",
    L1_DCM: "L1-dcache-load-misses",
    L1_ICM: "L1-icache-load-misses",
    L3_TCA: "cache-references",
    L3_TCM: "cache-misses",
    TLB_DM: "dTLB-load-misses",
    TLB_IM: "iTLB-load-misses",
  }),
);

/** Intel's own tools' qualifiers, as libpfm4 would write them. */
const INTEL_QUALIFIER = /:(?:(sup)|(user|usr)|([cie])(\d+)|(amt1)|perf_metrics|percore)(?=:|$)/gi;
const LIKWID_COUNTER = /:(FIXC|PMC|TMA|PWR|[A-Z]+BOX\d*C?)\d+(:.*)?$/;

/** The same event in perf's syntax; nothing if its name or a unit mask is not in the model's list. */
function translate(typed: string, table: EventTable): EventText | undefined {
  const [, prefix = "", rest = ""] = /^(?:(\w+)::)?(.*)$/s.exec(typed.toLowerCase()) ?? [];
  const [name = "", ...parts] = rest.split(":");
  const masks: string[] = [];
  const terms = new Map<string, string>();
  const letters = new Map<string, number>();
  for (const part of parts) {
    const [key = "", value = "1"] = part.split("=");
    const term = LIBPFM_TERMS.get(key);
    const letter = LIBPFM_MODIFIERS.get(key);
    if (!/^(0x[\da-f]+|\d+)$/.test(value)) return undefined;
    if (term) terms.set(term, value);
    else if (letter) letters.set(letter, Math.min(Number(value), letter === "p" ? 4 : 1));
    else masks.push(part);
  }
  // To switch one privilege level off leaves the other on.
  if (letters.get("u") === 0 && !letters.has("k")) letters.set("k", 1);
  if (letters.get("k") === 0 && !letters.has("u")) letters.set("u", 1);
  const modifiers = [...letters].map(([letter, times]) => letter.repeat(times)).join("");

  const generic = prefix === "perf" || name.startsWith("perf_count_");
  const plain = name.replace(/^perf_count_(hw|sw)_/, "").replaceAll("_", "-");
  const builtin = builtinNames().find((known) => known.toLowerCase() === (generic ? plain : name));
  const own = masks.length > 0 ? masks.map((mask) => `${name}.${mask}`) : [name];
  const names =
    masks.length > 0 || table.termsOf(name)
      ? own
      : [builtin ?? LIBPFM_NAMES.get(name) ?? defaultMask(name, table)];
  const [first = ""] = names;
  const side = /_(grt|cmt)$/.test(prefix) ? "cpu_atom" : "cpu_core";
  const pmu = table.corePmus.includes(side) ? side : table.corePmus[0];
  if (!names.every((one) => findBuiltin(one) ?? table.termsOf(one, pmu))) return undefined;
  if (names.length === 1 && terms.size === 0 && (table.corePmus.length === 1 || generic))
    return { text: first, modifiers };

  // Unit masks add up, and a modifier replaces the listed value, so the event is spelt out in full.
  const sysfsName = { cycles: "cpu-cycles", branches: "branch-instructions" }[first] ?? first;
  const listed = [sysfsName, ...names.slice(1)].map((one) => table.termsOf(one, pmu));
  const fields = new Map<string, bigint>();
  for (const { name: field, value = "1" } of parseTerms(listed.join(",")))
    if (field !== "period") fields.set(field, (fields.get(field) ?? 0n) | BigInt(value));
  if (fields.size === 0)
    return { text: `${first}/${[...terms].map((term) => term.join("=")).join(",")}/`, modifiers };
  for (const [field, value] of terms) fields.set(field, BigInt(value));
  const written = [...fields].filter(([field, value]) => value > 0n || field === "event");
  return {
    text: `${pmu}/${written.map(([field, value]) => `${field}=0x${value.toString(16)}`).join(",")}/`,
    modifiers,
  };
}

/** libpfm4 gives some events a default unit mask, which is the one that counts them all. */
const defaultMask = (name: string, table: EventTable): string =>
  ["any_p", "any", "all_branches", "all"]
    .map((mask) => `${name}.${mask}`)
    .find((full) => table.termsOf(full)) ?? name;

/** An event of `--pfm-events`, in perf's syntax. */
export function fromLibpfm(typed: string, table: EventTable): EventText {
  const event = translate(typed, table);
  if (event) return event;
  const dotted = typed
    .replace(/^\w+::/, "")
    .split(":", 2)
    .join(".");
  const hint = didYouMean(nearest(dotted, table.names()).map((name) => name.toUpperCase().replace(".", ":")));
  // libpfm4 has lists of its own, so this is no verdict on the command.
  throw new InputError(
    `Cannot match the libpfm4 name ${brief(typed)} to an event of ${table.model.name}.${hint || " Give it to -e by perf's name or by its terms."}`,
  );
}

/** Says whose syntax an event is in that perf would not find, or that its modifiers are wrong. */
export function diagnose(event: EventText, head: string, table: EventTable): EventFault | undefined {
  const typed = printEvent(event);
  const fault = (dialect: string, same: EventText | undefined, more = ""): EventFault => {
    const instead = same ? [printEvent(same)] : [];
    const hint = same ? ` In perf's it is ${instead[0]}.` : "";
    return new EventFault(
      "other-dialect",
      `${brief(typed)} is in ${dialect} syntax, which -e does not take.${hint}${more}`,
      instead,
    );
  };
  if (head.startsWith("PAPI_")) {
    const text = PAPI_NAMES.get(head.slice("PAPI_".length));
    return fault(
      "PAPI's",
      text ? { ...event, text } : undefined,
      text ? "" : " papi_avail -e shows the events behind it.",
    );
  }
  if (LIKWID_COUNTER.test(head)) {
    const sought = head.replace(LIKWID_COUNTER, "").toLowerCase();
    const fixed = ["instructions", "cycles", "ref-cycles", "slots"][Number(/:FIXC(\d)/.exec(head)?.[1])];
    const text =
      fixed ?? LIBPFM_NAMES.get(sought) ?? table.names().find((name) => name.replaceAll(".", "_") === sought);
    return fault("likwid's", text ? { ...event, text } : undefined);
  }
  const asLibpfm = typed.replace(INTEL_QUALIFIER, (_, sup, user, key, value, any) =>
    sup ? ":k" : user ? ":u" : key ? `:${key}=${value}` : any ? ":t" : "",
  );
  if (asLibpfm !== typed) return fault("Intel's EMON and VTune", translate(asLibpfm, table));

  const [name = "", suffix] = head.split(":");
  const known = findBuiltin(name) ?? table.termsOf(name);
  if (known && suffix !== undefined && !/=/.test(head)) {
    const joined = typed.slice(name.length).replaceAll(":", "");
    const instead = joined && isModifiers(joined) ? [`${name}:${joined}`] : [];
    const reason = `Modifiers follow a single colon, and perf's are ${MODIFIERS_IN_WORDS}.`;
    return new EventFault("modifier", reason, instead);
  }
  const marked = suffix !== undefined || LIBPFM_NAMES.has(name.toLowerCase());
  const same = marked ? translate(typed, table) : undefined;
  if (same || /::|^[A-Z][A-Z\d_]+:[A-Z]/.test(head))
    return fault("libpfm4's", same, " A perf built with libpfm4 takes it after --pfm-events.");
  return undefined;
}
