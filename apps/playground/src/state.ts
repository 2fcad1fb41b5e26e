import { type Explanation, type Fix, withSettings } from "@pmukit/explain";
import type { Host } from "@pmukit/perf-core";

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
  /** The other facts about the machine that a fix has set, or kept from the text that it replaced. */
  readonly host?: Host | undefined;
  readonly variants: readonly string[];
  readonly alongside: readonly string[];
  /** The example whose caption is shown. It has no effect on the answer. */
  readonly example?: string | undefined;
}

export const commandOf = ({ commands, run }: State): string => commands[run] ?? "";

/** The state once a fix is made. */
export function withFix(state: State, { machine }: Explanation, { commands, settings }: Fix): State {
  const { alongside = state.alongside, ...changes } = settings;
  // The text that is replaced may be all that gave these facts.
  const { cpu: _, smt, watchdog, ...host } = withSettings(machine.host, changes);
  return {
    ...state,
    commands: state.commands.toSpliced(state.run, 1, ...commands),
    smt,
    watchdog,
    host: Object.keys(host).length > 0 ? host : undefined,
    alongside:
      machine.sources.alongside === "inferred" && !settings.alongside ? machine.alongside : alongside,
  };
}
