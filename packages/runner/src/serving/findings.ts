import { PERF_FORMAT, type PerfFile } from "@pmukit/perf-abi";
import {
  type Accuracy,
  type Machine,
  type Obstacle,
  PERF_TYPE,
  type PerfEvent,
  type Refusal,
  refuse,
  SOFTWARE_EVENTS,
} from "@pmukit/perf-core";
import type { ServerOptions } from "./server.ts";

/** How threads take turns is Valgrind's doing and the model's, and only roughly what a kernel would do. */
const SCHEDULING: readonly unknown[] = ["context-switches", "cpu-migrations"];
const MOST_NAMES = 12;

const NOT_MODELLED = refuse(
  "ENOENT",
  "not-modelled",
  "the real CPU has it, but the model's silicon cannot count it",
  "Use another event, or give pmukit run --open-unmodelled to let it open and read 0",
);

export const isScheduling = ({ attr }: PerfEvent): boolean =>
  attr.type === PERF_TYPE.SOFTWARE && SCHEDULING.includes(SOFTWARE_EVENTS[Number(attr.config)]);

/** How far a count can be trusted, when only user mode is traced. */
function accuracyOf(event: PerfEvent): Accuracy {
  if (isScheduling(event)) return "estimated";
  return event.attr.exclude_user && event.pmu.kind !== "software" ? "absent" : event.pmu.accuracy(event);
}

function list(names: ReadonlySet<string>): string {
  const shown = [...names].slice(0, MOST_NAMES).join(", ");
  return names.size > MOST_NAMES ? `${shown} and ${names.size - MOST_NAMES} more` : shown;
}

interface FindingsOptions extends Partial<ServerOptions> {
  /** Someone counts on hearing of every mapping of data. */
  readonly dataMappings: boolean;
}

/** What the program cannot tell its user: which of its numbers are not what they seem, and why it got none. */
export class Findings {
  private readonly unmodelled = new Set<string>();
  private readonly strays = new Set<string>();
  private readonly unmapped = new Set<string>();
  private readonly estimated = new Set<string>();
  private readonly userOnly = new Set<string>();
  /** The leaders of groups that a member was kept out of, and the names of those that were then read as groups. */
  private readonly bereft = new WeakSet<PerfEvent>();
  private readonly partial = new Set<string>();
  /** Each sentence, with how often it applied. */
  private readonly reasons = new Map<string, number>();
  private readonly used = new WeakSet<PerfFile>();
  private readonly ran = new Set<string>();
  /** The events that have yet to run, with the last reason that was seen. */
  private readonly waiting = new Map<PerfFile, Obstacle | undefined>();

  constructor(private readonly options: FindingsOptions) {}

  /** Turns away an event that would read 0 for want of a model. */
  admit(event: PerfEvent): Refusal | undefined {
    if (accuracyOf(event) !== "absent") return undefined;
    this.unmodelled.add(event.label);
    if (this.options.openUnmodelled) return undefined;
    this.bereft.add(event.leader);
    return NOT_MODELLED;
  }

  refused(name: string, { errno, reason, fix }: Refusal, what = "did not open"): void {
    if (this.options.explain) this.note(`${name} ${what} (${errno}): ${reason}. ${fix}.`);
  }

  /** A process cannot use the server's folder. Where it is to see the real machine anyway, that misleads nobody. */
  unserved(pid: number): void {
    if (this.options.showMachine) this.strays.add(`${pid}`);
    if (this.options.dataMappings) this.unmapped.add(`${pid}`);
  }

  opened(file: PerfFile): void {
    if (this.options.explain) this.waiting.set(file, undefined);
  }

  /** The program has been given the event's count, or a way to get it. */
  read(file: PerfFile): void {
    if (this.used.has(file)) return;
    this.used.add(file);
    const { event } = file;
    const accuracy = accuracyOf(event);
    if (this.bereft.has(event) && file.attr.read_format & PERF_FORMAT.GROUP) this.partial.add(event.label);
    if (accuracy === "estimated") this.estimated.add(event.label);
    if (accuracy !== "absent" && event.pmu.kind === "core" && !event.attr.exclude_kernel)
      this.userOnly.add(event.label);
  }

  /** Looks at what keeps events from running, which is known only while they wait. */
  observe(machine: Machine): void {
    for (const [file, known] of this.waiting) {
      const { event } = file;
      if (!machine.read(event)?.running) this.waiting.set(file, machine.obstacle(event) ?? known);
      else if (this.waiting.delete(file)) this.ran.add(event.label);
    }
  }

  /** Sentences on whatever could mislead, and with `explain` on each refusal and each event that never ran. */
  sentences(): string[] {
    for (const [file, obstacle] of this.waiting) {
      const { label } = file.event;
      // Programs open an event on every CPU, and use few of them.
      const isSpare = this.ran.has(label) && (!obstacle || obstacle.rule === "other-cpu");
      if (!isSpare) this.note(`${label} did not run: ${whyIdle(file, obstacle)}.`);
    }
    this.waiting.clear();
    const fate = this.options.openUnmodelled ? "they read 0" : "they were refused as unsupported";
    const lines: [Set<string>, string][] = [
      [this.unmodelled, `Not modelled, so ${fate}`],
      [
        this.partial,
        "These events' groups lost those members, so perf would show them as <not counted> and wrongly blame the NMI watchdog",
      ],
      [
        this.strays,
        "These processes could not reach the model, as after a change of user, and got no PMU from it",
      ],
      [
        this.unmapped,
        "These processes could not reach pmukit, as after a change of user, so their later mappings of data are missing",
      ],
      [this.estimated, "Estimated, not counted"],
      [this.userOnly, "Counted in user mode only, since the kernel is not traced"],
    ];
    return [
      ...[...this.reasons].map(([text, times]) => (times > 1 ? `${text} (${times} times)` : text)),
      ...lines.filter(([names]) => names.size > 0).map(([names, text]) => `${text}: ${list(names)}.`),
    ];
  }

  private note(text: string): void {
    this.reasons.set(text, (this.reasons.get(text) ?? 0) + 1);
  }
}

function whyIdle({ event }: PerfFile, obstacle: Obstacle | undefined): string {
  if (!obstacle) return "it was never enabled while anything that it watches ran";
  const holders = new Set(obstacle.holders.map(({ label }) => label));
  const pinned = event.attr.pinned ? "it is pinned, and went into error when " : "";
  return `${pinned}${obstacle.reason}${holders.size > 0 ? ` (${obstacle.resource}: ${list(holders)})` : ""}`;
}
