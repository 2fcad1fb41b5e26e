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

function load(name: string): unknown {
  if (UNCACHED.test(name)) return require(name);
  let bundle = loaded.get(name);
  if (bundle) return bundle.exports;
  bundle = { exports: {} };
  loaded.set(name, bundle);
  const filename = join(__dirname, name);
  const cache = `${filename}.cache`;
  const source = `(function (module, exports, require, __filename, __dirname) {${readFileSync(filename, "latin1")}\n})`;
  const script = new Script(source, {
    filename,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  });
  if (process.env.PMUKIT_WRITE_CODE_CACHE)
    process.on("exit", () => writeFileSync(cache, script.createCachedData()));
  script.runInThisContext()(bundle, bundle.exports, load, filename, __dirname);
  return bundle.exports;
}

load("./cli.cjs");
