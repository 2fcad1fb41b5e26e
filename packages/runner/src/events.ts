import {
  type Accuracy,
  InputError,
  type Machine,
  PERF_SAMPLE,
  PERF_SAMPLE_BRANCH,
  PERF_TYPE,
  type PerfEvent,
  SOFTWARE_EVENTS,
  type Task,
} from "@pmukit/perf-core";
import {
  boot,
  type Counter,
  EventTable,
  MODIFIER_LETTERS,
  openCommand,
  type PerfCommand,
  Rejection,
  type Selector,
  type Session,
  type Setup,
  selectEvents,
  withMetricNames,
} from "@pmukit/perf-tool";
import { omissionOf, quantityOfEvent } from "@pmukit/silicon";

/** A command's events, open on a fresh machine for a task that has yet to call exec. */
export interface Opened {
  readonly machine: Machine;
  readonly task: Task;
  readonly session: Session;
}

/** Changes an event before it is opened. */
export type Adapter = (selector: Selector, machine: Machine) => Selector;

/** Valgrind runs one thread at a time, so one CPU is all that a process could use. */
export const HOME_CPU = 0;

/** On a hybrid CPU, the events of the other kinds of core never run. */
export const runsHere = ({ pmu }: PerfEvent): boolean => pmu.cpus?.includes(HOME_CPU) ?? true;

/** The fields of a sample that describe one load or store, which may well have hit. */
export const ABOUT_MEMORY =
  PERF_SAMPLE.ADDR | PERF_SAMPLE.DATA_SRC | PERF_SAMPLE.WEIGHT | PERF_SAMPLE.WEIGHT_STRUCT | PERF_SAMPLE.RAW;

/** The threads of a traced program take turns as Valgrind decides, so these would count only that. */
const SCHEDULING = ["context-switches", "cpu-migrations", "cgroup-switches"];

/** The letters after a name's colon or last slash, which a hybrid PMU's closing slash may follow. */
const MODIFIERS = new RegExp(`(?<=[:/])[${MODIFIER_LETTERS}]+(?=/?$)`);

/** A tracer sees user mode alone. The name shows it as perf's does when it is not allowed into the kernel. */
function userOnly(selector: Selector): Selector {
  const { name, attr, kind } = selector;
  if (kind !== "kernel" || attr.exclude_user) return selector;
  const narrowed = MODIFIERS.test(name)
    ? name.replace(MODIFIERS, (letters) => letters.replace(/[kh]/g, "") + (letters.includes("u") ? "" : "u"))
    : name + (name.endsWith("/") ? "u" : ":u");
  return { ...selector, name: narrowed, attr: { ...attr, exclude_kernel: true, exclude_hv: true } };
}

/**
 * IBS cannot leave the kernel out, and under a tracer it has no need to. `:P` does as well without it, unless the
 * samples are to describe memory.
 */
function isKeptFromIbs({ failure, counters }: Session): boolean {
  const refusals = counters.map(
    ({ refusal, steppedDown, attr }) =>
      refusal ?? ((attr.sample_type ?? 0) & ABOUT_MEMORY ? steppedDown : undefined),
  );
  return [failure?.refusal, ...refusals].some((refusal) => refusal?.rule === "ibs-privilege");
}

/** The events of a command that is to run under the tracer. */
export class TracedEvents {
  private constructor(
    private readonly perf: PerfCommand,
    private readonly setup: Setup,
    readonly table: EventTable,
    private readonly selectors: readonly Selector[],
  ) {}

  /** `adapt` may change each event further. */
  static async select(
    perf: PerfCommand,
    setup: Setup,
    adapt: Adapter = (selector) => selector,
  ): Promise<TracedEvents> {
    const { name, architecture } = setup.model;
    if (architecture !== "x86_64")
      throw new InputError(
        `${name} is an ${architecture} CPU, and only x86-64 programs can be traced. Name an x86 model, or use pmukit explain to see how its events would be scheduled.`,
      );
    const machine = boot(setup);
    const table = await EventTable.load(setup.model, machine);
    const written = await selectEvents(await withMetricNames(perf, table), table, setup);
    const changed = (change: (selector: Selector) => Selector): Selector[] => {
      const copies = new Map<Selector | undefined, Selector>();
      for (const selector of written)
        copies.set(selector, { ...adapt(change(selector), machine), leader: copies.get(selector.leader) });
      return [...copies.values()];
    };
    const narrowed = changed(userOnly);
    const needsIbs =
      perf.tool === "record" && isKeptFromIbs(openCommand(machine, perf, narrowed, machine.spawn()));
    return new TracedEvents(perf, setup, table, needsIbs ? changed((selector) => selector) : narrowed);
  }

  /** Opens and starts the events with no program, to learn how they fare before one is run. */
  rehearse(): Opened {
    const opened = this.open(1);
    opened.session.start();
    return opened;
  }

  /** Throws a {@link Rejection} where perf would give up. */
  open(pid: number): Opened {
    const machine = boot(this.setup);
    const task = machine.spawn({ tid: pid });
    const session = openCommand(machine, this.perf, this.selectors, task);
    if (!session.failure) return { machine, task, session };
    const { selector, refusal } = session.failure;
    const { errno, reason, fix, rule } = refusal;
    const isLbrStack = (selector.attr.branch_sample_type ?? 0) & PERF_SAMPLE_BRANCH.CALL_STACK;
    const advice = isLbrStack
      ? "Use -g in place of --call-graph lbr: it gives the true stack on every model"
      : fix;
    throw new Rejection(
      rule,
      `${this.setup.model.name} cannot open ${selector.name} (${errno}): ${reason}. ${advice}.`,
    );
  }
}

/** What perf's rules, the drivers and the silicon have to say about events that have started. */
export function notesOn({ session }: Opened): string[] {
  const notes = session.counters.flatMap(({ name, selector, events }) => [
    ...(selector.warning ? [selector.warning] : []),
    ...events.flatMap((event) => event.pmu.notes?.(event) ?? []).map(({ text }) => `${name}: ${text}`),
    ...events.flatMap((event) => omissionNote(name, event) ?? []),
  ]);
  const elsewhere = session.counters.flatMap(({ events }) => events).find((event) => !runsHere(event));
  if (elsewhere)
    notes.push(`The program runs on the first kind of core, so ${elsewhere.pmu.name} counts nothing.`);
  return [...new Set(notes)];
}

function omissionNote(name: string, event: PerfEvent): string | undefined {
  const quantity = runsHere(event) ? quantityOfEvent(event) : undefined;
  const omission = quantity && omissionOf(quantity);
  return omission && `${name} leaves out ${omission}, which the hardware counts too.`;
}

/** How far a counter can be trusted when its program is traced. */
export function accuracyOf({
  selector,
  attr,
  events: [event],
}: Pick<Counter, "selector" | "attr" | "events">): Accuracy {
  if (selector.kind === "tool") return selector.text.startsWith("system_time") ? "absent" : "estimated";
  if (!event || selector.kind === "unmodelled" || attr.exclude_user) return "absent";
  if (attr.type === PERF_TYPE.SOFTWARE && SCHEDULING.includes(SOFTWARE_EVENTS[Number(attr.config)] ?? ""))
    return "absent";
  return event.pmu.accuracy(event);
}
