import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildTool, type Tool } from "./build.ts";
import { Decoder } from "./decoder.ts";
import { TraceError } from "./error.ts";
import type { TraceEvent } from "./events.ts";
import { MOST_THREADS, ValgrindLog } from "./log.ts";
import { checkProgram } from "./program.ts";
import { StreamReader } from "./reader.ts";
import { Reaper } from "./reaper.ts";
import { SlotPool } from "./slots.ts";

export interface TracerOptions {
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** For a bundle: the folder with this package's `tool`, and iced-x86 as `iced_x86.cjs` with its WebAssembly. */
  readonly assets?: string;
}

export interface RunOptions {
  /** Descriptors for the program's standard input, output and error. It shares ours unless they are given. */
  readonly stdio?: readonly (number | "inherit" | "ignore")[];
  /** Ends the run early. The program has a second to end by itself, as it will after Ctrl-C. */
  readonly signal?: AbortSignal;
  /**
   * What is told of the code that runs: nothing, how often each block ran, the blocks in order (the default), or
   * those with the marks that call stacks need. Less is quicker.
   */
  readonly detail?: "none" | "tally" | "blocks" | "calls";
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
  /** Processes that were still running a second after the first had ended, or after an abort, and were stopped. */
  readonly stopped: readonly number[];
  /** Processes that SIGKILL ended from outside. The last blocks of each, up to one buffer, are missing. */
  readonly truncated: readonly number[];
  /** The numbers of system calls that Valgrind lacks, which failed with ENOSYS. */
  readonly missingSyscalls: readonly number[];
}

const VALGRIND_OPTIONS = [
  ...["--tool=pmukit", "--command-line-only=yes", "--quiet", "--vgdb=no", "--trace-children=yes"],
  ...["--fair-sched=try", `--max-threads=${MOST_THREADS + 1}`, "--sigill-diagnostics=no"],
  ...["--messages-fd=3", "--slots-fd=4", "--log-fd=5", "--buffer-fd=6"],
];

const detailOptions = ({ detail = "blocks", clientRequests, watchedSyscalls = [] }: RunOptions): string[] => [
  `--detail=${detail}`,
  ...(clientRequests ? ["--client-requests=yes"] : []),
  ...watchedSyscalls.map((number) => `--watch-syscall=${number}`),
];

/** A command that is ready to be traced, any number of times. */
export class Tracer {
  private readonly tool: Tool;
  private readonly env: NodeJS.ProcessEnv;

  /** Checks the program and compiles the tool if need be. Throws a {@link TraceError} if either fails. */
  constructor(
    private readonly command: readonly string[],
    private readonly options: TracerOptions = {},
  ) {
    this.env = options.env ?? process.env;
    if (!command[0]) throw new TraceError("Name a program to run.");
    checkProgram(command[0], this.env, options.cwd);
    this.tool = buildTool(
      join(options.assets ?? fileURLToPath(new URL("..", import.meta.url)), "tool"),
      this.env,
    );
  }

  /**
   * Runs the command and tells the listener all that it does. When the promise settles, no process of it is
   * left. If the listener throws, the program is killed and the promise rejects with that error.
   */
  async run(listener: (event: TraceEvent) => void, options: RunOptions = {}): Promise<Ending> {
    const { assets } = this.options;
    const decoder = new Decoder(assets && join(assets, "iced_x86.cjs"));
    let pool: SlotPool | undefined;
    try {
      pool = new SlotPool();
      return await this.follow(pool, decoder, listener, options);
    } finally {
      pool?.close();
      decoder.close();
    }
  }

  private async follow(
    pool: SlotPool,
    decoder: Decoder,
    listener: (event: TraceEvent) => void,
    { stdio = ["inherit", "inherit", "inherit"], signal, toolOptions = [], ...wanted }: RunOptions,
  ): Promise<Ending> {
    const firstSlots = pool.lend(0);
    const child = spawn(
      this.tool.launcher,
      [
        ...VALGRIND_OPTIONS,
        ...detailOptions(wanted),
        ...toolOptions,
        `--reader=${process.pid}`,
        "--",
        ...this.command,
      ],
      {
        cwd: this.options.cwd,
        env: { ...this.env, VALGRIND_LIB: this.tool.folder },
        stdio: [...stdio, "pipe", "pipe", "pipe", pool.fd],
      },
    );
    const closed = once(child, "close");
    const first = child.pid ?? Number(await closed);
    const [messages, slots, logged] = child.stdio.slice(3) as [Socket, Socket, Socket];
    // The last process ends with slots still on offer, which shows here as a reset or a broken pipe.
    slots.on("error", () => {}).write(firstSlots);
    const log = new ValgrindLog();
    logged.setEncoding("utf8").on("data", (text: string) => log.add(text));

    const reader = new StreamReader(decoder, pool, listener);
    const reaper = new Reaper(pool.link, () => [first, ...reader.pids]);
    let failure: { error: unknown } | undefined;
    messages.on("data", (bytes: Buffer) => {
      try {
        reader.push(bytes);
        const free = pool.lend(reader.alive);
        if (free.length > 0) slots.write(free);
      } catch (error) {
        failure = { error };
        reaper.send("SIGKILL");
        child.kill("SIGKILL");
        for (const socket of [messages, slots, logged]) socket.destroy();
      }
    });
    const windDown = (): void => reaper.start();
    child.once("exit", windDown);
    signal?.addEventListener("abort", windDown);
    if (signal?.aborted) windDown();

    const [code, fatal] = await closed;
    reaper.cancel();
    signal?.removeEventListener("abort", windDown);
    if (failure) throw failure.error;

    const truncated = reader.pids;
    const started = messages.bytesRead > 0;
    if ((!started || truncated.length > 0) && log.failure)
      throw new TraceError(`Valgrind gave up:\n${log.failure}`);
    if (!started && fatal === null) throw new TraceError(`Valgrind could not start ${this.command[0]}.`);
    reader.end();
    return {
      status: code ?? fatal,
      stopped: [...reaper.stopped],
      truncated,
      missingSyscalls: [...log.missingSyscalls],
    };
  }
}
