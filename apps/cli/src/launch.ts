#!/usr/bin/env node
// Runs the bundles in dist with V8's code cache, since compiling them would take longer than most answers do.
// The build fills the cache, and leaves the bundles ASCII, which is quickest to read.
// V8 ignores one that another version wrote, and compiles as usual.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** `import()` works only in a file that Node loads. */
const UNCACHED = /^(?!\.\/)|-module\.cjs$/;
const loaded = new Map<string, { exports: unknown }>();

/**
 * Node 20 compiles a function or a pattern to machine code after so little work that a short answer is over before it
 * pays, and meanwhile shares the CPU with the compiler. Later versions have other flags, and are left as they are.
 */
const PATIENT = "--interrupt-budget=500000 --regexp-tier-up-ticks=200 --no-parallel-scavenge";
const USUAL = "--interrupt-budget=67584 --regexp-tier-up-ticks=1 --parallel-scavenge";
const WRITES_CACHE = process.env.PMUKIT_WRITE_CODE_CACHE;
const isPatient =
  process.versions.v8.startsWith("11.3.") &&
  !WRITES_CACHE &&
  /^(explain|plan|metrics|profile|list,(events|metrics))/.test(`${process.argv.slice(2, 4)}`);
const v8 = isPatient ? process.getBuiltinModule("node:v8") : undefined;

/** V8 refuses code that was cached under other flags, Node's own modules included. */
function withUsualFlags<Result>(work: () => Result): Result {
  v8?.setFlagsFromString(USUAL);
  try {
    return work();
  } finally {
    v8?.setFlagsFromString(PATIENT);
  }
}

function load(name: string): unknown {
  if (UNCACHED.test(name)) return withUsualFlags(() => require(name));
  let bundle = loaded.get(name);
  if (bundle) return bundle.exports;
  bundle = { exports: {} };
  loaded.set(name, bundle);
  const filename = join(__dirname, name);
  const cache = `${filename}.cache`;
  const source = `(function (module, exports, require, __filename, __dirname) {${readFileSync(filename, "latin1")}\n})`;
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = withUsualFlags(() => new Script(source, { filename, cachedData }));
  if (WRITES_CACHE) process.on("exit", () => writeFileSync(cache, script.createCachedData()));
  script.runInThisContext()(bundle, bundle.exports, load, filename, __dirname);
  return bundle.exports;
}

load("./cli.cjs");
