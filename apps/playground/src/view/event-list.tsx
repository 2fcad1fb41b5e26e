import { type CounterTimeline, percent, type Reason, type RecordAttr } from "@pmukit/explain";
import type { VNode } from "preact";
import type { ViewProps } from "./chart.tsx";
import { usePages, visible } from "./controls.tsx";
import { type Entry, letter, spansOf } from "./legend.ts";

const PAGE = 200;

const EFFECTS: Record<Reason["effect"], string> = {
  refused: "refused",
  never: "never runs",
  shares: "waits",
  unread: "cannot be read",
};

/** For each row, the ticks at which it has a counter on the first CPU where it has any. */
function ticksByRow(timeline: readonly CounterTimeline[]): Map<number, { cpu: number; on: boolean[] }> {
  const found = new Map<number, { cpu: number; on: boolean[] }>();
  for (const { cpu, ticks } of timeline)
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
  if (entries.length === 0) return null;
  return (
    <section class="events">
      <h3>
        Events <small>share of the time, and the ticks at which each runs</small>
      </h3>
      <ol>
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
              <button type="button" aria-expanded={id === chosen} onClick={() => choose(id)}>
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
                <span class="cause">
                  {entry.reasons.slice(0, 2).map(([at, { effect, text }]) => (
                    <b key={at} class="mark" title={`${EFFECTS[effect]}: ${visible(text)}`}>
                      {letter(at)}
                    </b>
                  ))}
                </span>
              </button>
              {id === chosen && <About entry={entry} attr={answer.attrs?.[index]} />}
            </li>
          );
        })}
      </ol>
      {more}
    </section>
  );
}

function Strip({ on }: { readonly on: readonly boolean[] }): VNode {
  const at = (tick: number): string => `${((100 * tick) / on.length).toFixed(2)}%`;
  const stops = spansOf(on).map(
    ({ value, start, length }) => `var(${value ? "--on" : "--line"}) ${at(start)} ${at(start + length)}`,
  );
  return <span class="strip" style={`background:linear-gradient(90deg,${stops.join()})`} />;
}

function About({ entry, attr }: { readonly entry: Entry; readonly attr: RecordAttr | undefined }): VNode {
  const { pmu, counters, metrics } = entry.row;
  const opened = Object.entries(attr ?? {}).filter(([key, value]) => key !== "event" && value !== false);
  const facts = [
    ...entry.reasons.map(([, { effect, text }]) => [EFFECTS[effect], text]),
    ["PMU", pmu],
    ["counters", counters.join(" ")],
    ["metrics", metrics.join(", ")],
    ["opened as", opened.map(([key, value]) => `${key}=${value}`).join(" ")],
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
