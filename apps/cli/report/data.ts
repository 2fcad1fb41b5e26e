// What the page of `--html` is given. The CLI writes it, and the script beside this file draws it.

/**
 * Each list of values has every event twice. In a profile that is a function's own counts and then its inclusive ones,
 * and in a difference the base's and then the new ones. A profile's lines and calls have only the first half.
 */
export type Values = readonly number[];

/** A function, reached through one chain of calls. */
export type Call = readonly [name: number, depth: number, values: Values];

export interface SourceLine {
  /** 0 for a gap, or for a line that only the base has. */
  readonly number: number;
  readonly text: string;
  readonly values?: Values | undefined;
}

export interface Listing {
  readonly file: string;
  readonly lines: readonly SourceLine[];
}

export interface Row {
  readonly name: string;
  /** Its file, or what it is inlined in. */
  readonly where: string;
  readonly values: Values;
  readonly listings: readonly Listing[];
}

export interface Report {
  readonly isDifference: boolean;
  readonly title: string;
  readonly subtitle: string;
  readonly notes: readonly string[];
  readonly events: readonly { readonly name: string; readonly estimated: boolean }[];
  readonly hasStacks: boolean;
  readonly names: readonly string[];
  /** Each call comes before those that it makes. The first is the whole run. */
  readonly calls: readonly Call[];
  readonly rows: readonly Row[];
  /** How many more functions there are than rows. */
  readonly omitted: number;
}
