import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { CLI, describeTracing, freshFolder, isRunning, pmukit, start } from "./traced.ts";

const COUNT = "stat -x; -e branches";
const COUNTED = /^\d+;;branches:u/m;
const PREFIX = `"${process.execPath}" "${CLI}" stat --model skylakex -e branches -o /dev/null --`;

/** Runs a line of shell, in which `$T` stands for pmukit or for nothing. */
async function bothWays(line: string) {
  const run = (prefix: string) =>
    promisify(execFile)("sh", ["-c", line.replaceAll("$T", prefix)], {
      cwd: freshFolder(),
      encoding: "latin1",
    });
  const [native, traced] = await Promise.all([run(""), run(PREFIX)]);
  expect(traced).toEqual(native);
  return traced.stdout;
}

/** Says that it is ready, and on a signal takes longer to save than any grace that a tracer might allow. */
const saver = (signal: string) => [
  "sh",
  "-c",
  `trap 'echo begun >> saved; sleep 1.5; echo done >> saved; exit 7' ${signal}; echo $$; while :; do :; done`,
];

describeTracing("a program under stat", [], () => {
  it.concurrent.each([
    ["Ctrl-C", "INT", (cli: number) => process.kill(-cli, "SIGINT")],
    ["SIGINT to pmukit alone", "INT", (cli: number) => process.kill(cli, "SIGINT")],
    ["SIGTERM to pmukit alone", "TERM", (cli: number) => process.kill(cli, "SIGTERM")],
  ])("gets %s once, and takes its time", async (_, signal, interrupt) => {
    const { child, ended, running } = start(COUNT, saver(signal));
    await running();
    interrupt(Number(child.pid));
    const { status, stderr, cwd } = await ended;
    expect([status, readFileSync(join(cwd, "saved"), "utf8")]).toEqual([7, "begun\ndone\n"]);
    expect(stderr).toMatch(COUNTED);
  });

  it.concurrent("saves its work after --timeout, with the help of a child", async () => {
    const { status, cwd } = await pmukit(`${COUNT} --timeout 1000`, saver("TERM"));
    expect([status, readFileSync(join(cwd, "saved"), "utf8")]).toEqual([7, "begun\ndone\n"]);
  });

  it.concurrent("gets SIGTERM from --timeout in each run, which is no failure", async () => {
    const { status, stderr } = await pmukit("stat -r 2 --timeout 1000 -e branches", ["sleep", "1000"]);
    expect([status, stderr]).toEqual([0, expect.stringContaining("(2 runs)")]);
  });

  it.concurrent("keeps a child that outlives it, and that is named", async () => {
    const { status, stdout, stderr } = await pmukit(COUNT, ["sh", "-c", "sleep 60 <&- >&- 2>&- & echo $!"]);
    expect([status, isRunning(Number(stdout))]).toEqual([0, true]);
    process.kill(Number(stdout), "SIGKILL");
    expect(stderr).toContain(`left process ${Number(stdout)} running`);
  });

  it.concurrent("runs on if pmukit is killed", async () => {
    const line = "echo $$; while kill -0 $PPID; do :; done 2>&-; /bin/echo > finished";
    const { child, ended, running } = start(COUNT, ["sh", "-c", line]);
    await running();
    child.kill("SIGKILL");
    expect(existsSync(join((await ended).cwd, "finished"))).toBe(true);
  });

  it.concurrent("is protected by nohup", async () => {
    const line = `exec nohup ${PREFIX} sh -c 'echo ready; read _; exit 5'`;
    const child = spawn("sh", ["-c", line], { detached: true });
    await once(child.stdout, "data");
    process.kill(-Number(child.pid), "SIGHUP");
    child.stdin.end("\n");
    expect(await once(child, "close")).toEqual([5, null]);
  });

  it.concurrent("has the caller's descriptors, and no others", async () => {
    const look =
      "for fd in $(seq 3 30); do test -e /proc/self/fd/$fd && echo $fd; done; cat <&4; echo out >&7";
    const output = await bothWays(
      `echo piped | $T sh -c '${look}' 3>/dev/null 4<&0 7>&1 9</etc/passwd </dev/null`,
    );
    expect(output).toContain("3\n4\n7\n9\npiped\nout\n");
  });

  it.concurrent("has the caller's soft limit on open files", async () => {
    expect(await bothWays("ulimit -Sn 300; $T sh -c 'ulimit -Sn'; true")).toBe("300\n");
  });

  it.concurrent("finds a pipe that it shares with pmukit still blocking", async () => {
    await bothWays("$T grep flags /proc/self/fdinfo/2 2>&1 | cat");
  });

  it.concurrent("keeps the bytes of its name, its arguments and its environment", async () => {
    const line = `a=$(printf '\\377'); b=$(printf '\\376'); cp /bin/sh "./$a"; export X=$b
      $T "./$a" -c 'printf %s "$0$1$X"' "$a" "$b"`;
    expect(await bothWays(line)).toBe("\xff\xfe\xfe");
  });
});

describeTracing("make under stat", ["make"], () => {
  it("keeps its jobserver", async () => {
    const rules =
      "outer:\\n\\t+@$T make -s inner\\ninner:\\n\\t@echo $(findstring jobserver,$(MAKEFLAGS))\\n";
    expect(await bothWays(`printf '${rules}' > Makefile; make -s -j2`)).toBe("jobserver\n");
  });
});
