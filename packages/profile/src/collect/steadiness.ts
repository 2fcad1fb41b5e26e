import type { TraceEvent } from "@pmukit/tracer";
import type { Unsteadiness } from "../profile.ts";

const SYSCALL = { open: 2, openat: 257, getrandom: 318 } as const;

/** The system calls that {@link Steadiness} has to hear of. */
export const TELLING_SYSCALLS: readonly number[] = Object.values(SYSCALL);

const GRND_NONBLOCK = 1n;

/** Where a runtime lets its seed be set: a function that shows it, what to do, and the setting that shows it was done. */
const SEED_SWITCHES: readonly [sign: RegExp, advice: string, done?: RegExp][] = [
  [/^Py_(BytesMain|RunMain|Initialize)/, "set PYTHONHASHSEED=0", /^PYTHONHASHSEED=\d/],
  [/^perl_construct$/, "set PERL_HASH_SEED=0", /^PERL_HASH_SEED=[\da-f]/i],
  [/^node::Start\(/, "give node --random-seed=1 --hash-seed=1 --predictable", /^--predictable$/],
  [/^std::.*(RandomState|hashmap_random_keys)/, "give each HashMap a hasher with fixed keys"],
];

/** Functions that are commonly given the time, or that take it themselves. */
const SEEDERS = /^(srand|srandom|srand48|luai_makeseed|luaL_makeseed|randseed)$/;
const CLOCKS = /^_*(time|gettimeofday|clock_gettime|clock|getpid)(_syscall)?$/;

/** Watches a run for what would make the next one count otherwise. It changes nothing in the program. */
export class Steadiness {
  private threaded = false;
  private random = false;

  handle(event: TraceEvent): void {
    // Whether one thread has to wait for another is itself a matter of timing, so a run with no waits proves nothing.
    this.threaded ||= event.type === "fork" && event.thread.pid !== event.thread.tid;
    if (event.type !== "syscall") return;
    const { number, args, path } = event;
    if (number === SYSCALL.getrandom) {
      // glibc's malloc takes one word like this in every process, and only ever compares it.
      this.random ||= args[1] !== 0n && !(args[1] === 8n && args[2] === GRND_NONBLOCK);
    } else {
      this.random ||= /^\/dev\/u?random$/.test(path);
    }
  }

  /** `ran` says whether a function with such a name was executed. `settings` are the command's words and its variables. */
  findings(ran: (name: RegExp) => boolean, settings: readonly string[]): Unsteadiness[] {
    const findings: Unsteadiness[] = [];
    if (this.threaded)
      findings.push({
        cause: "threads",
        text:
          "The program ran several threads. Where they wait on each other, as at locks and queues, the counts depend on timing. " +
          "Use one thread (such as OMP_NUM_THREADS=1), or count only the work, with --only.",
      });
    if (this.random) {
      const pin =
        SEED_SWITCHES.find(
          ([sign, , done]) => ran(sign) && !settings.some((setting) => done?.test(setting)),
        )?.[1] ?? "give the program a fixed seed";
      findings.push({
        cause: "random",
        text: `The program read random bytes, so whatever it seeds with them, such as a hash table, differs from run to run. To pin that, ${pin}.`,
      });
    }
    if (ran(SEEDERS) && ran(CLOCKS))
      findings.push({
        cause: "clock",
        text: "The program seeded a random generator, and read the clock or its process id. If that is the seed, give it a fixed one.",
      });
    return findings;
  }
}
