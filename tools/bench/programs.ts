// The real programs that are traced.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Words with the lopsided frequencies of prose, the same on every run. */
export function prose(bytes: number): string {
  let state = 1;
  const random = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const letter = (): string => "etaoinshrdlcumwfgypbvkjxqz".charAt(26 * random() ** 2);
  const words = Array.from({ length: 20_000 }, () =>
    Array.from({ length: 2 + 8 * random() }, letter).join(""),
  );
  let text = "";
  while (text.length < bytes)
    text += words[Math.floor(words.length ** random())] + (random() < 0.1 ? "\n" : " ");
  return text;
}

const SQL = `create table t(a integer, b text);
with recursive n(i) as (select 1 union all select i + 1 from n where i < 300000)
  insert into t select i * 7919 % 100003, printf('%x', i * 2654435761) from n;
create index by_a on t(a); create index by_b on t(b);
select count(*), sum(length(y.b)) from t x join t y on x.a = y.a;`;

const PYTHON = `import re
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
counts = {}
for word in re.findall(r"[a-z]+", open("input").read()): counts[word] = counts.get(word, 0) + 1
print(fib(31), max(counts, key=counts.get))`;

/** Each program, and the bytes of input that it is given. */
export const PROGRAMS: readonly [command: string[], bytes: number][] = [
  [["gzip", "-6", "-c", "input"], 10e6],
  [["xz", "-3", "-c", "input"], 3e6],
  [["sqlite3", ":memory:", SQL], 0],
  [["/usr/bin/python3", "-c", PYTHON], 10e6],
];

export const PAIRS = fileURLToPath(new URL("pairs/pairs.c", import.meta.url));
export const BZIP2 = ["bzip2", "-c", "input"];
export const PERL = ["perl", "-ne", "$c{$_}++ for split; END { print scalar keys %c }", "input"];
const IMPORTS = "import json, re, asyncio, decimal, unittest, argparse, email.message, http.client";

/** Short runs, and runs through much code by many paths, where starting and naming weigh most. It writes their inputs. */
export function otherPrograms(cwd: string): string[][] {
  const cc = (...args: string[]): string => execFileSync("cc", args, { cwd, encoding: "utf8" }).trim();
  writeFileSync(join(cwd, "input"), prose(5e6));
  cc("-E", PAIRS, "-o", "pairs.i");
  return [
    BZIP2,
    PERL,
    ["/usr/bin/python3", "-c", IMPORTS],
    [process.execPath, "-e", "0"],
    [cc("-print-prog-name=cc1"), "-quiet", "-O1", "pairs.i", "-o", "pairs.s"],
  ];
}

export const nameOf = ([path = ""]: readonly string[]): string => basename(path);
