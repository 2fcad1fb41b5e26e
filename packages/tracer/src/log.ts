export const MOST_THREADS = 1100;
/** The system call that is missing only for processes that would share memory, descriptors or their folder. */
export const CLONE = 56;

/** A program that ran without being traced. */
export interface Untraced {
  readonly path: string;
  /** A clause, such as "it is setuid". */
  readonly reason: string;
}

/** The tool's words for what it cannot trace. */
const REASONS: Readonly<Record<string, string>> = {
  architecture: "only 64-bit x86 programs can be traced",
  format: "it is neither an ELF program nor a script",
  loader: "its interpreter or dynamic loader is missing",
  namespace: "it starts processes in another pid namespace, where they cannot be followed",
  privileged: "it is setuid, setgid or has capabilities, which a traced program cannot have",
  proc: "/proc is not mounted where it runs, and Valgrind needs that",
  sanitizer: "it is built with a sanitizer (-fsanitize), which needs the addresses where Valgrind lives",
  unreadable: "it is not readable, and Valgrind must read it",
};

const FAILURE = /^.*(?:impossible|Assertion|FATAL|out of memory).*(?:\n.*){0,8}/m;
const MISSING_SYSCALL = /unhandled amd64-linux syscall: (\d+)/g;
const REPORT = /^pmukit (\d+) (\w+) (.*)\n/gm;

/** Picks what matters out of the tool's and Valgrind's messages, which are kept from the program's standard error. */
export class ValgrindLog {
  /** What it said when it first gave up on a process. */
  failure: string | undefined;
  readonly missingSyscalls = new Set<number>();
  /** The processes that have executed a program natively. */
  private readonly natives = new Map<number, Untraced>();
  private readonly namespaces = new Map<string, Untraced>();
  private unfinished = "";

  get untraced(): Untraced[] {
    return [...this.natives.values(), ...this.namespaces.values()];
  }

  hasLeft(pid: number): boolean {
    return this.natives.has(pid);
  }

  add(chunk: string): void {
    const all = this.unfinished + chunk;
    this.unfinished = all.slice(all.lastIndexOf("\n") + 1);
    for (const [, pid, what = "", path = ""] of all.matchAll(REPORT)) {
      const untraced = { path, reason: REASONS[what] ?? what };
      if (what === "resumed") this.natives.delete(Number(pid));
      else if (what === "clone") this.missingSyscalls.add(CLONE);
      else if (what === "namespace") this.namespaces.set(path, untraced);
      else this.natives.set(Number(pid), untraced);
    }
    const text = all.replace(REPORT, "");
    if (text.includes("--max-threads"))
      this.failure ??= `A process may have at most ${MOST_THREADS} threads at once.`;
    this.failure ??= FAILURE.exec(text)?.[0].trim();
    for (const [, number] of text.matchAll(MISSING_SYSCALL)) this.missingSyscalls.add(Number(number));
  }
}
