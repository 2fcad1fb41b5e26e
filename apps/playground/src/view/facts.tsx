import type { MachineSummary } from "@pmukit/explain";
import type { Host } from "@pmukit/perf-core";
import type { VNode } from "preact";
import { withFacts } from "../changes.ts";
import type { State } from "../state.ts";
import { Switch, visible } from "./controls.tsx";
import type { Editing, Progress } from "./hooks.ts";

/** A fact about the machine: a switch, unless it has choices. */
interface Fact {
  readonly key: keyof Host;
  readonly label: string;
  readonly choices?: readonly number[] | "releases";
}

const upTo = (last: number, first: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

const MAIN: readonly Fact[] = [
  { key: "kernel", label: "Linux", choices: "releases" },
  { key: "smt", label: "SMT" },
  { key: "watchdog", label: "NMI watchdog" },
  { key: "guest", label: "Guest" },
];
/** Folded away while they are assumed. */
const FURTHER: readonly Fact[] = [
  { key: "perf", label: "perf", choices: "releases" },
  { key: "root", label: "Root" },
  { key: "paranoid", label: "perf_event_paranoid", choices: upTo(4, -1) },
  { key: "hasPmu", label: "PMU" },
  { key: "generalCounters", label: "General counters", choices: upTo(10, 1) },
  { key: "fixedCounters", label: "Fixed counters", choices: upTo(4, 0) },
  { key: "pebs", label: "PEBS" },
  { key: "ibs", label: "IBS" },
  { key: "lbr", label: "LBR" },
  { key: "brs", label: "BRS" },
  { key: "bts", label: "BTS" },
  { key: "topdown", label: "Top-down counters" },
  { key: "sharedRegisters", label: "Offcore registers" },
  { key: "tsx", label: "TSX" },
  { key: "tsxTakesCounter3", label: "TSX takes counter 3" },
];

const SOURCES = { given: "", read: "as pasted", inferred: "inferred", assumed: "assumed" };
/** What shows until there is an answer. */
const USUAL: Host = { smt: true, watchdog: true, guest: false };

/** Where a fact came from, unless it was the user. */
export const SourceOf = ({
  fact,
  machine,
}: {
  fact: keyof Host;
  machine: MachineSummary | undefined;
}): VNode => <small>{machine && SOURCES[machine.sources[fact] ?? "assumed"]}</small>;

const given = ({ host, smt, watchdog }: State): Host => ({ ...host, smt, watchdog });

interface FactsProps extends Editing {
  readonly progress: Progress;
  readonly unfolded: boolean;
}

/** What was read, inferred and assumed of the machine, each as a control. */
export function Facts({ state, go, progress: { machine, answer }, unfolded }: FactsProps): VNode {
  const summary = answer?.machine;
  const { kernel, perf, guest, root, paranoid, smt, watchdog } = summary ?? USUAL;
  const found: Host = { kernel, perf, guest, root, paranoid, smt, watchdog, ...summary?.host };
  const current = (key: keyof Host): unknown => given(state)[key] ?? found[key];
  const isShown = ({ key }: Fact): boolean =>
    current(key) !== undefined &&
    (unfolded || given(state)[key] !== undefined || (summary?.sources[key] ?? "assumed") !== "assumed");

  const control = ({ key, label, choices }: Fact): VNode => {
    const value = current(key) ?? "";
    const set = (chosen: unknown): void => go(withFacts(state, { [key]: chosen }));
    const absent = key === "smt" && machine?.hasSmt === false;
    const source = !absent && <SourceOf fact={key} machine={summary} />;
    if (!choices)
      return (
        <Switch key={key} on={!absent && value === true} disabled={absent} onChange={set}>
          {label} {source}
        </Switch>
      );
    const all = [...new Set([...(choices === "releases" ? (machine?.releases ?? []) : choices), value])];
    return (
      <label key={key} class="choice">
        {label}
        <select id={key} value={`${value}`} onChange={(event) => set(all[event.currentTarget.selectedIndex])}>
          {all.map((choice) => (
            <option key={choice} value={`${choice}`}>
              {visible(`${choice}`)}
            </option>
          ))}
        </select>
        {source}
      </label>
    );
  };
  return <>{[...MAIN, ...FURTHER.filter(isShown)].map(control)}</>;
}
