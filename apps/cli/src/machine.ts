import { existsSync, readFileSync } from "node:fs";
import {
  type ChosenMachine as Choice,
  type ChoiceOptions,
  chooseMachine as choose,
  type MachineRequest,
} from "@pmukit/explain";
import { Registry } from "@pmukit/machines";
import { InputError, isInputError, KERNELS, type Model, nearestKernel } from "@pmukit/perf-core";
import type { Setup } from "@pmukit/perf-tool";
import { type Command, Option } from "commander";

/** What {@link addMachineOptions} puts among a command's options. */
export interface MachineOptions {
  readonly model?: string;
  readonly machine?: string;
  readonly kernel?: string;
  readonly smt?: "on" | "off";
  readonly nmiWatchdog?: "on" | "off";
  readonly variant?: readonly string[];
  readonly driver?: readonly string[];
}

/** The machine that the options describe, ready to boot. A fact that nobody gave is left out. */
export interface ChosenMachine extends Setup {
  /** How the machine was picked, as sentences to show, where that could surprise. */
  readonly notice: string | undefined;
}

/** A description of a machine is a few kilobytes, or a whole boot log. */
const MAX_MEGABYTES = 4;
const CPUINFO = "/proc/cpuinfo";

/** An option parser for commander that gathers every use of the option. */
export const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** Adds the options that every command has. */
export const addMachineOptions = (command: Command): Command =>
  command
    .option(
      "--model <name>",
      "the CPU, such as skylakex, zen3, i7-8650U, m6i.large or GenuineIntel-6-55-4 (default: this host's)",
    )
    .option("--machine <file>", "what pmukit capture printed, or any text with such facts")
    .option(
      "--kernel <version>",
      `Linux and its perf: ${KERNELS.map(({ version }) => version).join(", ")}, or the nearest to any other`,
    )
    .addOption(new Option("--smt <state>", "two threads to a core").choices(["on", "off"]))
    .addOption(new Option("--nmi-watchdog <state>", "the NMI watchdog").choices(["on", "off"]))
    .option("--variant <name>", "follow a proposed design instead of Linux's (see: list variants)", collect)
    .option("--driver <module>", "add the models that a JavaScript module exports", collect);

/** The built-in models, and those of each `--driver`. */
export async function loadRegistry({ driver = [] }: MachineOptions): Promise<Registry> {
  const registry = new Registry();
  for (const name of driver) registry.register(await loadDriver(name));
  return registry;
}

/** All that the options say of the machine, and how to ask this host. */
export async function machineRequest(options: MachineOptions): Promise<MachineRequest> {
  const { model, machine, kernel } = options;
  const registry = await loadRegistry(options);
  const flag = (state: string | undefined): boolean | undefined => (state ? state === "on" : undefined);
  return {
    registry: { find: (name) => namedModel(registry, name) },
    cpu: model,
    machine:
      machine === undefined ? undefined : await (await import("./input.ts")).readText(machine, MAX_MEGABYTES),
    thisHost: async (cpuOnly) => (cpuOnly ? firstCpu() : (await import("./this-host.ts")).thisHostText()),
    kernel,
    perf: kernel,
    smt: flag(options.smt),
    watchdog: flag(options.nmiWatchdog),
    variants: options.variant ?? [],
  };
}

/** The machine, with all that is known of it and where each fact came from. */
export const describeMachine = async (options: MachineOptions, how?: ChoiceOptions): Promise<Choice> =>
  choose(await machineRequest(options), how);

/** The machine for a command that stands in for a PMU, and so takes only the CPU from this host. */
export async function chooseMachine(options: MachineOptions): Promise<ChosenMachine> {
  const { setup, notice } = await describeMachine(options, { host: "cpu" });
  const { version } = nearestKernel(setup.kernel);
  const nearest =
    options.kernel && options.kernel !== version && `Linux ${version} stands in for ${options.kernel}.`;
  return { ...setup, notice: [notice, nearest].filter(Boolean).join(" ") || undefined };
}

/** Far quicker to read than a whole capture. */
const firstCpu = (): string =>
  existsSync(CPUINFO) ? readFileSync(CPUINFO, "utf8").split("\n\n", 1).join("") : "";

function namedModel(registry: Registry, name: string): Model {
  try {
    return registry.find(name);
  } catch (error) {
    throw isInputError(error)
      ? new InputError(`${error.message} "pmukit list models" shows them all.`)
      : error;
  }
}

async function loadDriver(name: string): Promise<readonly Model[]> {
  let models: unknown;
  try {
    const { importModule } = await import("./import-module.ts");
    ({ models } = await importModule(name));
  } catch (error) {
    throw new InputError(
      `Cannot load the driver ${name}: ${String((error as Error).message).split(/\n| imported from /)[0]}`,
    );
  }
  if (!Array.isArray(models)) throw new InputError(`The driver ${name} does not export a list named models.`);
  return models;
}
