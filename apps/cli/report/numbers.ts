// How counts are written, on the page and in the terminal alike.

export const count = (value: number): string => `${value}`.replace(/\B(?=(\d{3})+$)/g, ",");

export const signed = (change: number): string => (change > 0 ? "+" : "") + count(change);

/** Something is never shown as nothing. */
export function percent(part: number, whole: number): string {
  if (part === 0) return "0%";
  const value = Math.abs((100 * part) / whole);
  return value < 0.005 ? "<0.01%" : `${value.toFixed(2)}%`;
}

export function relativeChange(base: number, next: number): string {
  if (base === next) return "0%";
  if (base === 0 || next === 0) return base === 0 ? "new" : "gone";
  const value = Math.abs((100 * (next - base)) / base);
  const decimals = Math.min(20, Math.max(2, -Math.floor(Math.log10(value))));
  return `${next > base ? "+" : "-"}${value.toFixed(decimals)}%`;
}
