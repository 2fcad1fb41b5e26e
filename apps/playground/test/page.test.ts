import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { explain, percent } from "@pmukit/explain";
import { findModel, models } from "@pmukit/machines";
import { quoteWords } from "@pmukit/perf-tool";
import { expect, it } from "vitest";
import { EVERYDAY, THREADS } from "../src/examples.ts";
import { beforeAnswer, CHROMIUM, compressedSize, heaviestModel } from "./site.ts";
import {
  after,
  apply,
  button,
  chart,
  context,
  copied,
  example,
  fix,
  forgive,
  inBrowser,
  launch,
  linkTo,
  open,
  page,
  paste,
  shares,
  site,
  texts,
  type,
  verdict,
  visit,
} from "./visitor.ts";

inBrowser("chromium", CHROMIUM, () => {
  it("shows the library's shares, lanes and reasons as a command is typed", async () => {
    await open();
    await type("");
    expect(await verdict()).toContain("Paste a perf stat");
    const command = "$ sudo perf stat -e r1,r2,r3,r4,r5,cs ./app";
    await after(page.locator("#command").pressSequentially(command));
    const { rows, timeline, reasons } = await explain(command, { model: findModel("SKX"), timeline: 64 });
    expect(await shares()).toEqual(rows.map(({ running }) => percent(running)));
    expect(await verdict()).toContain("5 of 6 events are counted only 80% of the time");
    const lanes = await chart();
    for (const { counter, ticks } of timeline.filter(({ counter }) => /^(gp|fixed)/.test(counter)))
      expect(lanes[counter]).toEqual(ticks.map((id) => rows[id]?.event ?? id));
    // The bars carry the list's numbers, so colour is not needed.
    expect(new Set((await texts(".own")).map((text) => text[0]))).toEqual(new Set("12345"));
    expect(await texts(".cause")).toEqual(["A", "A", "A", "A", "A", ""]);
    await page.locator(".own").first().click();
    expect(await page.textContent(".about")).toContain("reason A");
    expect(await page.textContent(".reasons")).toContain(reasons[0].text);
  });

  it("applies a fix to the machine or the command, and undoes it", async () => {
    await open(example("watchdog"));
    expect(await shares()).toEqual(Array(5).fill("<not counted>"));
    await apply("watchdog");
    expect(await page.getByRole("switch", { name: "NMI watchdog" }).isChecked()).toBe(false);
    expect(await shares()).toEqual(Array(5).fill("100%"));
    await button("Undo").click();
    await page.getByText("<not counted>").first().waitFor();
    await apply("drops");
    expect(await shares()).toEqual(Array(4).fill("100%"));

    await type("echo 0 > /proc/sys/kernel/nmi_watchdog\nperf stat -e cycels ./app");
    await apply("cycles");
    expect(page.url()).toContain("nmi-watchdog=off");
  });

  it("applies a plan, in one run or several", async () => {
    await open(example("topdown"));
    const promised = /every event (\S+%)/.exec(await fix("regroups").textContent())[1];
    await apply("regroups");
    expect(new Set(await shares())).toEqual(new Set([promised]));

    await visit(example("rotation"));
    await apply("twice");
    const first = await texts(".events .name");
    await after(button("Run 2").click());
    expect(await verdict()).toContain("all of the time");
    expect(new Set([...first, ...(await texts(".events .name"))]).size).toBe(8);
  });

  it("opens every example, and each thread's switch changes the outcome", async () => {
    await open();
    for (const { examples } of EVERYDAY) {
      await visit(example(examples[0].id));
      expect(await page.locator(".reasons p").count(), examples[0].id).toBeGreaterThan(0);
    }
    const outcome = async () => [await shares(), await chart(), await texts(".foreign")];
    const examples = THREADS.flatMap((thread) => thread.examples);
    for (const { id } of examples) {
      await visit(example(id));
      const before = await outcome();
      await after(page.locator(".caption").getByRole("switch").check());
      expect(await outcome(), id).not.toEqual(before);
    }
    expect(new Set(examples.flatMap(({ variants }) => variants))).toEqual(
      new Set(models.flatMap(({ variants }) => variants.map(({ name }) => name))),
    );
  });

  it("turns a variant off when its rival is turned on", async () => {
    await open(linkTo("perf stat -e r08a3 ./app", { model: "BDW", variants: ["bdw-exact-umask"] }));
    await after(page.getByRole("switch", { name: "bdw-match-cmask" }).check());
    expect(await page.getByRole("switch", { name: "bdw-exact-umask" }).isChecked()).toBe(false);
    expect(await shares()).toEqual(["100%"]);
  });

  it("takes any description of a machine", async () => {
    await open();
    const lscpu = "Vendor ID:  AuthenticAMD\r\n  CPU family:  25\r\n  Model:  1\r\n";
    for (const description of ["i7-8650U", "m7a.8xlarge", "GenuineIntel-6-8F-8", lscpu]) {
      await page.fill("#describe", description);
      await expect
        .poll(() => page.inputValue("#model"), { timeout: 20_000 })
        .toBe(findModel(description).name);
    }
    const cpu = `vendor_id\t: GenuineIntel\ncpu family\t: 6\nmodel\t\t: 106\nflags\t\t: ${"fpu ".repeat(400)}\n\n`;
    await paste("#describe", cpu.repeat(256));
    await expect.poll(() => page.inputValue("#model"), { timeout: 20_000 }).toBe("icelakex");
    await page.fill("#describe", "saphirerapid");
    await page.locator(".suggestions").getByText("Sapphire Rapids").waitFor();
  });

  it("keeps its whole state in the address", async () => {
    await open();
    await page.selectOption("#model", "haswell");
    await page.getByRole("switch", { name: "SMT" }).uncheck();
    await button("More").click();
    await page.getByRole("switch", { name: "lbr-pseudo-counter" }).check();
    await page.fill("#alongside", "perf stat -a -e r1:D");
    await type("perf record -b \\\n  -e 'cycles,branches' ./app # 100% & more");
    const seen = async () => [
      await page.inputValue("#command"),
      await page.textContent(".answer"),
      await chart(),
    ];
    const before = await seen();
    const link = await copied(button("Copy link"));
    await page.waitForURL(link);
    await open(new URL(link).hash);
    expect(await seen()).toEqual(before);
    expect(await copied(button("Copy as command"))).toBe(
      "pmukit explain --model haswell --smt off --variant lbr-pseudo-counter --alongside 'perf stat -a -e r1:D' 'perf record -b -e cycles,branches ./app'",
    );
  });

  it("works by keyboard alone", async () => {
    await open();
    const tabTo = async (target) => {
      for (let presses = 0; presses < 40; presses++) {
        await page.keyboard.press("Tab");
        if (await target.evaluate((element) => element.matches(":focus-visible"))) return;
      }
      throw new Error(`Tab does not reach ${target}`);
    };
    await tabTo(page.getByRole("link", { name: "The watchdog" }));
    await after(page.keyboard.press("Enter"));
    await tabTo(page.getByRole("switch", { name: "NMI watchdog" }));
    await after(page.keyboard.press("Space"));
    expect(await verdict()).toContain("all of the time");
    await after(page.keyboard.press("Space"));
    await tabTo(page.locator(".events li button").first());
    await page.keyboard.press("Enter");
    expect(await page.textContent(".about")).toContain("never runs");
    await tabTo(fix("drops").locator(".primary"));
    await after(page.keyboard.press("Enter"));
    expect(await page.textContent(":focus")).toContain("all of the time");
  });

  it("is legible in light and in dark", async () => {
    await open();
    // The other bars are dimmed then.
    await page.locator(".own").first().click();
    const papers = [];
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { paper, least } = await page.evaluate(() => {
        const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
        const luminance = (colour) => {
          canvas.fillStyle = colour;
          canvas.fillRect(0, 0, 1, 1);
          const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) => (value / 255) ** 2.2);
          return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        };
        const behind = (element) => {
          const colour = getComputedStyle(element).backgroundColor;
          return colour === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : luminance(colour);
        };
        const contrasts = [...document.querySelectorAll("body *")]
          .filter(({ childNodes }) => [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE))
          .map((element) => luminance(getComputedStyle(element).color) / behind(element))
          .map((ratio) => Math.max(ratio, 1 / ratio));
        return { paper: behind(document.body), least: Math.min(...contrasts) };
      });
      expect(least).toBeGreaterThan(4.5);
      papers.push(Math.round(paper));
    }
    expect(papers).toEqual([1, 0]);
  });

  it("keeps quotes, substitutions, markup and escapes as text", async () => {
    const name = `<img src=x>$(touch a)\`touch b\`"\u001b]0;x\u0007\u202e`;
    const named = `cpu/event=0xc0,name='${name}'/`;
    const program = "it's; $(touch c)";
    await open(linkTo(quoteWords(["perf", "stat", "-e", `${named},r1,r2,r3,r4,r5`, program])));
    const shown = `<img src=x>$(touch a)\`touch b\`"\\u{1b}]0;x\\u{7}\\u{202e}`;
    expect((await texts(".events .name"))[0]).toBe(shown);
    expect(await page.textContent(".answer")).not.toMatch(/[\p{Cc}\p{Cf}]/u);

    const folder = mkdtempSync(`${tmpdir()}/pmukit-`);
    const run = (line) =>
      execFileSync(
        "bash",
        ["-c", `perf() { printf '%s\\n' "$@"; }; pmukit() { eval "\${@: -1}"; }\n${line}`],
        {
          cwd: folder,
          encoding: "utf8",
          env: { ...process.env, LC_ALL: "C.UTF-8" },
        },
      );
    for (const source of [button("Copy as command"), fix("twice").locator(".copy")]) {
      const words = run(await copied(source));
      expect(words).toContain(named);
      expect(words).toContain(program);
    }
    expect(readdirSync(folder)).toEqual([]);
    rmSync(folder, { recursive: true });

    for (const more of [{}, { model: name }, { variants: [name] }, { alongside: [name] }]) {
      await visit(`${linkTo(quoteWords(["perf", "stat", "-e", name]), more)}&${encodeURIComponent(name)}`);
      expect(await verdict()).toContain("✕");
      expect(await page.locator("img").count()).toBe(0);
    }
  });

  it("points at a fault in a command, and names one in a link", async () => {
    await open(linkTo("perf stat -e cycles,instructons ./app"));
    const [line, carets] = (await page.textContent(".place")).split("\n");
    expect(line.slice(carets.indexOf("^"), carets.length)).toBe("instructons");
    await type("perf stat -e 'cycles ./app");
    expect(await verdict()).toContain("cannot be read");
    expect(await page.textContent(".place")).toContain("^");

    await visit(example("watchdog").slice(0, 60));
    expect(await page.getByRole("alert").textContent()).toContain("cut short");
    await visit(linkTo("perf stat -e cycles", { model: "pentium" }));
    expect(await verdict()).toContain('Unknown model "pentium"');
    await after(page.selectOption("#model", "skylakex"));
    expect(await shares()).toEqual(["100%"]);
    await visit(linkTo("perf stat -e cycles", { variants: ["brs-any-event"] }));
    await after(page.getByRole("switch", { name: "brs-any-event" }).click());
    expect(await shares()).toEqual(["100%"]);
  });

  it("answers a long command a page at a time, and turns down a huge paste whole", async () => {
    await open();
    const long = `perf stat -e ${Array.from({ length: 1000 }, (_, n) => `r${n % 9}1`).join(",")} ./app`;
    await type(long);
    expect(await verdict()).toContain("1,000 events");
    await page.click(".events .more");
    expect(await shares()).toHaveLength(400);

    for (const [text, limit] of [
      ["cycles,".repeat(200_000), "characters, over the limit of 300,000"],
      ["\n".repeat(100_000), "lines, over the limit"],
      ["aא".repeat(100_000), "printable ASCII, over the limit"],
      ["a\u0001".repeat(100_000), "printable ASCII, over the limit"],
    ]) {
      await paste("#command", text);
      expect(await page.getByRole("alert").textContent()).toContain(limit);
    }
    expect(await page.inputValue("#command")).toBe(long);
  });

  it("says when a list does not load, and recovers", async () => {
    await launch();
    await open();
    await context.route("**/amdzen3-events-*", (route) => route.abort(), { times: 1 });
    await type("perf stat -e ex_ret_brn ./app");
    await after(page.selectOption("#model", "amdzen3"));
    expect(await verdict()).toContain("did not load");
    await type("perf stat -e ex_ret_brn ./other");
    expect(await shares()).toEqual(["100%"]);
    forgive("ERR_FAILED");
  });

  it("leaves an answer that is slow to come when the question changes", async () => {
    await launch();
    await open(linkTo("perf stat -e uops_issued.any ./app"));
    await context.route("**/icelakex-events-*", () => {});
    await page.selectOption("#model", "icelakex");
    await page.waitForSelector(".answer.slow");
    await page.selectOption("#model", "skylakex");
    await type("perf stat -e uops_issued.any,cycles ./app");
    expect(await shares()).toEqual(["100%", "100%"]);
  });

  it("may fetch nothing, in the page or in its worker", async () => {
    await open();
    const attempt = (url) =>
      fetch(url).then(
        () => "fetched",
        () => "refused",
      );
    const own = `${site.url}icon.svg`;
    expect([await page.evaluate(attempt, own), await page.workers()[0].evaluate(attempt, own)]).toEqual([
      "refused",
      "refused",
    ]);
    forgive("Content Security Policy");
  });

  it("loads under 200 KB for the heaviest model's first answer, and no other model's list", async () => {
    const model = heaviestModel();
    const lists = () => [
      ...new Set(site.requests.flatMap((path) => /\w+-(events|metrics)(?=-\d)/.exec(path)?.[0] ?? [])),
    ];
    await launch();
    await open(linkTo("perf stat -e uops_issued.any ./app", { model }));
    expect(lists()).toEqual([`${model}-events`]);
    expect(compressedSize(beforeAnswer(site.requests))).toBeLessThan(200_000);
    await type("perf stat -M TopdownL3 ./app");
    expect(await fix("regroups").count()).toBe(1);
    expect(lists()).toEqual([`${model}-events`, `${model}-metrics`, "common-metrics"]);
  });
});
