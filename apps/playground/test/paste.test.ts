// What a new user does: pastes, changes an example, makes mistakes.
import { expect, it } from "vitest";
import { CHROMIUM } from "./site.ts";
import {
  after,
  apply,
  button,
  chart,
  copied,
  example,
  fix,
  inBrowser,
  linkTo,
  open,
  page,
  shares,
  texts,
  type,
  verdict,
} from "./visitor.ts";

const EXCERPT = `$ lscpu
Vendor ID:           GenuineIntel
Model name:          Intel(R) Xeon(R) Platinum 8480+
CPU family:          6
Model:               143
Thread(s) per core:  2
$ uname -r
6.1.0-18-amd64
$ perf stat -e '{slots,topdown-retiring,topdown-bad-spec,topdown-fe-bound,topdown-be-bound,topdown-heavy-ops,topdown-br-mispredict,topdown-fetch-lat,topdown-mem-bound},int_misc.uop_dropping' ./app

 Performance counter stats for './app':

     1,000,000,000      slots
       300,000,000      topdown-retiring
       100,000,000      topdown-bad-spec
       200,000,000      topdown-fe-bound
       400,000,000      topdown-be-bound
        50,000,000      topdown-heavy-ops
        80,000,000      topdown-br-mispredict
       150,000,000      topdown-fetch-lat
       300,000,000      topdown-mem-bound
                 0      int_misc.uop_dropping

       1.001234567 seconds time elapsed
`;

const toggle = (name) => page.getByRole("switch", { name });
const invalid = () => page.$$eval('[aria-invalid="true"]', (fields) => fields.map(({ id }) => id));
const hasFocusRing = () =>
  page.evaluate(() => {
    const { activeElement, body } = document;
    return activeElement !== body && getComputedStyle(activeElement).outlineStyle !== "none";
  });

inBrowser("chromium", CHROMIUM, () => {
  it("takes the machine from an excerpt, and lets each fact be changed", async () => {
    await open();
    await type(EXCERPT);
    expect(await page.inputValue("#model")).toBe("sapphirerapids");
    expect(await page.inputValue("#kernel")).toMatch(/^6\.1\b/);
    const settings = await page.textContent(".settings");
    expect(settings).toContain("SMT as pasted");
    expect(settings).toContain("NMI watchdog assumed");
    expect(await texts(".printed")).toEqual(Array(10).fill("perf: 100%"));

    await open(new URL(page.url()).hash);
    expect(await page.inputValue("#model")).toBe("sapphirerapids");
    await after(page.selectOption("#kernel", "7.3"));
    await after(toggle("Guest").check());
    expect(await page.textContent(".outcome")).toMatch(/Linux 7\.3.*guest/);
    await after(page.selectOption("#model", "icelakex"));
    expect(await page.textContent(".outcome")).toContain("this answer is for icelakex");
  });

  it("draws the top-down tree of pasted counts", async () => {
    await open();
    await type(EXCERPT);
    const bar = async (name) => {
      const row = page.locator(".metrics li", { hasText: name });
      const style = await row.locator(".slots").getAttribute("style");
      return [await row.locator(".share").textContent(), Number(/--start: ?([\d.]+)/.exec(style)[1])];
    };
    const [parent, child] = [await bar("tma_backend_bound"), await bar("tma_memory_bound")];
    expect([parent[0], child[0]]).toEqual(["40.0%", "30.0%"]);
    expect(child[1]).toBeGreaterThanOrEqual(parent[1]);
    expect(child[1] + 30).toBeLessThanOrEqual(parent[1] + 40.01);
  });

  it("says who holds each counter that a waiting event may use", async () => {
    const alongside = ["perf stat -a -e r1:D,r2:D,r3:D,r4:D"];
    await open(linkTo("perf stat -e cycles,branches ./app", { alongside }));
    const holders = async (event) => {
      await page.locator(".events li button", { hasText: event }).click();
      return page.textContent(".about");
    };
    expect(await holders("cycles")).toMatch(/5 counters.*gp0another perf’s r\d.*fixed1NMI watchdog/);
    expect(await holders("branches")).toMatch(/4 counters.*gp3another perf’s r\d:D$/);
    expect(await page.textContent(".legend")).toMatch(/NMI watchdog.*another perf/);
    expect([await page.locator("td.rival").count(), await page.locator("td.own").count()]).toEqual([4, 0]);
  });

  it("gives a fix that works for precise branch sampling on Zen 3", async () => {
    await open(linkTo("perf record -b -e cycles:pp ./app", { model: "amdzen3" }));
    expect(await verdict()).not.toContain("without IBS");
    await after(page.locator(".fixes .primary").first().click());
    expect(await verdict()).toContain("✓");
  });

  it("draws each type of core's own cycle, so that the chart gives the shares", async () => {
    const events =
      "cycles,instructions,branches,branch-misses,cache-references,cache-misses,bus-cycles,ref-cycles";
    const alongside = ["perf stat -a -e cycles,branches,r1c5"];
    await open(linkTo(`perf stat -a -e ${events} sleep 1`, { model: "alderlake", alongside }));
    const drawn = await page.$$eval(".own", (bars) => {
      const found = [];
      for (const bar of bars) {
        const ticks = bar.closest("table").tHead.rows[0].cells.length - 1;
        found[bar.dataset.row] = (found[bar.dataset.row] ?? 0) + (100 * bar.colSpan) / ticks;
      }
      return found;
    });
    const listed = (await shares()).map(Number.parseFloat);
    expect(new Set(listed).size).toBeGreaterThan(1);
    expect(drawn).toEqual(listed.map((share) => expect.closeTo(share, 0)));
  });

  it("leaves an example's other perf and caption behind", async () => {
    for (const change of [() => after(page.selectOption("#model", "amdzen4")), () => type("perf stat ./x")]) {
      await open(example("bm-owners"));
      await change();
      expect(await page.locator("#alongside, .caption").count()).toBe(0);
    }
    for (const name of ["SMT", "NMI watchdog"]) {
      await open(example("rotation"));
      await after(toggle(name).click());
      expect(await page.locator(".caption").count()).toBe(0);
    }
  });

  it("reads what is already running, or marks that field", async () => {
    await open(linkTo("perf stat -e r1,r2,r3,r4 ./app"));
    await button("More").click();
    await after(page.fill("#alongside", "# the agent\nperf stat -a \\\n  -e r5:D # pinned"));
    expect([await invalid(), await shares()]).toEqual([[], Array(4).fill("75%")]);
    await after(page.fill("#alongside", "perf stat -a -e cycels"));
    expect(await invalid()).toEqual(["alongside"]);
  });

  it("gives no verdict for an unknown CPU, but titles to click", async () => {
    await open();
    await after(page.locator("#describe").pressSequentially("skylake sever"));
    expect([await invalid(), await shares()]).toEqual([["describe"], []]);
    await after(
      page
        .locator(".suggestions")
        .getByText(/Skylake.*server/i)
        .click(),
    );
    expect([await page.inputValue("#model"), await page.inputValue("#describe")]).toEqual(["skylakex", ""]);
  });

  it("keeps Undo among a plan's runs, copies one, and drops them for a new command", async () => {
    await open(example("rotation"));
    await apply("twice");
    await after(button("Run 2").click());
    expect(await button("Undo").count()).toBe(1);
    expect(await copied(button("Copy perf command"))).toBe(await page.inputValue("#command"));
    await type("perf stat -e cycles ./app");
    expect(await page.locator(".tab").count()).toBe(0);
  });

  it("keeps the keyboard's place, and reaches a fix in a few keys", async () => {
    await open(example("topdown"));
    await after(button("Close the caption").press("Enter"));
    expect(await hasFocusRing()).toBe(true);
    let presses = 0;
    for (; presses < 10 && (await page.textContent(":focus")) !== "Apply"; presses++)
      await page.keyboard.press("Tab");
    expect(presses).toBeLessThan(6);
    await after(fix("regroups").locator(".primary").press("Enter"));
    expect(await hasFocusRing()).toBe(true);
    await after(button("Undo").press("Enter"));
    expect(await hasFocusRing()).toBe(true);
  });

  it("does not say that a group takes counters beside a chart in which it has none", async () => {
    await open(example("big-group"));
    expect(Object.values(await chart()).flat()).not.toContain("instructions");
    expect(await page.textContent(".reasons")).not.toContain("still take counters");
  });

  it("names every misspelt event", async () => {
    await open(linkTo("perf stat -e cycels,instructons,brnches ./app"));
    expect(await page.textContent(".fault")).toMatch(/cycels.*instructons.*brnches/);
  });
});
