import { type Fields, fault, parseDecimal } from "./row.ts";

/** A member or a brace. `JSON.parse` will not do: a decimal-comma locale makes perf print `50,00` unquoted. */
const TOKEN = /"([\w-]+)"\s*:\s*(?:"([^"\\]*(?:\\.[^"\\]*)*)"|([\d.]+(?:,\d+)?(?:e[-+]?\d+)?))|[{}]/gi;
const SCOPES = ["core", "cache", "cluster", "die", "socket", "node", "thread", "cgroup"];

function unescaped(text: string): string {
  try {
    return text.includes("\\") ? JSON.parse(`"${text}"`) : text;
  } catch {
    // perf escapes nothing, so the backslash was part of the name.
    return text;
  }
}

/** Reads `perf stat -j`: an object a line, or the same objects after a tool has laid them out anew. */
export class JsonRows {
  private members = new Map<string, string>();

  constructor(private readonly emit: (fields: Fields) => void) {}

  read(text: string, line: number): void {
    TOKEN.lastIndex = 0;
    for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
      if (match[1]) this.members.set(match[1], match[2] ?? match[3] ?? "");
      else this.close(text, line);
    }
  }

  /** Ends the object in hand. One with no count holds a further metric, and is passed over. */
  close(text: string, line: number): void {
    const { members } = this;
    if (members.size === 0) return;
    this.members = new Map();
    const value = members.get("counter-value");
    const event = members.get("event");
    if (value === undefined && event === undefined) return;
    const running = parseDecimal(members.get("pcnt-running") ?? "none");
    if (value === undefined || event === undefined || Number.isNaN(running))
      throw fault(
        line,
        'an object lacks "counter-value", "event" or "pcnt-running", so it may be cut short',
        text,
      );
    const number = (name: string): number | undefined => {
      const parsed = parseDecimal(members.get(name) ?? "none");
      return Number.isNaN(parsed) ? undefined : parsed;
    };
    let scope = members.has("cpu") ? `CPU${members.get("cpu")}` : "";
    for (const name of SCOPES) if (members.get(name)) scope = `${scope} ${members.get(name)}`.trim();
    this.emit({
      time: number("interval"),
      scope,
      value: /^\d+(?:[.,]\d+)?$/.test(value) ? parseDecimal(value) : value,
      unit: members.get("unit") ?? "",
      event: unescaped(event),
      running,
      runtime: number("event-runtime"),
    });
  }
}
