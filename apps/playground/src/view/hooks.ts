import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { fromFragment, toFragment } from "../address.ts";
import type { Engine } from "../engine/engine.ts";
import type { ModelName, Reply } from "../engine/protocol.ts";
import { exampleOf, START } from "../examples.ts";
import type { State } from "../state.ts";

/** In milliseconds. Browsers limit how often the address may change. */
const ADDRESS_DELAY = 200;

interface Place {
  readonly state: State;
  /** What is wrong with the link that gave the state. */
  readonly faults?: readonly string[];
  /** The fix that led here. */
  readonly applied?: string | undefined;
}

interface Address extends Place {
  /** Changes the state in place. */
  edit(change: Partial<State>): void;
  /** Moves to another state, from which the browser's Back returns. */
  go(state: State, applied?: string): void;
}

const read = (): Place => (location.hash.length > 1 ? fromFragment(location.hash) : { state: START });

/** The state, kept in step with the address. */
export function useAddress(): Address {
  const [place, setPlace] = useState(read);
  const timer = useRef<number | undefined>(undefined);
  const cancel = (): void => {
    clearTimeout(timer.current);
    timer.current = undefined;
  };
  const save = (state: State): void => {
    cancel();
    history.replaceState(null, "", toFragment(state));
  };
  useLayoutEffect(() => {
    window.onpopstate = () => {
      cancel();
      setPlace(read());
    };
  }, []);
  return {
    ...place,
    edit: (change) =>
      setPlace((earlier) => {
        const state = { ...earlier.state, ...change };
        cancel();
        timer.current = window.setTimeout(() => save(state), ADDRESS_DELAY);
        return { state };
      }),
    go(state, applied) {
      if (timer.current) save(place.state);
      history.pushState(null, "", toFragment(state));
      setPlace({ state, applied });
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
const withFixes = (shown: Reply, { answer }: Reply, latest: Reply): Reply =>
  shown.answer && answer && latest.answer
    ? { ...shown, answer: { ...shown.answer, fixes: answer.fixes, notes: latest.answer.notes } }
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
