export const MOST_THREADS = 1100;

const FAILURE = /^.*(?:impossible|Assertion|FATAL|out of memory).*(?:\n.*){0,8}/m;
const MISSING_SYSCALL = /unhandled amd64-linux syscall: (\d+)/g;

/** Picks what matters out of Valgrind's own messages, which are kept from the program's standard error. */
export class ValgrindLog {
  /** What it said when it first gave up on a process. */
  failure: string | undefined;
  readonly missingSyscalls = new Set<number>();

  add(text: string): void {
    if (text.includes("--max-threads"))
      this.failure ??= `A process may have at most ${MOST_THREADS} threads at once.`;
    this.failure ??= FAILURE.exec(text)?.[0].trim();
    for (const [, number] of text.matchAll(MISSING_SYSCALL)) this.missingSyscalls.add(Number(number));
  }
}
