import { isInputError } from "@pmukit/perf-core";
import { Decoder, StreamReader, type TraceEvent } from "@pmukit/tracer";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const decoder = new Decoder();

const numbers = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
const record = (type: number, at: number, ...parts: Uint8Array[]) => {
  const body = Buffer.concat(parts);
  return Buffer.concat([numbers(type | ((8 + body.length) << 8), at), body]);
};
const block = (address: number, ...code: number[]) =>
  record(0, 0, numbers(address, 0), Uint8Array.of(1, code.length, ...code));
const exec = record(5, 0, Buffer.from("app"));

/** Frames as `[pid, words, records]`, with forks between them as `[pid, tid, child]`. */
function encode(items: ([number, number[], Buffer[]] | [number, number, number])[]) {
  const slots: Buffer[] = [];
  const messages = items.map(([pid, words, rest]) => {
    if (typeof words === "number") return numbers(1, pid, words, rest as number, 0, 0, 0);
    const records = Buffer.concat(rest as Buffer[]);
    slots.push(Buffer.concat([numbers(...words), records]));
    return numbers(0, pid, slots.length - 1, words.length, records.length, 0, 0);
  });
  return { slots, messages: Buffer.concat(messages) };
}

function read({ slots, messages }: ReturnType<typeof encode>, piece = messages.length, deferKinds = false) {
  const events: TraceEvent[] = [];
  const reader = new StreamReader(
    decoder,
    { take: (slot, into) => slots[slot]?.copy(into.fill(0)) },
    (event) => events.push(event.type === "blocks" ? { ...event, words: event.words.slice() } : event),
    deferKinds,
  );
  for (let at = 0; at < messages.length; at += piece) reader.push(messages.subarray(at, at + piece));
  reader.end();
  return events;
}

const summary = (events: TraceEvent[]) =>
  events.map((event) => `${event.thread.tid} ${event.type === "blocks" ? event.words : event.type}`);

const SESSION = () =>
  encode([
    [7, [0, 3, 4], [exec, block(0x1000, 0xc3), block(0x1001, 0x74, 2), record(1, 0, numbers(0x1001, 0, 2))]],
    [
      7,
      [2, 0],
      [record(8, 0, Buffer.alloc(44), Buffer.from("/a")), record(3, 1, numbers(8)), record(2, 1, numbers(8))],
    ],
    [7, 8, 9],
    [9, [0], [record(7, 0, Buffer.from("b")), record(9, 0, numbers(1, 0), Buffer.of(0x90)), record(6, 1)]],
    [7, 8, 9],
    [7, [], [record(4, 0), exec]],
  ]);

describe("the stream reader", () => {
  it("gives words to the thread that ran them, and hears of each fork once", () => {
    expect(summary(read(SESSION())).join("; ")).toBe(
      "7 exec; 7 0,3,4; 7 map; 7 2; 8 fork; 8 0; 9 fork; 9 rename; 9 unsupported; 9 0; 9 exit; 8 exit; 7 exec; 7 exit",
    );
  });

  it.each([
    ["none", [0x90]],
    ["none", [0xf3, 0xa4]],
    ["conditional", [0xe3, 2]],
    ["jump", [0xeb, 2]],
    ["call", [0xe8, 1, 0, 0, 0]],
    ["zero-length-call", [0xe8, 0, 0, 0, 0]],
    ["indirect-jump", [0x3e, 0xff, 0xe0]],
    ["indirect-call", [0xff, 0x10]],
    ["return", [0xf3, 0xc3]],
    ["return", [0xc2, 8, 0]],
    ["syscall", [0x0f, 0x05]],
    ["interrupt", [0xcc]],
    ["far", [0xcb]],
    ["far", [0xff, 0x18]],
  ])("finds %s in %j", (kind, code) => {
    const [event] = read(encode([[7, [], [exec, block(0x1000, ...code)]]]));
    expect(event?.thread.table.kindAt(0x1000)).toBe(kind);
  });

  it("puts off the kinds if asked, and gives them to every process at the first request", () => {
    const before = [
      [7, [], [exec, block(0x1000, 0xc3), record(1, 0, numbers(0x1000, 0, 1))]],
      [7, 7, 9],
      [9, [], [block(0x2000, 0xeb, 2)]],
    ];
    const kinds = (...more) => {
      const [parent, child] = read(encode([...before, ...more]), undefined, true);
      return [parent, child].map(({ thread }) =>
        [0x1000, 0x2000, 0x3000].map((at) => thread.table.kindAt(at)),
      );
    };
    expect(kinds().flat()).toEqual(Array(6).fill("none"));
    expect(kinds([7, [], [record(13, 0), block(0x3000, 0x74, 2)]])).toEqual([
      ["return", "none", "conditional"],
      ["return", "jump", "none"],
    ]);
  });

  describe("with stack marks", () => {
    const marked = (positions) => {
      const records = Buffer.concat([exec, block(0x1000, 0xc3)]);
      const pointers = Buffer.alloc(8 * positions.length);
      return read({
        slots: [Buffer.concat([pointers, numbers(...positions, 0, 0, 0), records])],
        messages: numbers(0, 7, 0, 3, records.length, positions.length, 0),
      });
    };

    it("hands them on with their words", () => {
      expect([...marked([0, 2])[1].marks.positions]).toEqual([0, 2]);
    });

    it.each([[[2, 0]], [[1, 1]], [[-1]], [[3]], [[5, 1]]])(
      "refuses those at %j of three words",
      (positions) => {
        expect(() => marked(positions)).toThrow("a stack mark is out of order");
      },
    );
  });

  it("does not mind where the socket cuts its messages", () => {
    const whole = summary(read(SESSION()));
    for (let piece = 1; piece < 45; piece++) expect(summary(read(SESSION(), piece))).toEqual(whole);
  });

  it("turns any damage into an input error, or into events in which threads start before they act", () => {
    const change = fc.tuple(fc.nat(4), fc.nat(), fc.oneof(fc.nat(12), fc.nat(255)));
    let refused = 0;
    const property = fc.property(fc.array(change, { minLength: 1, maxLength: 4 }), (changes) => {
      const session = SESSION();
      for (const [target, at, value] of changes) {
        const bytes = session.slots[target] ?? session.messages;
        bytes[at % bytes.length] = value;
      }
      const live = new Set();
      let events: TraceEvent[] = [];
      try {
        events = read(session);
      } catch (error) {
        if (!isInputError(error)) throw error;
        refused++;
      }
      for (const event of events) {
        if (event.type === "exec" && event.previous) expect(live.delete(event.previous)).toBe(true);
        if (event.type === "exec" || event.type === "fork") live.add(event.thread);
        expect(live.has(event.type === "fork" ? event.parent : event.thread)).toBe(true);
        if (event.type === "exit") live.delete(event.thread);
      }
      expect(live.size).toBe(0);
    });
    fc.assert(property, { seed: 7, numRuns: 2000 });
    expect(refused).toBeGreaterThan(600);
  });
});
