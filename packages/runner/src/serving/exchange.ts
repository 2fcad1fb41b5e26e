import { closeSync, constants, openSync, rmSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import { Bytes } from "@pmukit/perf-abi";
import { bufferFolder } from "@pmukit/tracer";
import {
  type Command,
  type CpuidRow,
  noticeboard,
  type Orders,
  type Route,
  writeCommand,
} from "./protocol.ts";

const AWAKE_MS = 0.15;

/** Opens the end of a FIFO, or gives nothing if it is the writing end and no process has the other. */
export function openFifo(path: string, end: "read" | "write"): number | undefined {
  try {
    return openSync(path, (end === "read" ? constants.O_RDONLY : constants.O_WRONLY) | constants.O_NONBLOCK);
  } catch (error) {
    if (["ENXIO", "ENOENT"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}

/** Says whether it could: a FIFO may be full, and its reader may have been killed. */
export function writeFifo(fd: number, bytes: Uint8Array): boolean {
  try {
    return writeSync(fd, bytes) === bytes.length;
  } catch (error) {
    if (["EPIPE", "EAGAIN"].includes((error as NodeJS.ErrnoException).code ?? "")) return false;
    throw error;
  }
}

/** The folder through which the server reaches the traced processes: the noticeboard, and each one's FIFO. */
export class Exchange {
  readonly folder = bufferFolder();
  /** 0 until the first {@link announce}. */
  generation = 0;
  private readonly board = openSync(join(this.folder, "noticeboard-0"), "wx");
  private readonly fifos = new Map<number, number>();
  private readonly out = new Bytes();
  private sentAt = 0;
  private turning: NodeJS.Immediate | undefined;

  /** Fills in the noticeboard, before any process starts. */
  post(routes: ReadonlyMap<number, Route>, cpuid: readonly CpuidRow[]): void {
    const { dev } = statSync(this.folder, { bigint: true });
    writeSync(this.board, noticeboard(process.pid, dev, routes, cpuid));
  }

  /** Makes every process ask for new orders, at its next system call or time slice. */
  announce(): void {
    writeSync(this.board, new Bytes().u32(++this.generation).contents, 0, 4, 4);
  }

  send(pid: number, command: Command, orders?: Orders, signalled?: boolean): void {
    const fd = this.fifos.get(pid) ?? openFifo(this.fifoOf(pid), "write");
    if (fd === undefined) return;
    this.fifos.set(pid, fd);
    this.out.length = 0;
    writeCommand(this.out, command, orders, signalled);
    writeFifo(fd, this.out.contents);
    this.stayAwake();
  }

  /** The process has ended. */
  forget(pid: number): void {
    const fd = this.fifos.get(pid);
    if (fd === undefined) return;
    closeSync(fd);
    this.fifos.delete(pid);
    rmSync(this.fifoOf(pid), { force: true });
  }

  /** A process that runs on finds that there is no server any more. */
  close(): void {
    writeSync(this.board, new Uint8Array(4), 0, 4, 0);
    for (const fd of [this.board, ...this.fifos.values()]) closeSync(fd);
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** While requests come close together, the event loop is kept from sleeping: waking takes longer than answering. */
  private stayAwake(): void {
    const now = performance.now();
    const isBusy = now - this.sentAt < AWAKE_MS;
    this.sentAt = now;
    const turn = (): void => {
      this.turning = performance.now() - this.sentAt < AWAKE_MS ? setImmediate(turn) : undefined;
    };
    if (isBusy) this.turning ??= setImmediate(turn);
  }

  private fifoOf(pid: number): string {
    return join(this.folder, `commands-${pid}`);
  }
}
