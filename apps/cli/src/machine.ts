import { readFileSync } from "node:fs";
import { Registry } from "@pmukit/machines";
import { InputError, isInputError, type Model } from "@pmukit/perf-core";
import type { Setup } from "@pmukit/perf-tool";
import { type Command, Option } from "commander";

/** What {@link addMachineOptions} puts among a command's options. */
export interface MachineOptions {
  readonly model?: string;
  readonly smt?: "on" | "off";
  readonly nmiWatchdog?: "on" | "off";
  readonly variant?: readonly string[];
  readonly driver?: readonly string[];
}

/** The machine that the options describe. `smt` and `watchdog` are undefined where the user did not say. */
export interface ChosenMachine extends Setup {
  /** How the model was picked, as a sentence to show, unless the user named it. */
  readonly notice: string | undefined;
}

/** Stands in for a host that no model matches. */
const RECENT_MODEL = "sapphirerapids";

/** An option parser for commander that gathers every use of the option. */
export const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** Adds the options that every command has. */
export const addMachineOptions = (command: Command): Command =>
  command
    .option(
      "--model <name>",
      "the CPU, such as skylakex, zen3, i7-8650U or GenuineIntel-6-55-4 (default: this host's)",
    )
    .addOption(new Option("--smt <state>", "two threads to a core (default: on)").choices(["on", "off"]))
    .addOption(new Option("--nmi-watchdog <state>", "the NMI watchdog (default: on)").choices(["on", "off"]))
    .option("--variant <name>", "follow a proposed design instead of Linux's (see: list variants)", collect)
    .option("--driver <module>", "add the models that a JavaScript module exports", collect);

/** The built-in models, and those of each `--driver`. */
export async function loadRegistry({ driver = [] }: MachineOptions): Promise<Registry> {
  const registry = new Registry();
  for (const name of driver) registry.register(await loadDriver(name));
  return registry;
}

/** Turns the options into a {@link Setup}, for perf-tool's `boot`. */
export async function chooseMachine(options: MachineOptions): Promise<ChosenMachine> {
  const registry = await loadRegistry(options);
  const flag = (state: string | undefined): boolean | undefined => (state ? state === "on" : undefined);
  return {
    ...(options.model === undefined
      ? hostModel(registry)
      : { model: namedModel(registry, options.model), notice: undefined }),
    smt: flag(options.smt),
    watchdog: flag(options.nmiWatchdog),
    variants: options.variant ?? [],
  };
}

function namedModel(registry: Registry, name: string): Model {
  try {
    return registry.find(name);
  } catch (error) {
    throw isInputError(error)
      ? new InputError(`${error.message} "pmukit list models" shows them all.`)
      : error;
  }
}

function hostModel(registry: Registry): { model: Model; notice: string } {
  try {
    const model = registry.find(readFileSync("/proc/cpuinfo", "utf8").split("\n\n", 1).join(""));
    return { model, notice: `${model.name} is this host's CPU. Name another with --model.` };
  } catch (error) {
    if (!isInputError(error) && !(error instanceof Error && "syscall" in error)) throw error;
    const notice = `This host's CPU is not modelled, so ${RECENT_MODEL} stands in. Name yours with --model.`;
    return { model: registry.find(RECENT_MODEL), notice };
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
