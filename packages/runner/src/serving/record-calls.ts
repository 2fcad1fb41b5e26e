/** The system calls that cause records which the trace does not tell of. Each is sent only while an event wants those. */
import { type Mapping, PAGE_BYTES } from "@pmukit/perf-abi";
import { answer, ORDER, PASS, perform, type Request, type Route, type Talk } from "./protocol.ts";
import { fileBehindFd, mappingsOf } from "./real-system.ts";
import type { Service, Services } from "./syscalls.ts";
import type { Member, Tasks } from "./tasks.ts";

export const PROT = { WRITE: 2, EXEC: 4 } as const;
export const MAP = { SHARED: 1, ANONYMOUS: 0x20 } as const;

/** `mmap` is sent if it is of an event, or while mappings of data are wanted. */
export const MAPPING_ROUTE: Route = { when: "descriptor", argument: 4, under: ORDER.DATA_MAPPINGS };

const LAST_ADDRESS = 1n << 63n;

const wholePages = (length: bigint): bigint => (length + BigInt(PAGE_BYTES - 1)) & BigInt(-PAGE_BYTES);

/** Tells of what a call of `mmap` has mapped at that address. `path` stands for the name of its file. */
export function announceMapping(
  tasks: Tasks,
  call: Request,
  caller: Member,
  address: number,
  path?: string,
): void {
  const flags = call.int(3);
  const source = path ? { path } : flags & MAP.ANONYMOUS ? {} : fileBehindFd(caller.thread.tid, call.int(4));
  const mapping = {
    start: BigInt(address),
    length: wholePages(call.word(1)),
    offset: call.word(5),
    protection: call.int(2),
    shared: (flags & MAP.SHARED) !== 0,
    ...source,
  };
  tasks.announceData(caller, mapping);
}

/** They come after the calls on events, which take the `mmap` of a ring. Linux writes no record for `mremap`. */
export function recordCalls(tasks: Tasks): Services {
  /** By address space. */
  const heaps = new WeakMap<object, Mapping>();

  function* map(call: Request, caller: Member): Talk {
    if (call.int(2) & PROT.EXEC) return PASS;
    const { value } = yield perform(call.args);
    if (value >= 0) announceMapping(tasks, call, caller, value);
    return answer(value);
  }

  function* attach(call: Request, caller: Member): Talk {
    const { value } = yield perform(call.args);
    const [segment] = value >= 0 ? mappingsOf(caller.thread.tid, BigInt(value), LAST_ADDRESS) : [];
    if (segment) tasks.announceData(caller, segment);
    return answer(value);
  }

  function* protect(call: Request, caller: Member): Talk {
    const [from, protection] = [call.word(0), call.int(2)];
    // It takes reading all of the process's mappings, and names nothing anew, so a recording goes without.
    if (protection & PROT.EXEC || !tasks.isWanted(caller, "mmap_data")) return PASS;
    const to = from + wholePages(call.word(1));
    const changed = mappingsOf(caller.thread.tid, from, to).filter((old) => old.protection !== protection);
    const { value } = yield perform(call.args);
    for (const old of value === 0 ? changed : []) tasks.announceData(caller, { ...old, protection });
    return answer(value);
  }

  function* moveBreak(call: Request, caller: Member): Talk {
    const before = wholePages(BigInt((yield perform([0])).value));
    const { value } = yield perform(call.args);
    const end = wholePages(BigInt(value));
    const { table, tid } = caller.thread;
    const heap = end > before && (heaps.get(table) ?? mappingsOf(tid, 0n, end).at(-1));
    if (heap) {
      heaps.set(table, heap);
      tasks.announceData(caller, { ...heap, length: end - heap.start, path: "[heap]" });
    }
    return answer(value);
  }

  const protecting: Service = { when: "never", under: ORDER.DATA_MAPPINGS, serve: protect };
  const entering: Service = {
    when: "never",
    under: ORDER.NAMESPACES,
    *serve(call, caller) {
      const { value } = yield perform(call.args);
      if (value === 0) tasks.announceNamespaces(caller);
      return answer(value);
    },
  };
  return {
    mmap: { ...MAPPING_ROUTE, serve: map },
    shmat: { when: "never", under: ORDER.DATA_MAPPINGS, serve: attach },
    mprotect: protecting,
    pkey_mprotect: protecting,
    brk: { when: "never", under: ORDER.DATA_MAPPINGS, serve: moveBreak },
    unshare: entering,
    setns: entering,
  };
}
