import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type BigIntStats, fstatSync } from "node:fs";
import type { Socket } from "node:net";
import { constants } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildTool, type Tool } from "./build.ts";
import { Decoder } from "./decoder.ts";
import { TraceError } from "./error.ts";
import type { TraceEvent } from "./events.ts";
import {
  commandBytes,
  environmentBytes,
  ignoredSignals,
  inheritedDescriptors,
  inheritedFileLimit,
} from "./inheritance.ts";
import { MOST_THREADS, type Untraced, ValgrindLog } from "./log.ts";
import { isRunning } from "./processes.ts";
import { findProgram } from "./program.ts";
import { StreamReader } from "./reader.ts";
import { SlotPool } from "./slots.ts";

export interface TracerOptions {
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** For a bundle: the folder with this package's `tool`, and iced-x86 as `iced_x86.cjs` with its WebAssembly. */
  readonly assets?: string;
  /**
   * Passes on what this process was itself started with, as a shell would: its further descriptors, its limit on
   * files, and the signals that it was to ignore. Make the tracer before opening any file or listening for any signal.
   */
  readonly inherit?: boolean;
}

export interface RunOptions {
  /** Descriptors for the program's standard input, output and error. It shares ours unless they are given. */
  readonly stdio?: readonly (number | "inherit" | "ignore")[];
  /** Sends the first process SIGTERM. It may take as long as it needs, and its children are left alone. */
  readonly signal?: AbortSignal;
  /** Is given the first process as it starts, to send other signals to. */
  readonly onStart?: (first: Pick<ChildProcess, "pid" | "kill">) => void;
  /**
   * What is told of the code that runs: nothing, how often each block ran, the blocks in order (the default), or
   * those with the marks that call stacks need. Less is quicker.
   */
  readonly detail?: "none" | "tally" | "blocks" | "calls";
  /**
   * Leaves every block's kind at `none` until the first `request`, since the program's own events may count branches.
   * A run that needs only addresses and lengths is then spared the instruction decoder.
   */
  readonly deferKinds?: boolean;
  /** Which loads and stores come with the blocks: none (the default), those that could miss a cache, or all. */
  readonly addresses?: "none" | "filtered" | "all";
  /**
   * The descriptor of a pipe. What the program writes to it comes as `control` events instead, and the trace is
   * brought up to date at every system call.
   */
  readonly control?: number | undefined;
  /** Whether to tell of the program's requests to callgrind and cachegrind. */
  readonly clientRequests?: boolean;
  /** The numbers of system calls to tell of. */
  readonly watchedSyscalls?: readonly number[];
  /** Further options for the tool, which every traced process gets. */
  readonly toolOptions?: readonly string[];
}

/** How a traced run ended. */
export interface Ending {
  /** The first process's exit status, or the signal that ended it. */
  readonly status: number | NodeJS.Signals;
  /** The first process, if the run was aborted or it was sent a signal through `onStart`. */
  readonly stopped: readonly number[];
  /** Processes that outlived the first, and run on unwatched. What they did last is missing. */
  readonly survivors: readonly number[];
  /** Programs that were executed, but could not be traced. They ran all the same. */
  readonly untraced: readonly Untraced[];
  /** Processes that SIGKILL ended from outside. The last blocks of each, up to one buffer, are missing. */
  readonly truncated: readonly number[];
  /** The numbers of system calls that Valgrind lacks, which failed with ENOSYS. */
  readonly missingSyscalls: readonly number[];
}

const VALGRIND_OPTIONS = [
  ...["--tool=pmukit", "--command-line-only=yes", "--quiet", "--vgdb=no", "--fair-sched=try"],
  ...[`--max-threads=${MOST_THREADS + 1}`, "--sigill-diagnostics=no"],
];

/** The tool's own descriptors, which follow the program's in this order. */
const CHANNELS = ["launch", "messages", "slots", "log", "buffer"];

/** Tracing slows a process's last steps, so those that end with the first get this long to do so. */
const LINGER_MS = 1000;

const identityOf = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

const detailOptions = ({
  detail = "blocks",
  addresses = "none",
  control,
  clientRequests,
  watchedSyscalls = [],
}: RunOptions): string[] => [
  `--detail=${detail}`,
  ...(addresses === "none" ? [] : [`--addresses=${addresses}`]),
  ...(control === undefined ? [] : [`--control=${identityOf(fstatSync(control, { bigint: true }))}`]),
  ...(clientRequests ? ["--client-requests=yes"] : []),
  ...watchedSyscalls.map((number) => `--watch-syscall=${number}`),
];

/** A command that is ready to be traced, any number of times. */
export class Tracer {
  /** With `inherit`, the signals that this process and the program both ignore. */
  readonly ignoredSignals: readonly NodeJS.Signals[];
  private readonly descriptors: readonly number[];
  private readonly tool: Tool;
  /** What tool/startup.c reads, to execute the program. */
  private readonly launch: Buffer;

  /** Checks the program and compiles the tool if need be. Throws a {@link TraceError} if either fails. */
  constructor(
    private readonly command: readonly string[],
    private readonly options: TracerOptions = {},
  ) {
    const {
      env = process.env,
      cwd,
      inherit,
      assets = fileURLToPath(new URL("..", import.meta.url)),
    } = options;
    if (!command[0]) throw new TraceError("Name a program to run.");
    if (process.platform !== "linux" || process.arch !== "x64")
      throw new TraceError("Programs can be traced only on x86-64 Linux.");
    this.descriptors = inherit ? inheritedDescriptors() : [];
    const [path, ...words] = findProgram(commandBytes(command), env, cwd);
    this.tool = buildTool(join(assets, "tool"), env);
    this.ignoredSignals = inherit ? ignoredSignals(this.tool.addon("ignored-signals")) : [];
    const mask = this.ignoredSignals.reduce((bits, name) => bits | (1 << (constants.signals[name] - 1)), 0);
    const strings = [mask, words.length, path, ...words, ...environmentBytes(env)];
    this.launch = Buffer.from(`${strings.join("\0")}\0`, "latin1");
  }

  /**
   * Runs the command and tells the listener all that it does, until its first process has ended. If the listener
   * throws, that process is sent SIGTERM, and once it has ended the promise rejects with the error.
   */
  async run(listener: (event: TraceEvent) => void, options: RunOptions = {}): Promise<Ending> {
    const pool = new SlotPool(this.tool.addon("shared-memory"));
    try {
      return await this.follow(pool, listener, options);
    } finally {
      pool.close();
    }
  }

  private start(pool: SlotPool, options: RunOptions): [ChildProcess, Socket[]] {
    const { stdio = ["inherit", "inherit", "inherit"], toolOptions = [] } = options;
    const own = Array.from(
      { length: Math.max(3, stdio.length, ...this.descriptors.map((fd) => fd + 1)) },
      (_, fd) => stdio[fd] ?? (this.descriptors.includes(fd) ? fd : "ignore"),
    );
    const numbers = CHANNELS.map((name, index) => `--${name}-fd=${own.length + index}`);
    const files = this.options.inherit && inheritedFileLimit();
    if (files) numbers.push(`--file-limit=${files}`);
    // Node makes this stream when any socket closes, and with it a pipe that the program shares non-blocking. Made
    // now, the spawn undoes that.
    void process.stderr;
    const child = spawn(
      this.tool.executable,
      [...VALGRIND_OPTIONS, ...detailOptions(options), ...toolOptions, ...numbers],
      { cwd: this.options.cwd, env: {}, stdio: [...own, "pipe", "pipe", "pipe", "pipe", pool.fd] },
    );
    return [child, child.stdio?.slice(own.length, -1) as Socket[]];
  }

  private async follow(
    pool: SlotPool,
    listener: (event: TraceEvent) => void,
    options: RunOptions,
  ): Promise<Ending> {
    const firstSlots = pool.lend(0);
    const [child, sockets] = this.start(pool, options);
    const exited = once(child, "exit");
    const first = child.pid ?? Number(await exited);
    const closed = new Promise<void>((resolve) => child.once("close", () => resolve()));
    const [launch, messages, slots, logged] = sockets as [Socket, Socket, Socket, Socket];
    // A process may end with bytes still on offer, which shows here as a reset or a broken pipe.
    launch.on("error", () => {});
    slots.on("error", () => {}).write(firstSlots);
    const log = new ValgrindLog();
    logged.setEncoding("utf8").on("data", (text: string) => log.add(text));
    const stop = (): boolean => child.kill("SIGTERM");
    options.onStart?.(child);
    options.signal?.addEventListener("abort", stop);
    if (options.signal?.aborted) stop();

    // The decoder takes a while to load, and the program starts meanwhile.
    await new Promise<void>((resolve) => launch.end(this.launch, resolve));
    const { assets } = this.options;
    let failure: { error: unknown } | undefined;
    /** Whatever fails, the program must not be left waiting for its reader. */
    const attempt = <Result>(work: () => Result): Result | undefined => {
      try {
        return work();
      } catch (error) {
        failure = { error };
        stop();
        for (const socket of sockets) socket.destroy();
        return undefined;
      }
    };
    const decoder = new Decoder(assets && join(assets, "iced_x86.cjs"));
    const reader = attempt(() => new StreamReader(decoder, pool, listener, options.deferKinds));
    if (reader)
      messages.on("data", (bytes: Buffer) =>
        attempt(() => {
          reader.push(bytes);
          const free = pool.lend(reader.slotsHeld);
          if (free.length > 0) slots.write(free);
        }),
      );

    const [code, fatal] = await exited;
    options.signal?.removeEventListener("abort", stop);
    await within(child.killed ? 0 : LINGER_MS, closed);
    for (const socket of sockets) socket.destroy();
    if (failure || !reader) throw failure?.error;

    const started = messages.bytesRead > 0;
    const unfinished = reader.pids.filter((pid) => !log.hasLeft(pid));
    const survivors = unfinished.filter(isRunning);
    const truncated = unfinished.filter((pid) => !survivors.includes(pid));
    const { untraced } = log;
    if (!started && untraced[0])
      throw new TraceError(`Cannot run ${this.command[0]}: ${untraced[0].reason}.`);
    if ((!started || truncated.length > 0) && log.failure)
      throw new TraceError(`Valgrind gave up:\n${log.failure}`);
    if (!started && fatal === null) throw new TraceError(`Valgrind could not start ${this.command[0]}.`);
    reader.end();
    const stopped = child.killed ? [first] : [];
    const missingSyscalls = [...log.missingSyscalls];
    return { status: code ?? fatal, stopped, survivors, untraced, truncated, missingSyscalls };
  }
}

/** Waits for `done`, or until the time is up and the sockets have been read once more. */
function within(milliseconds: number, done: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => setImmediate(resolve), milliseconds);
    void done.then(() => resolve(clearTimeout(timer)));
  });
}
