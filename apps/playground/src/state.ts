import type { Explanation, Fix } from "@pmukit/explain";

/** All that the user has chosen. The address holds it. */
export interface State {
  /** One command as it was typed, or one for each run of a plan. */
  readonly commands: readonly string[];
  /** The index of the command that is shown. */
  readonly run: number;
  readonly model: string;
  /** Undefined where the user has not said. */
  readonly smt?: boolean | undefined;
  readonly watchdog?: boolean | undefined;
  readonly variants: readonly string[];
  readonly alongside: readonly string[];
  /** The example whose caption is shown. It has no effect on the answer. */
  readonly example?: string | undefined;
}

export const commandOf = ({ commands, run }: State): string => commands[run] ?? "";

/** The state once a fix is made. */
export function withFix(state: State, { command, machine }: Explanation, { commands, settings }: Fix): State {
  if (commands.length === 1 && commands[0] === command) return { ...state, ...settings };
  return {
    ...state,
    commands: state.commands.toSpliced(state.run, 1, ...commands),
    // The text that is replaced may be all that gave the watchdog's state.
    watchdog: machine.assumed.includes("watchdog") ? undefined : machine.watchdog,
    ...settings,
  };
}
