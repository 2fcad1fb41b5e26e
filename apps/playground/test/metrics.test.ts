// The Metrics panel says what each value is of.
import { expect, it } from "vitest";
import { CHROMIUM } from "./site.ts";
import { inBrowser, launch, open, page, texts, type } from "./visitor.ts";

const paste = async (cpu, options, ...rows) => {
  await open();
  await type(
    [
      `Model name: ${cpu}`,
      `$ perf stat ${options} ./app`,
      " Performance counter stats for './app':",
      ...rows,
    ].join("\n"),
  );
};
const XEON = "Intel(R) Xeon(R) Gold 6130 CPU";
const ipcs = async () =>
  (await page.locator(".metrics li", { hasText: "tma_info_thread_ipc" }).allInnerTexts()).map((text) =>
    text.replace("tma_info_thread_ipc", "").replace(/\s+/g, " ").trim(),
  );
const tree = (pmu, backend) => [
  `   TopdownL1 (${pmu})   #   ${backend}.0 %  tma_backend_bound`,
  "                        #   10.0 %  tma_bad_speculation",
  "                        #   20.0 %  tma_frontend_bound",
  `                        #   ${70 - backend}.0 %  tma_retiring`,
];

inBrowser("chromium", CHROMIUM, () => {
  it.each([1280, 375])("draws a tree for each type of core, and names it, at %i px", async (width) => {
    await launch({ viewport: { width, height: 900 } });
    const rows = ["  100   cpu_core/cycles/", ...tree("cpu_core", 40), ...tree("cpu_atom", 25)];
    await paste("Intel(R) Core(TM) i9-13900K", "", ...rows);
    const starts = await page.$$eval(".metrics .tree", (lists) =>
      lists.map((list) =>
        [...list.querySelectorAll(".slots")].map((bar) => bar.style.getPropertyValue("--start").trim()),
      ),
    );
    expect(starts).toEqual([
      ["0%", "25%", "35%", "55%"],
      ["0%", "40%", "50%", "70%"],
    ]);
    expect(await texts(".metrics .tree li:first-child .label")).toEqual([
      "tma_backend_bound [cpu_atom] perf's own",
      "tma_backend_bound [cpu_core] perf's own",
    ]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  });

  it("marks the user's values and the kernel's", async () => {
    const rows = ["100  cycles:u", "200  instructions:u", "300  cycles:k", "150  instructions:k"];
    await paste(XEON, "-e cycles:u,instructions:u,cycles:k,instructions:k", ...rows);
    expect(await ipcs()).toEqual(["0.875", "kernel only 0.5", "user only 2"]);
  });

  it("shows every CPU under its own name", async () => {
    const rows = [
      "CPU0  100  cycles",
      "CPU1  100  cycles",
      "CPU0  200  instructions",
      "CPU1  50  instructions",
    ];
    await paste(XEON, "-A -a -e cycles,instructions", ...rows);
    expect([await texts(".metrics h4"), await ipcs()]).toEqual([
      ["CPU0", "CPU1"],
      ["2", "0.5"],
    ]);
  });

  it("reads the rows in the light of their command", async () => {
    const options = "--all-user --no-scale -e cycles/name=c/,instructions/name=i/";
    await paste(XEON, options, "100  c  (50.00%)", "200  i  (50.00%)");
    expect(await ipcs()).toEqual(["user only 2"]);
  });
});
