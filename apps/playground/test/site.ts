import { accessSync, constants, readdirSync, readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, firefox, type Page } from "playwright-core";
import { preview } from "vite";

export type { Page };

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** Not the root, since a static host may put the folder anywhere. */
const BASE = "/some/sub-path/";

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

const onPath = (name: string): string | undefined =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(isProgram);

/** The path of each browser, if it is on PATH. */
export const CHROMIUM: string | undefined = onPath("chromium");
export const FIREFOX: string | undefined = onPath("firefox-esr");

/** The built page, served on loopback, and a browser to see it with. */
export interface Site {
  readonly url: string;
  readonly browser: Browser;
  /** The path of each request that the server has had, from the built folder. Empty it to count afresh. */
  readonly requests: string[];
  close(): Promise<void>;
}

export async function openSite(executablePath: string): Promise<Site> {
  const requests: string[] = [];
  const server = await preview({
    root: ROOT,
    configFile: false,
    base: BASE,
    appType: "mpa",
    logLevel: "silent",
    preview: { host: "127.0.0.1", port: 0 },
  });
  server.httpServer.prependListener("request", ({ url = "" }: { url?: string }) => {
    requests.push(url.replace(BASE, "").split("?")[0] || "index.html");
  });
  const browser = await (executablePath === FIREFOX
    ? firefox.launch({ executablePath, channel: "moz-firefox" })
    : chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] }));
  return {
    url: `http://127.0.0.1:${(server.httpServer.address() as AddressInfo).port}${BASE}`,
    browser,
    requests,
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

/** Waits until the answer and its fixes are those of the page's state. */
export async function settled(page: Page): Promise<void> {
  await page.waitForSelector('.answer[aria-busy="false"]');
}

/** The size of some of the built files, in bytes, each compressed with gzip. */
export const compressedSize = (paths: readonly string[]): number =>
  [...new Set(paths)].reduce((sum, path) => sum + gzipSync(readFileSync(join(ROOT, "dist", path))).length, 0);

/** The requests that the first answer needed. Only the search for fixes, which follows it, looks at other kernels. */
export function beforeAnswer(requests: readonly string[]): readonly string[] {
  const end = requests.findIndex((path) => path.includes("/kernels-"));
  return end < 0 ? requests : requests.slice(0, end);
}

/** The model whose lists of events and metrics are the largest. */
export function heaviestModel(): string {
  const sizes = new Map<string, number>();
  for (const file of readdirSync(join(ROOT, "dist/assets"))) {
    const model = /^([\w-]+?)-(events|metrics)-6\.12-/.exec(file)?.[1];
    if (model) sizes.set(model, (sizes.get(model) ?? 0) + compressedSize([`assets/${file}`]));
  }
  return [...sizes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "";
}
