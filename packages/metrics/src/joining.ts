import type { EventFinder, RowEvent } from "./event-finder.ts";
import type { Formula } from "./formulas.ts";
import { needsCounter, rowGroupsOf } from "./row-groups.ts";
import type { Run } from "./runs.ts";
import { type Present, presentIn } from "./sources.ts";

/** A run, and what it measured in any of its scopes. */
interface Member {
  readonly run: Run;
  readonly events: readonly RowEvent[];
  /** The keys of the events that need a counter. */
  readonly counted: ReadonlySet<string>;
  readonly planned: boolean;
}

function memberOf(run: Run, finder: EventFinder): Member {
  const names = new Set<string>();
  for (const { columns } of run.scopes.values()) for (const { event } of columns) names.add(event);
  const events = [...names].flatMap((name) => finder.ofRow(name) ?? []);
  const [first] = run.scopes.values();
  const counted = events.some(needsCounter) ? events.filter(needsCounter) : events;
  return {
    run,
    events,
    counted: new Set(counted.map(({ key }) => key)),
    planned: first !== undefined && rowGroupsOf(first, finder).planned,
  };
}

const within = (a: Member, b: Member): boolean => [...a.counted].every((key) => b.counted.has(key));

/**
 * Sorts runs into measurements. Runs of one program complete each other, as those of a plan in several runs do. One
 * that measures again what has been measured is a measurement of its own, as is any run of another program.
 */
export function intoMeasurements(
  runs: readonly Run[],
  finder: EventFinder,
  complete: (present: Present) => readonly Formula[],
): Run[][] {
  if (runs.length === 1) return [[...runs]];
  const metricsOf = (members: readonly Member[]): Set<Formula> =>
    new Set(complete(presentIn(members.flatMap(({ events }) => events))));
  const completes = (members: readonly Member[], added: Member): boolean => {
    if (members.some((member) => within(member, added) || within(added, member))) return false;
    if (added.planned && members.every(({ planned }) => planned)) return true;
    const [before, own] = [metricsOf(members), metricsOf([added])];
    const gains = [...metricsOf([...members, added])].some(
      (formula) => !before.has(formula) && !own.has(formula),
    );
    return gains || ![...own].some((formula) => before.has(formula));
  };

  const measurements: Member[][] = [];
  const latest = new Map<string, Member[]>();
  for (const run of runs) {
    const member = memberOf(run, finder);
    const subject = JSON.stringify([run.program, run.target, run.times.length > 0]);
    let members = latest.get(subject);
    if (!members || !completes(members, member)) {
      members = [];
      measurements.push(members);
      latest.set(subject, members);
    }
    members.push(member);
  }
  return measurements.map((members) => members.map(({ run }) => run));
}
