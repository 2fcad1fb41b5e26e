import { type BootOptions, type Machine, type Model, startWatchdog } from "@pmukit/perf-core";

/** A machine to run perf on. */
export interface Setup extends BootOptions {
  readonly model: Model;
  /** Whether the NMI watchdog is on; true unless given. */
  readonly watchdog?: boolean | undefined;
}

/** Boots a fresh machine, with the NMI watchdog running unless it is turned off. */
export function boot({ model, watchdog = true, smt, cpus, variants, paranoid }: Setup): Machine {
  const machine = model.boot({ smt, cpus, variants, paranoid });
  if (watchdog) startWatchdog(machine);
  return machine;
}
