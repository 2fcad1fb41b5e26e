import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { excessOf } from "../limits.ts";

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
  /** If given, a paste of several lines replaces the text, and only this many of its characters are kept. */
  readonly gist?: number;
  /** `replaces` if nothing of the earlier text is left. */
  onInput(value: string, replaces: boolean): void;
}

/** A field for pasted text, which keeps its lines. It turns down too much of it, rather than cut it short. */
export function Field({ id, value, placeholder, invalid, gist, onInput }: FieldProps): VNode {
  const [refused, setRefused] = useState<string | undefined>(undefined);
  const allSelected = useRef(false);
  const vet = (event: InputEvent): void => {
    const { selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    allSelected.current = selectionEnd - selectionStart >= value.trim().length;
    const added = event.data ?? "";
    const whole = gist !== undefined && added.trim().includes("\n");
    const text = whole
      ? added.slice(0, gist)
      : value.slice(0, selectionStart) + added + value.slice(selectionEnd);
    const excess = added ? excessOf(text) : undefined;
    setRefused(excess);
    if (excess || whole) event.preventDefault();
    if (whole && !excess) onInput(text, true);
  };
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
        onBeforeInput={vet}
        onInput={({ currentTarget }) => onInput(currentTarget.value, allSelected.current)}
        onBlur={() => setRefused(undefined)}
      />
      {refused && (
        <p class="hint bad" role="alert">
          Nothing was pasted: that makes {refused}. pmukit explain takes more, on standard input.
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

/** The most characters of a shell line that show until the rest is asked for. */
const LONG_LINE = 320;

/** Shell lines, each in a box of its own. They wrap only at spaces and commas. */
export function ShellLines({ lines }: { readonly lines: readonly string[] }): VNode {
  const [whole, setWhole] = useState(false);
  const isLong = (line: string): boolean => line.length > LONG_LINE;
  const piecesOf = (line: string): string[] => {
    const cut = !whole && isLong(line);
    const pieces = visible(cut ? line.slice(0, LONG_LINE / 2) : line).split(/(?<=[ ,])/);
    return cut ? pieces.with(-1, "…") : pieces;
  };
  return (
    <div class="steps">
      {lines.map((line, index) => (
        <code key={index}>
          {piecesOf(line).map((piece, at) => (
            <span key={at}>{piece}</span>
          ))}
        </code>
      ))}
      {lines.some(isLong) && (
        <button type="button" class="unfold" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          Show in full
        </button>
      )}
    </div>
  );
}
