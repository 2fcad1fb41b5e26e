import type { Report, Values } from "./data.ts";

/** What the reader has chosen. Each part of the page draws itself from this. */
export class View {
  event = 0;
  /** In lower case. */
  search = "";
  /** The row whose source is shown. */
  selected = 0;
  /** In a difference: whether the flame graph has the base's widths, which shows what has gone. */
  baseWidths = false;
  private readonly parts: (() => void)[] = [];

  constructor(readonly report: Report) {}

  /** The chosen event's two values. */
  pair(values: Values): [first: number, second: number] {
    const first = values[this.event] ?? 0;
    return [first, values[this.report.events.length + this.event] ?? first];
  }

  get totals(): [base: number, next: number] {
    return this.pair(this.report.calls[0]?.[2] ?? []);
  }

  matches(name: string): boolean {
    return name.toLowerCase().includes(this.search);
  }

  draws(part: () => void): void {
    this.parts.push(part);
  }

  change(chosen: Partial<Pick<View, "event" | "search" | "selected" | "baseWidths">>): void {
    Object.assign(this, chosen);
    for (const part of this.parts) part();
  }
}
