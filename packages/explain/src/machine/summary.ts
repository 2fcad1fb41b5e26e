import { type CounterKind, counterKind, type Host } from "@pmukit/perf-core";
import { printCommand, type Scene } from "@pmukit/perf-tool";
import type { MachineSummary, Source, Sources } from "../types.ts";
import { lacksECores } from "./choose.ts";

/** How a hybrid model's machine differs from the usual one, if it does. */
export const unusualCores = (host: Host): string | undefined =>
  lacksECores(host) ? "no E-cores" : host.coreTypes?.length === 1 ? "one generic PMU" : undefined;

/** The machine as plain data, with its defaults filled in. */
export function summariseMachine({ setup, sources }: { setup: Scene; sources: Sources }): MachineSummary {
  const { model, variants = [], alongside = [], ...host } = setup;
  const machine = model.boot(setup);
  const { kernel, perf, guest, root, paranoid, watchdog } = machine.host;
  const isAssumed = (key: keyof Host): boolean => (sources[key] ?? "assumed") === "assumed";
  return {
    model: model.name,
    title: model.title,
    // Every recording of a hybrid model has both types of core, each with its PMU.
    verified: model.verified && model.verifiedOn.includes(kernel) && !unusualCores(machine.host),
    kernel,
    perf,
    guest,
    root,
    paranoid,
    smt: machine.smt,
    watchdog,
    assumed: [
      ...(isAssumed("smt") && machine.smt ? ["smt" as const] : []),
      ...(isAssumed("watchdog") ? ["watchdog" as const] : []),
    ],
    host,
    sources,
    variants,
    alongside: alongside.map(printCommand),
    pmus: machine.pmus
      .filter(({ kind, cpus }) => kind === "core" && cpus?.length !== 0)
      .map(({ name, counters }) => ({ name, counters })),
  };
}

/** A release as it was named, and the one that stands in for it. */
const release = (named: string | undefined, modelled: string): string =>
  named === undefined || new RegExp(`(?<![\\d.])${modelled}(?!\\d)`).test(named)
    ? modelled
    : `${/\d+\.\d+/.exec(named)?.[0]} (as ${modelled}, the nearest)`;

function countersOf({ pmus }: MachineSummary): string {
  const each = pmus.map(({ name, counters }) => {
    const count = (kind: CounterKind): number => counters.filter((one) => counterKind(one) === kind).length;
    const fixed = count("fixed") > 0 ? ` + ${count("fixed")} fixed` : "";
    return `${pmus.length > 1 ? `${name} ` : ""}${count("general")} general${fixed}`;
  });
  return pmus.length > 0 ? `${each.join(", ")} counters` : "no PMU";
}

/** The first line of an answer: the CPU, then what is known of the machine, what was inferred and what is assumed. */
export function machineLine(machine: MachineSummary): string {
  const { host, sources, guest, root, smt, watchdog, pmus } = machine;
  const onOff = (on: boolean): string => (on ? "on" : "off");
  const source = (key: keyof Host): Source => sources[key] ?? "assumed";
  const perf = `perf ${release(host.perf, machine.perf)}`;
  // A guest has whatever counters its hypervisor chooses.
  const counters = guest ? (sources.generalCounters ?? source("hasPmu")) : "read";
  const phrases: [string | false, Source][] = [
    [`Linux ${release(host.kernel, machine.kernel)}`, source("kernel")],
    [machine.perf !== machine.kernel && perf, source("perf")],
    [guest ? `${host.hypervisor ?? ""} guest`.trim() : "bare metal", source("guest")],
    [pmus.some(({ name }) => name.startsWith("cpu")) && (unusualCores(host) ?? false), source("coreTypes")],
    [countersOf(machine), counters],
    [root ? "root" : "not root", source("root")],
    [!root && `perf_event_paranoid ${machine.paranoid}`, source("paranoid")],
    [pmus.length > 0 && `SMT ${onOff(smt)}`, smt ? source("smt") : (sources.smt ?? "read")],
    [pmus.length > 0 && `NMI watchdog ${onOff(watchdog)}`, source("watchdog")],
    [host.tsxTakesCounter3 === true && "counter 3 left to TSX", source("tsxTakesCounter3")],
    ...machine.variants.map((name): [string, Source] => [`variant ${name}`, "given"]),
    [
      machine.alongside.length > 0 && `${machine.alongside.length} more perf running`,
      sources.alongside ?? "given",
    ],
  ];
  const part = (lead: string, ...kinds: Source[]): string[] => {
    const some = phrases.filter(([text, kind]) => text && kinds.includes(kind)).map(([text]) => text);
    return some.length > 0 ? [lead + some.join(", ")] : [];
  };
  return [
    machine.model + (machine.verified ? "" : " (not verified against Linux)"),
    ...part("", "given", "read"),
    ...part("inferred: ", "inferred"),
    ...part("assumed: ", "assumed"),
  ].join(" · ");
}
