import { type CounterTimeline, type PrintedRow, percent, type Reason } from "@pmukit/explain";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ViewProps } from "./chart.tsx";
import { plural, usePages, visible } from "./controls.tsx";
import { cycleOf, type Entry, letter, occupantName, spansOf } from "./legend.ts";

const PAGE = 200;
const MOST_HOLDERS = 4;

const EFFECTS: Record<Reason["effect"], string> = {
  refused: "refused",
  never: "never runs",
  shares: "waits",
  unread: "cannot be read",
};

/** For each row, the ticks at which it has a counter on the first CPU where it has any. */
function ticksByRow(timeline: readonly CounterTimeline[]): Map<number, { cpu: number; on: boolean[] }> {
  const found = new Map<number, { cpu: number; on: boolean[] }>();
  for (const { cpu, ticks } of timeline.map((line) => ({ ...line, ticks: cycleOf(line) })))
    for (const [tick, id] of ticks.entries()) {
      if (typeof id !== "number") continue;
      const own = found.get(id) ?? { cpu, on: ticks.map(() => false) };
      found.set(id, own);
      if (own.cpu === cpu) own.on[tick] = true;
    }
  return found;
}

/** Each event's share, when it runs, and why it waits. A row opens to say more. */
export function EventList({ answer, legend, chosen, choose }: ViewProps): VNode | null {
  const [entries, more] = usePages([...legend.values()], PAGE);
  const ticks = ticksByRow(answer.timeline ?? []);
  const printed = new Map(answer.evidence?.printed.map((line) => [line.row, line]));
  // Tab stops at one row, and the arrow keys move among them.
  const [focused, setFocused] = useState(0);
  const stop = Math.min(focused, entries.length - 1);
  const move = (event: KeyboardEvent): void => {
    const to = { ArrowDown: stop + 1, ArrowUp: stop - 1, Home: 0, End: entries.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    (event.currentTarget as Element).querySelectorAll("button")[to]?.focus();
  };
  if (entries.length === 0) return null;
  return (
    <section class={printed.size > 0 ? "events compared" : "events"}>
      <h3>
        Events <small>share of the time, and the ticks at which each runs</small>
      </h3>
      <ol onKeyDown={move}>
        {entries.map((entry, index) => {
          const { id, event, status, running, group, elsewhere } = entry.row;
          const joins = (other: Entry | undefined): boolean =>
            group !== undefined && other?.row.group === group;
          const bracket = `${joins(entries[index - 1]) ? " joins-above" : ""}${joins(entries[index + 1]) ? " joins-below" : ""}`;
          return (
            <li key={entry.key} class={bracket} style={`--hue:${entry.hue}`}>
              {entry.hidden && !entries[index - 1]?.hidden && (
                <p class="hint">These take counters, but perf prints only their metrics:</p>
              )}
              <button
                type="button"
                tabIndex={index === stop ? 0 : -1}
                aria-expanded={id === chosen}
                onFocus={() => setFocused(index)}
                onClick={() => choose(id)}
              >
                <span class="key">{entry.key}</span>
                <span class="name">{visible(event)}</span>
                {status === "counted" ? (
                  <>
                    <Strip on={ticks.get(id)?.on ?? [running === 100]} />
                    <span class="share">{percent(running)}</span>
                  </>
                ) : (
                  <span
                    class={`share status ${status === "not modelled" || elsewhere ? "" : "bad"}`}
                  >{`<${status}>`}</span>
                )}
                {printed.size > 0 && <Printed line={printed.get(id)} />}
                <span class="cause">
                  {entry.reasons.slice(0, 2).map(([at, { effect, text }]) => (
                    <b key={at} class="mark" title={`${EFFECTS[effect]}: ${visible(text)}`}>
                      {letter(at)}
                    </b>
                  ))}
                </span>
              </button>
              {id === chosen && <About entry={entry} answer={answer} legend={legend} />}
            </li>
          );
        })}
      </ol>
      {more}
    </section>
  );
}

const Printed = ({ line }: { readonly line: PrintedRow | undefined }): VNode => (
  <small class="printed">
    {line && `perf: ${line.status === "counted" ? percent(line.running) : line.status}`}
  </small>
);

function Strip({ on }: { readonly on: readonly boolean[] }): VNode {
  const at = (tick: number): string => `${((100 * tick) / on.length).toFixed(2)}%`;
  const stops = spansOf(on).map(
    ({ value, start, length }) => `var(${value ? "--on" : "--line"}) ${at(start)} ${at(start + length)}`,
  );
  return <span class="strip" style={`background:linear-gradient(90deg,${stops.join()})`} />;
}

interface AboutProps extends Pick<ViewProps, "answer" | "legend"> {
  readonly entry: Entry;
}

/** The counters that an event may have, on the first CPU where there are any, each with who has it. */
function holdersOf({ entry: { row }, answer: { timeline = [] }, legend }: AboutProps): [string, string][] {
  const lines = timeline.filter(({ usableBy }) => usableBy.includes(row.id));
  return lines
    .filter(({ cpu }) => cpu === lines[0]?.cpu)
    .map((line) => {
      const holders = [...new Set(cycleOf(line))].sort((a, b) => Number(b === row.id) - Number(a === row.id));
      const names = holders.map((one) => (one === row.id ? "this event" : occupantName(one, legend)));
      const left = names.length - MOST_HOLDERS;
      return [line.counter, names.slice(0, MOST_HOLDERS).join(", ") + (left > 0 ? `, and ${left} more` : "")];
    });
}

function About(props: AboutProps): VNode {
  const { row, key, reasons } = props.entry;
  const attr = props.answer.attrs?.[key - 1];
  const opened = Object.entries(attr ?? {}).filter(([name, value]) => name !== "event" && value !== false);
  const holders = holdersOf(props);
  const facts = [
    ...reasons.map(([at, { effect }]) => [EFFECTS[effect], `for reason ${letter(at)}, under Why`]),
    ["PMU", row.pmu],
    ["may use", holders.length > 0 ? `${plural(holders.length, "counter")}, held by:` : ""],
    ...holders,
    ["metrics", row.metrics.join(", ")],
    ["opened as", opened.map(([name, value]) => `${name}=${value}`).join(" ")],
  ];
  return (
    <dl class="about">
      {facts.map(
        ([term, text], index) =>
          text && (
            <div key={index}>
              <dt>{term}</dt>
              <dd>{visible(text)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
