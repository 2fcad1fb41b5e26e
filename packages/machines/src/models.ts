import type { Model } from "@pmukit/perf-core";
import { models as zhaoxinModels } from "@pmukit/x86-zhaoxin";
import { AMD } from "./amd.ts";
import { ARM } from "./arm.ts";
import { INTEL } from "./intel.ts";
import { modelOf } from "./rows.ts";

/** The built-in models, exported as any driver module exports its own. */
export const models: readonly Model[] = [
  ...[...INTEL, ...AMD].map(modelOf),
  ...zhaoxinModels,
  ...ARM.map(modelOf),
];
