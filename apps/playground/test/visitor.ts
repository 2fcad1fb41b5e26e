// A user of the page, in one browser at a time.
import type { BrowserContext, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { toFragment } from "../src/address.ts";
import { exampleOf, stateOf } from "../src/examples.ts";
import { openSite, type Site, settled } from "./site.ts";

export let site: Site;
export let context: BrowserContext;
export let page: Page;
/** Errors in the page, refusals by its policy, and requests for anything but its own files. */
let troubles: string[] = [];

let loads = 0;

const isFirefox = () => site.browser.browserType().name() === "firefox";

export const linkTo = (command, more = {}) =>
  toFragment({ commands: [command], run: 0, model: "skylakex", variants: [], alongside: [], ...more });
export const example = (id) => toFragment(stateOf(exampleOf(id)));

/** Starts a browser profile with an empty cache. */
export async function launch(options = {}) {
  await context?.close();
  context = await site.browser.newContext({
    ...(!isFirefox() && { permissions: ["clipboard-read", "clipboard-write"] }),
    ...options,
  });
  context.setDefaultTimeout(20_000);
  context.on("request", (request) => {
    if (!request.url().startsWith(site.url) && !request.url().startsWith("blob:"))
      troubles.push(request.url());
  });
  page = await context.newPage();
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  site.requests.length = 0;
}

/** Loads the page afresh. A change of fragment alone would not. */
export async function open(fragment = "") {
  await page.goto(`${site.url}?${loads++}${fragment}`);
  await settled(page);
}

export async function visit(fragment) {
  await page.goto(new URL(fragment, page.url()).href);
  await settled(page);
}

export async function after(action) {
  await action;
  await settled(page);
}

export const type = (command) => after(page.fill("#command", command));
export const button = (name) => page.getByRole("button", { name, exact: true });
export const fix = (summary) => page.locator(".fixes article", { hasText: summary });
export const apply = (summary) => after(fix(summary).locator(".primary").click());
export const texts = (selector) => page.locator(selector).allTextContents();
export const verdict = () => page.getByRole("status").textContent();
export const shares = () => texts(".events .share");

export async function paste(selector, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.press(selector, "ControlOrMeta+v");
}

export async function copied(target) {
  await target.click();
  await target.page().getByText("Copied").first().waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Each counter's bars, tick by tick. */
export const chart = () =>
  page.$$eval(".chart tbody tr", (rows) =>
    Object.fromEntries(
      rows.map(({ cells: [counter, ...bars] }) => [
        counter.textContent,
        bars.flatMap((bar) => Array(bar.colSpan).fill(bar.title || null)),
      ]),
    ),
  );

/** For a trouble that the test has caused on purpose. */
export function forgive(part) {
  troubles = troubles.filter((text) => !text.includes(part));
}

/** Runs some tests in a browser, or skips them if it has no path. */
export function inBrowser(name, path, tests) {
  describe.skipIf(!path)(`in ${name}${path ? "" : " (skipped: it is not on PATH)"}`, () => {
    beforeAll(async () => {
      site = await openSite(path);
      context = undefined;
      await launch();
    }, 60_000);
    afterEach(() => expect(troubles.splice(0)).toEqual([]));
    afterAll(() => site?.close());
    tests();
  });
}
