import { accessesOf, BlockTable } from "@pmukit/silicon";
import type { Decoder } from "./decoder.ts";
import { addressAt, type Definition, Definitions } from "./definitions.ts";
import type { Mapping, TracedThread, TraceEvent } from "./events.ts";
import { MarkReader } from "./marks.ts";
import { MemoryCalls } from "./memory-calls.ts";
import {
  ACCESS_BYTES,
  damaged,
  HEADER_BYTES,
  MARK_BYTES,
  MESSAGE,
  MESSAGE_BYTES,
  RECORD,
  SLOT_BYTES,
} from "./protocol.ts";

/** Where frames wait. Once it has been asked for, a slot is free again. */
export interface FrameSource {
  /** Fills `into` from the start of a slot. */
  take(slot: number, into: Uint8Array): void;
}

/** The same, where the reader can be spared the copy. */
export interface SharedFrameSource {
  /** A slot's own memory. The reader may change it, until `push` returns. */
  borrow(slot: number): ArrayBuffer;
}

interface Process {
  readonly pid: number;
  readonly table: BlockTable;
  readonly memory: MemoryCalls;
  readonly threads: Map<number, TracedThread>;
  /** How many blocks it has defined. */
  blocks: number;
  /** By id: those of its blocks whose kinds have been put off. */
  readonly unclassified: Definition[];
  current: TracedThread | undefined;
}

/** The least that follows the header, by record type. */
const SMALLEST = [9, 12, 4, 4, 0, 0, 0, 0, 44, 9, 8, 4, 56, 0, 56, 0];

const CLONE_VFORK = 0x4000;

/** Turns the tool's messages into {@link TraceEvent}s. It reads no socket and no file itself. */
export class StreamReader {
  private readonly processes = new Map<number, Process>();
  /** Forks of which only the parent or only the child has told so far. */
  private readonly halfTold = new Set<string>();
  private readonly frame = Buffer.allocUnsafeSlow(SLOT_BYTES);
  private readonly view = new DataView(this.frame.buffer);
  private readonly definitions: Definitions;
  private pending: Buffer = Buffer.alloc(0);

  /** For `deferKinds`, see `RunOptions`. */
  constructor(
    private readonly decoder: Decoder,
    private readonly frames: FrameSource | SharedFrameSource,
    private readonly listener: (event: TraceEvent) => void,
    private deferKinds = false,
  ) {
    if (!deferKinds) decoder.load();
    this.definitions = new Definitions(decoder, this.frame);
  }

  /** The processes that have started and have not reported their end. */
  get pids(): number[] {
    return [...this.processes.keys()];
  }

  /** The most slots that they can be filling, or can have lost by being killed as they did. */
  get slotsHeld(): number {
    return this.processes.size;
  }

  /** Takes the next bytes from the socket, cut anywhere. Throws a `TraceError` if they make no sense. */
  push(bytes: Uint8Array): void {
    const all = Buffer.concat([this.pending, bytes]);
    let at = 0;
    for (; at + MESSAGE_BYTES <= all.length; at += MESSAGE_BYTES) {
      const field = (n: number): number => all.readUInt32LE(at + 4 * n);
      if (field(0) === MESSAGE.frame) this.readFrame(field(1), [2, 3, 4, 5, 6].map(field));
      else if (field(0) === MESSAGE.fork) this.fork(field(1), field(2), field(3), field(4));
      else throw damaged(`there is no message of type ${field(0)}`);
    }
    this.pending = all.subarray(at);
  }

  /** Says that the stream is over, and ends the threads of processes that were killed before they could. */
  end(): void {
    for (const process of this.processes.values()) this.exit(process);
  }

  private fork(pid: number, tid: number, child: number, flags: number): void {
    const key = `${pid} ${child}`;
    if (this.halfTold.delete(key)) return;
    this.halfTold.add(key);
    const from = this.processes.get(pid);
    const parent = from?.threads.get(tid);
    if (!from || !parent || child === pid) throw damaged(`thread ${tid} forks, but never started`);
    const killed = this.processes.get(child);
    if (killed) this.exit(killed);
    const thread = this.start(child, from, (flags & CLONE_VFORK) !== 0);
    this.listener({ type: "fork", thread, parent });
  }

  /** A process has the code of the one that it was forked `from`, or else none. */
  private start(pid: number, from?: Process, sharesMemory = false): TracedThread {
    const table = from?.table.clone(sharesMemory) ?? new BlockTable();
    const thread = { pid, tid: pid, table };
    this.processes.set(pid, {
      pid,
      table,
      memory: new MemoryCalls(table.pages),
      blocks: from?.blocks ?? 0,
      unclassified: from?.unclassified.slice() ?? [],
      threads: new Map([[pid, thread]]),
      current: thread,
    });
    return thread;
  }

  /** No id is used twice, so a definition can overtake the words before it and leave them in one batch. */
  private define(process: Process, type: number, body: number): void {
    const { table, blocks } = process;
    if (type === RECORD.cut) table.define(blocks, this.definitions.cut(body, table, blocks));
    else {
      const definition = this.definitions.next();
      table.define(blocks, definition(!this.deferKinds));
      if (this.deferKinds) process.unclassified[blocks] = definition;
    }
    process.blocks++;
  }

  /** Gives every block its kind, from now on too. */
  private classify(): void {
    if (!this.deferKinds) return;
    this.deferKinds = false;
    for (const { table, unclassified } of this.processes.values())
      unclassified.splice(0).forEach((definition, id) => {
        table.define(id, definition(true));
      });
  }

  private exit({ pid, threads }: Process, except?: TracedThread): void {
    this.processes.delete(pid);
    for (const thread of [...threads.values()].reverse())
      if (thread !== except) this.listener({ type: "exit", thread });
  }

  private readFrame(pid: number, fields: readonly number[]): void {
    const [slot = 0, wordCount = 0, recordBytes = 0, markCount = 0, accessCount = 0] = fields;
    const { view, definitions } = this;
    const accessesAt = markCount * MARK_BYTES;
    const wordsAt = accessesAt + accessCount * ACCESS_BYTES;
    const recordsAt = wordsAt + 4 * wordCount;
    const end = recordsAt + recordBytes;
    if (end > SLOT_BYTES) throw damaged("a frame is larger than its slot");
    const bulk = this.open(slot, recordsAt, end);
    const marks = new MarkReader(bulk, markCount);
    const accesses = {
      entries: new Int32Array(bulk, accessesAt, (wordsAt - accessesAt) / 4),
      origin: 0,
    };
    const words = new Int32Array(bulk, wordsAt, wordCount);
    const bodies: number[] = [];
    this.eachRecord(recordsAt, end, (type, body, next) => {
      if (type === RECORD.block) bodies.push(body, next);
    });
    definitions.prepare(bodies);
    let sent = 0;
    const sendWords = (upTo: number): void => {
      if (upTo < sent || upTo > wordCount) throw damaged("a record is out of order");
      if (upTo > sent)
        this.listener({
          type: "blocks",
          thread: this.thread(pid),
          words: words.subarray(sent, upTo),
          marks: marks.batch(sent, upTo),
          accesses: accessCount > 0 ? accessesOf(accesses, sent, upTo) : undefined,
        });
      sent = upTo;
    };
    this.eachRecord(recordsAt, end, (type, body, next) => {
      if (type === RECORD.block || type === RECORD.cut) this.define(this.process(pid), type, body);
      // Cutting the batch at every system call that has a buffer would cost more than the call.
      else if (type !== RECORD.pages || !this.process(pid).memory.changesNothing(this.frame, body)) {
        sendWords(view.getUint32(body - 4, true));
        this.readRecord(pid, type, body, next);
      }
    });
    sendWords(wordCount);
    if (!marks.done) throw damaged("a stack mark is out of order");
  }

  /** Puts a frame's records in their place in {@link frame}, and says where the rest of it is. */
  private open(slot: number, recordsAt: number, end: number): ArrayBufferLike {
    const { frames, frame } = this;
    if ("take" in frames) {
      frames.take(slot, frame.subarray(0, end));
      return frame.buffer;
    }
    const memory = frames.borrow(slot);
    if (end > recordsAt) frame.set(new Uint8Array(memory, recordsAt, end - recordsAt), recordsAt);
    return memory;
  }

  private eachRecord(
    start: number,
    end: number,
    visit: (type: number, body: number, next: number) => void,
  ): void {
    for (let at = start; at < end; ) {
      const header = at + HEADER_BYTES <= end ? this.view.getUint32(at, true) : 0;
      const type = header & 0xff;
      const body = at + HEADER_BYTES;
      at += header >>> 8;
      if (at > end || at - body < (SMALLEST[type] ?? SLOT_BYTES)) throw damaged("a record is malformed");
      visit(type, body, at);
    }
  }

  private readRecord(pid: number, type: number, at: number, end: number): void {
    if (type === RECORD.exec) {
      const old = this.processes.get(pid);
      const previous = old?.threads.get(pid);
      if (old) this.exit(old, previous);
      const thread = this.start(pid);
      this.listener({ type: "exec", thread, previous, name: this.frame.toString("utf8", at, end) });
      return;
    }
    const process = this.process(pid);
    if (type === RECORD.exit) this.exit(process);
    else if (type === RECORD.tally) this.readTally(process, at, end);
    else if (type === RECORD.pages) process.memory.apply(this.frame, at);
    else if (type === RECORD.switch) process.current = process.threads.get(this.view.getUint32(at, true));
    else this.readThreadRecord(process, this.thread(pid), type, at, end);
  }

  private readTally({ pid, threads, blocks }: Process, at: number, end: number): void {
    const words = new Int32Array((end - at) >> 3);
    const counts = new Int32Array(words.length);
    for (let i = 0; i < words.length; i++) {
      const word = this.view.getUint32(at + 8 * i, true);
      if (word >= 2 * blocks) throw damaged("a tally has a block that was never defined");
      words[i] = word;
      counts[i] = this.view.getInt32(at + 8 * i + 4, true);
    }
    const thread = threads.get(pid);
    if (!thread) throw damaged(`process ${pid} has lost its first thread`);
    this.listener({ type: "tally", thread, words, counts });
  }

  private readThreadRecord(
    process: Process,
    thread: TracedThread,
    type: number,
    at: number,
    end: number,
  ): void {
    if (type === RECORD.thread) {
      const child = { ...thread, tid: this.view.getUint32(at, true) };
      if (process.threads.has(child.tid)) throw damaged(`thread ${child.tid} starts twice`);
      process.threads.set(child.tid, child);
      this.listener({ type: "fork", thread: child, parent: thread });
    } else if (type === RECORD.threadExit) {
      process.threads.delete(thread.tid);
      process.current = undefined;
      this.listener({ type: "exit", thread });
    } else if (type === RECORD.name) {
      this.listener({ type: "rename", thread, name: this.frame.toString("utf8", at, end) });
    } else if (type === RECORD.mapping) {
      this.listener({ type: "map", thread, mapping: this.mapping(at, end), firstBlock: process.blocks });
    } else if (type === RECORD.request) {
      this.classify();
      this.listener({ type: "request", thread, bytes: this.frame.subarray(at, end) });
    } else if (type === RECORD.control) {
      this.listener({ type: "control", thread, text: this.frame.toString("utf8", at, end) });
    } else if (type === RECORD.clientRequest) {
      this.listener({ type: "client-request", thread, code: this.view.getUint32(at, true) });
    } else if (type === RECORD.syscall) {
      const args = Array.from({ length: 6 }, (_, n) => this.view.getBigUint64(at + 8 + 8 * n, true));
      const path = this.frame.toString("utf8", at + 56, end);
      this.listener({ type: "syscall", thread, number: this.view.getUint32(at, true), args, path });
    } else {
      const instruction = this.decoder.describe(this.frame.subarray(at + 8, end));
      if (instruction)
        this.listener({ type: "unsupported", thread, address: addressAt(this.frame, at), instruction });
    }
  }

  private mapping(at: number, end: number): Mapping {
    const field = (n: number): bigint => this.view.getBigUint64(at + 8 * n, true);
    return {
      start: field(0),
      length: field(1),
      offset: field(2),
      device: field(3),
      inode: field(4),
      protection: this.view.getUint16(at + 40, true),
      shared: this.view.getUint16(at + 42, true) !== 0,
      path: this.frame.toString("utf8", at + 44, end) || undefined,
    };
  }

  private process(pid: number): Process {
    const process = this.processes.get(pid);
    if (!process) throw damaged(`process ${pid} never started`);
    return process;
  }

  private thread(pid: number): TracedThread {
    const { current } = this.process(pid);
    if (!current) throw damaged(`a thread of process ${pid} never started`);
    return current;
  }
}
