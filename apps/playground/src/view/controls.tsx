import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { LONGEST_TEXT } from "../state.ts";

/** Spells out the characters that would hide or reorder the text round them. Markup is Preact's to escape. */
export const visible = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

interface SwitchProps {
  readonly on: boolean;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
  onChange(on: boolean): void;
}

export function Switch({ on, disabled, children, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

interface CopyProps {
  readonly children: string;
  readonly disabled?: boolean;
  text(): string;
}

export function Copy({ children, disabled, text }: CopyProps): VNode {
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome("Copied");
    } catch {
      setOutcome("The browser refused");
    }
    setTimeout(() => setOutcome(""), 1500);
  };
  return (
    <button type="button" class="copy" disabled={disabled} onClick={copy}>
      <span class={outcome && "covered"}>{children}</span>
      <span aria-live="polite">{outcome}</span>
    </button>
  );
}

interface FieldProps {
  readonly id: string;
  readonly value: string;
  readonly placeholder: string;
  readonly invalid: boolean;
  onInput(value: string): void;
}

/** A field for pasted text, which keeps its lines. It turns down too much of it, rather than cut it short. */
export function Field({ id, value, placeholder, invalid, onInput }: FieldProps): VNode {
  const [refused, setRefused] = useState(0);
  return (
    <>
      <textarea
        id={id}
        rows={id === "command" ? 3 : 1}
        value={value}
        placeholder={placeholder}
        aria-invalid={invalid}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        onBeforeInput={(event) => {
          const { selectionStart, selectionEnd } = event.currentTarget;
          const length = value.length - (selectionEnd - selectionStart) + (event.data?.length ?? 0);
          setRefused(length > LONGEST_TEXT ? length : 0);
          if (length > LONGEST_TEXT) event.preventDefault();
        }}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onBlur={() => setRefused(0)}
      />
      {refused > 0 && (
        <p class="hint bad" role="alert">
          Nothing was pasted: that makes {plural(refused, "character")}, and the limit here is{" "}
          {LONGEST_TEXT.toLocaleString("en")}. pmukit explain reads longer text from standard input.
        </p>
      )}
    </>
  );
}

/** The first of a long list, and a button for more. */
export function usePages<T>(items: readonly T[], size: number): [readonly T[], VNode | false] {
  const [count, setCount] = useState(size);
  const left = items.length - count;
  return [
    items.slice(0, count),
    left > 0 && (
      <button type="button" class="more" onClick={() => setCount(count + size)}>
        Show {Math.min(left, size)} more{left > size && ` of ${left.toLocaleString("en")}`}
      </button>
    ),
  ];
}
