// Pastes that are of another machine than the one in use.
import { expect, it } from "vitest";
import { CHROMIUM } from "./site.ts";
import { after, button, inBrowser, open, shares, texts, type, verdict } from "./visitor.ts";

const COMMAND = "$ perf stat -e cycles ./app";

inBrowser("chromium", CHROMIUM, () => {
  it("asks which CPU it is, if the paste shows only that it is another", async () => {
    await open();
    await type(`Performance Events: PEBS fmt2+, Haswell events, Intel PMU driver.\n${COMMAND}`);
    expect(await verdict()).toMatch(/driver for Haswell.* Choose the CPU/);
    expect(await texts(".suggestions button")).toEqual(["Intel Haswell client", "Intel Haswell server"]);
    await after(button("Intel Haswell server").click());
    expect(await shares()).toEqual(["100%"]);
  });

  it("gives no verdict for another architecture", async () => {
    await open();
    await type(`$ uname -m\naarch64\n${COMMAND}`);
    expect(await verdict()).toContain("the architecture aarch64");
    expect(await texts(".suggestions button")).toHaveLength(3);
  });
});
