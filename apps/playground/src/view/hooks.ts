import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { fromFragment, toFragment } from "../address.ts";
import type { Engine } from "../engine/engine.ts";
import type { ModelName, Reply } from "../engine/protocol.ts";
import { exampleOf, START } from "../examples.ts";
import type { State } from "../state.ts";

/** In milliseconds. Browsers limit how often the address may change. */
const ADDRESS_GAP = 120;
/** Typing that goes on with no longer pause than this, in milliseconds, is one step for the browser's Back. */
const TYPING_PAUSE = 2000;

interface Place {
  readonly state: State;
  /** What is wrong with the link that gave the state. */
  readonly faults?: readonly string[];
  /** The fix that led here. */
  readonly applied?: string | undefined;
}

/** What kind of change leads to a state. */
export interface Step {
  /** The fix that was applied. */
  readonly applied?: string;
  /** The field that was typed in. */
  readonly typing?: string;
  /** It only shows another part of the same state, so it is no step for Back, and Undo stays. */
  readonly inPlace?: boolean;
}

export interface Editing {
  readonly state: State;
  /** Moves to another state, from which the browser's Back returns. */
  go(state: State, step?: Step): void;
}

interface Address extends Place, Editing {
  /** Takes back the fix that led here. */
  undo(): void;
}

const read = (): Place =>
  location.hash.length > 1 ? { ...fromFragment(location.hash), applied: history.state } : { state: START };

/** The state, kept in step with the address. */
export function useAddress(): Address {
  const [place, setPlace] = useState(read);
  const { current: last } = useRef({
    typing: "",
    typedAt: 0,
    savedAt: 0,
    timer: 0,
    unsaved: "",
    undoing: false,
  });
  const save = (applied: string | null = null): void => {
    clearTimeout(last.timer);
    if (last.unsaved) history.replaceState(applied, "", last.unsaved);
    Object.assign(last, { unsaved: "", savedAt: performance.now() });
  };
  useLayoutEffect(() => {
    window.onpopstate = () => {
      Object.assign(last, { typing: "", unsaved: "", undoing: false });
      setPlace(read());
    };
  }, []);
  return {
    ...place,
    go(state, { applied, typing = "", inPlace }: Step = {}) {
      const now = performance.now();
      const goesOn = typing !== "" && typing === last.typing && now - last.typedAt < TYPING_PAUSE;
      Object.assign(last, { typing, typedAt: now });
      if (goesOn || inPlace) {
        last.unsaved = toFragment(state);
        clearTimeout(last.timer);
        const wait = last.savedAt + ADDRESS_GAP - now;
        if (inPlace || wait <= 0) save(inPlace ? place.applied : null);
        else last.timer = window.setTimeout(save, wait);
      } else {
        save();
        history.pushState(applied, "", toFragment(state));
      }
      setPlace({ state, applied: inPlace ? place.applied : applied });
    },
    undo() {
      // The browser goes back later, and a second click meanwhile would take it further.
      if (!last.undoing) history.back();
      last.undoing = true;
    },
  };
}

/** The latest reply, and how far it lags behind the state. */
export interface Progress extends Reply {
  readonly pending: "answer" | "fixes" | undefined;
}

export function useReply(engine: Engine, state: State): Progress {
  const [last, setLast] = useState<{ reply: Reply; state?: State; whole?: boolean }>({ reply: {} });
  useLayoutEffect(() => {
    const samples = exampleOf(state.example)?.samples === true;
    const ask = async (fixes: boolean): Promise<void> => {
      const reply = await engine.call("answer", { state, fixes, samples });
      if (!reply) return;
      const whole = fixes || !reply.answer;
      setLast((earlier) => ({
        reply: fixes ? withFixes(earlier.reply, reply, reply) : withFixes(reply, earlier.reply, reply),
        state,
        whole,
      }));
      if (!whole) await ask(true);
    };
    ask(false).catch(({ message }: Error) =>
      setLast(({ reply: { machine } }) => ({
        reply: { ...(machine && { machine }), problem: { field: "page", message } },
        state,
        whole: true,
      })),
    );
  }, [engine, state]);
  return { ...last.reply, pending: last.state !== state ? "answer" : last.whole ? undefined : "fixes" };
}

/**
 * One reply with another's fixes. The old fixes keep their place until the new ones come, so that the page does not
 * jump; and when they come the rows and counters stay the same objects, so that they need not be drawn again.
 */
const withFixes = (shown: Reply, { answer, metrics }: Reply, latest: Reply): Reply =>
  shown.answer && answer && latest.answer
    ? { ...shown, metrics, answer: { ...shown.answer, fixes: answer.fixes, notes: latest.answer.notes } }
    : shown;

export function useModels(engine: Engine): readonly ModelName[] {
  const [models, setModels] = useState<readonly ModelName[]>([]);
  useEffect(() => {
    // If the worker cannot start, the answer's place says so.
    engine.call("models", undefined).then(
      (names) => setModels(names ?? []),
      () => undefined,
    );
  }, [engine]);
  return models;
}

/** In milliseconds. To show a shorter wait would only make the page flicker. */
const NOTICEABLE = 250;

/** Whether a condition has held for long enough to notice. */
export function useLasting(condition: boolean): boolean {
  const [lasting, setLasting] = useState(false);
  useLayoutEffect(() => {
    setLasting(false);
    const timer = condition ? window.setTimeout(() => setLasting(true), NOTICEABLE) : undefined;
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasting;
}
