import { InputError } from "@pmukit/perf-core";
import { type Counter, optionValue, type PerfCommand } from "@pmukit/perf-tool";
import { ControlPipes } from "./control.ts";
import type { Execution } from "./execution.ts";

/** The parts of a run in which the events are on: perf's `-D` and `--control`. */
export class Regions {
  /** The simulated nanoseconds at which the events go on, off, on and so forth. Nothing if they start on. */
  readonly switches: readonly number[] | undefined;
  private readonly control: string | undefined;
  private opened: ControlPipes | undefined;

  constructor(perf: PerfCommand) {
    const delay = optionValue(perf, "delay") ?? "0";
    const times = delay.startsWith("-") ? [] : delay.split(/[-,]/).map((text) => 1e6 * Number(text));
    if (times.length > 1 && perf.tool === "stat")
      throw new InputError(`stat's -D takes one number of milliseconds, or -1, not "${delay}".`);
    if (times.some((time, index) => index > 0 && time <= (times[index - 1] ?? 0)))
      throw new InputError(`The ranges of -D must go forward in time, which "${delay}" does not.`);
    this.switches = delay === "0" ? undefined : times;
    this.control = optionValue(perf, "control");
  }

  get timed(): boolean {
    return (this.switches?.length ?? 0) > 0;
  }

  get switched(): boolean {
    return this.switches !== undefined || this.control !== undefined;
  }

  /** Opened only for the first run, so that the program does not inherit them. */
  get pipes(): ControlPipes | undefined {
    this.opened ??= this.control === undefined ? undefined : new ControlPipes(this.control);
    return this.opened;
  }

  /** A sentence for a run in which the events were never on. */
  missed(now: number): string {
    const cause = this.timed
      ? `the program ended after ${(now / 1e6).toFixed(3)} ms of simulated time, which -D goes by and in which sleep takes none`
      : `-D -1 waits for the command "enable" through --control`;
    return `The events were never enabled: ${cause}.`;
  }
}

/** What those who switch events may want to do about it. */
export interface SwitchListener {
  /** Gets the line that perf would print. It comes before the switch. */
  announce?(line: string): void;
  /** The command `stop`. */
  stop?(): void;
}

/** Turns the events of one run on and off. */
export class Switchboard {
  wasOn: boolean;
  private unfinished = "";

  /** Starts the run's events, or leaves them off for now. */
  constructor(
    private readonly regions: Regions,
    private readonly execution: Execution,
    private readonly listener: SwitchListener,
  ) {
    const { switches } = regions;
    this.wasOn = !switches;
    if (switches) listener.announce?.("Events disabled");
    else execution.opened.session.start();
    for (const [index, time] of switches?.entries() ?? [])
      execution.at(time, () => this.turn(index % 2 === 0));
  }

  /** Obeys text from the control pipe. As in perf, what is not a command is ignored. */
  hear(text: string): void {
    const lines = (this.unfinished + text).split(/[\n\0]/);
    // perf also takes a command that is not followed by anything.
    this.unfinished = /^(enable|disable|stop|ping|evlist)/.test(lines.at(-1) ?? "")
      ? ""
      : (lines.pop() ?? "");
    for (const line of lines) {
      const [, command, name] = /^(enable|disable|stop|ping|evlist)\s*(.*?)\s*$/.exec(line) ?? [];
      if (command === "enable" || command === "disable") this.turn(command === "enable", name);
      else if (command === "stop") this.listener.stop?.();
      if (command) this.regions.pipes?.acknowledge();
    }
  }

  private turn(on: boolean, name = ""): void {
    const { machine, session } = this.execution.opened;
    const isMeant = (counter: Counter): boolean =>
      name === "" || name === counter.name || name === counter.selector.text;
    const meant = session.counters.filter(isMeant);
    const state = on ? "enabled" : "disabled";
    this.listener.announce?.(
      name === ""
        ? `Events ${state}`
        : meant.length > 0
          ? `Event ${name} ${state}`
          : `There is no event ${name}`,
    );
    this.wasOn ||= on && meant.length > 0;
    // Members go on before their leader, so that a group starts as a whole.
    for (const event of meant
      .flatMap(({ events }) => events)
      .sort((a, b) => +(a.leader === a) - +(b.leader === b)))
      if (on) machine.enable(event);
      else machine.disable(event);
  }
}
