import { InputError, type KernelVersion } from "@pmukit/perf-core";
import { distance } from "fastest-levenshtein";

/** Text that would mend a {@link Rejection}, in place of the text at fault. */
export interface Correction {
  /** The whole of the option's value, as it was given. */
  readonly from: string;
  /** That value with the fault put right, the likeliest first. */
  readonly to: readonly string[];
}

/** A command that is understood, and that perf would turn down before opening anything. */
export class Rejection extends InputError {
  readonly rejected = true;

  constructor(
    /** A stable name, such as `unknown-event`. */
    readonly rule: string,
    /** Whole sentences. */
    readonly reason: string,
    /** Two lines that point at the place; see {@link pointAt}. */
    readonly place = "",
    readonly correction?: Correction,
    /** The faults of the command's further events. perf would come to them once this one was mended. */
    readonly others: readonly Rejection[] = [],
    /** The other versions of perf that would take the text at fault. */
    readonly knownTo: readonly KernelVersion[] = [],
  ) {
    super([reason, place, ...others.map(({ message }) => message)].filter(Boolean).join("\n"));
  }

  /** The first of some faults, with the rest as its {@link others}. */
  static of(faults: readonly Rejection[]): Rejection {
    const [first, ...others] = faults.flatMap((fault) => fault.each()).slice(0, MOST_FAULTS);
    const { rule, reason, place, correction, knownTo } = first as Rejection;
    return new Rejection(rule, reason, place, correction, others, knownTo);
  }

  /** This fault by itself, and then each of the {@link others}. */
  each(): Rejection[] {
    return [
      new Rejection(this.rule, this.reason, this.place, this.correction, [], this.knownTo),
      ...this.others,
    ];
  }
}

/** Looking for near names takes time, and nobody reads more faults than this at once. */
export const MOST_FAULTS = 20;

/** Gives `work`'s result for each item. Throws one {@link Rejection} for all that it turns down. */
export function tryEach<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Result[] {
  const results: Result[] = [];
  const faults: Rejection[] = [];
  for (const item of items) {
    try {
      results.push(work(item));
    } catch (error) {
      if (!isRejection(error)) throw error;
      if (faults.push(...error.each()) >= MOST_FAULTS) break;
    }
  }
  if (faults.length > 0) throw Rejection.of(faults);
  return results;
}

/** Whether a thrown value is a {@link Rejection}: a verdict on the command rather than unreadable input. */
export const isRejection = (error: unknown): error is Rejection =>
  error instanceof Error && "rejected" in error;

/** A fault in one event, from code that does not know where in its list the event stands. */
export class EventFault extends Error {
  constructor(
    readonly rule: string,
    reason: string,
    /** Whole events to write instead. */
    readonly instead: readonly string[] = [],
  ) {
    super(reason);
  }
}

const CONTEXT = 36;

/** An excerpt of the text, with carets beneath the characters from `start` up to `end`. */
export function pointAt(text: string, start: number, end = start + 1): string {
  const stop = Math.min(end, start + 2 * CONTEXT);
  const before = (start > CONTEXT ? "…" : "") + text.slice(Math.max(0, start - CONTEXT), start);
  const after = text.slice(start, stop + CONTEXT) + (stop + CONTEXT < text.length ? "…" : "");
  const line = (before + after).replace(/[\p{Cc}\p{Cf}]/gu, " ");
  return `  ${line.trimEnd()}\n  ${" ".repeat(before.length)}${"^".repeat(Math.max(1, stop - start))}`;
}

/** A user's text, cut to a length that suits a sentence. */
export const brief = (text: string): string => (text.length > 80 ? `${text.slice(0, 79)}…` : text);

/** Up to three of the names that a mistyped word may have meant, the likeliest first. Case is ignored. */
export function nearest(word: string, names: Iterable<string>): string[] {
  const sought = word.toLowerCase().slice(0, 200);
  const limit = sought.length < 5 ? 1 : Math.max(2, Math.floor(sought.length / 4));
  const found: { name: string; cost: number }[] = [];
  for (const name of new Set(names)) {
    const known = name.toLowerCase();
    const gap = Math.abs(known.length - sought.length);
    const edits = gap > limit ? gap : distance(sought, known);
    // A whole part of a name, as IPC is of tma_info_thread_ipc, is likelier than a slip of the finger.
    if (edits > 0 && known.endsWith(`_${sought}`)) found.push({ name, cost: 0.5 + gap / 100 });
    // Vendors shorten unit masks, as from .conditional to .cond.
    else if (
      edits > 1 &&
      /\.\w{3,}$/.test(known) &&
      sought.startsWith(known) &&
      /^[a-z]+$/.test(sought.slice(known.length))
    )
      found.push({ name, cost: 1.5 });
    else if (edits <= limit && edits < sought.length) found.push({ name, cost: edits });
    else if (sought.length > 2 && known.includes(sought)) found.push({ name, cost: limit + gap / 100 });
  }
  found.sort((a, b) => a.cost - b.cost);
  const best = found[0]?.cost ?? 0;
  return found
    .filter(({ cost }) => cost <= (best === 0 ? 0 : best + 1))
    .slice(0, 3)
    .map(({ name }) => name);
}

/** A sentence, with a space before it, that offers the names; nothing if there are none. */
export function didYouMean(names: readonly string[]): string {
  if (names.length === 0) return "";
  const others = names.slice(0, -1).join(", ");
  return ` Did you mean ${others ? `${others} or ` : ""}${names.at(-1)}?`;
}
