import { evaluate, type Node, parse, type ValueNode } from "@humanwhocodes/momoa";
import { InputError, isInputError } from "@pmukit/perf-core";
import { brief, optionValues, parseEvents, printEvents, readCommand } from "@pmukit/perf-tool";
import * as v from "valibot";
import { readText } from "./input.ts";

const MAX_MEGABYTES = 4;
const SHAPE = '{ "name": ["event", …] }';
const EVENT = v.pipe(v.string(), v.trim(), v.nonEmpty());

/** Reads `--sets`: JSON, with comments and trailing commas allowed, or a PerfSpect event file. */
export async function readSets(path: string): Promise<Map<string, string[]>> {
  // The lines of a Markdown fence are emptied, not removed, so that faults keep their line numbers.
  const text = (await readText(path, MAX_MEGABYTES)).replace(/^```\w*/gm, "");
  try {
    const isJson =
      /^\s*(?:\{\s*(?:["'“‘}]|\/[/*]|\w+\s*:\s*\[|$)|\[|\/[/*])/.test(text) || /["”]\s*:\s*\[/.test(text);
    return isJson ? fromJson(text) : fromEventList(text);
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new InputError(`${path === "-" ? "standard input" : path}: ${error.message}`);
  }
}

function fromJson(text: string): Map<string, string[]> {
  const fail = ({ loc }: Pick<Node, "loc">, problem: string): never => {
    throw new InputError(`line ${loc.start.line}, column ${loc.start.column}: ${problem}.`);
  };
  const body = parseJson(text);
  if (body.type !== "Object") return fail(body, `expected an object of sets, ${SHAPE}`);
  const sets = new Map<string, string[]>();
  for (const { name: key, value } of body.members) {
    const name = key.type === "String" ? key.value : key.name;
    if (sets.has(name)) fail(key, `there is already a set named "${brief(name)}"`);
    const written = value.type === "Array" ? value.elements.map((element) => element.value) : [value];
    const events = written.map((node) => {
      const { success, output } = v.safeParse(EVENT, evaluate(node));
      return success
        ? output
        : fail(node, `the set "${brief(name)}" must be a list of events in quotes, as in ${SHAPE}`);
    });
    sets.set(name, events);
  }
  return sets;
}

function parseJson(text: string): ValueNode {
  try {
    return parse(text, { mode: "jsonc", allowTrailingCommas: true }).body;
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(`it nests too deeply to be ${SHAPE}.`);
    const { message, line, column } = error as Error & { line: number; column: number };
    throw new InputError(
      `line ${line}, column ${column}: not JSON: ${brief(message.replace(/ \(\d+:\d+\)$/, ""))}`,
    );
  }
}

/** Each group of the list is a set. */
function fromEventList(text: string): Map<string, string[]> {
  const groups = optionValues(readCommand(text).command, "event").flatMap(parseEvents);
  return new Map(groups.map((group, at) => [`set ${at + 1}`, [printEvents([group])]]));
}
