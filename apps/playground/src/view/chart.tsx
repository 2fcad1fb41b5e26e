import type { CounterTimeline, Explanation } from "@pmukit/explain";
import { counterKind } from "@pmukit/perf-core";
import type { VNode } from "preact";
import { plural, visible } from "./controls.tsx";
import { type Entry, type Span, spansOf } from "./legend.ts";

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
/** The part of the chart's width that a bar needs for its event's name, on a wide screen and on a phone. */
const [ROOMY, WIDE] = [1 / 6, 1 / 3];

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

/** Counters against ticks. It is a table, so that a screen reader can walk it. */
export function Chart({ answer, legend, chosen, choose }: ViewProps): VNode | null {
  const units = unitsOf(answer);
  const ticks = answer.timeline?.[0]?.ticks.length ?? 0;
  if (units.length === 0) return null;

  const bar = ({ value, length }: Span<CounterTimeline["ticks"][number]>, index: number): VNode => {
    const entry = typeof value === "number" ? legend.get(value) : undefined;
    if (value === null) return <td key={index} colSpan={length} class="free" aria-label="free" />;
    const name = visible(entry?.row.event ?? `${value}`);
    const room = length / ticks >= WIDE ? "wide" : length / ticks >= ROOMY ? "roomy" : "";
    return (
      <td
        key={index}
        colSpan={length}
        class={`${entry ? "own" : "other"} ${room}${value === chosen ? " chosen" : ""}`}
        style={entry && `--hue:${entry.hue}`}
        title={name}
        data-row={entry?.row.id}
      >
        {entry?.key}
        {room && <span>{name}</span>}
      </td>
    );
  };
  const pick = ({ target }: Event): void => {
    const id = (target as Element).closest<HTMLElement>("[data-row]")?.dataset.row;
    if (id) choose(Number(id));
  };
  const shape = `--ticks:${ticks};--digits:${Math.max(2, `${legend.size}`.length)}`;
  return (
    <section class="chart">
      <h3>
        Counters, tick by tick <small>{describe(answer.cycle, ticks)}</small>
      </h3>
      <div class="scroller">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list of events makes the same choice by keyboard */}
        <table class={chosen === undefined ? "" : "choosing"} style={shape} onClick={pick}>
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
          {units.map(([title, counters]) => (
            <tbody key={title}>
              {units.length > 1 && (
                <tr>
                  <th class="unit" scope="rowgroup" colSpan={ticks + 1}>
                    <span>{title}</span>
                  </th>
                </tr>
              )}
              {counters.map((line) => (
                <tr key={line.counter} class={isUsed(line) ? undefined : "idle"}>
                  <th scope="row">{line.counter}</th>
                  {spansOf(line.ticks).map(bar)}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </div>
    </section>
  );
}

function describe({ ticks, exact }: Explanation["cycle"], shown: number): string {
  if (!exact)
    return `the first ${shown} of the ${plural(ticks, "tick")} measured, in which it did not repeat`;
  if (ticks === 1) return "the same at every tick";
  return `the rotation repeats every ${plural(ticks, "tick")}${shown < ticks ? `; these are the first ${shown}` : ""}`;
}
