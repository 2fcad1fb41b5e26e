import { isInputError } from "@pmukit/perf-core";
import type { PerfCommand, Setup } from "@pmukit/perf-tool";
import { Recording } from "@pmukit/runner";

/** Whether `pmukit record` would go on to run the program. It is a bundle of its own, so that `explain` is spared the runner. */
export async function canRecord(command: PerfCommand, setup: Setup): Promise<boolean> {
  try {
    await Recording.prepare(command, setup);
    return true;
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}
