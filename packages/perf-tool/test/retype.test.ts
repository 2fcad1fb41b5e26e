import { readCommand, readExcerpt } from "@pmukit/perf-tool";
import { describe, expect, it } from "vitest";

/** The line with every -e given another value. */
function withEvents(text, value = "{a,b}") {
  const { command, retype } = readCommand(text);
  return retype({
    ...command,
    options: command.options.map((option) => (option.name === "event" ? { ...option, value } : option)),
  });
}

function without(text, name, ...added) {
  const { command, retype } = readCommand(text);
  return retype({ ...command, options: [...command.options.filter((one) => one.name !== name), ...added] });
}

describe("a changed command", () => {
  it.each([
    ["$ perf stat -p $(pidof nginx)  --event=x", "perf stat -p $(pidof nginx)  --event='{a,b}'"],
    ['perf stat -dex -- ./app *.c ~/in "$HOME" <in', "perf stat -de'{a,b}' -- ./app *.c ~/in \"$HOME\" <in"],
    [
      "cat in | perf stat -e x ./app 2>&1 | tee log # why",
      "cat in | perf stat -e '{a,b}' ./app 2>&1 | tee log # why",
    ],
    [
      "for i in 1 2; do perf stat -e x ./app $i; done",
      "for i in 1 2; do perf stat -e '{a,b}' ./app $i; done",
    ],
    ["if true; then perf stat -e x ./app >out\nfi", "perf stat -e '{a,b}' ./app >out"],
    ["out=$(perf stat -e x ./app 2>&1)", "out=$(perf stat -e '{a,b}' ./app 2>&1)"],
    ["I ran `perf stat -e x ./app` twice", "perf stat -e '{a,b}' ./app"],
    ["docker exec box perf stat -e x ./app", "docker exec box perf stat -e '{a,b}' ./app"],
    [`sudo sh -c "perf stat -e x ./app $HOME"`, `sudo sh -c "perf stat -e '{a,b}' ./app $HOME"`],
    ["ssh box 'perf stat -e x ./app <in'", "ssh box 'perf stat -e '\\''{a,b}'\\'' ./app <in'"],
    ["APP='./my app'\nperf stat -e x \"$APP\"", "APP='./my app'; perf stat -e '{a,b}' \"$APP\""],
    ["OPTS='-a -e x'\nperf stat $OPTS sleep 1", "perf stat -a -e '{a,b}' sleep 1"],
    ["> perf stat -e\n> x -p $PID\n> -a sleep 1", "perf stat -e '{a,b}' -p $PID -a sleep 1"],
    ["perf stat \\\n  -e x \\\n  grep '—' *.txt", "perf stat -e '{a,b}' grep '—' *.txt"],
    ["perf stat -x'\t' -e x ./app", "perf stat $'-x\\u0009' -e '{a,b}' ./app"],
  ])("stays as typed outside the change: %j", (text, line) => expect(withEvents(text)).toBe(line));

  it("quotes what is added, for each shell that will read it", () => {
    expect(withEvents("perf stat -e x ./app", "$(id)")).toBe("perf stat -e '$(id)' ./app");
    expect(withEvents('sh -c "perf stat -e x ./app"', "$(id)")).toBe(`sh -c "perf stat -e '\\$(id)' ./app"`);
  });

  it("keeps the rest of a word from which an option goes", () => {
    expect(without("perf record -bp$PID -c 9", "branch-any")).toBe("perf record -p $PID -c 9");
    expect(without("perf record -b -- ./app", "branch-any", { name: "g" })).toBe("perf record -g -- ./app");
  });

  it("quotes braces that bash would have expanded", () => {
    expect(without("perf stat -d -e {a,b} ./app {1,2}", "detailed")).toBe("perf stat -e '{a,b}' ./app {1,2}");
  });
});

describe("a setting", () => {
  const OFF = "echo 0 > /proc/sys/kernel/nmi_watchdog";
  const settings = (text) => readExcerpt(text).settings;

  it.each([
    `$ ${OFF}\nbash: /proc/sys/kernel/nmi_watchdog: Permission denied\n$ perf stat ./app`,
    `$ sysctl kernel.nmi_watchdog=0\nsysctl: permission denied on key "kernel.nmi_watchdog", ignoring\nkernel.nmi_watchdog = 0\n$ perf stat ./app`,
    "$ sudo sysctl kernel.nmi_watchdog=0\nme is not in the sudoers file.\n$ perf stat ./app",
    `$ ${OFF}; perf stat ./app\nsh: can't create /proc/sys/kernel/nmi_watchdog: Read-only file system`,
    "# sudo sysctl kernel.nmi_watchdog=0\nperf stat ./app",
    "# sudo sysctl kernel.nmi_watchdog=0\n$ perf stat ./app",
    `$ # ${OFF}\n$ perf stat ./app`,
    "I cannot run sysctl kernel.nmi_watchdog=0 as I have no root.\n$ perf stat ./app",
    "sysctl kernel.nmi_watchdog=0 is not allowed here\n$ perf stat ./app",
    "echo 'sysctl kernel.nmi_watchdog=0' >> notes\nperf stat ./app",
    "$ perf stat ./app\n$ sudo sysctl kernel.nmi_watchdog=0\nkernel.nmi_watchdog = 0",
  ])("does not count unless its command ran, and worked: %j", (text) => {
    expect(settings(text)).toEqual({});
    expect(readExcerpt(text).facts).not.toMatch(/nmi_watchdog = 0/);
  });

  it.each([
    [`sudo sh -c '${OFF}'\nperf stat ./app`, { watchdog: false }],
    [
      "kernel.perf_event_paranoid = 4\n$ sudo sysctl -w kernel.perf_event_paranoid=-1 kernel.nmi_watchdog=0\n$ perf stat ./app",
      { paranoid: -1, watchdog: false },
    ],
    [`$ ${OFF}\n$ cat /proc/sys/kernel/nmi_watchdog\n1\n$ perf stat ./app`, { watchdog: true }],
    ["root@box:~# perf stat ./app", { root: true }],
  ])("is the last that %j shows", (text, expected) => expect(settings(text)).toEqual(expected));
});

describe("a line that names perf", () => {
  it.each([
    " Usage: perf stat [<options>] [<command>]",
    "    or: perf record [<options>] -- <command> [<options>]",
    "cycles: PMU Hardware doesn't support sampling/overflow-interrupts. Try 'perf stat'",
  ])("is no command if perf printed it: %j", (line) => {
    expect(readExcerpt(line).pasted).toBeUndefined();
    expect(readCommand(`perf stat -e a ./app\n${line}`).warnings).toEqual([]);
  });

  it("is one command though a log shows it again", () => {
    const log = "##[group]Run perf stat \\\nperf stat \\\n  -e a ./app\n##[endgroup]\n+ perf stat -e a ./app";
    expect(readCommand(log)).toMatchObject({ command: { options: [{ value: "a" }] }, warnings: [] });
  });
});
