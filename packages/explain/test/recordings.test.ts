import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { explain } from "@pmukit/explain";
import { Registry } from "@pmukit/machines";
import { describe, expect, it } from "vitest";

const registry = new Registry();
const load = (name) =>
  `${gunzipSync(readFileSync(new URL(`fixtures/${name}.jsonl.gz`, import.meta.url)))}`
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** How the answer differs from perf's, if it does. perf rounds shares down, and ran for about 500 rotations. */
async function difference({ model, smt, nmi_watchdog, command, ok, rows, attrs = [] }) {
  const answer = await explain(command, {
    model: registry.find(model),
    smt,
    watchdog: nmi_watchdog,
    fixes: false,
  });
  if (answer.ok !== ok) return "ok";
  for (const [index, attr] of attrs.entries()) {
    const ours = answer.attrs[index];
    // The recorded AMD machines have no IBS, to which a real one hands its precise events.
    const numbers = [
      "type",
      "config",
      "sample_period",
      "sample_freq",
      ...(model.startsWith("amd") ? [] : ["precise_ip"]),
    ];
    const wrong = numbers.find((key) => BigInt(attr[key] ?? 0) !== BigInt(ours[key] ?? 0));
    if (wrong || attr.event !== ours.event || attr.branch_sample_type !== ours.branch_sample_type)
      return wrong ?? "names";
  }
  if (!rows) return undefined;
  const names = (list) => list.map(({ event }) => event.trim());
  if (/ -M /.test(command)) {
    // Events in one bucket of perf's hash table can change places, so these are compared in sorted order.
    if (`${names(rows).sort()}` !== `${names(answer.rows).sort()}`) return "names";
    const shares = (list) => list.map(({ running = 0 }) => running).sort((a, b) => a - b);
    const [theirs, ours] = [shares(rows), shares(answer.rows)];
    const apart = theirs.reduce(
      (sum, share, index) => sum + Math.max(0, Math.abs(share + 0.5 - ours[index]) - 0.5),
      0,
    );
    return apart <= 0.15 * theirs.reduce((sum, share) => sum + share + 0.5, 0) ? undefined : "shares";
  }
  if (`${names(rows)}` !== `${names(answer.rows)}`) return "names";
  const agrees = ({ status, running }, index) =>
    status === answer.rows[index].status &&
    (status !== "counted" || Math.abs(running + 0.5 - answer.rows[index].running) <= 2);
  return rows.every(agrees) ? undefined : "shares";
}

async function differences(cases) {
  const found = {};
  for (const recorded of cases) {
    const what = await difference(recorded);
    if (what) found[recorded.id] = what;
  }
  return found;
}

describe("against perf 6.12 on Linux 6.12", () => {
  const commands = load("commands");
  const only = (kind) => commands.filter(({ id }) => id.includes(`/${kind}/`));

  it("perf stat prints the same rows, with the same shares", async () => {
    // All five use -a or -C, where the moment at which a tick lands can change the outcome for good.
    const missed = [
      "graniterapids/stat/29",
      "haswell/stat/44",
      "ivybridge/stat/21",
      "ivybridge/stat/42",
      "sapphirerapids/stat/52",
    ];
    expect(await differences(only("stat"))).toEqual(Object.fromEntries(missed.map((id) => [id, "shares"])));
  });

  it("perf record opens the same attributes", async () => {
    expect(await differences(only("record"))).toEqual({});
  });

  it("perf stat -M opens the same events, with the same shares", async () => {
    expect(await differences(only("metrics"))).toEqual({});
  });

  it("odd spellings and options are taken or turned down alike", async () => {
    expect(await differences(load("spellings"))).toEqual({});
  });
});
