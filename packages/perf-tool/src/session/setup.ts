import { type BootOptions, type Machine, type Model, startWatchdog } from "@pmukit/perf-core";

/** A machine to run perf on. */
export interface Setup extends BootOptions {
  readonly model: Model;
}

/** Boots a fresh machine, with the NMI watchdog running if it is on there. */
export function boot({ model, ...options }: Setup): Machine {
  const machine = model.boot(options);
  if (machine.host.watchdog) startWatchdog(machine);
  return machine;
}
