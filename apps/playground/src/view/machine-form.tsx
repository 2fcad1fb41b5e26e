import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Engine } from "../engine/engine.ts";
import type { MachineFacts, Match } from "../engine/protocol.ts";
import { exampleOf } from "../examples.ts";
import type { State } from "../state.ts";
import { Field, Switch, visible } from "./controls.tsx";
import { type Progress, useModels } from "./hooks.ts";

/** /proc/cpuinfo repeats itself for each CPU, and this many characters hold the first. */
const DESCRIPTION_KEPT = 16_384;

interface Editing {
  readonly state: State;
  edit(change: Partial<State>): void;
}

interface FormProps extends Editing {
  readonly engine: Engine;
  readonly progress: Progress;
}

export function MachineForm({ engine, state, progress, edit }: FormProps): VNode {
  const { machine, answer, problem, pending } = progress;
  const summary = answer?.machine;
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
  const setting = (name: "smt" | "watchdog", label: string, absent = false): VNode => (
    <Switch
      on={!absent && (state[name] ?? summary?.[name] ?? true)}
      disabled={absent}
      onChange={(on) => edit({ [name]: on })}
    >
      {label} {!absent && state[name] === undefined && <small>{sourceOf(name, progress)}</small>}
    </Switch>
  );
  return (
    <>
      <div class="machine">
        <ModelPicker engine={engine} state={state} progress={progress} edit={edit} />
        <div class="settings">
          {setting("smt", "SMT", machine?.hasSmt === false)}
          {setting("watchdog", "NMI watchdog")}
          <button
            type="button"
            class="unfold"
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            More
          </button>
        </div>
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
                edit({ alongside: text ? text.split("\n") : [] });
              }}
            />
          </div>
        )}
        {showVariants && (
          <fieldset onChange={() => setUnfolded(true)}>
            <legend>Variants: designs that Linux did not take</legend>
            <VariantSwitches variants={variants} state={state} edit={edit} />
          </fieldset>
        )}
      </div>
    </>
  );
}

const SOURCES = { given: "", read: "as pasted", inferred: "inferred", assumed: "assumed" };
const sourceOf = (name: "smt" | "watchdog", { answer }: Progress): string =>
  SOURCES[answer?.machine.sources[name] ?? "assumed"];

function ModelPicker({ engine, state, progress: { machine, pending }, edit }: FormProps): VNode {
  const models = useModels(engine);
  const [description, setDescription] = useState("");
  const [match, setMatch] = useState<Match | undefined>(undefined);
  const named = models.some(({ name }) => name === state.model);
  const current = named || pending === "answer" ? state.model : (machine?.name ?? "");
  const choose = (model: string): void => {
    if (model !== current) edit({ model, variants: [], example: undefined });
  };
  const describe = async (text: string): Promise<void> => {
    setDescription(text);
    const found = await engine.call("find", text).catch(({ message }: Error): Match => ({ message }));
    if (!found) return;
    setMatch(text.trim() ? found : undefined);
    if (text.trim() && "model" in found) choose(found.model.name);
  };
  // A description that an example or the list has since overruled would mislead.
  const overruled = match && "model" in match && match.model.name !== current;
  return (
    <>
      <div class="model">
        <label for="model">CPU</label>
        <select
          id="model"
          value={current}
          onChange={({ currentTarget }) => {
            void describe("");
            choose(currentTarget.value);
          }}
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
          value={overruled ? "" : description}
          placeholder="i7-8650U, m7a.large, lscpu…"
          invalid={match !== undefined && "message" in match}
          onInput={(text) => {
            if (overruled) setMatch(undefined);
            void describe(text);
          }}
        />
      </div>
      <p class="hint bad match" aria-live="polite">
        {match && "message" in match && visible(match.message)}
      </p>
    </>
  );
}

interface VariantProps extends Editing {
  readonly variants: MachineFacts["variants"];
}

export function VariantSwitches({ variants, state, edit }: VariantProps): VNode {
  return (
    <>
      {variants.map(({ name, summary, rivals }) => (
        <Switch
          key={name}
          on={state.variants.includes(name)}
          onChange={(on) => {
            const others = state.variants.filter((other) => other !== name);
            edit({ variants: on ? [...others.filter((other) => !rivals.includes(other)), name] : others });
          }}
        >
          <code>{visible(name.slice(0, 80))}</code> <small>{summary}</small>
        </Switch>
      ))}
    </>
  );
}
