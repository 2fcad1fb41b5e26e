// Reads the lists that one version of perf is built with, from a folder of Linux's source.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Entry } from "./tables.ts";

const LISTS_IN_SOURCE = "tools/perf/pmu-events";

const readJson = (file: string): Entry[] => JSON.parse(readFileSync(file, "utf8"));

/** The entries of a folder's files, each with its file's name as its topic. */
const readFolder = (folder: string): Entry[] =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".json") && !file.endsWith("metricgroups.json"))
    .sort()
    .flatMap((file) =>
      readJson(join(folder, file)).map((entry) => ({ ...entry, Topic: basename(file, ".json") })),
    );

/** Settles a formula's questions about which of the Arm cores that share a list it is on. */
const forCpu = (formula: string, midr: string): string =>
  formula.replace(/strcmp_cpuid_str\((\w+)\)/g, (_, other) => (Number(other) === Number(midr) ? "1" : "0"));

/** One version of Linux's source. */
export class Source {
  /** Such as `6.12`. */
  readonly version: string;
  private readonly root: string;

  constructor(folder: string) {
    this.root = join(folder, LISTS_IN_SOURCE);
    if (!existsSync(this.root))
      throw new Error(`${folder} is not Linux's source: it has no ${LISTS_IN_SOURCE}.`);
    const makefile = readFileSync(join(folder, "Makefile"), "utf8");
    this.version = /^VERSION = (\d+)\nPATCHLEVEL = (\d+)/m.exec(makefile)?.slice(1).join(".") ?? "";
  }

  /** The entries that perf uses on a CPU, which may be an older CPU's. None if it has no list for it. */
  entriesFor(cpuid: string): Entry[] {
    const architecture = join(this.root, "arch", cpuid.startsWith("0x") ? "arm64" : "x86");
    const matches = ([pattern = ""]: string[]): boolean =>
      new RegExp(`^${pattern.replaceAll("[[:xdigit:]]", "[0-9A-F]")}(-|$)`).test(cpuid);
    const list = readFileSync(join(architecture, "mapfile.csv"), "utf8")
      .split("\n")
      .filter((line) => /^\w/.test(line))
      .map((line) => line.split(","))
      .find(matches)?.[2];
    if (!list) return [];
    // An Arm list names the architecture's own events and metrics, and leaves their fields out.
    const standard = new Map(
      readFolder(architecture).map((entry) => [(entry.EventName ?? entry.MetricName)?.toLowerCase(), entry]),
    );
    return [...this.generatedMetrics(list), ...readFolder(join(architecture, list))].map((entry) => ({
      ...(entry.ArchStdEvent && standard.get(entry.ArchStdEvent.toLowerCase())),
      ...entry,
      ...(entry.MetricExpr && { MetricExpr: forCpu(entry.MetricExpr, cpuid) }),
    }));
  }

  /** The metrics that perf has on every CPU. */
  commonMetrics(): Entry[] {
    const file = join(this.root, "arch/common/common/metrics.json");
    return existsSync(file) ? readJson(file) : [];
  }

  /** Newer perfs work some metrics out for each list as they are built. */
  private generatedMetrics(list: string): Entry[] {
    const vendor = list.includes("/") ? "arm64" : list.startsWith("amd") ? "amd" : "intel";
    const script = `${vendor}_metrics.py`;
    if (!existsSync(join(this.root, script))) return [];
    const model = vendor === "arm64" ? [dirname(list), basename(list)] : [list];
    return JSON.parse(
      execFileSync("python3", ["-B", script, ...model, "arch"], { cwd: this.root, encoding: "utf8" }),
    );
  }
}
