import { nearestKernel } from "@pmukit/perf-core";
import type { Command } from "commander";
import { addMachineOptions, describeMachine, type MachineOptions } from "../machine.ts";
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
      process.exitCode = await run(program, options);
    });
}

async function run(program: readonly string[], options: RunOptions): Promise<number> {
  const { explain, openUnmodelled } = options;
  const { setup: small, facts, notice } = await describeMachine(options, { host: "cpu" });
  // Other commands make do with two CPUs, but a program can count them, and can tell one stepping from another.
  const setup = { ...small, cpus: facts.cpus, sockets: facts.sockets, cpu: options.model ?? facts.cpu };
  const serve = { setup, showMachine: true, explain, openUnmodelled };
  const { status, warnings } = await new Workload(program, { serve }).run(() => {}, { detail: "none" });
  // That the model is this host's own CPU misleads nobody.
  if (notice && !notice.startsWith(setup.model.name)) say(notice);
  const { version } = nearestKernel(options.kernel);
  if (options.kernel && options.kernel !== version)
    say(`The program met Linux ${version}, the nearest to ${options.kernel}.`);
  warnings.forEach(say);
  return status;
}
