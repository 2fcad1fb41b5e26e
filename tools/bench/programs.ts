// The real programs that are traced.
import { basename } from "node:path";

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

export const nameOf = ([path = ""]: readonly string[]): string => basename(path);
