import type { Mapping } from "@pmukit/perf-abi";
import type { BufferOptions } from "@pmukit/perf-core";
import { PerfDataWriter, readBuildId, type Sink } from "@pmukit/perf-data";
import type { TracedThread, TraceEvent } from "@pmukit/tracer";
import { accuracyOf } from "./events.ts";
import type { Execution } from "./execution.ts";

/** Writes an execution's samples, with all that tools need to make sense of them. */
export class SampleFile {
  readonly writer: PerfDataWriter;
  /** Read as each file is mapped, since the program may go on to remove it. */
  private readonly buildIds = new Map<string, Uint8Array>();
  private readonly parents = new Map<number, number>();

  constructor(
    private readonly execution: Execution,
    sink: Sink,
    private readonly withBuildIds: boolean,
  ) {
    const { machine, session } = execution.opened;
    const { counters } = session;
    // IBS is opened for the kernel too, whose symbols perf report would then look for.
    const declared = counters
      .flatMap(({ events }) => events)
      .map(({ id, label, attr }) => ({ id, label, attr: { ...attr, exclude_kernel: true } }));
    this.writer = new PerfDataWriter(sink, declared);
    const options: BufferOptions = {
      onSample: (sample) => this.writer.sample(sample),
      callers: (ip) => execution.callers(ip),
    };
    for (const counter of counters)
      for (const event of accuracyOf(counter) === "absent" ? [] : counter.events)
        machine.mmap(event, options);
  }

  handle(event: TraceEvent): void {
    if (event.type === "blocks") return;
    const { writer, parents } = this;
    const { pid, tid } = event.thread;
    const at = { pid, tid, time: this.execution.now };
    if (event.type === "exec" || event.type === "rename") writer.comm(at, event.name, event.type === "exec");
    else if (event.type === "fork") {
      if (pid === tid) parents.set(pid, event.parent.pid);
      writer.fork(at, event.parent);
    } else if (event.type === "exit") {
      writer.exit(at, parents.get(pid) ?? process.pid);
      if (pid === tid) parents.delete(pid);
    } else if (event.type === "map") {
      writer.mmap(at, event.mapping);
      const { path } = event.mapping;
      const id = path && this.withBuildIds && !this.buildIds.has(path) ? readBuildId(path) : undefined;
      if (path && id) this.buildIds.set(path, id);
    }
  }

  /** Its file gets no build id: one with code gets it for that, and any other may not bear reading. */
  mapData({ pid, tid }: TracedThread, mapping: Mapping): void {
    this.writer.mmap({ pid, tid, time: this.execution.now }, mapping);
  }

  finish(cpu: string, commandLine: readonly string[]): void {
    const { cpus, pmus } = this.execution.machine;
    const capabilities = pmus.find(({ name }) => name === "cpu")?.sysfs.caps;
    this.writer.finish({ buildIds: this.buildIds, commandLine, cpu, cpus: cpus.length, capabilities });
  }
}
