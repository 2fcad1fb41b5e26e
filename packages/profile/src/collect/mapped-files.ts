import type { Mapping } from "@pmukit/tracer";
import type { Addr2lineChoice } from "../symbols/addr2line.ts";
import { ObjectFile } from "../symbols/object-file.ts";

/** The programs and libraries of a run, each read once for all its processes. */
export class MappedFiles {
  private readonly all: ObjectFile[] = [];
  private readonly latest = new Map<string, ObjectFile>();

  constructor(private readonly addr2line: Addr2lineChoice) {}

  /** Nothing for generated code. */
  of({ path, device, inode }: Mapping): ObjectFile | undefined {
    if (!path) return undefined;
    const key = `${device} ${inode} ${path}`;
    let file = this.latest.get(key);
    // A JIT compiler may write to its file all the time.
    if (!file || (file.isElf && file.isOutdated)) {
      file = new ObjectFile(path, inode, this.addr2line);
      this.latest.set(key, file);
      this.all.push(file);
    }
    return file.isElf ? file : undefined;
  }

  close(): void {
    for (const file of this.all) file.close();
  }

  /** Sentences on what has no name or no line, once the files have been described. */
  notes(): string[] {
    const notes = this.all.flatMap(({ path, lost, shortfall }) => {
      if (lost && !/^\/(memfd:|dev\/|SYSV)/.test(path))
        return `${path} was removed or replaced too soon for its names to be read.`;
      return shortfall ? `Lines and inlined functions of ${path} may be missing, since ${shortfall}.` : [];
    });
    return [...new Set(notes)];
  }
}
