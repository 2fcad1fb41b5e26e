import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { toFragment } from "../address.ts";
import type { BranchSample } from "../engine/protocol.ts";
import { EVERYDAY, type Example, exampleOf, stateOf, THREADS, type Topic, topicOf } from "../examples.ts";
import type { State } from "../state.ts";
import type { Editing, Progress } from "./hooks.ts";
import { VariantSwitches } from "./machine-form.tsx";

interface LinkProps {
  readonly example: Example;
  readonly current: boolean;
  readonly children: ComponentChildren;
  go(state: State): void;
}

function ExampleLink({ example, current, children, go }: LinkProps): VNode {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(stateOf(example));
  };
  return (
    <a class="link" href={toFragment(stateOf(example))} aria-current={current} onClick={follow}>
      {children}
    </a>
  );
}

const toCommand = (): void => document.getElementById("command")?.focus();

/** A side bar, which on a narrow screen folds up behind a button. */
export function ExampleList({ state, go }: Editing): VNode {
  const [open, setOpen] = useState(false);
  const pick = (next: State): void => {
    setOpen(false);
    go(next);
  };
  const list = (heading: string, topics: readonly Topic[]): VNode => (
    <section>
      <h2>{heading}</h2>
      {topics.map((topic) => (
        <ExampleLink
          key={topic.title}
          example={topic.examples[0]}
          current={topic === topicOf(state.example)}
          go={pick}
        >
          {topic.title} <small class="detail">{topic.detail}</small>
        </ExampleLink>
      ))}
    </section>
  );
  return (
    <nav aria-label="Examples">
      <button type="button" class="skip" onClick={toCommand}>
        Skip to the command
      </button>
      <button type="button" class="unfold" aria-expanded={open} onClick={() => setOpen(!open)}>
        Examples
      </button>
      {list("Everyday", EVERYDAY)}
      {list("Designs that Linux weighed", THREADS)}
    </nav>
  );
}

interface CaptionProps extends Editing {
  readonly progress: Progress;
}

/** What the chosen example is about. For a thread: its questions, and the switch that answers one otherwise. */
export function Caption({ state, progress, go }: CaptionProps): VNode | null {
  const topic = topicOf(state.example);
  const example = exampleOf(state.example);
  if (!topic || !example) return null;
  const { machine, samples } = progress;
  return (
    <section class="caption" aria-label="About this example">
      {topic.examples.length > 1 && (
        <div class="questions">
          {topic.examples.map((one) => (
            <ExampleLink key={one.id} example={one} current={one === example} go={go}>
              {one.question}
            </ExampleLink>
          ))}
        </div>
      )}
      <p>
        {topic.examples.length === 1 && <strong>{example.question} </strong>}
        {example.caption}
      </p>
      <VariantSwitches
        variants={machine?.variants.filter(({ name }) => example.variants?.includes(name)) ?? []}
        state={state}
        go={go}
      />
      {example.samples && samples && <Samples samples={samples} />}
      <button
        type="button"
        class="close"
        aria-label="Close the caption"
        onClick={() => {
          go({ ...state, example: undefined });
          // The button is about to go, and the keyboard's place with it.
          document.querySelector<HTMLElement>(".outcome")?.focus();
        }}
      >
        ×
      </button>
    </section>
  );
}

function Samples({ samples }: { readonly samples: readonly BranchSample[] }): VNode {
  return (
    <div class="samples">
      {samples.map(({ task, branches }, index) => (
        <p key={index}>
          <span>A replay’s sample in task {task}, newest branch first:</span>
          {branches.map((branch, at) => (
            <code key={at} class={branch.task === task ? "" : "foreign"}>
              {branch.from} → {branch.to}
              {branch.task !== task && ` (task ${branch.task})`}
            </code>
          ))}
        </p>
      ))}
    </div>
  );
}
