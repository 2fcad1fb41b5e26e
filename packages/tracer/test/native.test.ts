import { execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  chownSync,
  copyFileSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { type TraceEvent, Tracer } from "@pmukit/tracer";
import { beforeAll, expect, it } from "vitest";
import { compiled, describeTracing, scratchFolder } from "./support.ts";

const folder = scratchFolder();
const isRoot = process.getuid?.() === 0;

async function traced(command: string[], env = process.env) {
  const output = join(folder, "output");
  const events: TraceEvent[] = [];
  let blocks = 0;
  const fd = openSync(output, "w");
  const ending = await new Tracer(command, { cwd: folder, env }).run(
    (event) => {
      if (event.type === "blocks") blocks += event.words.length;
      else events.push(event);
    },
    { stdio: ["ignore", fd, fd] },
  );
  return { ...ending, events, blocks, output: readFileSync(output, "latin1") };
}

/** Runs a command both ways, and gives the traced run once they have been found alike. */
async function alike(command: string[], env = process.env) {
  const [file = "", ...words] = command;
  const { stdout, stderr, status } = spawnSync(file, words, { cwd: folder, env, encoding: "latin1" });
  const run = await traced(command, env);
  expect({ output: run.output, status: run.status }).toEqual({ output: stdout + stderr, status });
  return run;
}

const shell = (line: string) => ["sh", "-c", line];
const script = (name: string, text: string) => writeFileSync(join(folder, name), text, { mode: 0o755 });

describeTracing("a traced program, like a native one,", [], () => {
  beforeAll(() => {
    compiled(folder, "habits");
    script("orphan", "#!/absent\n");
    script("text", "echo plain $1\n");
    script("inner", "#!  ./habits  as interpreter \n");
    script("outer", "#!./nested -x\n");
    script("nested", "#!/bin/echo\n");
  });

  it("computes in 80 bits, with its rounding modes and flags", async () => {
    const { output } = await alike([compiled(folder, "floats")]);
    expect(output).toContain("after the fault: 400 9 0xa.aaaaaaaaaaaaaaap-5 0x1.9999999999999p-4");
  });

  it.each([
    ["prints long doubles", ["printf", "%.0f", "9007199254740993"], "9007199254740993"],
    ["sees code change through another mapping", ["./habits", "code"], "1 2 3 ".repeat(4)],
    ["hears why a spawn failed", ["./habits", "spawn"], "2 13 13 2 8 7 2 9"],
    [
      "executes itself, with the words and signals that it chose",
      ["./habits", "self"],
      "1 renamed\nshow\n\xff\n",
    ],
    ["reserves 200 GB", ["./habits", "reserve"], "1"],
    ["has the stack that its caller allows", shell("ulimit -s 100000; ./habits deep"), "30000"],
    ["overflows it just where it ends", shell("ulimit -s 2000; ./habits overflow"), "1"],
    ["shows a tracer no fault as its stack grows", ["./habits", "traced"], "5 a00"],
    ["takes 300 MB from sbrk, and gives them back", ["./habits", "heap"], "3 0 1"],
    ["passes on a limit on files", shell("ulimit -n 200; sh -c 'ulimit -n'"), "200"],
    ["can be an interpreter", ["./inner"], "./inner ./inner /"],
    ["can be a script's script", ["./outer", "a"], "./nested -x ./outer a"],
    ["can be a script with no first line", ["./text", "a"], "plain a"],
    ["goes by its own name", shell("cat /proc/self/comm /proc/self/cmdline"), "cat\ncat\0/proc"],
    ["can be suspended", ["./habits", "suspend"], "20 1 22 0 "],
    ["opens a pidfd", ["./habits", "pidfd"], "1"],
    ["needs no temporary folder", shell("TMPDIR=/absent /bin/echo well"), "well"],
  ])("%s", async (_, command, expected) => {
    const { output, untraced, truncated } = await alike(command);
    expect([output, untraced, truncated]).toEqual([expect.stringContaining(expected), [], []]);
  });

  it("spins little while another thread is to run", async () => {
    expect((await traced(["./habits", "take-turns"])).blocks).toBeLessThan(100_000);
  });

  it("is refused a clone that Valgrind cannot make, which is reported", async () => {
    expect(await traced(["./habits", "clone"])).toMatchObject({
      output: "38 38 38 0 0 ",
      missingSyscalls: [56],
    });
  });

  it("names one thread from another", async () => {
    const { events } = await traced(["./habits", "name"]);
    const renamed = events.filter((event) => event.type === "rename");
    expect(renamed).toMatchObject([{ name: "worker" }]);
    expect(renamed[0]?.thread.tid).not.toBe(renamed[0]?.thread.pid);
  });

  it("runs a program that cannot be traced, and gives the cause", async () => {
    writeFileSync(join(folder, "checked.c"), "void __asan_init(void) {} int main(void) { return 4; }");
    execFileSync("cc", ["-rdynamic", "checked.c", "-o", "checked"], { cwd: folder });
    await expect(traced(["./checked"])).rejects.toThrow(
      /^Cannot run \.\/checked: it is built with a sanitizer/,
    );
    expect(await alike(shell("./checked; echo $?"))).toMatchObject({
      untraced: [{ path: "./checked", reason: expect.stringContaining("sanitizer") }],
      truncated: [],
    });
  });
});

describeTracing("a traced program of root's", ["setpriv", "unshare"], () => {
  it.runIf(isRoot)("can become another user, and is still traced", async () => {
    const { untraced, events } = await alike(["setpriv", "--reuid=65534", "id", "-u"]);
    expect([untraced, events.filter(({ type }) => type === "exec").length]).toEqual([[], 2]);
  });

  it.runIf(isRoot)("is traced when setuid changes nothing, and otherwise runs untraced", async () => {
    for (const owner of [0, 65534]) {
      copyFileSync("/usr/bin/id", join(folder, "mighty"));
      chownSync(join(folder, "mighty"), owner, 0);
      chmodSync(join(folder, "mighty"), 0o4755);
      const { untraced } = await alike(shell("./mighty -u"));
      expect(untraced).toMatchObject(owner ? [{ reason: expect.stringContaining("setuid") }] : []);
    }
  });

  const mayUnshare = spawnSync("unshare", ["-pf", "true"]).status === 0;
  it.runIf(mayUnshare)("can start a pid namespace, which is reported as untraced", async () => {
    expect(await alike(["unshare", "-pf", ...shell("/bin/echo $$; exit 3")])).toMatchObject({
      output: "1\n",
      untraced: [{ reason: expect.stringContaining("pid namespace") }],
      truncated: [],
    });
  });
});

describeTracing("the compiled tool", ["ld.lld", "pkg-config"], () => {
  it("is found through pkg-config, links under lld, and is rebuilt when damaged", async () => {
    const cache = join(folder, "cache");
    script("valgrind", "");
    const env = { PATH: `${folder}:${process.env.PATH}`, XDG_CACHE_HOME: cache, CC: "cc -fuse-ld=lld -O0" };
    await alike([compiled(folder, "floats")], env);
    const [name = ""] = readdirSync(join(cache, "pmukit"));
    const tool = join(cache, "pmukit", name, "pmukit-amd64-linux");
    expect(readFileSync(tool, "latin1")).toContain("LLD");
    writeFileSync(tool, readFileSync(tool).fill(0, 4096, 100_000));
    expect((await traced(["true"], env)).status).toBe(0);
  });
});
