import { isInputError } from "@pmukit/perf-core";
import { isRejection, Rejection } from "../errors.ts";
import { PERFS } from "../profiles/index.ts";
import type { EventTable } from "./table.ts";

/** The faults that are about a word which perf may have gained or lost. */
const OF_A_WORD = /^(unknown-(event|metric|option|term)|modifier|group-option|tool-in-group)$/;

/** The faults that `attempt` has with a perf: none if it works, and nothing if that cannot be told. */
const faultsOf = (attempt: Promise<unknown>): Promise<readonly Rejection[] | undefined> =>
  attempt.then(
    () => [],
    (error: unknown) => {
      if (!isInputError(error)) throw error;
      return isRejection(error) ? error.each() : undefined;
    },
  );

/** Does some `work` with a table. If that is turned down, the `Rejection` says which other versions of perf would take it. */
export async function withOtherPerfs<Result>(
  table: EventTable,
  work: (table: EventTable) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(table);
  } catch (error) {
    throw isRejection(error) ? await compared(error, table, work) : error;
  }
}

/** Adds to each fault the other versions of perf that do not find it, as `attempt` shows with their tables. */
async function compared(
  rejection: Rejection,
  table: EventTable,
  attempt: (other: EventTable) => Promise<unknown>,
): Promise<Rejection> {
  const each = rejection.each();
  if (!each.some(({ rule }) => OF_A_WORD.test(rule))) return rejection;
  const others = await Promise.all(
    Object.values(PERFS)
      .filter((perf) => perf !== table.perf)
      .map(async (perf) => ({ perf, faults: await faultsOf(table.forPerf(perf).then(attempt)) })),
  );
  return Rejection.of(
    each.map((fault) => {
      // A fault of another kind may have stopped that perf before it came to this word.
      const isElsewhere = ({ rule, place }: Rejection): boolean =>
        rule === fault.rule && place !== fault.place;
      const knownTo = others
        .filter(({ faults }) => faults?.every(isElsewhere))
        .map(({ perf }) => perf.version);
      if (knownTo.length === 0 || !OF_A_WORD.test(fault.rule)) return fault;
      const which = `perf ${knownTo.join(" and ")} ${knownTo.length > 1 ? "take" : "takes"} it`;
      const sentence = ` ${which}, but this answer is for perf ${table.perf.version}.`;
      const reason = fault.reason.replace(/( Did you mean .*)?$/, (hint) => sentence + hint);
      return new Rejection(fault.rule, reason, fault.place, fault.correction, [], knownTo);
    }),
  );
}
