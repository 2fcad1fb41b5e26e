import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { withModel } from "../changes.ts";
import type { Engine } from "../engine/engine.ts";
import type { MachineFacts } from "../engine/protocol.ts";
import { exampleOf, START } from "../examples.ts";
import { Field, Switch, visible } from "./controls.tsx";
import { Facts, SourceOf } from "./facts.tsx";
import { type Editing, type Progress, useModels } from "./hooks.ts";

/** /proc/cpuinfo repeats itself for each CPU, and this many characters hold the first. */
const DESCRIPTION_KEPT = 16_384;

interface FormProps extends Editing {
  readonly engine: Engine;
  readonly progress: Progress;
}

export function MachineForm({ engine, state, progress, go }: FormProps): VNode {
  const { machine, problem, pending } = progress;
  const inCaption = exampleOf(state.example)?.variants ?? [];
  const known = machine?.variants ?? [];
  // A link may name a variant that the model lacks. It needs a switch, to be turned off.
  const strays = (pending === "answer" ? [] : state.variants)
    .filter((name) => !known.some((variant) => variant.name === name))
    .map((name) => ({ name, summary: "Not one of this model’s", rivals: [] }));
  const variants = [...known.filter(({ name }) => !inCaption.includes(name)), ...strays];
  const [unfolded, setUnfolded] = useState(false);
  // What sways the answer is never folded away.
  const showVariants =
    (unfolded && variants.length > 0) || variants.some(({ name }) => state.variants.includes(name));
  const showAlongside = unfolded || state.alongside.length > 0;
  return (
    <>
      <div class="machine">
        <ModelPicker engine={engine} state={state} progress={progress} go={go} />
      </div>
      <div class="settings">
        <Facts state={state} go={go} progress={progress} unfolded={unfolded} />
        <button type="button" class="unfold" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          More
        </button>
      </div>
      <div class="extras">
        {showAlongside && (
          <div>
            <label for="alongside">Already running</label>
            <Field
              id="alongside"
              value={state.alongside.join("\n")}
              placeholder="Other perf commands, one to a line"
              invalid={problem?.field === "alongside"}
              onInput={(text) => {
                setUnfolded(true);
                go(
                  { ...state, alongside: text ? text.split("\n") : [], example: undefined },
                  { typing: "alongside" },
                );
              }}
            />
          </div>
        )}
        {showVariants && (
          <fieldset onChange={() => setUnfolded(true)}>
            <legend>Variants: designs that Linux did not take</legend>
            <VariantSwitches variants={variants} state={state} go={go} />
          </fieldset>
        )}
      </div>
    </>
  );
}

function ModelPicker({ engine, state, progress, go }: FormProps): VNode {
  const { machine, answer, problem, pending } = progress;
  const models = useModels(engine);
  const [typed, setTyped] = useState("");
  const lastKnown = useRef(START.model);
  lastKnown.current = machine?.name ?? lastKnown.current;
  const named = models.length === 0 || models.some(({ name }) => name === state.model);
  const current = named && pending === "answer" && !state.cpuFromText ? state.model : (machine?.name ?? "");
  const isRead = answer?.machine.sources.cpu === "read";
  // On its way, a description may spell a model's name.
  const description = !isRead && (!named || typed === state.model) ? state.model : "";
  return (
    <>
      <div class="model">
        <label for="model">CPU {isRead && <SourceOf fact="cpu" machine={answer?.machine} />}</label>
        <select
          id="model"
          value={current}
          onChange={({ currentTarget }) => go(withModel(state, currentTarget.value))}
        >
          {!models.some(({ name }) => name === current) && <option value={current}>{machine?.title}</option>}
          {models.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </div>
      <div class="describe">
        <label for="describe">or describe it</label>
        <Field
          id="describe"
          gist={DESCRIPTION_KEPT}
          value={description}
          placeholder="i7-8650U, m7a.large, lscpu…"
          invalid={description !== "" && problem?.suggestions !== undefined}
          onInput={(text) => {
            setTyped(text);
            go(withModel(state, text.trim() ? text : lastKnown.current), { typing: "describe" });
          }}
        />
      </div>
    </>
  );
}

interface VariantProps extends Editing {
  readonly variants: MachineFacts["variants"];
}

export function VariantSwitches({ variants, state, go }: VariantProps): VNode {
  return (
    <>
      {variants.map(({ name, summary, rivals }) => (
        <Switch
          key={name}
          on={state.variants.includes(name)}
          onChange={(on) => {
            const others = state.variants.filter((other) => other !== name);
            go({
              ...state,
              variants: on ? [...others.filter((other) => !rivals.includes(other)), name] : others,
            });
          }}
        >
          <code>{visible(name.slice(0, 80))}</code> <small>{summary}</small>
        </Switch>
      ))}
    </>
  );
}
