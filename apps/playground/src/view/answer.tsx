import { type Explanation, type Fix, machineLine, type Row, type Verdict } from "@pmukit/explain";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { withFix, withModel } from "../changes.ts";
import type { MetricRow, Problem } from "../engine/protocol.ts";
import { Chart, FEW_TICKS } from "./chart.tsx";
import { Copy, ShellLines, usePages, visible } from "./controls.tsx";
import { EventList } from "./event-list.tsx";
import { type Editing, type Progress, useLasting } from "./hooks.ts";
import { legendOf, letter } from "./legend.ts";
import { Metrics } from "./metrics.tsx";

interface AnswerProps extends Editing {
  readonly progress: Progress;
  readonly applied: string | undefined;
  undo(): void;
}

export function Answer({ state, progress, applied, go, undo }: AnswerProps): VNode {
  const { answer, metrics, problem, pending } = progress;
  const slow = useLasting(pending !== undefined);
  const top = useRef<HTMLDivElement>(null);
  /** For a button that is about to go, and the keyboard's place with it. */
  const leaving = (action: () => void): void => {
    action();
    top.current?.focus();
  };
  const apply = (fix: Fix): void => {
    if (answer && !pending) leaving(() => go(withFix(state, answer, fix), { applied: fix.summary }));
  };
  return (
    <section
      class={slow ? "answer slow" : "answer"}
      aria-label="Answer"
      aria-busy={pending !== undefined}
      data-pending={pending}
    >
      <div class="outcome" ref={top} tabIndex={-1}>
        <div role="status">
          {problem ? <Trouble {...problem} /> : answer ? <Outcome answer={answer} /> : <Idle {...progress} />}
        </div>
        {answer && (
          <p class="hint">
            {visible(
              `${machineLine({ ...answer.machine, model: answer.machine.title })}. ${answer.notice ?? ""} `,
            )}
            {state.host && (
              <button type="button" onClick={() => leaving(() => go({ ...state, host: undefined }))}>
                Forget this machine
              </button>
            )}
          </p>
        )}
        {problem?.suggestions?.[0] && (
          <p class="suggestions">
            Did you mean
            {problem.suggestions.map(({ name, title }) => (
              <button type="button" key={name} onClick={() => leaving(() => go(withModel(state, name)))}>
                {title}
              </button>
            ))}
          </p>
        )}
        {answer?.evidence && (
          <div class="evidence">
            <p class={answer.evidence.agrees ? undefined : "bad"}>{visible(answer.evidence.text)}</p>
            <ShellLines lines={answer.evidence.confirm} />
          </div>
        )}
        {applied && (
          <p class="applied">
            Applied: {visible(applied)}.{" "}
            <button type="button" onClick={() => leaving(undo)}>
              Undo
            </button>
          </p>
        )}
      </div>
      {answer && <Details answer={answer} metrics={metrics} pending={pending !== undefined} apply={apply} />}
    </section>
  );
}

const Idle = ({ pending }: Progress): VNode => (
  <p class="hint">
    {pending
      ? "Working…"
      : "Paste a perf stat or perf record command. Its output, and what lscpu prints, may come with it."}
  </p>
);

const SIGNS = { good: "✓", fair: "↻", bad: "✕" };

const Headline = ({ tone, children }: { tone: Verdict["tone"]; children: ComponentChildren }): VNode => (
  <h2 class={`verdict ${tone}`}>
    <span aria-hidden="true">{SIGNS[tone]}</span>
    {children}
  </h2>
);

function Fault({ title, text, place }: { title: string; text: string; place: string | undefined }): VNode {
  return (
    <>
      <Headline tone="bad">{title}</Headline>
      <p class="fault">{visible(text)}</p>
      {place && <pre class="place">{place.split("\n").map(visible).join("\n")}</pre>}
    </>
  );
}

const TITLES = {
  command: "The command cannot be read",
  alongside: "A command that is already running cannot be read",
  machine: "There is no such machine",
  page: "There is no answer",
};

function Trouble({ field, message }: Problem): VNode {
  const lines = message.split("\n");
  const place = /^ *\^+$/.test(lines.at(-1) ?? "") ? lines.splice(-2).join("\n") : undefined;
  return <Fault title={TITLES[field]} text={lines.join(" ")} place={place} />;
}

function Outcome({ answer: { failure, verdict } }: { answer: Explanation }): VNode {
  if (failure) return <Fault title={verdict.text} text={failure.text} place={failure.place} />;
  return <Headline tone={verdict.tone}>{verdict.text}</Headline>;
}

interface DetailsProps {
  readonly answer: Explanation;
  readonly metrics?: readonly MetricRow[] | undefined;
  readonly pending: boolean;
  apply(fix: Fix): void;
}

function Details({ answer, metrics = [], pending, apply }: DetailsProps): VNode {
  const { rows } = answer;
  const ticks = answer.timeline?.[0]?.ticks.length ?? 0;
  const [choice, setChoice] = useState<{ rows: readonly Row[]; id: number } | undefined>(undefined);
  const chosen = choice?.rows === rows ? choice.id : undefined;
  // The same elements come back when only the fixes have changed, and Preact then skips them.
  const [chart, list] = useMemo(() => {
    const choose = (id: number): void => setChoice(id === chosen ? undefined : { rows, id });
    const props = { answer, legend: legendOf(answer), chosen, choose };
    return [<Chart key="chart" {...props} />, <EventList key="list" {...props} />];
  }, [rows, chosen]);
  return (
    <div class={`details ${ticks > 0 && ticks <= FEW_TICKS ? "beside" : "above"}`}>
      <div class="column">
        {chart}
        {list}
      </div>
      <div class="column">
        <Reasons answer={answer} />
        <Fixes answer={answer} pending={pending} apply={apply} />
        <Metrics metrics={metrics} />
      </div>
    </div>
  );
}

function Reasons({ answer: { reasons, notes } }: { answer: Explanation }): VNode | null {
  const [shown, more] = usePages(
    [
      ...reasons.map(({ text }, index) => ({ mark: letter(index), text })),
      ...notes.map(({ text }) => ({ mark: "", text })),
    ],
    8,
  );
  if (shown.length === 0) return null;
  return (
    <section class="reasons">
      <h3>{reasons.length > 0 ? "Why" : "Notes"}</h3>
      {shown.map(({ mark, text }, index) => (
        <p key={index}>
          <b class={mark ? "mark" : "mark note"}>{mark || "i"}</b> <span>{visible(text)}</span>
        </p>
      ))}
      {more}
    </section>
  );
}

function Fixes({ answer: { fixes }, pending, apply }: DetailsProps): VNode | null {
  if (fixes.length === 0) return pending ? <p class="hint searching">Trying fixes…</p> : null;
  return (
    <section class="fixes" inert={pending}>
      <h3>
        {fixes.length > 1 ? "Fixes" : "Fix"} <small>tried on the model</small>
      </h3>
      <div class="cards">
        {fixes.map((fix, index) => (
          <article key={index}>
            <strong id={`fix-${index}`}>{visible(fix.summary)}</strong>
            <p class="result">{visible(fix.result)}</p>
            <div class="actions">
              <Copy text={() => fix.steps.join("\n")}>Copy</Copy>
              <button
                type="button"
                class="primary"
                aria-describedby={`fix-${index}`}
                onClick={() => apply(fix)}
              >
                Apply
              </button>
            </div>
            <ShellLines lines={fix.steps} />
          </article>
        ))}
      </div>
    </section>
  );
}
