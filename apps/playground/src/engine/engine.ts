import type { Calls } from "./protocol.ts";
import workerPath from "./worker.ts?worker&url";

/** A call that a newer one has replaced may run this long, in milliseconds: a fresh worker starts cold. */
const PATIENCE = 1000;
const TIME_LIMIT = 30_000;

// A worker made from a blob is bound by the page's Content-Security-Policy. One made from a file would be bound
// only by headers, which a static host does not send.
const LOADER = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(new URL(workerPath, location.href))};`], { type: "text/javascript" }),
);

interface Job {
  readonly name: keyof Calls;
  readonly input: unknown;
  resolve(output: unknown): void;
  reject(error: Error): void;
}

/** Runs the packages in a worker, one call at a time, so that no input can freeze the page. */
export class Engine {
  private worker: Worker | undefined;
  private readonly waiting = new Map<keyof Calls, Job>();
  private running: Job | undefined;
  /** Whether the running call has been replaced, and whether it has outlasted {@link PATIENCE}. */
  private replaced = false;
  private slow = false;
  /** Until the worker has answered, the time goes on loading, and to start again would only lose it. */
  private loaded = false;
  private timers: number[] = [];

  /** Gives undefined if a later call of the same name replaces this one. */
  call<Name extends keyof Calls>(
    name: Name,
    input: Parameters<Calls[Name]>[0],
  ): Promise<Awaited<ReturnType<Calls[Name]>> | undefined> {
    return new Promise((resolve, reject) => {
      this.waiting.get(name)?.resolve(undefined);
      this.waiting.set(name, { name, input, resolve, reject });
      if (this.running?.name === name) {
        this.running.resolve(undefined);
        this.replaced = true;
      }
      this.advance();
    });
  }

  private advance(): void {
    if (this.running && this.replaced && this.slow && this.loaded) this.discardWorker();
    const [job] = this.waiting.values();
    if (this.running || !job) return;
    this.waiting.delete(job.name);
    this.running = job;
    this.worker ??= this.startWorker();
    this.worker.postMessage({ name: job.name, input: job.input });
    const grow = (): void => {
      this.slow = true;
      this.advance();
    };
    const giveUp = (): void =>
      this.fail(`There was no answer in ${TIME_LIMIT / 1000} seconds. pmukit explain has no such limit.`);
    this.timers = [window.setTimeout(grow, PATIENCE), window.setTimeout(giveUp, TIME_LIMIT)];
  }

  private startWorker(): Worker {
    const worker = new Worker(LOADER, { type: "module" });
    worker.onerror = () => this.fail("A part of the page did not load. Reload it to try again.");
    worker.onmessage = ({ data }: MessageEvent<{ output?: unknown; error?: string }>) => {
      if (data.error) return this.fail(`A part of the page did not load, or failed. ${data.error}`);
      this.loaded = true;
      this.running?.resolve(data.output);
      this.finish();
      this.advance();
    };
    return worker;
  }

  /** A worker remembers a file that failed to load, so only a fresh one can try again. */
  private fail(message: string): void {
    this.running?.reject(new Error(message));
    this.discardWorker();
    this.advance();
  }

  private discardWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.loaded = false;
    this.finish();
  }

  private finish(): void {
    this.timers.forEach(clearTimeout);
    this.running = undefined;
    this.replaced = this.slow = false;
  }
}
