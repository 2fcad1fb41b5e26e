import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { decodeProfile, encodeProfile, totalsOf } from "@pmukit/profile";
import { chromium } from "playwright-core";
import { beforeAll, expect, it } from "vitest";
import { built, fixture, slower, work } from "../../../packages/profile/test/support.ts";
import { CHROMIUM } from "../../playground/test/site.ts";
import { CLI, describeTracing, freshFolder, pmukit, tool } from "./traced.ts";

const cwd = freshFolder();
const diff = (...args) => spawnSync(process.execPath, [CLI, "diff", ...args], { cwd, encoding: "utf8" });
const read = (name) => decodeProfile(readFileSync(join(cwd, name)));
const HOSTILE = "</script><img src=x onerror=document.title='hacked'> | `x` \x1b[2J @all";

describeTracing("pmukit profile and diff", ["readelf", "objdump", "addr2line"], () => {
  let printed = "";
  beforeAll(async () => {
    printed = (await pmukit("profile -g -o base --html base.html", [work()], { cwd })).stderr;
    await pmukit("profile -g -o new", [slower()], { cwd });
    const next = read("new");
    const locations = next.locations.map(({ binary, frames }) => ({
      binary,
      frames: frames.map((frame) => (frame.name === "hash" ? { ...frame, name: HOSTILE } : frame)),
    }));
    writeFileSync(join(cwd, "hostile"), encodeProfile({ ...next, locations }));
  });

  it("prints the top functions, with the total that stat counts", async () => {
    const [total] = totalsOf(read("base"));
    const { stderr } = await pmukit("stat -x, -e instructions", [work()], { cwd });
    expect(stderr.split(",")[0]).toBe(`${total}`);
    expect(printed).toMatch(/20,000 {2}mix {2}\(work\.c, inlined in hash\)/);
  });

  it("charges other events too, and marks the estimates", async () => {
    const events = "branches,L1-dcache-loads,branch-misses,L1-dcache-load-misses";
    const { stderr } = await pmukit(`profile -o more -e ${events}`, [work()], { cwd });
    expect(stderr).toMatch(
      /branches +L1-dcache-loads +branch-misses \(est\.\) +L1-dcache-load-misses \(est\.\)/,
    );
    const counted = (await pmukit(`stat -x, --nmi-watchdog off -e ${events}`, [work()], { cwd })).stderr;
    expect(totalsOf(read("more"))).toEqual([...counted.matchAll(/^\d+/gm)].map(Number));
    await pmukit("profile -o zen --model zen3 -e branch-misses", [work()], { cwd });
    expect(diff("more", "zen")).toMatchObject({ status: 2, stderr: expect.stringContaining("one --model") });
  });

  it("fails the gate on a planted regression, and names only its function", () => {
    const { status, stdout } = diff("base", "new", "--fail-above", "1%", "--json");
    const { totals, functions } = JSON.parse(stdout);
    const change = ({ instructions }) => instructions.new - instructions.base;
    expect(status).toBe(1);
    expect([functions[0].name, change(functions[0]), change(functions[1])]).toEqual([
      "hash",
      change(totals),
      0,
    ]);
    expect(diff("base", "new", "--fail-above", "50%").status).toBe(0);
    expect(diff("new", "base", "--fail-above", "0").status).toBe(0);
    expect(diff("base", "base").stdout).toContain("No function changed.");
  });

  it("does not pass a run of which less was counted", async () => {
    await pmukit("profile -o killed", ["sh", "-c", "(sh -c 'kill -9 $PPID'; true); true"], { cwd });
    await pmukit("profile -o longer", ["sh", "-c", `for i in 1 2 3 4 5 6; do ${work()}; done`], { cwd });
    const { status, stdout } = diff("longer", "killed", "--fail-above", "1%");
    expect([status, stdout]).toEqual([1, expect.stringContaining("a part of the new run was not counted")]);
    expect(stdout).toContain("The new profile: The tracer of");
    expect(diff("killed", "killed", "--fail-above", "1%").status).toBe(0);

    await pmukit("profile -o asked", [built("harness", "harness.c"), "(w)"], { cwd });
    expect(diff("base", "asked")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Only the new profile is confined"),
    });
  });

  it("keeps a name as text, in the terminal and in Markdown", () => {
    expect(diff("base", "hostile").stdout).not.toContain("\x1b");
    const { stdout } = diff("base", "hostile", "--markdown");
    expect(stdout).toContain(
      "| `` </script><img src=x onerror=document.title='hacked'> \\| `x` \\u001b[2J @all `` |",
    );
    expect(stdout).toContain("lines of \\</script\\>");
  });

  it.each([
    [["base", "absent"], "Cannot read absent: there is no such file."],
    [["base", "base.html"], "base.html is not a profile"],
    [["base", "new", "--fail-above", "0.05"], "Write 0.05%, or 5% if that is a fraction."],
    [["base", "new", "--html", "new"], "Cannot write new: that is the name of a profile too."],
  ])("turns down diff %j", (args, message) => {
    expect(diff(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  it.each([
    ["-o nowhere/x", "Cannot write nowhere/x"],
    ["-o x -e cs", "cannot be profiled"],
    ["-o x -e instrucions", "Did you mean instructions"],
  ])("turns down profile %s before it runs anything", async (options, message) => {
    const { status, stderr, cwd: folder } = await pmukit(`profile ${options}`, ["touch", "ran"]);
    expect([status > 0, readdirSync(folder)]).toEqual([true, []]);
    expect(stderr).toContain(message);
  });

  it("leaves an earlier profile alone when there is nothing to write, and passes on the program's status", async () => {
    const folder = freshFolder();
    writeFileSync(join(folder, "out"), "earlier");
    expect((await pmukit("profile -o out --only absent", ["true"], { cwd: folder })).status).toBe(2);
    expect(readFileSync(join(folder, "out"), "utf8")).toBe("earlier");
    expect((await pmukit("profile -o out", ["false"], { cwd: folder })).status).toBe(1);
    expect(decodeProfile(readFileSync(join(folder, "out"))).notes).toEqual([
      "The program ended with status 1.",
    ]);
  });

  describeTracing("go tool pprof", ["go"], () => {
    it("shows the same total", () => {
      const top = tool(cwd, "go tool pprof -top base");
      expect(top).toContain(`of ${totalsOf(read("base"))[0]} total`);
      expect(top).toMatch(/^ +20000 .* mix \(inline\)$/m);
    });
  });

  describeTracing("the manual's recipe", ["git", "make"], () => {
    const manual = readFileSync(fileURLToPath(new URL("../../../docs/profile.md", import.meta.url)), "utf8");
    const [github, gitlab] = [...manual.matchAll(/^```yaml\n(.*?)^```/gms)].map(([, recipe]) =>
      [...recipe.matchAll(/^ +- (?:run: )?((?:sh|cat) .*)/gm)].map(([, line]) => line),
    );

    it("fails a change that is slower on GitHub, and passes one that is not on GitLab", () => {
      const repository = freshFolder();
      const bin = join(repository, "bin");
      mkdirSync(bin);
      writeFileSync(join(bin, "pmukit"), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, {
        mode: 0o755,
      });
      writeFileSync(join(repository, "gate.sh"), /^```sh\n(#!.*?)^```/ms.exec(manual)[1]);
      copyFileSync(fixture("work.c"), join(repository, "bench.c"));
      const commit = (flags) =>
        `echo 'CFLAGS=-O2 -g -pthread ${flags}' > Makefile; git add bench.c Makefile; git -c user.name=t -c user.email=t@example.com commit -qm step`;
      tool(
        repository,
        `git init -q; ${commit("")}; git update-ref refs/remotes/origin/main HEAD; ${commit("-DSLOWER")}`,
      );
      const env = {
        ...process.env,
        PATH: bin + delimiter + process.env.PATH,
        GITHUB_BASE_REF: "main",
        GITHUB_STEP_SUMMARY: "summary",
        CI_MERGE_REQUEST_DIFF_BASE_SHA: "HEAD",
      };
      const play = (lines) =>
        lines.map((line) => spawnSync("sh", ["-c", line], { cwd: repository, env, encoding: "utf8" }));
      expect(play(github).map(({ status }) => status)).toEqual([1, 0]);
      expect(readFileSync(join(repository, "summary"), "utf8")).toMatch(/^Failed.*\| `hash` \| \+/s);
      expect(existsSync(join(repository, "diff.html"))).toBe(true);
      expect(play(gitlab)).toMatchObject([
        { status: 0 },
        { stdout: expect.stringContaining("No function changed.") },
      ]);
    });
  });

  describeTracing("the page", ["chromium"], () => {
    it("draws, searches, sorts and annotates, with names as text and nothing fetched", async () => {
      diff("base", "hostile", "--html", "diff.html");
      const browser = await chromium.launch({
        executablePath: CHROMIUM,
        args: ["--disable-gpu", "--disable-quic"],
      });
      try {
        const page = await browser.newPage();
        const trouble = [];
        page.on("pageerror", (error) => trouble.push(error));
        page.on("request", (request) => request.url().endsWith(".html") || trouble.push(request.url()));
        const names = () => page.locator(".functions td button").allTextContents();

        await page.goto(pathToFileURL(join(cwd, "diff.html")).href);
        expect((await names()).slice(0, 2)).toEqual([HOSTILE, "hash"]);
        expect(await page.locator(".source .greatest").textContent()).toContain("113");
        expect(await page.locator(".flame .more").allTextContents()).toContain(HOSTILE);
        expect(await page.locator("img").count()).toBe(0);

        await page.goto(pathToFileURL(join(cwd, "base.html")).href);
        await page.getByRole("searchbox").fill("SET_UP");
        expect(await names()).toEqual(["set_up"]);
        await page.locator(".flame .found").click();
        expect(await page.locator(".flame button").allTextContents()).not.toContain("benchmark");
        await page.getByRole("searchbox").fill("");
        await page.getByRole("button", { name: "With callees" }).click();
        // The dynamic loader's own entries come first, and are more if its debug information is installed.
        const loaders = read("base")
          .locations.filter(({ binary }) => binary.includes("/ld-"))
          .flatMap(({ frames }) => frames.map(({ name }) => name));
        const others = (await names()).filter((name) => !loaders.includes(name));
        expect(others.slice(0, 10)).toContain("_start");
        expect((await names()).slice(0, 20)).toEqual(expect.arrayContaining(["_start", "main"]));
        expect(trouble).toEqual([]);
      } finally {
        await browser.close();
      }
    });
  });
});
