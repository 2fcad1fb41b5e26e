import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { explain } from "@pmukit/explain";
import { Registry } from "@pmukit/machines";
import { expect, it } from "vitest";

const registry = new Registry();
const cases = `${gunzipSync(readFileSync(new URL("fixtures/pastes.jsonl.gz", import.meta.url)))}`
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** perf's shares are rounded down to a whole percent. */
const matches = (theirs, ours) =>
  theirs.status === ours?.status &&
  (theirs.status !== "counted" || Math.abs(theirs.running + 0.5 - ours.running) <= 2);

it.each(["described", "evidence"])(
  "gives what perf did for every %s paste",
  async (kind) => {
    const some = cases.filter(({ id }) => id.includes(`/${kind}/`));
    const wrong = [];
    for (const { id, model, paste, ok, rows = undefined } of some) {
      const answer = await explain(paste, { registry, cpu: model, fixes: false });
      const sameRows =
        !rows ||
        (rows.length === answer.rows.length && rows.every((row, at) => matches(row, answer.rows[at])));
      if (answer.ok !== ok || !sameRows || answer.evidence?.agrees !== (model && true)) wrong.push(id);
    }
    expect(some.length).toBeGreaterThan(150);
    expect(wrong).toEqual([]);
  },
  120_000,
);
