import type { Metric } from "@pmukit/perf-core";
import type { EventFinder, RowEvent } from "./event-finder.ts";
import type { Formula, Formulas } from "./formulas.ts";
import { append } from "./groups.ts";
import { compareEvents } from "./planned-order.ts";
import { needsCounter, rowGroupsOf } from "./row-groups.ts";
import type { Run } from "./runs.ts";
import { presentIn } from "./sources.ts";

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

/** What decides whether runs complete each other. */
export interface Goals {
  readonly finder: EventFinder;
  readonly formulas: readonly Formulas[];
  /** The metrics that were asked for by name, if any. */
  readonly wanted: readonly Metric[] | undefined;
}

const isWithin = (a: Member, b: Member): boolean => [...a.counted].every((key) => b.counted.has(key));

/** The runs of one measurement. No step looks at them all, since there can be thousands. */
class Joined {
  readonly runs: Run[] = [];
  private planned = true;
  /** The members that count each event. Each is also filed under the one of its events that the fewest had. */
  private readonly counting = new Map<string, Member[]>();
  private readonly filed = new Map<string | undefined, Member[]>();
  /** The events that some formula reads, and those of the members that are yet to be sifted for them. */
  private readonly read = new Map<string, RowEvent>();
  private readonly unsifted: Member[] = [];

  constructor(
    private readonly first: Member,
    private readonly goals: Goals,
  ) {
    this.add(first);
  }

  add(member: Member): void {
    this.runs.push(member.run);
    this.planned &&= member.planned;
    this.unsifted.push(member);
    append(this.filed, this.rarest(member), member);
    for (const key of member.counted) append(this.counting, key, member);
  }

  /**
   * A run that measures nothing again completes the others if it is known to be of their program. Where perf does not
   * name that, either they are evidently the runs of a plan, or only together do they give a metric that was asked for.
   */
  isCompletedBy(added: Member): boolean {
    if (this.repeats(added)) return false;
    const isNamed = added.run.program !== undefined;
    if (added.planned && this.planned && (isNamed || this.neededAnotherRun(added))) return true;
    const { wanted } = this.goals;
    if (!isNamed && !wanted) return false;
    for (const member of this.unsifted.splice(0))
      for (const event of this.readOf(member)) this.read.set(event.key, event);
    const [earlier, later] = [[...this.read.values()], this.readOf(added)];
    const [before, own] = [this.metricsOf(earlier), this.metricsOf(later)];
    const isNew = (formula: Formula): boolean => !before.has(formula) && !own.has(formula);
    if (isNamed)
      return (
        [...this.metricsOf([...earlier, ...later])].some(isNew) || ![...own].some((one) => before.has(one))
      );
    // A metric may take three runs, of which the second completes nothing yet.
    const has = (events: readonly RowEvent[], key: string): boolean =>
      events.some((event) => event.key === key);
    const present = presentIn([...earlier, ...later]);
    return this.goals.formulas.some((formulas) =>
      wanted
        ?.flatMap((metric) => formulas.choices(metric, present))
        .some((one) => isNew(one) && one.keys.some((key) => has(later, key) && !has(earlier, key))),
    );
  }

  private rarest({ counted }: Member): string | undefined {
    const size = (key: string | undefined): number => this.counting.get(key ?? "")?.length ?? 0;
    return [...counted].sort((a, b) => size(a) - size(b))[0];
  }

  /** Whether it has all the events of a member, or a member all of its. */
  private repeats(added: Member): boolean {
    const rarest = this.rarest(added);
    return (
      rarest === undefined ||
      this.counting.get(rarest)?.some((member) => isWithin(added, member)) ||
      [undefined, ...added.counted].some((key) =>
        this.filed.get(key)?.some((member) => isWithin(member, added)),
      )
    );
  }

  /** No plan makes two runs of what fits in one. */
  private neededAnotherRun(added: Member): boolean {
    const events = new Map(
      [...this.first.events, ...added.events].map(({ key, selector }) => [key, selector]),
    );
    return !this.goals.finder.table.fitTogether([...events.values()].sort(compareEvents));
  }

  private readOf({ events }: Member): RowEvent[] {
    return events.filter(({ identity }) => this.goals.formulas.some((one) => one.reads(identity)));
  }

  private metricsOf(events: readonly RowEvent[]): Set<Formula> {
    const present = presentIn(events);
    return new Set(this.goals.formulas.flatMap((formulas) => formulas.complete(present)));
  }
}

/**
 * Sorts runs into measurements. Runs of one program complete each other, as those of a plan in several runs do. One
 * that measures again what has been measured is a measurement of its own, as is any run of another program.
 */
export function intoMeasurements(runs: readonly Run[], goals: Goals): Run[][] {
  if (runs.length === 1) return [[...runs]];
  const measurements: Run[][] = [];
  const latest = new Map<string, Joined>();
  for (const run of runs) {
    const member = memberOf(run, goals.finder);
    const subject = JSON.stringify([run.program, run.target, run.times.length > 0]);
    const earlier = latest.get(subject);
    if (earlier?.isCompletedBy(member)) earlier.add(member);
    else {
      const joined = new Joined(member, goals);
      latest.set(subject, joined);
      measurements.push(joined.runs);
    }
  }
  return measurements;
}
