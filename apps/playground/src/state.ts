import type { Host } from "@pmukit/perf-core";

/** All that the user has chosen. The address holds it. */
export interface State {
  /** One command as it was typed, or one for each run of a plan. */
  readonly commands: readonly string[];
  /** The index of the command that is shown. */
  readonly run: number;
  /** A model's name, or any description of a CPU. */
  readonly model: string;
  /** Whether a CPU that the text names outranks {@link model}. */
  readonly cpuFromText?: boolean;
  /** Undefined where the user has not said. */
  readonly smt?: boolean | undefined;
  readonly watchdog?: boolean | undefined;
  /** The other facts about the machine that the user or a fix has set, or that a fix kept from the text. */
  readonly host?: Host | undefined;
  readonly variants: readonly string[];
  readonly alongside: readonly string[];
  /** The example whose caption is shown. It has no effect on the answer. */
  readonly example?: string | undefined;
}

export const commandOf = ({ commands, run }: State): string => commands[run] ?? "";
