#!/usr/bin/env node
// Runs the bundles in dist with V8's code cache, since compiling them would take longer than most answers do.
// The build leaves each bundle as one function in ASCII, which is quickest to read.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { CodeCache } from "./code-cache.ts";

/** `import()` works only in a file that Node loads. */
const UNCACHED = /^(?!\.\/)|-module\.cjs$/;
const loaded = new Map<string, { exports: unknown }>();

/** What Node 20's compiler does badly for some commands. Later versions do better, and are left as they are. */
const TUNINGS = [
  // It compiles a function or a pattern after so little work that this seldom pays, and meanwhile takes a CPU.
  // It does pay in `run`, where the program waits for each answer.
  {
    commands: /^(explain|plan|metrics|stat|record|profile|list,(events|metrics))/,
    tuned: "--interrupt-budget=1000000 --regexp-tier-up-ticks=200 --no-parallel-scavenge",
    usual: "--interrupt-budget=67584 --regexp-tier-up-ticks=1 --parallel-scavenge",
  },
  // Most of their code runs a few times, which repays not even the first compiler. They make little garbage, so the
  // fresh pages of a larger young generation cost more than the collections that they save.
  {
    commands: /^(explain|plan)/,
    tuned: `--interrupt-budget-factor-for-feedback-allocation=32 --no-regexp-peephole-optimization
      --semi-space-growth-factor=1`,
    usual: `--interrupt-budget-factor-for-feedback-allocation=8 --regexp-peephole-optimization
      --semi-space-growth-factor=2`,
  },
  // To optimise the instruction decoder takes longer than it runs for, in all but the largest programs.
  {
    commands: /^(stat|record|run|profile)/,
    tuned: "--wasm-tiering-budget=400000000",
    usual: "--wasm-tiering-budget=1800000",
  },
  // What it compiles in the middle of a loop is half as quick, and in one run of three a model's loop never leaves that.
  { commands: /^(stat|record|run)/, tuned: "--no-use-osr", usual: "--use-osr" },
];
const tunings = process.versions.v8.startsWith("11.3.")
  ? TUNINGS.filter(({ commands }) => commands.test(`${process.argv.slice(2, 4)}`))
  : [];

type Flags = Pick<typeof import("node:v8"), "setFlagsFromString">;

/** node:v8 loads all of Node's streams, which costs half of what the flags gain. Node 20 has this way round it for good. */
function flagsBinding(): Flags {
  const { noDeprecation = false } = process;
  Reflect.set(process, "noDeprecation", true);
  const binding = (process as unknown as { binding(name: "v8"): Flags }).binding("v8");
  Reflect.set(process, "noDeprecation", noDeprecation);
  return binding;
}

const v8 = tunings.length > 0 ? flagsBinding() : undefined;

function setFlags(which: "tuned" | "usual"): void {
  v8?.setFlagsFromString(tunings.map((tuning) => tuning[which]).join(" "));
}

/** V8 refuses code that was cached under other flags, Node's own modules included. */
function withUsualFlags<Result>(work: () => Result): Result {
  setFlags("usual");
  try {
    return work();
  } finally {
    setFlags("tuned");
  }
}

function load(name: string): unknown {
  if (UNCACHED.test(name)) return withUsualFlags(() => require(name));
  let bundle = loaded.get(name);
  if (bundle) return bundle.exports;
  bundle = { exports: {} };
  loaded.set(name, bundle);
  const filename = join(__dirname, name);
  const source = readFileSync(filename, "latin1");
  const cache = new CodeCache(filename, source);
  const script = withUsualFlags(() => new Script(source, { filename, cachedData: cache.data }));
  if (cache.isDue(script)) process.on("exit", () => withUsualFlags(() => cache.update(script)));
  script.runInThisContext()(bundle, bundle.exports, load, filename, __dirname);
  return bundle.exports;
}

load("./cli.cjs");
