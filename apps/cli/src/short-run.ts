import { setFlagsFromString } from "node:v8";

const FLAGS = "--interrupt-budget=500000 --regexp-tier-up-ticks=200 --no-parallel-scavenge";

/**
 * Node 20 compiles a function or a pattern to machine code after so little work that a short answer is over before it
 * pays, and meanwhile shares the CPU with the compiler. Later versions have other flags, and are left as they are.
 * Call this once all is loaded: V8 refuses code that was cached under other flags.
 */
export function tuneForShortRun(): void {
  if (process.versions.v8.startsWith("11.") && !process.env.PMUKIT_WRITE_CODE_CACHE)
    setFlagsFromString(FLAGS);
}
