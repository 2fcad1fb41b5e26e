import { readFileSync, statSync } from "node:fs";
import { InputError } from "@pmukit/perf-core";
import { type Change, compareProfiles, type Difference, decodeProfile, type Profile } from "@pmukit/profile";
import { type Command, InvalidArgumentError, Option } from "commander";
import { relativeChange } from "../../report/numbers.ts";
import { differencePage } from "../profiles/html.ts";
import { topOption } from "../profiles/options.ts";
import { outputFile } from "../profiles/output-file.ts";
import { renderDifference, worstLines } from "../profiles/text.ts";
import { EXIT, print, printJson } from "../terminal.ts";

interface Options {
  /** In percent. */
  readonly failAbove?: number;
  readonly markdown?: boolean;
  readonly html?: string;
  readonly json?: boolean;
  readonly top: number;
}

const MOST_MEGABYTES = 256;

const EXAMPLES = `
Examples:
  pmukit diff base.pb.gz new.pb.gz
  pmukit diff base.pb.gz new.pb.gz --fail-above 1% --markdown --html diff.html

Exit status: 0 if all is well, 1 if --fail-above fails, 2 for bad input.`;

export function define(command: Command): void {
  command
    .argument("<base>", "what pmukit profile wrote before the change")
    .argument("<new>", "and after it")
    .option("--fail-above <percent>", "fail if any event's total rose by more, as in 1%", percentage)
    .option("--markdown", "print Markdown, for a pull request's comment")
    .option("--html <file>", "also write a page with a flame graph, a table and the source")
    .addOption(new Option("--json", "print one JSON document").conflicts("markdown"))
    .addOption(topOption())
    .addHelpText("after", EXAMPLES)
    .action(run);
}

function percentage(text: string): number {
  const [, digits, sign] = /^\s*\+?(\d+(?:[.,]\d*)?|\.\d+)\s*(%?)\s*$/.exec(text) ?? [];
  const value = Number(digits?.replace(",", "."));
  if (digits === undefined) throw new InvalidArgumentError("Give a percentage, such as 1% or 0.25%.");
  // 0.05 could be meant as a fraction, and a gate that is a hundred times too strict helps nobody.
  if (!sign && value > 0 && value < 1)
    throw new InvalidArgumentError(
      `Write ${value}%, or ${Number((100 * value).toPrecision(12))}% if that is a fraction.`,
    );
  return value;
}

function read(path: string): Profile {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file || file.isDirectory() || file.isCharacterDevice())
    throw new InputError(`Cannot read ${path}: ${file ? "it is not a file" : "there is no such file"}.`);
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new InputError(`Cannot read ${path}: it is over the limit of ${MOST_MEGABYTES} MB.`);
  return decodeProfile(readFileSync(path), path);
}

/** Whether the totals stay within the limit, and a sentence that says so. */
function judge(difference: Difference, limit: number): { ok: boolean; text: string } {
  const { events, totals } = difference;
  if (difference.new.incomplete && !difference.base.incomplete)
    return { ok: false, text: "Failed: a part of the new run was not counted, so its totals prove nothing." };
  const risen = events.flatMap(({ name }, event) => {
    const [base = 0, next = 0] = [totals.base[event], totals.new[event]];
    return 100 * (next - base) > limit * base ? `${name} ${relativeChange(base, next)}` : [];
  });
  return risen.length > 0
    ? { ok: false, text: `Failed: ${risen.join(", ")}, above the limit of ${limit}%.` }
    : { ok: true, text: `Passed: no total rose by more than ${limit}%.` };
}

function run(basePath: string, newPath: string, options: Options): void {
  const writePage = options.html === undefined ? undefined : outputFile(options.html, [basePath, newPath]);
  const difference = compareProfiles(read(basePath), read(newPath));
  const verdict = options.failAbove === undefined ? undefined : judge(difference, options.failAbove);
  writePage?.(differencePage(difference, basePath, newPath));
  process.exitCode = verdict?.ok === false ? EXIT.verdict : EXIT.ok;
  if (options.json) printJson(toJson(difference, verdict?.ok ?? true));
  else
    print(
      renderDifference(difference, {
        markdown: options.markdown === true,
        most: options.top,
        verdict: verdict?.text,
      }),
    );
}

function toJson(difference: Difference, ok: boolean): object {
  const { events, totals, functions, notes } = difference;
  const byEvent = (change: Change): object =>
    Object.fromEntries(events.map(({ name }, at) => [name, { base: change.base[at], new: change.new[at] }]));
  const lines = worstLines(difference);
  return {
    ok,
    events: events.map(({ name, estimate }) => ({
      name,
      accuracy: estimate ? "estimated" : "exact",
      estimate,
    })),
    totals: byEvent(totals),
    functions: functions.map((change, at) => ({
      name: change.name,
      file: change.home,
      inlinedIn: change.inlinedIn,
      ...byEvent(change),
      lines: lines[at]?.map((one) => ({
        file: one.file,
        line: one.line,
        removed: one.removed,
        ...byEvent(one),
      })),
    })),
    notes,
  };
}
