// Asks Linux what it does, and holds pmukit to the answers. docs/recorder.md is its manual.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { Registry } from "@pmukit/machines";
import { type Host, InputError, isInputError } from "@pmukit/perf-core";
import { Command, InvalidArgumentError, Option } from "commander";
import { build } from "./build.ts";
import { check } from "./check.ts";
import { commandLines, pastedLines, userOf } from "./command-lines.ts";
import { recordCommands, runScript } from "./commands.ts";
import { questions } from "./families.ts";
import { userPath, WORK } from "./host.ts";
import { MACHINES, type StandIn } from "./machines.ts";
import { recordPastes } from "./pastes.ts";
import { PLATFORMS, type Platform, platform, platformOf } from "./platforms.ts";
import { shaped } from "./shape.ts";
import { recordSyscalls } from "./syscalls.ts";
import { recordSysfs } from "./sysfs.ts";

const NAMES = MACHINES.map(({ name }) => name).join(", ");

/** `skylakex`, or with facts about its host, `skylakex:guest,generalCounters=3,lbr=true`. */
function machineNamed(text: string): StandIn {
  const [name, facts] = text.split(":");
  const machine = MACHINES.find((candidate) => candidate.name === name);
  if (!machine) throw new InputError(`There is no machine ${name}. tools/oracle/machines.ts has ${NAMES}.`);
  if (!facts) return machine;
  const pairs = facts.split(",").map((fact) => fact.split("="));
  const host: Host = Object.fromEntries(pairs.map(([fact, value = "true"]) => [fact, JSON.parse(value)]));
  return { ...shaped(machine, host), name: text.replace(/[:,]/g, "-") };
}

function wholeNumber(text: string): number {
  if (/^\d{1,4}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 9999.");
}

const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** Writes FOLDER/NAME.jsonl.gz for each machine, one boot at a time. */
function record(folder: string, names: readonly string[], linesFor: (machine: StandIn) => string[]): void {
  const machines =
    names.length > 0
      ? names.map(machineNamed)
      : MACHINES.filter((machine) => platformOf(machine) === platform());
  mkdirSync(folder, { recursive: true });
  for (const machine of machines) {
    const lines = linesFor(machine);
    const file = join(folder, `${machine.name}.jsonl.gz`);
    writeFileSync(file, gzipSync(lines.map((line) => `${line}\n`).join(""), { level: 9 }));
    console.log(`${file}: ${lines.length} recorded`);
  }
}

const program = new Command("npm run oracle --")
  .description("Boots Linux as any CPU, records what its perf_events does, and checks pmukit against that.")
  .addHelpText(
    "after",
    `\nThe kernel is kept in ${WORK}; set ORACLE for another folder.\n\nMachines: ${NAMES}`,
  );

const recorder = (name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .argument("<folder>", "where to write the recordings", userPath)
    .argument(
      "[machines...]",
      "which machines to boot, each with any facts of its host, as in icelakex:guest,pebs (default: all)",
    );
const seed = (): Option =>
  new Option("--seed <word>", "the same word gives the same cases").default("pmukit");

program
  .command("build")
  .description("build the kernel and its perf")
  .option("--source <tarball>", "Linux's source (default: Debian's linux-source-6.12)", userPath)
  .addOption(
    new Option("--arch <name>", "what to build for (default: amd64)").choices(Object.keys(PLATFORMS)),
  )
  .action(({ source, arch }: { source?: string; arch?: Platform["name"] }) =>
    build(source, arch && PLATFORMS[arch]),
  );

recorder("syscalls", "record random sequences of system calls")
  .addOption(seed())
  .option("--count <n>", "cases of each family", wholeNumber, 20)
  .option("--sweep", "add a case for every event, to show the counters that it may use", false)
  .option("--only <pattern>", "only the cases whose names match, such as inherit", (text) => new RegExp(text))
  .action(
    (
      folder: string,
      names: string[],
      options: { seed: string; count: number; sweep: boolean; only?: RegExp },
    ) =>
      record(folder, names, (machine) => {
        const all = [...questions(machine, options.seed, options.count, options.sweep)];
        return recordSyscalls(
          machine,
          all.filter(({ name }) => options.only?.test(name) ?? true),
        );
      }),
  );

recorder("commands", "record what perf makes of command lines")
  .addOption(seed())
  .option("--count <n>", "random perf stat commands", wholeNumber, 20)
  .option("--usual", "add the defaults, -d, top-down metrics and the usual perf record commands", false)
  .option(
    "--ask <command>",
    "record this command instead, with the watchdog on and off; may be repeated",
    collect,
  )
  .action(
    (
      folder: string,
      names: string[],
      options: { seed: string; count: number; usual: boolean; ask?: string[] },
    ) => {
      record(folder, names, (machine) => {
        const { watchdog } = machine.facts ?? {};
        const asked = options.ask?.flatMap((command) =>
          (watchdog === undefined ? [true, false] : [watchdog]).map((watchdog) => ({
            command,
            watchdog,
            ...userOf(machine),
          })),
        );
        return recordCommands(
          machine,
          asked ?? commandLines(machine, options.seed, options.count, options.usual),
        );
      });
    },
  );

recorder("pastes", "record terminal excerpts: commands with their machine's facts, and with their output")
  .addOption(seed())
  .option("--count <n>", "commands", wholeNumber, 12)
  .action((folder: string, names: string[], options: { seed: string; count: number }) =>
    record(folder, names, (machine) =>
      recordPastes(machine, pastedLines(machine, options.seed, options.count)),
    ),
  );

program
  .command("shell")
  .description("run a shell script on a machine, with perf and ./app, and show what it prints")
  .argument("<machine>")
  .argument("<script>")
  .action((name: string, script: string) => {
    process.stdout.write(runScript(machineNamed(name), script));
  });

recorder("sysfs", "record the core PMUs' sysfs files").action((folder: string, names: string[]) =>
  record(folder, names, recordSysfs),
);

program
  .command("check")
  .description("compare pmukit's answers with recordings; needs no kernel")
  .argument("<paths...>", "recordings, or folders of them")
  .option(
    "--only <pattern>",
    "only the cases whose ids match; lists every difference",
    (text) => new RegExp(text),
  )
  .option("--driver <file>", "add the models that a module exports", collect)
  .action(async (paths: string[], { only, driver = [] }: { only?: RegExp; driver?: string[] }) => {
    const registry = new Registry();
    for (const file of driver) registry.register((await import(pathToFileURL(userPath(file)).href)).models);
    process.exitCode = (await check(registry, paths.map(userPath), only)) ? 0 : 1;
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!isInputError(error) && !(error instanceof SyntaxError) && !(error instanceof Error && "code" in error))
    throw error;
  console.error(error.message);
  process.exitCode = 2;
}
