/** One function at one line. */
export interface Frame {
  /** Demangled, and without the suffixes that compilers add to clones. Code with no symbol is `[its file]`. */
  readonly name: string;
  /** Tells functions of one name apart: the base name of the source file, or of the binary if there is none. */
  readonly home: string;
  /** The source file and line; empty and 0 where there is no debug information. */
  readonly file: string;
  readonly line: number;
}

/** A point in the code. */
export interface Location {
  /** The path of the program or library; empty for generated code. */
  readonly binary: string;
  /** The innermost inlined function first, and the one that has the symbol last. */
  readonly frames: readonly Frame[];
}

/** What was counted at one location, reached through one chain of calls. */
export interface Sample {
  /** An index into {@link Profile.locations}. */
  readonly location: number;
  /**
   * Such indexes, the nearest caller first. Samples with the same callers stand together and share one list, so that a
   * reader need go through a deep stack only once for them all.
   */
  readonly callers: readonly number[];
  /** One for each event. */
  readonly values: readonly number[];
}

export interface ProfiledEvent {
  readonly name: string;
  /** For an estimate: the models that it comes from, with their versions. An exact count has none. */
  readonly estimate?: string | undefined;
}

/** Something in a run that can make the next one count otherwise. */
export interface Unsteadiness {
  readonly cause: string;
  /** Whole sentences: what was seen, and how to pin it. */
  readonly text: string;
}

/** How a profile was made. */
export interface Provenance {
  readonly command: readonly string[];
  /** The CPU model, which only estimates depend on. */
  readonly model: string;
  readonly events: readonly ProfiledEvent[];
  /** Whether the samples have their callers. */
  readonly stacks: boolean;
  /** The functions to which counting was confined, if any. */
  readonly only: readonly string[];
  /** The length of each environment variable, by name. No value is kept, since it may be a secret. */
  readonly environment: Readonly<Record<string, number>>;
  /** A digest of each source file that could be read, by which to know whether it is still the same. */
  readonly sources: Readonly<Record<string, string>>;
  readonly unsteady: readonly Unsteadiness[];
  /** Sentences on how the counts were confined, and on what has no name. */
  readonly notes: readonly string[];
  /** Some process of the run was not counted, or not to its end. A note says which. */
  readonly incomplete?: boolean | undefined;
}

/** Among the notes, this is how a file says so. */
export const BY_REQUEST =
  "The program made callgrind's client requests, so only what they select is counted.";

/** Every counted event of a run, by place in the code. It is plain data, and holds no address. */
export interface Profile extends Provenance {
  readonly locations: readonly Location[];
  readonly samples: readonly Sample[];
}

/** Bad input, with a message fit to show. perf-core's `isInputError` knows it by its name. */
export class ProfileError extends Error {
  override readonly name = "InputError";
}
