import { Bytes } from "@pmukit/perf-abi";
import {
  answer,
  type Command,
  fail,
  PASS,
  peek,
  perform,
  type Request,
  store,
  type Talk,
} from "./protocol.ts";
import type { Services } from "./syscalls.ts";
import type { Member, Tasks } from "./tasks.ts";

/**
 * The calls with which threads choose their CPUs. `cpus` are all of the machine's. Where the program sees the model's
 * machine they are answered; otherwise they are only overheard. `moved` is told when a thread has been.
 */
export function cpuCalls(
  tasks: Tasks,
  cpus: readonly number[],
  answers: boolean,
  moved: () => void,
): Services {
  const maskBytes = 8 * Math.ceil(cpus.length / 64);
  const named = (call: Request, caller: Member): Member | undefined =>
    call.int(0) === 0 ? caller : tasks.find(call.int(0));

  function* setAffinity(call: Request, caller: Member): Talk {
    const member = named(call, caller);
    if (!member) return PASS;
    const size = Math.min(call.int(1) >>> 0, maskBytes);
    const { bytes } = yield peek(call.word(2), size);
    const affinity = cpus.filter((cpu) => ((bytes[cpu >> 3] ?? 0) >> (cpu & 7)) & 1);
    if (!answers) {
      const { value } = yield perform(call.args);
      if (value < 0 || affinity.length === 0) return answer(value);
    } else if (bytes.length < size || affinity.length === 0)
      return fail(bytes.length < size ? "EFAULT" : "EINVAL");
    member.affinity = affinity;
    if (affinity.includes(member.cpu)) return answer(0);
    member.cpu = affinity[0] as number;
    moved();
    return answer(0);
  }

  function getAffinity(call: Request, caller: Member): Command {
    const size = call.int(1) >>> 0;
    if (8 * size < cpus.length || size % 8) return fail("EINVAL");
    const mask = new Uint8Array(maskBytes);
    for (const cpu of named(call, caller)?.affinity ?? cpus) (mask[cpu >> 3] as number) |= 1 << (cpu & 7);
    return store(call.word(2), mask, maskBytes);
  }

  function* getCpu(call: Request, { cpu }: Member): Talk {
    for (const [n, value] of [cpu, 0].entries())
      if (call.word(n) !== 0n && (yield store(call.word(n), new Bytes().u32(value).contents)).value < 0)
        return fail("EFAULT");
    return answer(0);
  }

  return {
    sched_setaffinity: { when: "always", serve: setAffinity },
    ...(answers && {
      sched_getaffinity: { when: "always", serve: getAffinity },
      getcpu: { when: "cpu", serve: getCpu },
    }),
  };
}
