import type { Command } from "commander";
import { addMachineOptions, chooseMachine, type MachineOptions } from "../machine.ts";
import { say, Workload } from "../traced/workload.ts";

interface RunOptions extends MachineOptions {
  readonly explain?: boolean;
  readonly openUnmodelled?: boolean;
}

export function define(command: Command): void {
  addMachineOptions(command)
    .usage("[options] [--] PROGRAM [ARGUMENTS]")
    .argument("<program...>")
    .option("--explain", "say why each event was refused, or did not run")
    .option("--open-unmodelled", "let events that the model cannot count open, and read 0")
    .passThroughOptions()
    .action(async (program: string[], options: RunOptions) => {
      const { explain, openUnmodelled } = options;
      const setup = await chooseMachine(options);
      const serve = { setup, showMachine: true, explain, openUnmodelled };
      const { status, warnings } = await new Workload(program, { serve }).run(() => {}, { detail: "none" });
      // That the model is this host's own CPU misleads nobody.
      const notice = setup.notice?.replace(new RegExp(`^${setup.model.name} .*?--model\\.\\s*`), "");
      [...(notice ? [notice] : []), ...warnings].forEach(say);
      process.exitCode = status;
    });
}
