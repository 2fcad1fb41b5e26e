// The format is a promise to every link in a bug report: add keys, but never change one. See docs/playground.md.
import type { Host } from "@pmukit/perf-core";
import * as v from "valibot";
import { excessOf, LONGEST_TEXT } from "./limits.ts";
import type { State } from "./state.ts";

const VERSION = 1;
const SINGLE = ["run", "model", "cpu", "smt", "nmi-watchdog", "host", "example", "v"];
const REPEATED = ["command", "variant", "alongside"];
const MOST_PARTS = 100;
/** Percent-encoding makes up to nine characters of one. */
const LONGEST_FRAGMENT = 10 * LONGEST_TEXT;
/** The machine of a link that names none. */
const MODEL = "skylakex";

const optionals = <Key extends string, Schema extends v.GenericSchema>(
  keys: readonly Key[],
  schema: Schema,
) => v.entriesFromList(keys, v.optional(schema));

const HOST = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    ...optionals(["guest", "hasPmu", "root", "fullWidthCounters", "tsx", "tsxTakesCounter3"], v.boolean()),
    ...optionals(["pebs", "ibs", "bts", "lbr", "brs", "topdown", "sharedRegisters"], v.boolean()),
    ...optionals(["generalCounters", "fixedCounters", "pmuVersion", "muxInterval", "paranoid"], v.number()),
    ...optionals(["kernel", "perf", "hypervisor"], v.string()),
    coreTypes: v.optional(v.array(v.number())),
    eventFilter: v.optional(v.object({ action: v.picklist(["allow", "deny"]), codes: v.array(v.number()) })),
  }),
);

const onOff = (value: boolean | undefined): string[] => (value === undefined ? [] : [value ? "on" : "off"]);
const quoted = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 39)}…` : text}”`;

/** The fragment for a state, with its `#`. It holds nothing that Markdown or HTML would act on. */
export function toFragment(state: State): string {
  const values = {
    command: state.commands,
    run: state.run > 0 ? [`${state.run + 1}`] : [],
    model: [state.model],
    cpu: state.cpuFromText ? ["text"] : [],
    smt: onOff(state.smt),
    "nmi-watchdog": onOff(state.watchdog),
    host: state.host ? [JSON.stringify(state.host)] : [],
    variant: state.variants,
    alongside: state.alongside.filter((line) => line.trim()),
    example: state.example ? [state.example] : [],
    // Last, so that a link which has lost its end is known by the lack of it.
    v: [`${VERSION}`],
  };
  const pairs = Object.entries(values).flatMap(([key, list]) => list.map((value) => [key, value]));
  const text = new URLSearchParams(pairs).toString();
  return `#${text.replace(/%(2C|2F|3A|3D)/g, decodeURIComponent).replaceAll("*", "%2A")}`;
}

/** As much of a state as the fragment gives, and a sentence for each thing that is wrong with it. */
export function fromFragment(fragment: string): { state: State; faults: string[] } {
  const faults: string[] = [];
  const params = readParams(fragment.replace(/^#/, ""), faults);
  const flag = (key: string): boolean | undefined => {
    const value = params.get(key)?.toLowerCase();
    if (value === "on" || value === "off") return value === "on";
    if (value !== undefined)
      faults.push(`${key} must be on or off, not ${quoted(value)}, so it is left out.`);
    return undefined;
  };
  const commands = params.has("command") ? params.getAll("command") : [""];
  const run = Number(params.get("run") ?? 1) - 1;
  if (!(run in commands))
    faults.push(`It has no run ${quoted(params.get("run") ?? "")}, so the first is shown.`);
  const state = {
    commands,
    run: run in commands ? run : 0,
    model: params.get("model") ?? MODEL,
    ...(params.get("cpu") === "text" && { cpuFromText: true }),
    smt: flag("smt"),
    watchdog: flag("nmi-watchdog"),
    host: readHost(params.get("host"), faults),
    variants: [...new Set(params.getAll("variant"))],
    alongside: params.getAll("alongside"),
    example: params.get("example") ?? undefined,
  };
  if (params.size === 0) return { state, faults };

  // The full stop or bracket after a link often gets taken into it.
  const version = Number.parseInt(params.get("v") ?? "", 10);
  if (Number.isNaN(version)) faults.push("It does not end in &v=1, so it may have been cut short.");
  if (version > VERSION) faults.push("It was made by a later release, which may read it otherwise.");
  if (!params.has("model")) faults.push(`It names no model, so ${MODEL} stands in.`);
  return { state, faults };
}

function readHost(text: string | null, faults: string[]): Host | undefined {
  if (text === null) return undefined;
  const { success, output } = v.safeParse(HOST, text);
  if (!success) faults.push("Its host is not a description of a machine, so it is left out.");
  return success ? output : undefined;
}

function readParams(text: string, faults: string[]): URLSearchParams {
  const params = new URLSearchParams();
  const parts = text.slice(0, LONGEST_FRAGMENT).split("&", MOST_PARTS + 1);
  if (text.length > LONGEST_FRAGMENT || parts.length > MOST_PARTS) {
    faults.push(`It is too long to open: the limits are ${MOST_PARTS} keys and 3 MB.`);
    return params;
  }
  for (const part of parts.filter(Boolean)) {
    const [key = "", value = ""] = [...new URLSearchParams(part)][0] ?? [];
    const broken = part.search(/%(?![\da-f]{2})/i);
    // These all go in one field.
    const excess = excessOf(key === "alongside" ? [...params.getAll(key), value].join("\n") : value);
    if (!SINGLE.includes(key) && !REPEATED.includes(key))
      faults.push(`${quoted(key)} is not a key that this page knows, so it is left out.`);
    else if (SINGLE.includes(key) && params.has(key))
      faults.push(`It gives ${key} twice; the first is used.`);
    else if (excess) faults.push(`Its ${key} has ${excess}, so it is left out.`);
    else {
      if (broken >= 0)
        faults.push(`Its ${key} has a broken escape after ${quoted(part.slice(0, broken).slice(-30))}.`);
      else if (value.includes("\ufffd") && !/%EF%BF%BD/i.test(part))
        faults.push(`Its ${key} has escapes that are not UTF-8.`);
      params.append(key, value);
    }
  }
  return params;
}
