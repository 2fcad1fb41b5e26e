import { models } from "@pmukit/machines";
import { EventTable } from "@pmukit/perf-tool";
import { Workload } from "@pmukit/silicon";
import { describe, expect, it } from "vitest";

// Each kind of branch comes a different number of times, so no two sets of kinds have the same sum.
const times = (loop, step) => ({ loop, body: [2, step] });
const workload = new Workload({
  main: [
    times(7, { syscall: [3] }),
    times(31, { jump: "direct" }),
    times(101, { jump: "indirect" }),
    times(307, { call: "a" }),
    times(709, { call: ["a", "b", "b"] }),
    times(1601, { if: "1101001", body: [1] }),
  ],
  a: [1],
  b: [2],
});
const trace = [...workload.trace()];

const isBranch = ({ kind }) => kind !== "none";
const isFar = (block) => isBranch(block) && !/conditional|jump|^(indirect-)?call|^return/.test(block.kind);
const ofKind = (pattern) => (block) => pattern.test(block.kind) && !isFar(block);
const blocks = (wanted) => trace.filter(wanted).length;

/** What the vendors' names say is counted, as told by the workload's own trace. */
const MEANINGS = [
  [
    /^(inst_retired\.(any|any_p|prec_dist)|ex_ret_instr)$/,
    trace.reduce((sum, block) => sum + block.instructions, 0),
  ],
  [/^(br_inst_retired\.all_branches(_pebs)?|ex_ret_brn)$/, blocks(isBranch)],
  [/^(br_inst_retired\.(cond|conditional|jcc)|ex_ret_cond)$/, blocks(ofKind(/conditional/))],
  [/^br_inst_retired\.(cond_taken|taken_jcc)$/, blocks(({ kind, taken }) => kind === "conditional" && taken)],
  [
    /^br_inst_retired\.(cond_ntaken|not_taken)$/,
    blocks(({ kind, taken }) => kind === "conditional" && !taken),
  ],
  [/^br_inst_retired\.near_taken$/, blocks((block) => block.taken && !isFar(block))],
  [/^ex_ret_brn_tkn$/, blocks(({ taken }) => taken)],
  [/^(br_inst_retired\.far_branch|ex_ret_brn_far)$/, blocks(isFar)],
  [/^br_inst_retired\.(near_call|call)$/, blocks(ofKind(/call/))],
  [/^br_inst_retired\.(ind|indirect)_call$/, blocks(ofKind(/indirect-call/))],
  [/^(br_inst_retired\.(indirect|non_return_ind)|ex_ret_ind_brch_instr)$/, blocks(ofKind(/indirect/))],
  [/^(br_inst_retired\.(near_)?return|ex_ret_near_ret)$/, blocks(ofKind(/return/))],
];
/** Estimates have no truth in the trace, but each name must give what the generic event gives. */
const SYNONYMS = [
  [/^(cpu_clk_unhalted\.(thread|core)(_p)?|ls_not_halted_cyc)$/, "cycles"],
  [/^(br_misp_retired\.all_branches(_pebs|_cost)?|ex_ret_brn_misp)$/, "branch-misses"],
];

const KNOWN = models.filter(
  ({ title, verifiedOn }) => /Intel|AMD/.test(title) && verifiedOn.includes("6.12"),
);

describe.each(KNOWN.map((model) => [model.name, model]))("%s", (_, model) => {
  it("counts what its named branch, instruction and cycle events say", async () => {
    const table = await EventTable.load(model, model.boot());
    const count = (pmu, name) => {
      const machine = model.boot();
      const cpu = pmu === "cpu_atom" ? 1 : 0;
      const [{ attr }] = table.resolve(`${pmu}/${name}/`);
      const event = machine.open(attr, { task: machine.spawn({ cpu }) });
      machine.execute(cpu, workload.thread());
      return Number(machine.read(event).count);
    };
    const [ours, expected] = [{}, {}];
    for (const { pmu, name } of await model.events()) {
      const meaning = [...MEANINGS, ...SYNONYMS].find(([pattern]) => pattern.test(name))?.[1];
      if (meaning === undefined) continue;
      ours[`${pmu}/${name}`] = count(pmu, name);
      expected[`${pmu}/${name}`] = typeof meaning === "string" ? count(pmu, meaning) : meaning;
    }
    expect(Object.keys(ours).length).toBeGreaterThan(4);
    expect(Object.values(expected)).not.toContain(0);
    expect(ours).toEqual(expected);
  });
});
