/** The most characters in a field: room for 6,000 events. */
export const LONGEST_TEXT = 300_000;

// A browser lays a field out on the page's own thread. Lines are slow, and changes of direction, combining marks
// and control characters far slower, so these limits are what keeps a paste from freezing it.
const LIMITS: readonly (readonly [what: string, most: number, count: (text: string) => number])[] = [
  ["characters", LONGEST_TEXT, (text) => text.length],
  ["lines", 10_000, (text) => text.split(/\r\n?|\n/).length],
  ["characters that are not printable ASCII", 4000, (text) => text.replace(/[ -~\t\r\n]+/g, "").length],
];

/** If the text is too much for a field, a phrase that says how. */
export function excessOf(text: string): string | undefined {
  for (const [what, most, count] of LIMITS) {
    const found = count(text);
    if (found > most)
      return `${found.toLocaleString("en")} ${what}, over the limit of ${most.toLocaleString("en")}`;
  }
  return undefined;
}
