import { type CounterTimeline, type Explanation, percent } from "@pmukit/explain";
import { counterKind, WATCHDOG } from "@pmukit/perf-core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural, visible } from "./controls.tsx";
import { cycleOf, type Entry, type Occupant, occupantName, spansOf } from "./legend.ts";

/** What the chart and the list of events share. */
export interface ViewProps {
  readonly answer: Explanation;
  readonly legend: ReadonlyMap<number, Entry>;
  /** The id of the row that is picked out in both. */
  readonly chosen: number | undefined;
  choose(id: number): void;
}

/** A chart of no more ticks than this leaves room for a column beside it. */
export const FEW_TICKS = 16;
/** A bar with less of the chart's width than this never has room for its event's name. */
const NARROW = 1 / 8;

const KINDS = { watchdog: "the NMI watchdog", rival: "another perf", free: "free" };
const kindOf = (occupant: Occupant): keyof typeof KINDS | "own" =>
  typeof occupant === "number"
    ? "own"
    : occupant === null
      ? "free"
      : occupant === WATCHDOG
        ? "watchdog"
        : "rival";

const isUsed = ({ ticks }: CounterTimeline): boolean => ticks.some((tick) => tick !== null);

/** The counters of each PMU that is in use, on each CPU. Pseudo counters are left out while idle. */
function unitsOf({ timeline = [] }: Explanation): [string, CounterTimeline[]][] {
  const units = new Map<string, CounterTimeline[]>();
  for (const line of timeline.filter((one) => isUsed(one) || counterKind(one.counter) !== "pseudo")) {
    const title = `CPU ${line.cpu} · ${line.pmu}`;
    units.set(title, [...(units.get(title) ?? []), line]);
  }
  return [...units].filter(([, counters]) => counters.some(isUsed));
}

/** Counters against ticks, for each PMU in use. */
export function Chart({ answer, legend, chosen, choose }: ViewProps): VNode | null {
  const [tapped, setTapped] = useState<{ answer: Explanation; name: string } | undefined>(undefined);
  const units = unitsOf(answer);
  if (units.length === 0) return null;

  const pick = ({ target }: Event): void => {
    const bar = (target as Element).closest<HTMLElement>("td[title]");
    const id = bar?.dataset.row;
    setTapped(bar && !id ? { answer, name: bar.title } : undefined);
    if (id) choose(Number(id));
  };
  const entry = chosen === undefined ? undefined : legend.get(chosen);
  const own = entry && `${entry.key} ${visible(entry.row.event)}: ${percent(entry.row.running)} of the time`;
  const kinds = new Set(units.flatMap(([, counters]) => counters.flatMap(({ ticks }) => ticks.map(kindOf))));
  return (
    <section class="chart">
      <h3>Counters, tick by tick</h3>
      {units.map(([title, counters]) => (
        <div key={title}>
          <p class="hint">
            {units.length > 1 && <b>{title}: </b>}
            {describe(counters[0] as CounterTimeline, answer.cycle.exact)}
          </p>
          {/* biome-ignore lint/a11y: the list of events makes the same choice by keyboard */}
          <div class="scroller" onClick={pick}>
            <Unit counters={counters} legend={legend} chosen={chosen} />
          </div>
        </div>
      ))}
      <p class="picked">
        {(tapped?.answer === answer ? tapped.name : own) ?? <small>Choose a bar for its name.</small>}
      </p>
      <p class="legend hint">
        {Object.entries(KINDS).map(
          ([kind, text]) =>
            kinds.has(kind as keyof typeof KINDS) && (
              <span key={kind}>
                <i class={kind} /> {text}
              </span>
            ),
        )}
      </p>
    </section>
  );
}

interface UnitProps extends Pick<ViewProps, "legend" | "chosen"> {
  readonly counters: readonly CounterTimeline[];
}

/** It is a table, so that a screen reader can walk it. */
function Unit({ counters, legend, chosen }: UnitProps): VNode {
  const ticks = cycleOf(counters[0] as CounterTimeline).length;
  const bars = (line: CounterTimeline): VNode[] =>
    spansOf(cycleOf(line)).map(({ value, length }, index) => {
      if (value === null) return <td key={index} colSpan={length} class="free" aria-label="free" />;
      const entry = typeof value === "number" ? legend.get(value) : undefined;
      const name = visible(occupantName(value, legend));
      return (
        <td
          key={index}
          colSpan={length}
          class={`${kindOf(value)}${value === chosen ? " chosen" : ""}`}
          style={entry && `--hue:${entry.hue}`}
          title={name}
          data-row={entry?.row.id}
        >
          {length / ticks < NARROW ? (
            entry?.key
          ) : (
            <div>
              <b>{entry?.key}</b>
              <span>{name}</span>
            </div>
          )}
        </td>
      );
    });
  const shape = `--ticks:${ticks};--digits:${Math.max(2, `${legend.size}`.length)}`;
  return (
    <table class={chosen === undefined ? "" : "choosing"} style={shape}>
      <colgroup>
        <col class="names" />
      </colgroup>
      <thead hidden={ticks === 1}>
        <tr>
          <th scope="row">tick</th>
          {Array.from({ length: ticks }, (_, tick) => (
            <th key={tick} scope="col">
              {tick + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {counters.map((line) => (
          <tr key={line.counter} class={isUsed(line) ? undefined : "idle"}>
            <th scope="row">{line.counter}</th>
            {bars(line)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function describe({ cycle, ticks: { length } }: CounterTimeline, exact: boolean): string {
  const first = length < cycle ? ` These are the first ${length}.` : "";
  if (!exact)
    return `The rotation was not seen to repeat, so the shares are those of ${plural(cycle, "tick")}.${first}`;
  return cycle === 1
    ? "The same at every tick."
    : `The rotation repeats every ${plural(cycle, "tick")}.${first}`;
}
