import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { compileFunction } from "node:vm";
import type * as IcedX86 from "iced-x86";
import { TraceError } from "./error.ts";

export type Iced = typeof IcedX86;

interface Allocator {
  __wbindgen_malloc(bytes: number, alignment: number): number;
  __wbindgen_free(address: number, bytes: number, alignment: number): void;
}

/** Node's types lack it. */
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object; Instance: unknown };

/** The library's declaration of its memory: 22 pages, and no limit. Then the same, but shared, and with at most 1,024. */
const OWN_MEMORY = Uint8Array.of(5, 3, 1, 0, 22);
const SHARED_MEMORY = Uint8Array.of(5, 5, 1, 3, 22, 0x80, 8);
/** Far more than its tables and the largest frame take. Pages that are never touched cost nothing. */
const HEAP_BYTES = 48 * 2 ** 20;

/**
 * Loads iced-x86 so that it slows nothing else. When a WebAssembly memory grows, it detaches its buffer, and from then on
 * V8 checks for that at every use of every typed array: the models' loops would take a quarter longer. A shared memory
 * grows without detaching.
 */
function load(filename: string): Iced {
  function Module(bytes: Buffer): object {
    const at = bytes.indexOf(OWN_MEMORY);
    const parts = [bytes.subarray(0, at), SHARED_MEMORY, bytes.subarray(at + OWN_MEMORY.length)];
    return new WebAssembly.Module(Buffer.concat(parts));
  }
  const module = { exports: {} as Iced & { __wasm: Allocator } };
  const scope = {
    module,
    require: createRequire(filename),
    __dirname: dirname(filename),
    WebAssembly: { Module, Instance: WebAssembly.Instance },
  };
  compileFunction(readFileSync(filename, "utf8"), Object.keys(scope), { filename })(...Object.values(scope));
  // The library renews its views of the memory only when they are detached, so all growth must come before the first.
  const allocator = module.exports.__wasm;
  allocator.__wbindgen_free(allocator.__wbindgen_malloc(HEAP_BYTES, 1), HEAP_BYTES, 1);
  return module.exports;
}

const loaded = new Map<string, Iced>();

/** The library of that name or path, loaded once. */
export function icedAt(name: string): Iced {
  try {
    const iced = loaded.get(name) ?? load(createRequire(import.meta.url).resolve(name));
    loaded.set(name, iced);
    return iced;
  } catch (error) {
    const [reason] = (error as Error).message.split("\n");
    throw new TraceError(
      `Cannot load the instruction decoder: ${reason}. It needs WebAssembly, which --jitless turns off and ulimit -v can starve.`,
    );
  }
}
