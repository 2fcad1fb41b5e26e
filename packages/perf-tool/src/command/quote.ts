const hasControl = (word: string): boolean => /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}]/u.test(word);
/** What a paste is tidied of, so a word that really has one must spell it out. */
const TYPOGRAPHY = /[‘’‚′“”„″‐‑–—−]|[^\S ]/;

/** Writes a word so that a shell reads it back unchanged and runs nothing. It holds no control character. */
export function quoteWord(word: string): string {
  if (/^(~\/)?[\w%+,./:=@-]+$/.test(word)) return word;
  if (/^[ -~]*$/.test(word) || !(hasControl(word) || TYPOGRAPHY.test(word)))
    return `'${word.replaceAll("'", "'\\''")}'`;
  const spell = (character: string): string => {
    const code = character.codePointAt(0) ?? 0;
    return code > 0xffff
      ? `\\U${code.toString(16).padStart(8, "0")}`
      : `\\u${code.toString(16).padStart(4, "0")}`;
  };
  return `$'${word.replace(/[^ -&(-[\]-~]/gu, spell)}'`;
}

/** Joins words into a line for a shell. */
export const quoteWords = (words: readonly string[]): string => words.map(quoteWord).join(" ");
