import type { VNode } from "preact";
import { toFragment } from "../address.ts";
import { withText } from "../changes.ts";
import { Engine } from "../engine/engine.ts";
import { commandOf } from "../state.ts";
import { Answer } from "./answer.tsx";
import { Copy, Field, visible } from "./controls.tsx";
import { Caption, ExampleList } from "./example-list.tsx";
import { useAddress, useReply } from "./hooks.ts";
import { MachineForm } from "./machine-form.tsx";

const engine = new Engine();
const MOST_FAULTS = 5;

export function App(): VNode {
  const { state, faults = [], applied, go, undo } = useAddress();
  const progress = useReply(engine, state);
  const { answer, machine, problem, shellLine, pending } = progress;
  return (
    <>
      <header>
        <h1>
          pmukit <span>playground</span>
        </h1>
        <p>What a perf command will count, and why. Nothing leaves this page.</p>
        <Copy disabled={!shellLine || pending === "answer"} text={() => shellLine ?? ""}>
          Copy as command
        </Copy>
        <Copy text={() => new URL(toFragment(state), location.href).href}>Copy link</Copy>
      </header>
      <ExampleList state={state} go={go} />
      <main>
        {faults.length > 0 && (
          <div class="notice" role="alert">
            <strong>This link is damaged, so this may not be what its sender saw.</strong>
            {faults.slice(0, MOST_FAULTS).map((fault) => (
              <p key={fault}>{visible(fault)}</p>
            ))}
          </div>
        )}

        <section class="question" aria-label="Command and machine">
          <div class="heading">
            <label for="command">Command or terminal excerpt</label>
            {state.commands.length > 1 &&
              state.commands.map((_, run) => (
                <button
                  type="button"
                  class="tab"
                  key={run}
                  aria-pressed={run === state.run}
                  onClick={() => go({ ...state, run }, { inPlace: true })}
                >
                  Run {run + 1}
                </button>
              ))}
            <Copy disabled={!answer?.command || pending === "answer"} text={() => answer?.command ?? ""}>
              Copy perf command
            </Copy>
          </div>
          <Field
            id="command"
            value={commandOf(state)}
            placeholder="perf stat -e cycles,instructions ./app"
            invalid={problem?.field === "command"}
            onInput={(text, replaces) =>
              go(withText(state, text, replaces, machine?.name), { typing: "command" })
            }
          />
          <MachineForm engine={engine} state={state} progress={progress} go={go} />
        </section>
        <Caption state={state} progress={progress} go={go} />
        <Answer state={state} progress={progress} applied={applied} go={go} undo={undo} />
      </main>
    </>
  );
}
