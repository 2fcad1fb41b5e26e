import { execFileSync } from "node:child_process";
import { optionValues, parseCommand, readCommand } from "@pmukit/perf-tool";
import { describe, expect, it } from "vitest";

describe("unquoted braces", () => {
  it.each([
    "-e{r1,r2,r3}",
    "--event={cycles,branches}:u",
    "-er{1..4} -{a,d}",
    "-e{L1-dcache,LLC}-{loads,stores}",
    "-e{cs,LLC-{loads,stores}}",
    String.raw`-e{'cpu/event=1,umask=2/',"{a,b}",c\,d,\e}`,
    "-e{$E,cs}",
    "-ecpu/event=0x{1,2},umask=1/",
  ])("in the word of an option give what bash gives: %s", (options) => {
    const script = `E=a,b; printf '%s\\n' stat ${options} ./a`;
    const words = execFileSync("bash", ["--norc", "-c", script], { encoding: "utf8" }).trim().split("\n");
    const { command, warnings } = readCommand(`E=a,b; perf stat ${options} ./a`);
    expect(command).toEqual(parseCommand(words));
    expect(warnings).toEqual([expect.stringMatching(/bash makes \d options/)]);
  });

  it.each(["{a,b}", "{a,b}:u,{c,d}", "cs,{a,b}", "g{a,b}", "{a,,b}", "{cpu/event=1,umask=2/,b}"])(
    "round the events of a value are a group: %s",
    (value) => {
      const { command, warnings } = readCommand(`perf stat -e ${value} ./a`);
      expect(optionValues(command, "event")).toEqual([value]);
      expect(warnings).toEqual([expect.stringMatching(/never see the group/)]);
    },
  );

  it.each([
    ["L1-dcache-{loads,load-misses}", "L1-dcache-loads,L1-dcache-load-misses"],
    ["{dTLB,iTLB}-loads", "dTLB-loads,iTLB-loads"],
    ["cs,cycles:{u,k}", "cs,cycles:u,cycles:k"],
    ["branch{es,-misses}", "branches,branch-misses"],
    ["r{c0,c4}", "rc0,rc4"],
    ["r{1..3}", "r1,r2,r3"],
    ["cpu/event=1,umask={1,2}/", "cpu/event=1,umask=1/,cpu/event=1,umask=2/"],
  ])("round parts of names are a list, which a fix writes out: %s", (value, list) => {
    const { command, warnings, retype } = readCommand(`perf stat -e ${value} ./a`);
    expect(retype(command)).toBe(`perf stat -e ${list} ./a`);
    expect(warnings).toEqual([expect.stringMatching(/take the second for the program/)]);
  });

  it("stay as typed until one of their options changes", () => {
    const { command, retype } = readCommand("perf stat -e{a,b,c} ./a -x{1..999999999}");
    expect(retype(command)).toBe("perf stat -e{a,b,c} ./a -x{1..999999999}");
    expect(retype({ ...command, options: command.options.slice(1) })).toBe(
      "perf stat -eb -ec ./a -x{1..999999999}",
    );
  });

  it.each(["-er{1..999999999}", `-e${"{a,b}".repeat(60)}`, `-e${"x".repeat(9000)}{1..9000}`])(
    "may not expand without limit (%#)",
    (word) => expect(() => readCommand(`perf stat ${word} ./a`)).toThrow(/Braces may expand/),
  );
});
