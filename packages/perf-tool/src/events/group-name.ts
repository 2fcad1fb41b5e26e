import { brief, pointAt, Rejection } from "../errors.ts";
import { findBuiltin, isCacheWord } from "./builtin.ts";
import { type EventGroup, printEvents } from "./syntax.ts";
import type { EventTable } from "./table.ts";

/**
 * The fault in the name of the group at `index`, if perf cannot read it. A name such as the `LLC-` of `LLC-{loads,stores}`
 * is also at fault where perf can, if `failed` says that its members are no events without it. `start` is where the
 * first member stands in the text.
 */
export function groupNameFault(
  text: string,
  groups: readonly EventGroup[],
  { index, start, failed }: { index: number; start: number; failed: boolean },
  table: EventTable,
): Rejection | undefined {
  const group = groups[index];
  const name = group?.name;
  if (!group || name === undefined) return undefined;
  const unreadable = table.perf.plainGroupNames && !isPlain(name, table);
  if (!unreadable && !(failed && /[-_.:]$/.test(name))) return undefined;

  const { members, modifiers } = group;
  const prefixed = members.map((member) => ({ ...member, text: name + member.text }));
  const instead: readonly (readonly EventGroup[])[] = [
    modifiers === ""
      ? prefixed.map((member) => ({ braces: false, members: [member], modifiers }))
      : [{ braces: true, members: prefixed, modifiers }],
    [{ braces: true, members, modifiers }],
  ];
  const to = (failed ? instead : instead.slice(1)).map((some) =>
    printEvents(groups.toSpliced(index, 1, ...some)),
  );
  const reason = unreadable
    ? `perf ${table.perf.version} takes what stands before a { for the group's name, and ${brief(name)} cannot be one. A name is a single word, with no dash, that is no event or modifier.`
    : `perf takes ${brief(name)} for the group's name, and does not put it before each event as a shell would.`;
  const at = text.lastIndexOf(name, text.lastIndexOf("{", start) - name.length);
  return new Rejection("event-syntax", reason, pointAt(text, at, at + name.length), { from: text, to });
}

function isPlain(name: string, table: EventTable): boolean {
  const { modifiers, toolEvents } = table.perf;
  return (
    /^[a-z_*?[\]][\w*?.[\]!]*$/i.test(name) &&
    !/^r[\da-fA-F]+$/.test(name) &&
    ![...name].every((letter) => modifiers.includes(letter)) &&
    !toolEvents.includes(name) &&
    !isCacheWord(name) &&
    findBuiltin(name) === undefined &&
    table.termsOf(name) === undefined
  );
}
