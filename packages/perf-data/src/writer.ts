import {
  Bytes,
  type Mapping,
  type Moment,
  type Sideband,
  type Source,
  type ThreadId,
  writeSample,
  writeSideband,
} from "@pmukit/perf-abi";
import { InputError, PERF_SAMPLE, type Sample } from "@pmukit/perf-core";
import { type Description, declare, type FileEvent, featureSections, fileEnd, fileStart } from "./header.ts";

/** Where the file's bytes go. Only the header is ever written twice. The bytes are reused after the call. */
export interface Sink {
  write(bytes: Uint8Array, position: number): void;
}

const FINISHED_ROUND = 68;
const FLUSH_BYTES = 1 << 18;

/** Streams a perf.data file. Add records in the order of their times, then {@link finish}. */
export class PerfDataWriter {
  /** How many samples it has been given. */
  samples = 0;
  /** How many bytes the sink has been given, the header's once. */
  size: number;
  private readonly out = new Bytes();
  private readonly dataStart: number;
  private readonly tracking: Source;
  private readonly sources: ReadonlyMap<number, Source>;

  constructor(
    private readonly sink: Sink,
    private readonly events: readonly FileEvent[],
  ) {
    if (!events[0]) throw new InputError("A perf.data file needs at least one event.");
    if (events.length > 1 && events.some(({ attr }) => !(attr.sample_type & PERF_SAMPLE.IDENTIFIER)))
      throw new InputError(
        "With several events, each needs PERF_SAMPLE.IDENTIFIER, to tell the samples apart.",
      );
    this.tracking = declare(events[0], true);
    this.sources = new Map(events.map((event) => [event.id, declare(event, false)]));
    const start = fileStart(events, 0, []);
    sink.write(start, 0);
    this.size = this.dataStart = start.length;
  }

  /** A thread has a new name, because it called exec or chose one. */
  comm(at: Moment, name: string, exec = false): void {
    this.sideband(at, { type: "comm", name, exec });
  }

  mmap(at: Moment, mapping: Mapping): void {
    this.sideband(at, { type: "mmap", mapping });
  }

  /** A new thread or process, which inherits its parent's name and mappings. */
  fork(child: Moment, { pid, tid }: ThreadId): void {
    this.sideband({ pid, tid, time: child.time }, { type: "fork", child });
  }

  /** A thread ends. `parent` is its process's parent. */
  exit(at: Moment, parent: number): void {
    this.sideband(at, { type: "exit", parent });
  }

  /** Writes the fields that its event's `sample_type` names. */
  sample(sample: Sample): void {
    const source = this.sources.get(sample.event.id);
    if (!source)
      throw new InputError(`A sample is of ${sample.event.label}, which is not an event of this file.`);
    writeSample(this.out, source, sample);
    this.samples++;
    if (this.out.length >= FLUSH_BYTES) this.flush();
  }

  /** Writes what is pending, the description and the final header. */
  finish(description: Description = {}): void {
    this.flush();
    const sections = featureSections(this.events, description);
    const dataBytes = this.size - this.dataStart;
    this.append(fileEnd([...sections.values()], this.size));
    this.sink.write(fileStart(this.events, dataBytes, sections.keys()), 0);
  }

  private sideband(at: Moment, record: Sideband): void {
    writeSideband(this.out, this.tracking, at, record);
    if (this.out.length >= FLUSH_BYTES) this.flush();
  }

  /** The end of a round lets perf pass on what it has sorted, so that its memory stays small too. */
  private flush(): void {
    this.out.close(this.out.open(FINISHED_ROUND, 0));
    this.append(this.out.contents);
    this.out.length = 0;
  }

  private append(bytes: Uint8Array): void {
    this.sink.write(bytes, this.size);
    this.size += bytes.length;
  }
}
