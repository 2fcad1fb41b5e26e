import { InputError } from "@pmukit/perf-core";
import { pointAt, Rejection } from "../errors.ts";
import { isModifiers, MODIFIERS_IN_WORDS } from "./modifiers.ts";

/** One event as it is written, before any name is looked up. */
export interface EventText {
  /** Without its modifiers: `cycles`, `r01c2`, `cpu/event=0xc3,edge/`, `sched:sched_switch`. */
  readonly text: string;
  /** Such as `upp`. */
  readonly modifiers: string;
}

/** A group in braces, or one event that stands alone. */
export interface EventGroup {
  readonly braces: boolean;
  /** What stands before the opening brace. */
  readonly name?: string;
  readonly members: readonly EventText[];
  /** Those after the closing brace. */
  readonly modifiers: string;
}

/** The most events that one command may name. */
export const MAX_EVENTS = 20_000;
const MAX_EVENT_LENGTH = 2_000;

const HEAD = /[^,{}/]*/y;
/** A breakpoint's length follows a slash that opens no terms. */
const BREAKPOINT = /\s*mem:\w+\/\d+[^,{}/]*/y;
const TERMS = /\/(?:'[^']*'|[^/'{}])*\//y;

/** Parses the value of one `-e`. Throws a {@link Rejection} that points at the first fault. */
export const parseEvents = (text: string): EventGroup[] => new Parser(text).list();

/** As {@link parseEvents}, and also where in the text each event stands. */
export function locateEvents(text: string): { groups: EventGroup[]; places: Map<EventText, Span> } {
  const parser = new Parser(text);
  return { groups: parser.list(), places: parser.places };
}

export type Span = readonly [start: number, end: number];

/** Writes one event as perf reads it. */
export const printEvent = ({ text, modifiers }: EventText): string =>
  modifiers === "" || text.endsWith("/") ? text + modifiers : `${text}:${modifiers}`;

/** The inverse of {@link parseEvents}. */
export const printEvents = (groups: readonly EventGroup[]): string =>
  groups
    .map(({ braces, name = "", members, modifiers }) => {
      const list = members.map(printEvent).join(",");
      return braces ? `${name}{${list}}${modifiers && `:${modifiers}`}` : list;
    })
    .join(",");

class Parser {
  readonly places = new Map<EventText, Span>();
  private at = 0;

  constructor(private readonly text: string) {}

  list(): EventGroup[] {
    const groups = [this.group()];
    while (this.skip(",")) groups.push(this.group());
    if (this.text[this.at] === "}") this.fail("This } closes no group.", this.at, "");
    if (this.at < this.text.length) this.fail("A comma is missing here.", this.at);
    return groups;
  }

  private group(): EventGroup {
    const start = this.at;
    const name = this.take(HEAD).trim();
    const opening = this.at;
    if (!this.skip("{")) {
      this.at = start;
      return { braces: false, members: [this.event()], modifiers: "" };
    }
    const members = [this.event()];
    while (this.skip(",")) members.push(this.event());
    if (this.at === this.text.length)
      this.fail("This group has no closing }.", opening, undefined, `${this.text}}`);
    if (!this.skip("}")) this.fail("A comma is missing here.", this.at);
    const after = this.at;
    const tail = this.take(HEAD).trim();
    if (tail !== "" && !tail.startsWith(":")) {
      const mark = isModifiers(tail) ? ":" : ",";
      this.fail(`A ${mark === ":" ? "colon" : "comma"} is missing here.`, after, mark + this.text[after]);
    }
    return {
      braces: true,
      ...(name ? { name } : {}),
      members,
      modifiers: this.modifiers(tail.slice(1), after),
    };
  }

  private event(): EventText {
    const start = this.at;
    const head = this.take(BREAKPOINT) || this.take(HEAD);
    if (this.text[this.at] === "{") this.fail("A group cannot hold another group.", this.at);
    if (head.trim() === "") this.missing(start);
    const event = this.text[this.at] === "/" ? this.withTerms(head) : splitModifiers(head.trim());
    if (this.at - start > MAX_EVENT_LENGTH)
      throw new InputError(
        `An event may be at most ${MAX_EVENT_LENGTH} characters long.\n${pointAt(this.text, start)}`,
      );
    if (this.places.size === MAX_EVENTS)
      throw new InputError(`A command may name at most ${MAX_EVENTS} events.`);
    this.places.set(event, [start + head.length - head.trimStart().length, this.at]);
    return event;
  }

  private withTerms(head: string): EventText {
    const terms = this.take(TERMS);
    if (terms === "") this.fail("The terms that begin here have no closing / (or an open quote).", this.at);
    const after = this.at;
    const tail = this.take(HEAD);
    if (tail.startsWith(":")) this.fail("Modifiers follow the closing / directly, with no colon.", after, "");
    return { text: head.trim() + terms, modifiers: this.modifiers(tail, after) };
  }

  private modifiers(text: string, at: number): string {
    if (isModifiers(text.trim())) return text.trim();
    return this.fail(`These are not modifiers. perf's are ${MODIFIERS_IN_WORDS}.`, at);
  }

  private missing(at: number): never {
    const stray = this.text[this.at] === "," ? this.at : this.text[at - 1] === "," ? at - 1 : -1;
    if (stray >= 0) this.fail("This comma has no event beside it.", stray, "");
    return this.fail("An event is missing here.", at);
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0] ?? "";
    this.at += found.length;
    return found;
  }

  private skip(mark: string): boolean {
    if (this.text[this.at] !== mark) return false;
    this.at++;
    return true;
  }

  /** `patch` is what the character at fault should become; `mended` is the whole text put right. */
  private fail(reason: string, at: number, patch?: string, mended?: string): never {
    const to = patch === undefined ? mended : this.text.slice(0, at) + patch + this.text.slice(at + 1);
    const correction = to ? { from: this.text, to: [to] } : undefined;
    throw new Rejection("event-syntax", reason, pointAt(this.text, at), correction);
  }
}

/** A colon may also lead a tracepoint's name or another tool's unit mask, which stay in the text. */
function splitModifiers(whole: string): EventText {
  const colon = whole.lastIndexOf(":");
  const text = whole.slice(0, Math.max(0, colon)).trimEnd();
  const modifiers = whole.slice(colon + 1).trimStart();
  const split = colon > 0 && isModifiers(modifiers) && (modifiers !== "" || !text.includes(":"));
  return split ? { text, modifiers } : { text: whole, modifiers: "" };
}
