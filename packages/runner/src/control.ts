import { constants, fstatSync, openSync, writeSync } from "node:fs";
import { Socket } from "node:net";
import { InputError } from "@pmukit/perf-core";

/** As perf's, it ends in a zero. */
const ACKNOWLEDGEMENT = "ack\n\0";

function open(kind: string, name: string): number {
  try {
    // Open for writing too, a FIFO neither waits for its other end nor ends with each writer.
    const fd = kind === "fifo" ? openSync(name, constants.O_RDWR) : Number(name);
    fstatSync(fd);
    return fd;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(`--control cannot use ${kind === "fifo" ? name : `descriptor ${name}`} (${code}).`);
  }
}

/** The pipes of perf's `--control`: one brings commands, and another may take their acknowledgements. */
export class ControlPipes {
  /** For the tracer, which puts what the program itself writes there into the trace. */
  readonly fd: number;
  private readonly acknowledgements: number | undefined;
  private readonly commands: Socket;

  constructor(value: string) {
    const [, kind = "", commands = "", acks] =
      /^(fifo):([^,]+)(?:,(.+))?$/.exec(value) ?? /^(fd):(\d+)(?:,(\d+))?$/.exec(value) ?? [];
    if (!kind)
      throw new InputError(`--control needs fifo:COMMANDS[,ACKS] or fd:COMMANDS[,ACKS], not "${value}".`);
    this.fd = open(kind, commands);
    this.acknowledgements = acks === undefined ? undefined : open(kind, acks);
    const status = fstatSync(this.fd);
    if (!status.isFIFO() && !status.isSocket())
      throw new InputError(
        `--control reads commands from a pipe, which ${commands} is not. Make one with mkfifo.`,
      );
    // Node makes the descriptor non-blocking, which those who share it must not notice.
    const own = status.isFIFO() ? openSync(`/proc/self/fd/${this.fd}`, constants.O_RDWR) : this.fd;
    this.commands = new Socket({ fd: own, writable: false }).setEncoding("utf8").pause().unref();
    this.commands.on("error", () => {});
  }

  /** Passes on what others write, each time after what the tracer sent before it. Returns how to stop. */
  listen(hear: (text: string) => void): () => void {
    let isListening = true;
    const later = (text: string): void => void setImmediate(() => isListening && hear(text));
    this.commands.on("data", later).resume();
    return () => {
      isListening = false;
      this.commands.off("data", later).pause();
    };
  }

  acknowledge(): void {
    try {
      if (this.acknowledgements !== undefined) writeSync(this.acknowledgements, ACKNOWLEDGEMENT);
    } catch {
      // Whoever asked has gone, which is no reason to lose the counts.
    }
  }
}
