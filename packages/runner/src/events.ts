import { type Accuracy, type Machine, PERF_TYPE, SOFTWARE_EVENTS, type Task } from "@pmukit/perf-core";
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
} from "@pmukit/perf-tool";

/** A command's events, open on a fresh machine for a task that has yet to call exec. */
export interface Opened {
  readonly machine: Machine;
  readonly task: Task;
  readonly session: Session;
}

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
    adapt: (selector: Selector, machine: Machine) => Selector = (selector) => selector,
  ): Promise<TracedEvents> {
    const machine = boot(setup);
    const table = await EventTable.load(setup.model, machine);
    const copies = new Map<Selector | undefined, Selector>();
    for (const selector of await selectEvents(perf, table, setup))
      copies.set(selector, { ...adapt(userOnly(selector), machine), leader: copies.get(selector.leader) });
    return new TracedEvents(perf, setup, table, [...copies.values()]);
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
    throw new Rejection(
      rule,
      `${this.setup.model.name} cannot open ${selector.name} (${errno}): ${reason}. ${fix}.`,
    );
  }
}

/** What perf's rules and the drivers have to say about events that have started. */
export function notesOn({ session }: Opened): string[] {
  const notes = session.counters.flatMap(({ name, selector, events }) => [
    ...(selector.warning ? [selector.warning] : []),
    ...events.flatMap((event) => event.pmu.notes?.(event) ?? []).map(({ text }) => `${name}: ${text}`),
  ]);
  return [...new Set(notes)];
}

/** How far a counter can be trusted when its program is traced. */
export function accuracyOf({ selector, attr, events: [event] }: Counter): Accuracy {
  if (selector.kind === "tool") return selector.text.startsWith("system_time") ? "absent" : "estimated";
  if (!event || selector.kind === "unmodelled" || attr.exclude_user) return "absent";
  if (attr.type === PERF_TYPE.SOFTWARE && SCHEDULING.includes(SOFTWARE_EVENTS[Number(attr.config)] ?? ""))
    return "absent";
  return event.pmu.accuracy(event);
}
