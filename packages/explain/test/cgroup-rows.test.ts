import { type Explanation, explain } from "@pmukit/explain";
import { Registry } from "@pmukit/machines";
import { describe, expect, it } from "vitest";

const registry = new Registry();
const on = (text: string): Promise<Explanation> => explain(text, { registry, cpu: "skx" });
const output = (...rows: string[]): string =>
  `\n Performance counter stats for 'system wide':\n\n${rows.join("\n")}\n\n  2.000100000 seconds time elapsed\n`;
const idle = (cgroup: string): string => `  <not counted>  branches  ${cgroup}`;
const busy = (cgroup: string): string => `  7,100,200  branches  ${cgroup}`;

describe("a cgroup that never ran", () => {
  const EACH = "$ perf stat -a -e branches --for-each-cgroup /db,/web/api sleep 2";
  const OWN = "$ perf stat -a -e branches,branches -G /db,/web/api sleep 2";

  it.each([
    [EACH + output(idle("db"), busy("web/api")), [0]],
    [EACH + output(idle("db"), idle("web/api")), [0, 1]],
    [EACH + output(busy("/db"), idle("/web/api")), [1]],
    [OWN + output(idle("/db"), busy("/web/api")), [0]],
    [output(idle("db"), idle("web/api")), [0, 1]],
    [output(idle("db"), busy("web").replace("branches", "cycles")), [0]],
    [output(busy("/"), idle("db")), [1]],
    [output(`CPU0 ${idle("db")}`, `CPU1 ${idle("db")}`), [0]],
    ["<not counted>,,branches,db,0,100.00,,\n7100200,,branches,web,2000100000,100.00,,\n", [0]],
  ])("is told from %j", async (text, rows) => {
    expect(await on(text)).toMatchObject({
      verdict: { text: expect.stringMatching(/a cgroup never ran/) },
      evidence: { agrees: true, inferred: [] },
      reasons: [{ rule: "asleep", rows }],
    });
  });

  it("is named as perf prints it", async () => {
    const names = async (line: string): Promise<unknown[]> => (await on(line)).rows.map((row) => row.cgroup);
    expect(await names("perf stat -a -e cs --for-each-cgroup /,/db,db")).toEqual(["/", "db"]);
    expect(await names("perf stat -a -e cs -G /db")).toEqual(["/db"]);
  });

  it("is not seen in the name of a CPU or a thread", async () => {
    for (const scope of ["CPU3", "S0-D0-C1 2", "worker-4100"])
      expect((await on(output(`${scope} ${busy("")}`))).command).not.toMatch(/-G|cgroup/);
  });
});
