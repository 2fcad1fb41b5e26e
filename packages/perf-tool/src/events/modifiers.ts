import { EventFault } from "../errors.ts";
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

/**
 * Applies an event's own modifiers, or afterwards its group's, which add to them. `leads` is whether it is
 * the first event of its group as written: `D` and `e` reach no other.
 */
export function applyModifiers(event: Draft, modifiers: string, ofGroup: boolean, leads: boolean): void {
  if (modifiers === "") return;
  const { attr } = event;
  const has = (letter: string): boolean => modifiers.includes(letter);
  const twice = /([^p]).*\1/.exec(modifiers)?.[1];
  if (twice) throw new EventFault("modifier", `The modifier ${twice} is given twice.`);
  if (has("W") && !ofGroup) throw new EventFault("modifier", "The modifier W is for groups, as in {a,b}:W.");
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
  if (precise > 0 || (has("u") && !event.hostOrGuest)) attr.exclude_guest = true;
  if (has("G") || has("H")) {
    attr.exclude_guest = !has("G") && (!event.hostOrGuest || attr.exclude_guest === true);
    attr.exclude_host = !has("H") && (!event.hostOrGuest || attr.exclude_host === true);
    event.hostOrGuest = true;
  }
  if (leads && has("D")) attr.pinned = true;
  if (leads && has("e")) attr.exclusive = true;
  event.preciseMax ||= has("P");
  event.sampleRead ||= has("S");
  event.weak ||= has("W");
}
