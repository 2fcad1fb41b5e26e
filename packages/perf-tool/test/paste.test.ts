import { isInputError } from "@pmukit/perf-core";
import {
  isRejection,
  optionCount,
  optionValue,
  parseCommand,
  printCommand,
  quoteWord,
  readCommand,
} from "@pmukit/perf-tool";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const read = (text) => printCommand(readCommand(text).command);

describe("a pasted command", () => {
  it.each([
    [
      "$ sudo perf stat -e cycles,instructions -- ./app   # prompts",
      "sudo perf stat -e cycles,instructions ./app",
    ],
    ["# perf stat -e cycles ./app", "perf stat -e cycles ./app"],
    ["% perf stat -e cycles ./app", "perf stat -e cycles ./app"],
    ["[user@host ~]# perf stat -e cycles ./app >/dev/null", "perf stat -e cycles ./app"],
    ["(venv) me@box:~/my work$ perf stat ./app", "perf stat ./app"],
    ["host:/tmp # perf stat ./app", "perf stat ./app"],
    ["$perf stat -e cycles -C0 sleep 1", "perf stat -e cycles -C 0 sleep 1"],
    [
      "sudo taskset -c 3 ./perf stat -e cycles ./app 2>&1 | tee log",
      "sudo taskset -c 3 ./perf stat -e cycles ./app",
    ],
    ["LC_ALL=C ~/bin/perf stat -x\\; -e cycles ./app", "LC_ALL=C ~/bin/perf stat -x ';' -e cycles ./app"],
    ["perf stat -e '{cycles,branches}':W ./app", "perf stat -e '{cycles,branches}:W' ./app"],
    ['perf stat -e "{cycles,cycles}:D" -a sleep 9 &', "perf stat -e '{cycles,cycles}:D' -a sleep 9"],
    [`ev='{cycles,branches}:S'; perf record -e "$ev" ./app`, "perf record -e '{cycles,branches}:S' ./app"],
    [
      `export A=cycles\nA+=",branches"\nOPTS="-a -e \${A}"\nperf stat $OPTS sleep 1`,
      "perf stat -a -e cycles,branches sleep 1",
    ],
    ["PERF=/opt/perf\n$PERF stat -e cycles ./app", "/opt/perf stat -e cycles ./app"],
    ["perf stat -e ‘{cycles,branches}’ –a\u00a0sleep 1", "perf stat -e '{cycles,branches}' -a sleep 1"],
    ["perf stat —topdown –dd ./app", "perf stat --topdown -d -d ./app"],
    ["perf_5.10 stat --event=cycles ./app -e ignored", "perf_5.10 stat -e cycles ./app -e ignored"],
    ["perf stat \\\n  -e cycles:u \\\n  -e branches:u ./app", "perf stat -e cycles:u -e branches:u ./app"],
    ["perf stat -e cycles,\\\r\n  branches \\  \r\n ./app", "perf stat -e cycles,branches ./app"],
    ["perf stat -e cycles\\\n  ./app", "perf stat -e cycles ./app"],
    ["perf stat \\\n\n  -e cycles \\\n\n  ./app", "perf stat -e cycles ./app"],
    [
      "> > $ perf stat -e\n> > '{cycles,branches}:W'\n> > -a sleep 1\n> thanks",
      "perf stat -e '{cycles,branches}:W' -a sleep 1",
    ],
    ["perf stat -e cycles,\nbranches ./app", "perf stat -e cycles,branches ./app"],
    ["perf stat -e cycles, branches ./app", "perf stat -e cycles, branches ./app"],
    ["perf stat -e '{cycles,\n  branches}' ./app", "perf stat -e '{cycles,branches}' ./app"],
    ["Here's what I ran:\n```sh\nperf stat -d ./app\n```\nIt doesn't work.", "perf stat -d ./app"],
    ["I ran `perf stat -d ./app` twice", "perf stat -d ./app"],
    ["perf stat shows nothing for me:\n\n$ perf stat -e cycles ./app", "perf stat -e cycles ./app"],
    ["#!/bin/sh\n# perf stat -e old ./app\nperf stat -e new ./app", "perf stat -e new ./app"],
    ["for i in 1 2; do perf stat -e cycles ./app; done", "perf stat -e cycles ./app"],
    ["for i in 1 2; do\n  perf stat -e cycles ./app\ndone", "perf stat -e cycles ./app"],
    [`sudo sh -c "perf stat -e 'cycles:u' ./app"`, "sudo perf stat -e cycles:u ./app"],
    ["\ufeff\u001b[1m$\u001b[0m perf\tstat -dr5 ./app\r\n", "perf stat -d -r 5 ./app"],
    ["$ perf stat -a\n^C\n Performance counter stats for 'system wide':", "perf stat -a"],
    [
      "$ perf stat -a -e cycles\n\n Performance counter stats for 'system wide':\n  1,200  cycles",
      "perf stat -a -e cycles",
    ],
    ["perf stat -p $(pidof app) -e cycles", "perf stat -p '$(pidof app)' -e cycles"],
    ["{cycles,branches},instructions", "perf stat -e '{cycles,branches},instructions' ./app"],
    ["cycles\nbranches\n", "perf stat -e cycles,branches ./app"],
  ])("%j is %s", (text, clean) => expect(read(text)).toBe(clean));

  it("reads a PerfSpect event file as groups", () => {
    const file =
      "# branches\r\ncpu/event=0xc4,name='ALL_BR'/,\r\ncpu-cycles,\r\ninstructions;\r\n\r\ncstate_core/c6-residency/;\r\n";
    expect(optionValue(readCommand(file).command, "event")).toBe(
      "{cpu/event=0xc4,name='ALL_BR'/,cpu-cycles,instructions},{cstate_core/c6-residency/}",
    );
    expect(() => readCommand("a,\nb\nc;")).toThrow(/Line 2 needs a comma/);
  });

  it("warns of braces that bash would expand", () => {
    const { command, warnings } = readCommand("e=cycles; perf stat -e {$e,branches}:u ./app");
    expect(optionValue(command, "event")).toBe("{cycles,branches}:u");
    expect(warnings).toEqual([expect.stringMatching(/braces are not quoted/)]);
    expect(readCommand("perf stat -e '{a,b}' ./app {1,2}").warnings).toEqual([]);
  });

  it("says when it has taken the first of several", () => {
    expect(readCommand("perf stat -e a ./app\nperf stat -e b ./app").warnings).toEqual([
      expect.stringMatching(/first/),
    ]);
  });

  const HINT =
    "Some events weren't counted. Try disabling the NMI watchdog:\n\techo 0 > /proc/sys/kernel/nmi_watchdog\n\tperf stat ...\n\techo 1 > /proc/sys/kernel/nmi_watchdog";
  it.each([
    ["perf stat ./app", undefined],
    ["# echo 0 > /proc/sys/kernel/nmi_watchdog\n# perf stat ./app", false],
    [
      "echo 0 | sudo tee /proc/sys/kernel/nmi_watchdog; perf stat ./app; echo 1 | sudo tee /proc/sys/kernel/nmi_watchdog",
      false,
    ],
    ["sudo sysctl -w kernel.nmi_watchdog=0\nperf stat ./app\nsudo sysctl -w kernel.nmi_watchdog=1", false],
    ["$ cat /proc/sys/kernel/nmi_watchdog\n0\n$ perf stat ./app", false],
    [`$ perf stat ./app\n\n${HINT}`, true],
    [`${HINT}\n$ perf stat ./app`, true],
  ])("reads the watchdog's state from %j", (text, on) => {
    expect(readCommand(text)).toMatchObject({ watchdog: on, command: { program: ["./app"] }, warnings: [] });
  });

  it.each([
    ["", /empty/],
    ["hello there", /Line 1 is neither/],
    ["perf trace ./app", /not perf trace/],
    ["perf stat -e '{cycles ./app", /unterminated[\s\S]*\^/],
    ['perf stat -e "$EVENTS" ./app', /\$EVENTS is not in the text/],
    ["perf stat -e $(touch pwned) ./app", /nothing is run/],
    [`a=x\n${"a=$a$a\n".repeat(40)}perf stat -e $a ./app`, /more than 8 MB/],
    ["perf stat -e cycles(x),branches ./app", /shell could not read/],
    [`perf stat -e ${"$(".repeat(100_000)}`, /at most 100 substitutions/],
    [`perf stat -${"d".repeat(100_000)}`, /at most 25000 options/],
    ["x".repeat(5 * 2 ** 20), /limit of 4 MB/],
  ])("names what is wrong with bad input %#", (text, message) =>
    expect(() => readCommand(text)).toThrow(message),
  );
});

describe("perf's options", () => {
  const stat = (...words) => parseCommand(["stat", ...words]);

  it("may be run together, cut short and negated", () => {
    expect(optionCount(stat("-ddd", "--det"), "detailed")).toBe(4);
    expect(optionCount(stat("-a", "--no-all-cpus"), "all-cpus")).toBe(0);
    expect(stat("-ax,", "--", "-e").program).toEqual(["-e"]);
  });

  it("differ between stat and record", () => {
    expect(stat("-j", "any").program).toEqual(["any"]);
    expect(optionValue(parseCommand(["record", "-j", "any"]), "branch-filter")).toBe("any");
  });

  it("are pointed at when unknown", () => {
    expect(() => stat("-a", "--evnt", "x")).toThrow(
      /Did you mean --event\?\n {2}stat -a --evnt x\n {10}\^{6}$/,
    );
    expect(() => stat("--metric", "x")).toThrow(/could be/);
    expect(() => stat("-e")).toThrow(/needs a value/);
  });
});

describe("under fuzzing", () => {
  const options = { seed: 7, numRuns: 2000 };
  const pieces = [
    ..."'\"`\\$(){};|&<>#=,- \n\t’–",
    "perf stat ",
    "perf record ",
    " -e ",
    "cycles",
    "-a",
    "--",
    "x=",
    "$x",
    "sudo ",
    "<<",
    "$((",
  ];
  const noise = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(""));

  it("any text gives a command or an InputError", () => {
    const check = (text) => {
      try {
        expect(["stat", "record"]).toContain(readCommand(text).command.tool);
      } catch (error) {
        if (!isInputError(error)) throw error;
      }
    };
    fc.assert(
      fc.property(
        fc.oneof(
          noise,
          noise.map((text) => `perf stat ${text}`),
          fc.string({ unit: "binary" }),
        ),
        check,
      ),
      options,
    );
  });

  it("a printed command reads back the same, and holds no control character", () => {
    const word = fc
      .oneof(
        noise,
        fc.string({ unit: "binary" }),
        fc.constantFrom("-e", "-a", "-x", "--per-cache=2", "--no-scale"),
      )
      .filter((text) => !text.includes("\0"));
    const check = (tool, value, words) => {
      let command: ReturnType<typeof parseCommand>;
      try {
        command = parseCommand([tool, "-e", value, ...words]);
      } catch (error) {
        return void expect(isRejection(error)).toBe(true);
      }
      expect(printCommand(command)).not.toMatch(/\p{Cc}/u);
      expect(readCommand(printCommand(command)).command).toEqual(command);
    };
    fc.assert(
      fc.property(fc.constantFrom("stat", "record"), word, fc.array(word, { maxLength: 4 }), check),
      options,
    );
  });

  it("quoting leaves nothing for a shell to run", () => {
    expect(quoteWord("$(reboot)")).toBe("'$(reboot)'");
    expect(quoteWord("it's")).toBe("'it'\\''s'");
    expect(quoteWord("\u001b[2J'")).toBe("$'\\u001b[2J\\u0027'");
  });
});

it("a line of plain words is read as it is where the shell's parser is needed", () => {
  const word = fc
    .array(fc.constantFrom(..."a=,:/%+-.", "'{a,b}'", "''", "' $x '", `'"'`, "x=1", "if"), {
      minLength: 1,
      maxLength: 4,
    })
    .map((parts) => parts.join(""));
  const check = (words, gap): void => {
    const line = `perf stat -e cs -- ${words.join(gap)}`;
    const [plain, parsed] = [readCommand(line), readCommand(`${line} | cat`)];
    expect(plain.command).toEqual(parsed.command);
    const changed = { ...plain.command, options: [{ name: "event", value: "faults" }] };
    expect(`${plain.retype(changed)} | cat`).toBe(parsed.retype(changed));
  };
  fc.assert(fc.property(fc.array(word, { minLength: 1 }), fc.constantFrom(" ", "  "), check), {
    seed: 9,
    numRuns: 300,
  });
});
