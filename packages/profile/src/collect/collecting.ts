import type { TracedThread } from "@pmukit/tracer";

const CALLGRIND = 0x4354_0000;
const CACHEGRIND = 0x4347_0000;

/** The client requests of callgrind.h and cachegrind.h, by their codes. */
const REQUESTS: Readonly<Record<number, "dump" | "zero" | "toggle" | "start" | "stop">> = {
  [CALLGRIND]: "dump",
  [CALLGRIND + 1]: "zero",
  [CALLGRIND + 2]: "toggle",
  [CALLGRIND + 3]: "dump",
  [CALLGRIND + 4]: "start",
  [CALLGRIND + 5]: "stop",
  [CACHEGRIND]: "start",
  [CACHEGRIND + 1]: "stop",
};

/**
 * Whether a process's threads are being counted, by its own requests. A harness that begins by starting, or by
 * toggling, expects to be run with counting off until then, so what came before is dropped.
 */
export class Collecting {
  /** Whether it has made any request. */
  asked = false;
  /** Nothing until the first request to start or stop. */
  private started: boolean | undefined = undefined;
  /** The threads that have toggled an odd number of times; nothing until the first toggle. */
  private toggled: Set<TracedThread> | undefined = undefined;

  /** With `firstToggleStops`, a thread counts until it toggles, as it does by callgrind's default. */
  constructor(private readonly firstToggleStops: boolean) {}

  fork(parent: TracedThread, thread: TracedThread): Collecting {
    const child = new Collecting(this.firstToggleStops);
    child.asked = this.asked;
    child.started = this.started;
    child.toggled = this.toggled && new Set(this.toggled.has(parent) ? [thread] : []);
    return child;
  }

  counts(thread: TracedThread): boolean {
    return this.started !== false && (!this.toggled || this.toggled.has(thread) !== this.firstToggleStops);
  }

  /** Follows a request, and says what becomes of the counts since the last dump. */
  request(code: number, thread: TracedThread): "keep" | "dump" | "zero" {
    const request = REQUESTS[code];
    if (!request) return "keep";
    this.asked = true;
    if (request === "dump" || request === "zero") return request;
    if (request === "toggle") {
      const begins = !this.toggled && !this.firstToggleStops;
      this.toggled ??= new Set();
      if (!this.toggled.delete(thread)) this.toggled.add(thread);
      return begins ? "zero" : "keep";
    }
    const begins = this.started === undefined && request === "start";
    this.started = request === "start";
    return begins ? "zero" : "keep";
  }
}
