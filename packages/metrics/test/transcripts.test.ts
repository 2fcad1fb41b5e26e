import { describe, expect, it } from "vitest";
import { on } from "./helpers.ts";

const skylakex = await on("skylakex");
const measured = async (...lines) => (await skylakex.measure(lines.join("\n")))[0];
const ipcs = async (...lines) =>
  (await measured(...lines)).values
    .filter(({ metric }) => metric.name === "tma_info_thread_ipc")
    .map(({ value, only }) => `${value?.toFixed(2)} ${only ?? ""}`.trim());

describe("a remark on a line", () => {
  const remarks = ["<------ why?", "<== here", "<<< 3x", "← this", "// was 2", "too high (I think)"];

  it.each(remarks)("does not hide a metric of perf's: %s", async (remark) => {
    const { values } = await measured(
      " Performance counter stats for './app':",
      `   TopdownL1   #   41.0 %  tma_backend_bound  ${remark}`,
      `               #    9.0 %  tma_bad_speculation ${remark}`,
      "               #   20.0 %  tma_frontend_bound",
      `               #   30.0 %  tma_retiring   (75.00%)  ${remark}`,
    );
    expect(values.map(({ value, running }) => [value, running])).toEqual(
      [41, 9, 20, 30].map((value) => [value, 75]),
    );
  });

  it.each([
    "200   cycles  (50.00%)  <-- low",
    "200   cycles  (50.00%)  that is low",
    "200   cycles  <-- low    (50.00%)",
    "200   cycles  # 2.0 GHz  ( +- 0.30% )  (50.00%) <-- low",
    "200   cycles  # 2.0 GHz  ( +-  0.30% )  (50.00%)",
  ])("hides neither a count nor its share: %s", async (row) => {
    const { values } = await measured(row, "600   instructions<---");
    expect(values.find(({ metric }) => metric.name === "tma_info_thread_ipc")).toMatchObject({
      value: 3,
      running: 50,
    });
  });
});

describe("--no-scale in the command", () => {
  const rows = ["2,000   cycles   (20.00%)", "16,000   instructions   (80.00%)"];

  it("has the counts scaled up by their shares", async () => {
    expect(await ipcs("$ perf stat --no-scale -e cycles,instructions ./app", ...rows)).toEqual(["2.00"]);
    expect(await ipcs("$ perf stat -e cycles,instructions \\", "  --no-scale ./app", ...rows)).toEqual([
      "2.00",
    ]);
    expect(await ipcs("$ perf stat --no-scale --scale ./app", ...rows)).toEqual(["8.00"]);
  });

  it("goes by the running times in CSV, whose shares are cut to whole numbers", async () => {
    const csv = ["29,,cycles,29000,2.00,,", "1000,,instructions,500000,50.00,,"];
    expect(await ipcs("$ perf stat -x, --no-scale ./app", ...csv)).toEqual(["2.00"]);
  });

  it("gives no value where the share was rounded to nothing", async () => {
    const { values } = await measured("$ perf stat --no-scale ./app", "5   cycles   (0.00%)", rows[1]);
    expect(values.find(({ metric }) => metric.name === "tma_info_thread_ipc").lacks).toMatchObject([
      { why: "not counted" },
    ]);
  });
});

describe("name= in the command", () => {
  it.each([
    ["cpu/event=0x3c,name=c/,cpu/name=i,event=0xc0/", "c i", "4.00"],
    ["cycles/name=c/,instructions/name=i/", "c i", "4.00"],
    [`"cycles/name='c.a'/u,cpu/r00c0,name=i/u"`, "c.a i", "4.00 user"],
    ["'{cycles/name=c/,instructions/name=i/}:k'", "c i", "4.00 kernel"],
    ["cycles/name=c/,instructions/name=i/ --all-user", "c i", "4.00 user"],
    ["cycles/name=c/,instructions/name=i/", "c:u i:u", "4.00 user"],
    ["cycles/name=n/,instructions/name=n/", "n n", "4.00"],
    ["instructions/name=cycles/,cycles/name=instructions/", "cycles instructions", "0.25"],
  ])("is resolved in %s, printed as %s", async (events, names, ipc) => {
    const [first, second] = names.split(" ");
    expect(await ipcs(`$ perf stat -e ${events} ./app`, `100   ${first}`, `400   ${second}`)).toEqual([ipc]);
  });

  it("is the name by which an unused event is listed", async () => {
    const { unused } = await measured(
      "$ perf stat -e cycles,instructions,cpu/event=0x99,name=odd/ ./app",
      ...["1   cycles", "2   instructions", "3   odd"],
    );
    expect(unused).toEqual(["odd"]);
  });
});
