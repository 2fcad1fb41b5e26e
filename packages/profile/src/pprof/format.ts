import * as v from "valibot";

/** The numbers of the fields that we use, by message, from pprof's profile.proto. */
export const PROFILE = {
  sampleType: 1,
  sample: 2,
  mapping: 3,
  location: 4,
  function: 5,
  string: 6,
  comment: 13,
  defaultSampleType: 14,
} as const;
export const VALUE_TYPE = { type: 1, unit: 2 } as const;
export const SAMPLE = { locationId: 1, value: 2 } as const;
export const MAPPING = {
  id: 1,
  filename: 5,
  hasFunctions: 7,
  hasFilenames: 8,
  hasLineNumbers: 9,
  hasInlineFrames: 10,
} as const;
export const LOCATION = { id: 1, mappingId: 2, line: 4 } as const;
export const LINE = { functionId: 1, line: 2 } as const;
/** We give the system name as `home:name`, which keeps namesakes apart. */
export const FUNCTION = { id: 1, name: 2, systemName: 3, filename: 4 } as const;

/** What pprof has no field for is JSON in one comment. Its tools hide those that start with `#`. */
export const TAG = "#pmukit ";
export const FORMAT = 1;

export const PROVENANCE = v.object({
  command: v.array(v.string()),
  model: v.string(),
  events: v.pipe(v.array(v.object({ name: v.string(), estimate: v.optional(v.string()) })), v.nonEmpty()),
  stacks: v.boolean(),
  only: v.array(v.string()),
  environment: v.record(v.string(), v.number()),
  sources: v.record(v.string(), v.string()),
  unsteady: v.array(v.object({ cause: v.string(), text: v.string() })),
  notes: v.array(v.string()),
  incomplete: v.optional(v.boolean()),
});
