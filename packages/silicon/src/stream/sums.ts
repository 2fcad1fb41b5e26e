// How much a span holds of the quantities that its tally cannot give.
import { Site } from "./accesses.ts";
import { Miss } from "./misses.ts";
import { Limit } from "./outcome.ts";
import type { Rate, Sums, Work } from "./quantity.ts";
import type { Span } from "./span.ts";

export const NO_TOTALS = /* @__PURE__ */ new Float64Array(0);

/** An array for a span's running totals: the given one, if it is long enough. Most threads and rates never need the longest. */
export const withRoom = (totals: Float64Array, { length }: Span): Float64Array =>
  totals.length > length ? totals : new Float64Array(Math.min(4 * length, Limit.SPAN) + 1);

/** Its words are a constant for speed, as the predictor's are. */
const workInCode = /* @__PURE__ */ (() => {
  const spanWords = new Int32Array(Limit.SPAN);

  /** The sum of what is measured of the first so many words; negative if one has not been. */
  function sumMeasured(measured: Int32Array, length: number): number {
    const words = spanWords;
    let total = 0;
    for (let i = 0, end = length | 0; i < end; i++) {
      const entry = measured[(words[i] as number) >> 1] as number;
      if (entry === 0) return -1;
      total = (total + entry) | 0;
    }
    return total - length;
  }

  return ({ table, batch, first, length }: Span, work: Work): number => {
    const words = batch.words.subarray(first, first + length);
    const measured = table.measured(work);
    spanWords.set(words);
    const total = sumMeasured(measured, length);
    if (total >= 0) return total;
    for (const word of words) if (measured[word >> 1] === 0) table.measure(work, word >> 1);
    return sumMeasured(measured, length);
  };
})();

/** The rate's sums for this span. Most spans are only ever asked for the total, which is quicker to find alone. */
export function sumsOf(span: Span, rate: Rate): Sums {
  rate.sums ??= { span, turn: -1, total: 0, detailed: false, before: NO_TOTALS };
  const { sums, work, fates } = rate;
  if (sums.span === span && sums.turn === span.turn) return sums;
  sums.span = span;
  sums.turn = span.turn;
  sums.detailed = false;
  if (!span.counts(rate)) sums.total = 0;
  else if (rate.perCycle && span.cycles) sums.total = rate.perCycle * (span.cycles[span.length] as number);
  else if (!work || span.batch.counts) sums.total = detailed(span, rate)[span.length] as number;
  else
    sums.total =
      (work.each || work.window ? workInCode(span, work) : 0) + (fates ? span.misses.total(fates) : 0);
  return sums;
}

/** How much of the rate comes before each position of the span. */
export function detailed(span: Span, rate: Rate): Float64Array {
  const counted = span.counts(rate);
  if (rate.perCycle === 1 && span.cycles && counted) return span.cycles;
  const sums = sumsOf(span, rate);
  if (sums.detailed) return sums.before;
  const before = withRoom(sums.before, span);
  sums.before = before;
  sums.detailed = true;
  const { table, length, first, misses } = span;
  before.fill(0, 0, length + 1);
  if (!counted) return before;
  if (rate.perCycle && span.cycles) {
    for (let i = 1; i <= length; i++) before[i] = rate.perCycle * (span.cycles[i] as number);
    return before;
  }

  const { work, fates } = rate;
  for (let at = 0; fates && at < misses.end; at += Miss.SIZE) {
    const position = (misses.fields[at + Miss.SITE] as number) >>> Site.POSITION_SHIFT;
    (before[position + 1] as number) += fates[misses.fields[at + Miss.FATE] as number] as number;
  }
  const measured = work && (work.each || work.window) && table.measured(work);
  const { words, counts } = span.batch;
  let total = 0;
  for (let i = 0; i < length; i++) {
    const id = (words[first + i] as number) >> 1;
    let amount = work ? 0 : span.binned(rate, i);
    if (measured) amount = ((measured[id] as number) || table.measure(work, id)) - 1;
    total += (before[i + 1] as number) + amount * (counts ? (counts[first + i] as number) >>> 0 : 1);
    before[i + 1] = total;
  }
  return before;
}
