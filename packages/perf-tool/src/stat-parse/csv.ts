import { isModifiers } from "../events/modifiers.ts";
import { AGGREGATE, type Fields, isCpuScope, parseCount, parseDecimal } from "./row.ts";

/** What people give to `-x`, with those that an event's name can hold last. */
export const SEPARATORS = [";", "\t", "|", ",", "@", "#", "~", "^", "!", "&", ":", " "];

const isValue = (field = ""): boolean => /^(?:\d[\d.,'’\s]*(?:e[-+]?\d+)?|<not\s[a-z]+>)$/i.test(field);
const isInteger = (field = ""): boolean => /^\d+$/.test(field);

/** Joins each field that is still open to the next. perf does not quote a separator inside a field. */
function rejoin(fields: readonly string[], separator: string, isOpen: (field: string) => boolean): string[] {
  const joined: string[] = [];
  let open = false;
  for (const field of fields) {
    joined.push(open ? joined.pop() + separator + field : field);
    open = open !== isOpen(field);
  }
  return joined;
}

const hasOdd = (field: string, character: string): boolean => field.split(character).length % 2 === 0;

export function splitFields(line: string, separator: string): string[] {
  let fields = line.split(separator);
  if (separator === " ")
    fields = rejoin(fields, separator, (field) => field[0] === "<" || field.endsWith(">"));
  if (!line.includes('"')) return /\s/.test(line) ? fields.map((field) => field.trim()) : fields;
  // A spreadsheet has saved it.
  return rejoin(fields, separator, (field) => hasOdd(field, '"')).map((field) =>
    field.trim().replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"').trim()),
  );
}

/**
 * Reads `[time] [scope [CPUs]] count unit event [cgroup] [noise] runtime share [metric unit]`. Under a decimal-comma
 * locale, `-x,` makes two fields of every number that has decimals.
 */
export function parseCsvRow(line: string, separator: string): Fields | undefined {
  const fields = splitFields(line, separator);
  const comma = separator === ",";
  let at = 0;
  while (
    at < 5 &&
    !(isValue(fields[at]) && !isValue(fields[at + 1]) && fields[at + 2] && !isValue(fields[at + 2]))
  )
    at++;
  if (at === 5) return undefined;

  let value = fields[at] ?? "";
  let before = 0;
  let time: number | undefined;
  if (at > 0 && /^\d+[.,]\d+$/.test(fields[0] ?? "")) time = parseDecimal(fields[before++] ?? "");
  else if (at > 0 && fields[0] === "summary") before++;
  let scope = before < at && !isInteger(fields[before]) ? (fields[before++] ?? "") : "";
  if (scope && !isCpuScope(scope) && !/.-\d+$/.test(scope)) return undefined;
  if (before < at && AGGREGATE.test(scope)) before++;
  if (before < at && comma && /^\d\d$/.test(value)) value = `${fields[before++]}.${value}`;
  if (before < at) return undefined;

  const unit = fields[at + 1] ?? "";
  at += 2;
  let event = fields[at++] ?? "";
  if (event.includes("/") && hasOdd(event, "/")) {
    const last = fields.findIndex((field, index) => index >= at && field.includes("/"));
    if (last < 0) return undefined;
    event = [event, ...fields.slice(at, last + 1)].join(separator);
    at = last + 1;
  }
  if (separator === ":" && fields[at] && isModifiers(fields[at] ?? "")) event += `:${fields[at++]}`;
  if (isCgroup(fields, at)) scope = `${scope} ${fields[at++] ?? ""}`.trim();
  if (comma && /^\d\d%$/.test(fields[at + 1] ?? "") && !isValue(fields[at - 1]) && isValue(fields[at + 3]))
    at++;
  if (fields[at]?.endsWith("%")) at++;

  const runtime = parseCount(fields[at] ?? "");
  let share = fields[at + 1] ?? "";
  if (comma && isInteger(share) && /^\d\d$/.test(fields[at + 2] ?? "")) share += `.${fields[at + 2]}`;
  if (!isValue(fields[at]) || !/^\d+(?:[.,]\d+)?$/.test(share)) return undefined;
  return {
    time,
    scope,
    value,
    unit,
    event,
    running: parseDecimal(share),
    runtime: runtime >= 0 ? runtime : undefined,
    estimated: line.includes("(estimated)"),
  };
}

/** Whether the field after an event is a cgroup. One whose name is a number shows only in what follows it. */
function isCgroup(fields: readonly string[], at: number): boolean {
  const [field = "", next = "", share = "", after = ""] = fields.slice(at, at + 4);
  if (!isValue(field)) return !field.endsWith("%");
  if (/[.,]\d\d%$/.test(next)) return true;
  // Else these would be a runtime, a share that a spreadsheet has cut to a whole number, a metric and its unit.
  return isInteger(next) && (Number(next) > 100 || (/^\d+[.,]\d\d$/.test(share) && !/[a-z%]/i.test(after)));
}

/** The separator that makes a row of this line. */
export const findSeparator = (line: string): string | undefined =>
  SEPARATORS.find((separator) => line.includes(separator) && parseCsvRow(line, separator));

/** A count, no unit and an event. */
const ROW_START = /^(?:\d[\d.e+]*|<not \w+>)([,;|])\1[a-z]/i;
/** An event, its runtime, its share and the two fields of a metric. */
const ROW_END = /[a-z/]([,;\t|])\d+\1\d{1,3}[.,]\d\d\1/i;

/**
 * Whether a line that is no row was one: it begins or ends like one, or it stands among rows and has a count. perf's lines
 * for further metrics leave the event's fields empty.
 */
export function isBrokenCsvRow(line: string, separator: string | undefined): boolean {
  if (ROW_START.test(line)) return true;
  const own = ROW_END.exec(line)?.[1];
  if (own && line.split(own).length >= 7) return true;
  if (!separator) return false;
  const fields = splitFields(line, separator);
  const leftEmpty = fields.some((field, at) => at < 4 && field === "" && fields[at + 1] === "");
  return fields.length > 1 && /^(?:\d|<not|CPU\d)/.test(fields[0] ?? "") && !leftEmpty;
}
