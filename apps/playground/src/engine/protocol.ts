import type { Explanation } from "@pmukit/explain";
import type { Model, Variant } from "@pmukit/perf-core";
import type { State } from "../state.ts";

export interface Question {
  readonly state: State;
  /** Fixes take longer than the rest, so the page asks without them first. */
  readonly fixes: boolean;
  readonly samples: boolean;
}

/** Why there is no answer. The message may end in an excerpt and a line of carets. */
export interface Problem {
  readonly field: "command" | "machine" | "alongside" | "page";
  readonly message: string;
  /** The models that an unknown CPU may have been meant for. */
  readonly suggestions?: readonly ModelName[];
}

export interface MachineFacts extends Pick<Model, "name" | "title" | "verified"> {
  readonly hasSmt: boolean;
  /** Those of Linux and perf that are modelled. */
  readonly releases: readonly string[];
  /** `rivals` are the chosen variants that it cannot be had with. */
  readonly variants: readonly (Variant & { readonly rivals: readonly string[] })[];
}

/** A sample's branches, newest first, each with the task whose code it is in. */
export interface BranchSample {
  readonly task: number | undefined;
  readonly branches: readonly { readonly from: string; readonly to: string; readonly task: number }[];
}

/** A metric of the pasted counts. Those of a top-down tree have their depth, from 1. */
export interface MetricRow {
  /** Which CPU, core or run it is of. Empty if it is of everything. */
  readonly title: string;
  /** The same for the rows of one top-down tree, or for the other metrics of one table. */
  readonly list: string;
  readonly name: string;
  /** Such as `user only`. */
  readonly marks: readonly string[];
  readonly level: number | undefined;
  readonly value: number;
  readonly unit: string;
  readonly over: boolean;
}

export interface Reply {
  readonly machine?: MachineFacts;
  readonly answer?: Explanation;
  /** The `pmukit explain` line that gives the same answer. */
  readonly shellLine?: string;
  readonly samples?: readonly BranchSample[];
  /** They come with the fixes. */
  readonly metrics?: readonly MetricRow[] | undefined;
  readonly problem?: Problem;
}

export type ModelName = Pick<Model, "name" | "title">;

/** What the worker does for the page. */
export interface Calls {
  models(input: undefined): readonly ModelName[];
  answer(question: Question): Promise<Reply>;
}
