import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { quoteWords } from "@pmukit/perf-tool";
import {
  type CallNode,
  callTree,
  type Difference,
  functionsOf,
  lineChanges,
  linesOf,
  type Profile,
  readSource,
} from "@pmukit/profile";
import type { Call, Listing, Report, Row, SourceLine, Values } from "../../report/data.ts";
import { whereOf } from "./words.ts";

/** These keep a page to a few megabytes, however large the program. */
const MOST = { rows: 5000, listings: 300, calls: 40_000, lineLength: 300, titleLength: 200 };
/** Lines of source around each that has a count. */
const CONTEXT = 4;

interface CountedLine {
  readonly file: string;
  readonly line: number;
  readonly values: Values;
  readonly removed?: boolean;
}

export function profilePage(profile: Profile): string {
  const all = functionsOf(profile);
  const functions = all.slice(0, MOST.rows);
  const listed = functions.slice(0, MOST.listings);
  const lines = linesOf(profile, new Set(listed.map(({ name }) => name)));
  const list = lister(profile);
  const rows = functions.map(
    (counts, at): Row => ({
      name: counts.name,
      where: whereOf(counts),
      values: [...counts.self, ...counts.inclusive],
      listings: at < listed.length ? list(lines(counts.name, counts.home)) : [],
    }),
  );
  return page([profile], {
    subtitle: `Every event of the run, charged to its function and line by pmukit${basis(profile)}.`,
    notes: [...profile.notes, ...profile.unsteady.map(({ text }) => text)],
    rows,
    omitted: all.length - rows.length,
  });
}

export function differencePage(difference: Difference, baseName: string, newName: string): string {
  const functions = difference.functions.slice(0, MOST.rows);
  const lines = lineChanges(difference, functions.slice(0, MOST.listings));
  const list = lister(difference.new);
  const rows = functions.map(
    (change, at): Row => ({
      name: change.name,
      where: whereOf(change),
      values: [...change.base, ...change.new],
      listings: list((lines[at] ?? []).map((line) => ({ ...line, values: [...line.base, ...line.new] }))),
    }),
  );
  return page([difference.base, difference.new], {
    subtitle: `What changed from ${baseName} to ${newName}, as counted by pmukit${basis(difference.new)}.`,
    notes: difference.notes,
    rows,
    omitted: difference.functions.length - rows.length,
  });
}

const basis = ({ events, model }: Profile): string =>
  events.some(({ estimate }) => estimate) ? `, with estimates for ${model}` : "";

/** Sets a function's counted lines among their neighbours, where the source is at hand. */
function lister(profile: Profile): (lines: readonly CountedLine[]) => Listing[] {
  const sources = new Map<string, string[] | undefined>();
  return (counted) =>
    [...new Set(counted.map(({ file }) => file))].map((file) => {
      if (!sources.has(file)) sources.set(file, readSource(profile, file));
      const source = sources.get(file);
      const lines: SourceLine[] = [];
      const textOf = (number: number): string => source?.[number - 1]?.slice(0, MOST.lineLength) ?? "";
      let last = 0;
      const fill = (from: number, to: number): void => {
        for (let number = from; number <= Math.min(to, source?.length ?? 0); number++)
          lines.push({ number, text: textOf(number) });
      };
      for (const { line, values, removed } of counted.filter((one) => one.file === file)) {
        if (removed) {
          lines.push({ number: 0, text: `(line ${line} of the base)`, values });
          continue;
        }
        const isFar = last === 0 || line - last > 2 * CONTEXT + 2;
        if (isFar && last > 0 && source) {
          fill(last + 1, last + CONTEXT);
          lines.push({ number: 0, text: "⋯" });
        }
        fill(isFar ? Math.max(1, line - CONTEXT) : last + 1, line - 1);
        lines.push({ number: line, text: textOf(line), values });
        last = line;
      }
      if (last > 0) fill(last + 1, last + CONTEXT);
      return { file: source ? file : `${file} (not here, or changed since the run)`, lines };
    });
}

/** The tree without its least calls, which would be too narrow to see even after a zoom. */
function callsOf(root: CallNode): Pick<Report, "calls" | "names"> {
  const weightOf = ({ values }: CallNode): number =>
    Math.max(...values.map((value, at) => value / (root.values[at] || 1)));
  const all = [root];
  for (const { children } of all) for (const child of children.values()) all.push(child);
  const least = all.length > MOST.calls ? (Float64Array.from(all, weightOf).sort().at(-MOST.calls) ?? 0) : -1;
  const names = new Map<string, number>();
  const calls: Call[] = [];
  const open: [CallNode, number][] = [[root, 0]];
  for (let next = open.pop(); next; next = open.pop()) {
    const [{ name, values, children }, depth] = next;
    if (!names.has(name)) names.set(name, names.size);
    calls.push([names.get(name) as number, depth, values]);
    for (const child of children.values()) if (weightOf(child) > least) open.push([child, depth + 1]);
  }
  return { calls, names: [...names.keys()] };
}

function page(
  profiles: readonly Profile[],
  parts: Pick<Report, "subtitle" | "notes" | "rows" | "omitted">,
): string {
  const { command, events } = profiles.at(-1) as Profile;
  const title = quoteWords(command);
  const report: Report = {
    ...parts,
    ...callsOf(callTree(profiles)),
    isDifference: profiles.length > 1,
    title: title.length > MOST.titleLength ? `${title.slice(0, MOST.titleLength)}…` : title,
    events: events.map(({ name, estimate }) => ({ name, estimated: estimate !== undefined })),
    hasStacks: profiles.every(({ stacks }) => stacks),
  };
  // The build puts these two beside the bundle.
  const [script, styles] = ["report.js", "report.css"].map((name) =>
    readFileSync(join(__dirname, name), "utf8"),
  );
  const digest = createHash("sha256").update(`${script}`).digest("base64");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
<title>pmukit</title>
<style>${styles}</style>
<body>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="report">${JSON.stringify(report).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</html>
`;
}
