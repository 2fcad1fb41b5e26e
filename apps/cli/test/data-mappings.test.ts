import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Program } from "@pmukit/runner";
import { expect, it } from "vitest";
import { describeTracing, pmukit, scratch, tool } from "./traced.ts";

const SOURCE = fileURLToPath(new URL("data-mappings.c", import.meta.url));

function reader(flag = "-pie"): string {
  const path = join(scratch, `reader${flag}`);
  if (!existsSync(path)) tool(scratch, `cc -O1 -pthread -fpie ${flag} ${SOURCE} -o ${path}`);
  return path;
}

describeTracing("a Program that serves no events", [], () => {
  it("still tells of its mappings of data, after the exec that made them", async () => {
    const heard: (string | undefined)[] = [];
    const { status } = await new Program([reader()], { cwd: scratch }).run(
      ({ type }) => type === "exec" && heard.push(type),
      { detail: "none", onDataMapping: (_, { path }) => heard.push(path) },
    );
    expect([status, heard[0]]).toEqual([0, "exec"]);
    expect(heard).toEqual(expect.arrayContaining(["[stack]", "[heap]", reader()]));
  });
});

describeTracing("record's mappings of data", ["perf"], () => {
  it.each([
    ["a program", "-pie", []],
    ["a static program", "-static", []],
    ["a child after exec", "-pie", ["child"]],
  ])("let perf place every address of %s", async (_, flag, words) => {
    const { cwd, status } = await pmukit("record --model icelakex -d -W -c 211", [reader(flag), ...words]);
    const report = tool(cwd, "perf mem report --stdio --sort dso_daddr,symbol_daddr");
    expect(status).toBe(0);
    for (const symbol of ["table", "constants"])
      expect(report).toMatch(new RegExp(`reader\\S+ +\\[\\.\\] ${symbol}\\+`));
    for (const name of ["anon", "[heap]", "[stack]", "mapped.bin", "SYSV"]) expect(report).toContain(name);
    expect(report).not.toContain("[unknown]");
    expect(tool(cwd, "perf evlist -v")).toContain("mmap_data: 1");
  });

  it("are left out without -d, and move no sample of an exact event", async () => {
    const record = async (option: string): Promise<string> =>
      (await pmukit(`record ${option} -e instructions -c 1009`, [reader(), "child"])).cwd;
    const [plain, withData] = [await record("-W"), await record("-d")];
    const mappings = (cwd: string): string => tool(cwd, "perf script --show-mmap-events | grep MMAP");
    expect(mappings(plain)).not.toMatch(/: ..-[ps] /);
    expect(mappings(withData)).toMatch(/: r--p .*libc/);
    expect(mappings(withData)).not.toContain("pmukit-amd64");
    // The threads' turns may differ, so only the first thread's start is compared.
    const start = (cwd: string): string[] => tool(cwd, "perf script -F ip").split("\n").slice(0, 100);
    expect(start(withData)).toEqual(start(plain));
  });
});
