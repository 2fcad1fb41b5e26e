import { InputError } from "@pmukit/perf-core";
import { checkCombinations, checkOptions } from "../command/checks.ts";
import { optionCount, type PerfCommand, type PerfOption } from "../command/command.ts";
import { EVENT_OPTIONS } from "../command/options.ts";
import { recordingOf } from "../command/recording.ts";
import { isCpuWide } from "../command/target.ts";
import { brief, Rejection, tryEach } from "../errors.ts";
import { configureSampling } from "../session/sampling.ts";
import type { Setup } from "../session/setup.ts";
import { assignCgroups, copyForEachCgroup } from "./cgroups.ts";
import { withOtherPerfs } from "./other-perfs.ts";
import { resolveList } from "./resolve.ts";
import type { Draft, Selector } from "./selector.ts";
import { type StatRun, statEvents } from "./stat-events.ts";
import { MAX_EVENTS } from "./syntax.ts";
import type { EventTable } from "./table.ts";

/**
 * Every event that the command would open, in perf's order: those that it names, those of its metrics, the
 * defaults and `-d`. Metrics are loaded only if it needs them. Throws a {@link Rejection} where perf would.
 */
export async function selectEvents(
  command: PerfCommand,
  table: EventTable,
  setup: Setup,
): Promise<Selector[]> {
  const watchdog = setup.watchdog ?? table.host.watchdog;
  return withOtherPerfs(table, (one) => select(command, one, { watchdog, strict: one !== table }));
}

async function select(
  written: PerfCommand,
  table: EventTable,
  how: Pick<StatRun, "watchdog" | "strict">,
): Promise<Draft[]> {
  checkOptions(written, table.perf);
  const command = recordingOf(written, table);
  const pmu = cpuType(command, table);
  const typed = new Set(written.options);
  const lists = tryEach(command.options, (option) => {
    if (!EVENT_OPTIONS.includes(option.name)) return [];
    const libpfm = option.name === "pfm-events";
    const events = resolveList(option.value ?? "", table, {
      pmu,
      libpfm,
      supportedOnly: table.perf.earlyHybrid,
    });
    if (typed.has(option)) for (const event of events) event.source = { ...event.source, option };
    return events;
  });
  const named = lists.flat();
  if (named.length > MAX_EVENTS) throw new InputError(`A command may name at most ${MAX_EVENTS} events.`);
  assignCgroups(command.options, lists);
  checkCombinations(written, table.perf, named);

  const cpuWide = isCpuWide(command, named);
  const events =
    command.tool === "stat"
      ? copyForEachCgroup(command, await statEvents(named, { command, table, ...how, pmu, cpuWide }))
      : recordEvents(named, table);
  if (optionCount(command, "group")) for (const event of events.slice(1)) event.leader = events[0];
  const [user, kernel] = [optionCount(command, "all-user") > 0, optionCount(command, "all-kernel") > 0];
  if (user || kernel)
    for (const { attr } of events) Object.assign(attr, { exclude_kernel: user, exclude_user: kernel });
  if (command.tool === "record") configureSampling(command, events);
  for (const event of cpuWide ? [] : events)
    if (event.needsCpu && event.kind === "unmodelled")
      event.warning =
        "An uncore or power event cannot follow a program, so without -a it is <not supported>.";
  return events;
}

const filtersPmu = ({ name }: PerfOption): boolean => name === "cputype" || name === "pmu-filter";

function cpuType({ options }: PerfCommand, table: EventTable): string | undefined {
  const filter = options.findLast(filtersPmu);
  if (!filter) return undefined;
  const { name: flag, value: type = "" } = filter;
  const pmu = table.corePmus.find((name) => name === type || name === `cpu_${type}`);
  if (!pmu && flag === "cputype")
    throw new Rejection("cputype", `${table.model.name} has no cores of type ${brief(type)}.`);
  if (options.find((option) => option.name === "event" || filtersPmu(option))?.name === "event")
    throw new Rejection("cputype", `--${flag} must come before the events.`);
  return pmu;
}

function recordEvents(named: Draft[], table: EventTable): Draft[] {
  const events = named.length > 0 ? named : defaultSampler(table);
  for (const event of events) {
    // Unlike perf stat, it names an event that went to several PMUs as it could be typed.
    if (!event.renamed && (table.corePmus.length > 1 || event.wildcard)) event.name = event.text;
    event.mergedInto = undefined;
  }
  return events;
}

function defaultSampler(table: EventTable): Draft[] {
  const { perf, host, corePmus } = table;
  const user = host.root || host.paranoid <= 1 ? "" : "u";
  const pmus = corePmus.length > 0 ? corePmus : ["cpu"];
  const text = perf.recordsAs ? `cycles:P${user}` : pmus.map((pmu) => `${pmu}/cycles/P${user}`).join(",");
  const events = resolveList(text, table);
  if (perf.recordsAs === "cycles")
    for (const event of events) {
      event.name = user ? "cycles:u" : "cycles";
      // Despite its name, it leaves out only the kernel.
      event.attr.exclude_hv = false;
    }
  return events;
}
