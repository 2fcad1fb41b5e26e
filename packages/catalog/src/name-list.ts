import type { EventIndex, NamedEvent } from "@pmukit/perf-core";

/**
 * Lines of a name and its terms, under `[headings]` that name the PMU. A name that starts with a dot has the stem of
 * the one above. A look-up reads only the lines of its own stem.
 */
export class NameList implements EventIndex {
  readonly isEmpty: boolean;
  private readonly byStem = new Map<string, Map<string, NamedEvent[]>>();
  private whole: readonly NamedEvent[] | undefined;

  constructor(private readonly text: string) {
    this.isEmpty = text === "";
  }

  named(name: string): readonly NamedEvent[] {
    const stem = stemOf(name);
    const names = this.byStem.get(stem) ?? this.readStem(stem);
    this.byStem.set(stem, names);
    return names.get(name) ?? [];
  }

  all(): readonly NamedEvent[] {
    this.whole ??= this.isEmpty ? [] : readLines(this.text, "");
    return this.whole;
  }

  private readStem(stem: string): Map<string, NamedEvent[]> {
    const { text } = this;
    const names = new Map<string, NamedEvent[]>();
    const sought = `\n${stem}`;
    for (let at = /^\w/.test(stem) ? text.indexOf(sought) : -1; at >= 0; at = text.indexOf(sought, at + 1)) {
      if (!". \n".includes(text.charAt(at + sought.length))) continue;
      NEXT_STEM.lastIndex = at + 1;
      const end = NEXT_STEM.exec(text)?.index;
      // The first heading has no line before it, and is found at -1.
      const heading = text.lastIndexOf("\n[", at) + 2;
      for (const event of readLines(text.slice(at + 1, end), text.slice(heading, text.indexOf("]", heading))))
        names.set(event.name, [...(names.get(event.name) ?? []), event]);
    }
    return names;
  }
}

const NEXT_STEM = /\n[^.]/g;

const stemOf = (name: string): string => name.split(".", 1)[0] ?? "";

function readLines(text: string, heading: string): NamedEvent[] {
  const events: NamedEvent[] = [];
  let pmu = heading;
  let stem = "";
  for (const line of text.split("\n")) {
    if (line[0] === "[") {
      pmu = line.slice(1, -1);
      continue;
    }
    const space = line.indexOf(" ");
    const short = space < 0 ? line : line.slice(0, space);
    if (short[0] !== ".") stem = stemOf(short);
    events.push({
      name: short[0] === "." ? stem + short : short,
      pmu,
      terms: space < 0 ? "" : line.slice(space + 1),
    });
  }
  return events;
}
