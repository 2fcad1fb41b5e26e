// What depends on the browser: links, history and the narrow layout.
import { expect, it, onTestFinished } from "vitest";
import { CHROMIUM, FIREFOX, settled } from "./site.ts";
import {
  after,
  apply,
  button,
  example,
  fix,
  inBrowser,
  launch,
  linkTo,
  open,
  page,
  shares,
  texts,
  verdict,
  visit,
} from "./visitor.ts";

const LSCPU = `Vendor ID: GenuineIntel\nCPU family: 6\nModel: 106\nFlags: ${"fpu ".repeat(300)}\n`;

const toggle = (name) => page.getByRole("switch", { name });
const width = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
const form = async () => [
  await page.inputValue("#command"),
  await page.inputValue("#model"),
  await toggle("SMT").isChecked(),
  await toggle("NMI watchdog").isChecked(),
];
const comesTo = (state) => expect.poll(form, { timeout: 20_000 }).toEqual(state);

async function onPhone(pixels = 375) {
  await launch({ viewport: { width: pixels, height: 640 } });
  onTestFinished(() => launch());
}

function tests() {
  it("opens a link of the first release to the same state", async () => {
    const command = `${LSCPU}$ perf stat -e r1,r2,r3,r4,r5,r6,r7,r8,r9,r10 ./app`;
    await open(`#${new URLSearchParams({ command })}&model=skylakex&smt=off&nmi-watchdog=off&v=1`);
    expect(await form()).toEqual([command, "skylakex", false, false]);
    expect(await shares()).toEqual(Array(10).fill("80%"));
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  it("takes back one change at each Back, and keeps the last over a reload", async () => {
    await open(linkTo("perf stat -e cycles ./app"));
    const states = [];
    for (const change of [
      () => page.locator("#command").pressSequentially("   "),
      () => page.selectOption("#model", "haswell"),
      () => toggle("SMT").click(),
      () => toggle("NMI watchdog").click(),
    ]) {
      states.push(await form());
      await after(change());
    }
    const last = await form();
    await after(page.reload());
    await comesTo(last);
    for (const state of states.reverse()) {
      await page.evaluate(() => history.back());
      await comesTo(state);
    }
  });

  it("undoes a fix once for two quick clicks", async () => {
    await open(example("watchdog"));
    const before = await form();
    await apply("watchdog");
    await button("Undo").evaluate((undo) => [undo.click(), undo.click()]);
    await comesTo(before);
    await settled(page);
    expect(page.url()).toContain("example=watchdog");
  });

  it("keeps its width when a long description is pasted", async () => {
    await open();
    for (const text of [LSCPU, "Intel(R) Xeon(R) Platinum 8375C CPU @ 2.90GHz ".repeat(20)]) {
      await after(page.fill("#describe", text));
      expect(await width()).toBeLessThanOrEqual(0);
    }
  });

  it("fits a phone", async () => {
    await onPhone(320);
    await open();
    await button("Examples").click();
    await after(page.getByRole("link", { name: "Top-down" }).click());
    expect(await page.locator("nav a:visible").count()).toBe(0);
    expect(await width()).toBeLessThanOrEqual(0);
    for (const link of [example("lbr-stale"), linkTo(`perf stat -e cycles,${"x".repeat(300)} ./app`)]) {
      await visit(link);
      expect(await width()).toBeLessThanOrEqual(0);
    }
  });

  it("shows a phone every command of a fix, with no word broken", async () => {
    await onPhone();
    await open(linkTo("perf stat -ddd ./app"));
    const steps = await fix(/three times|3 times/)
      .locator(".steps")
      .evaluate((box) => ({
        commands: box.querySelectorAll("code").length,
        clipped: box.scrollHeight > box.clientHeight,
        broken: [...box.querySelectorAll("span")].filter(({ offsetHeight }) => offsetHeight > 25).length,
      }));
    expect(steps).toEqual({ commands: 3, clipped: false, broken: 0 });
    expect(await verdict()).toContain("counted");
  });

  it("cuts no label short on a phone, and names a bar under the chart", async () => {
    await onPhone();
    await open(example("rotation"));
    const cut = await page.$$eval(
      ".chart td span",
      (labels) =>
        labels.filter((label) => {
          const [own, bar] = [label, label.parentElement].map((one) => one.getBoundingClientRect());
          return own.top < bar.bottom - 1 && own.width > bar.width;
        }).length,
    );
    expect(cut).toBe(0);
    await page.locator('td[title="L1-dcache-load-misses"]').first().click();
    expect((await texts(".picked"))[0]).toContain("L1-dcache-load-misses");
  });
}

inBrowser("chromium", CHROMIUM, tests);
inBrowser("firefox-esr", FIREFOX, tests);
