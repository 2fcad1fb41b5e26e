import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const squeeze = (text) => text.replace(/\s+/g, " ").trim();

/** Each command in the page's console blocks, with the lines of output that stand under it. */
const sessions = (page) =>
  [...readFileSync(`${root}/${page}`, "utf8").matchAll(/^```console\n([^`]*)```/gm)]
    .flatMap(([, block]) => block.split(/^\$ /m).slice(1))
    .map((session) => session.split("\n"))
    .map(([command, ...lines]) => [command, lines.map(squeeze).filter(Boolean)]);

describe.each([
  "README.md",
  "docs/threads.md",
  "docs/replay.md",
  "docs/scheduling.md",
  "docs/explain.md",
  "docs/machine.md",
])("%s", (page) => {
  it.each(sessions(page))("shows what this prints: %s", (command, lines) => {
    const script = `pmukit() { "$NODE" apps/cli/dist/main.cjs "$@"; }\n${command.replace("npm start --", "pmukit")}`;
    const { stdout, stderr } = spawnSync("bash", ["-c", script], {
      cwd: root,
      encoding: "utf8",
      env: { ...process.env, NODE: process.execPath, FORCE_COLOR: "" },
    });
    expect(lines.length).toBeGreaterThan(0);
    for (const line of lines) expect(squeeze(stdout + stderr)).toContain(line);
  });
});
