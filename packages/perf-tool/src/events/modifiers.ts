import { EventFault } from "../errors.ts";
import type { PerfProfile } from "../profiles/index.ts";
import type { Draft } from "./selector.ts";

/** The letters that may follow an event or a group, in any version of perf. */
export const MODIFIER_LETTERS = "ukhIGHpPSDWebRX";
const MODIFIERS = new RegExp(`^[${MODIFIER_LETTERS}]*$`);

/** Whether a text is nothing but modifiers. The empty text is. */
export const isModifiers = (text: string): boolean => MODIFIERS.test(text);

/** For a message: "perf's are …". */
export const MODIFIERS_IN_WORDS = [...MODIFIER_LETTERS].join(", ").replace(/, (\w)$/, " and $1");

const MAX_PRECISE = 3;
const LEVELS = [
  ["u", "exclude_user"],
  ["k", "exclude_kernel"],
  ["h", "exclude_hv"],
] as const;

/** Applies an event's own modifiers. */
export const applyModifiers = (event: Draft, modifiers: string, perf: PerfProfile): void =>
  apply(event, modifiers, perf, false, true);

/** Applies a group's modifiers, which add to its members' own. `D` and `e` reach only the first. */
export function applyGroupModifiers(members: readonly Draft[], modifiers: string, perf: PerfProfile): void {
  for (const member of members) apply(member, modifiers, perf, true, member === members[0]);
}

function apply(event: Draft, modifiers: string, perf: PerfProfile, ofGroup: boolean, leads: boolean): void {
  if (modifiers === "") return;
  const { attr } = event;
  const has = (letter: string): boolean => modifiers.includes(letter);
  const twice = /([^p]).*\1/.exec(modifiers)?.[1];
  if (twice) throw new EventFault("modifier", `The modifier ${twice} is given twice.`);
  const newer = [...modifiers].find((letter) => !perf.modifiers.includes(letter));
  if (newer) throw new EventFault("modifier", `perf ${perf.version} has no modifier ${newer}.`);
  if (has("W") && !ofGroup && !perf.groupModifiersReplace)
    throw new EventFault("modifier", "The modifier W is for groups, as in {a,b}:W.");
  const precise = modifiers.split("p").length - 1;
  attr.precise_ip = (attr.precise_ip ?? 0) + precise;
  if (attr.precise_ip > MAX_PRECISE)
    throw new EventFault(
      "modifier",
      "The modifier p may be given at most three times, the group's included.",
    );

  if (LEVELS.some(([letter]) => has(letter))) {
    const narrowed = LEVELS.some(([, field]) => attr[field]);
    for (const [letter, field] of LEVELS) attr[field] = !has(letter) && (!narrowed || attr[field] === true);
  }
  if (!ofGroup) attr.exclude_guest = false;
  if (perf.excludesGuests && (precise > 0 || (has("u") && !event.hostOrGuest))) attr.exclude_guest = true;
  if (has("G") || has("H")) {
    attr.exclude_guest = !has("G") && (!event.hostOrGuest || attr.exclude_guest === true);
    attr.exclude_host = !has("H") && (!event.hostOrGuest || attr.exclude_host === true);
    event.hostOrGuest = true;
  }
  if (leads && has("D")) attr.pinned = true;
  if (leads && has("e")) attr.exclusive = true;
  if (perf.groupModifiersReplace) event.preciseMax = event.sampleRead = event.weak = false;
  event.latency ||= has("R");
  event.keepsPlace ||= has("X");
  event.preciseMax ||= has("P");
  event.sampleRead ||= has("S");
  event.weak ||= has("W");
}
