import { replay, type Step } from "@pmukit/driver-kit";
import type { Model } from "@pmukit/perf-core";
import lbrSwitch from "../../../../docs/examples/lbr-switch.json" with { type: "json" };
import type { BranchSample } from "./protocol.ts";

const steps = lbrSwitch.steps as readonly Step[];
/** In the order of their addresses. */
const jobs = steps.flatMap((step) => (step.op === "run" ? step.jobs : []));

/** Runs one task after another, and gives the samples that were taken. */
export function sampleSwitch(model: Model, variants: readonly string[]): BranchSample[] {
  return replay(model, { steps, variants })
    .flatMap(({ samples = [] }) => samples)
    .map(({ task, branches = [] }) => ({
      task,
      branches: branches.map((branch) => {
        const [from = "", to = ""] = branch.split("/");
        return { from, to, task: jobs.findLast(({ address }) => Number(address) <= Number(from))?.task ?? 0 };
      }),
    }));
}
