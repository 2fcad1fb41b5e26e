import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { findModel } from "@pmukit/machines";
import {
  completeAbiAttr,
  decodeAttr,
  ERRNO,
  encodeAttr,
  PERF_EVENT_IOC,
  PERF_FORMAT,
  PerfSubsystem,
  RECORD,
} from "@pmukit/perf-abi";
import { isRefusal, PERF_SAMPLE, runJobs } from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";
import { describe, expect, it } from "vitest";
import { readRecording } from "../../../tools/oracle/check.ts";

const bytesOf = (fields) =>
  encodeAttr(completeAbiAttr({ type: 0, config: 1n, exclude_kernel: true, ...fields }));
const errnoOf = (result) => (result && isRefusal(result) ? result.errno : undefined);

function booted(host = {}, model = "skylakex") {
  const subsystem = new PerfSubsystem(findModel(model).boot(host));
  const task = subsystem.machine.spawn();
  const open = (attr, rest = {}) => subsystem.open({ caller: task, target: task, attr, ...rest });
  const work = (turns, on = task) =>
    runJobs(subsystem.machine, [
      { task: on, program: new Workload({ main: [{ loop: turns, body: [8] }] }).thread() },
    ]);
  return { subsystem, task, open, work };
}

function mapped(file, pages) {
  const bytes = new Uint8Array(4096 * (1 + pages));
  const memory = {
    read: (at, length) => bytes.slice(at, at + length),
    write: (at, data) => bytes.set(data, at),
  };
  const ring = file.map({ length: bytes.length, offset: 0, shared: true, writable: true }, () => memory);
  return isRefusal(ring) ? undefined : new DataView(bytes.buffer);
}

function seeded(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1_103_515_245) + 12_345) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

describe("perf_event_attr", () => {
  it("is read as it was written", () => {
    const attr = completeAbiAttr({
      type: 4,
      config: 2n ** 64n - 1n,
      sample_freq: 99,
      precise_ip: 2,
      sigtrap: true,
      sample_max_stack: 9,
      sig_data: 7n,
    });
    expect(decodeAttr(encodeAttr(attr))).toEqual(attr);
  });

  it.each([
    ["6.1", 128],
    ["6.12", 136],
    ["7.3", 176],
  ])("ends where it does in Linux %s", (kernel, size) => {
    const { subsystem, open } = booted({ kernel });
    const setting = (last) => {
      const bytes = new Uint8Array(256);
      bytes.set(bytesOf({}));
      bytes[4] = 255;
      bytes[last] = 1;
      return errnoOf(open(bytes));
    };
    expect([subsystem.attrBytes, setting(size - 1), setting(size)]).toEqual([size, undefined, "E2BIG"]);
  });

  it.each([
    ["6.12", undefined],
    ["7.3", "EBUSY"],
  ])("of Linux %s answers a mapping of a ring that an event only writes to", (kernel, errno) => {
    const { open } = booted({ kernel });
    const [owner, writer] = [open(bytesOf({})), open(bytesOf({}))];
    mapped(owner, 1);
    writer.setOutput(owner);
    expect(errnoOf(writer.map({ length: 8192, offset: 0, shared: true, writable: true }))).toBe(errno);
  });

  it("holds a user to perf_event_paranoid and to the limit of locked memory", () => {
    const { open } = booted({ paranoid: 2 });
    const refused = [{ exclude_kernel: false }, { namespaces: true }, { sample_type: PERF_SAMPLE.PHYS_ADDR }];
    expect(refused.map((fields) => errnoOf(open(bytesOf(fields))))).toEqual(["EACCES", "EACCES", "EACCES"]);
    const request = { length: 4096 * 8193, offset: 0, shared: true, writable: true };
    expect(errnoOf(open(bytesOf({})).map(request))).toBe("EPERM");
  });
});

describe("the recorder's random calls, made as bytes", () => {
  const folder = fileURLToPath(new URL("../../machines/test/fixtures/syscalls/", import.meta.url));
  const files = readdirSync(folder).filter((file) =>
    /^(skylakex|sapphirerapids|amdzen4|alderlake)(-more)?\./.test(file),
  );

  it.each(files)("get Linux's errnos on %s", (name) => {
    const [ours, linux] = [[], []];
    for (const { id, model, steps, ...host } of readRecording(folder + name).filter((_, n) => n % 6 === 0)) {
      const { subsystem, task, open } = booted(host, model);
      const files = [];
      for (const { op, event, attr, leader, errno, cpu, task: target } of steps) {
        if (["spawn", "fork", "exit", "exec"].includes(op)) break;
        const file = files[event];
        if (op === "close" && file) subsystem.close(file);
        if (op === "close") files[event] = undefined;
        else if (op === "enable" || op === "disable")
          file && subsystem.ioctl(file, PERF_EVENT_IOC[op.toUpperCase()], { value: 0n });
        // The recorder makes no call for a member whose leader did not open.
        if (op !== "open" || errno === "EBADF") continue;
        const fields = Object.entries(attr).map(([key, value]) => [
          key,
          key.startsWith("config") ? BigInt(value) : Number(value),
        ]);
        const group = leader === null ? undefined : files[leader];
        const result = open(bytesOf({ exclude_kernel: false, ...Object.fromEntries(fields) }), {
          target: target === false ? undefined : task,
          cpu,
          group,
        });
        files[event] = isRefusal(result) ? undefined : result;
        ours.push(`${id} ${event} ${errnoOf(result)}`);
        linux.push(`${id} ${event} ${errno}`);
      }
    }
    expect(linux.filter((line) => !line.endsWith("undefined")).length).toBeGreaterThan(0);
    expect(ours).toEqual(linux);
  });
});

describe("random calls with damaged attributes", () => {
  it.each(["icelakex", "amdzen3", "alderlake"])(
    "on %s get an errno or an answer, and leave whole records",
    (model) => {
      const { below, pick } = seeded(model.length);
      const { subsystem, task, open, work } = booted({}, model);
      const rings = [];
      const results = [];
      let records = 0;
      for (let step = 0; step < 2500; step++) {
        const files = [...subsystem.files.values()];
        const file = pick(files);
        const kind = file ? below(10) : 0;
        if (kind < 3) {
          const attr = bytesOf({
            type: below(2),
            config: BigInt(below(6)),
            sample_period: pick([0, 300, 5000]),
            sample_type: below(2048),
            read_format: below(32),
          });
          for (let flips = below(4); flips > 0; flips--) attr[below(128)] ^= 1 << below(8);
          results.push(
            open(attr, {
              group: pick([undefined, file]),
              cpu: pick([-1, -1, 0, 1]),
              flags: pick([0, 0, below(16)]),
            }),
          );
        } else if (kind < 6) {
          const bytes = Uint8Array.of(0, below(256), 0, 0, 0, 0, 0, pick([0, 128]));
          results.push(
            subsystem.ioctl(file, pick(Object.values(PERF_EVENT_IOC)), {
              value: BigInt(below(3)),
              bytes,
              file: pick(files),
            }),
          );
        } else if (kind === 6) results.push(file.read(pick([8, 4096])));
        else if (kind === 7 && !file.ring && !file.attr.write_backward)
          rings.push(mapped(file, pick([1, 2])));
        else if (kind === 8) {
          const child = subsystem.fork(task, {});
          work(20, child);
          subsystem.exit(child, 1);
          work(300);
          subsystem.stopped(task, { registers: [], stack: new Uint8Array(40) });
        } else if (files.length > 6) {
          while (file.mappings > 0) file.unmap();
          subsystem.close(file);
        }
      }
      // No tail has moved, so each ring holds records from its start right up to its head.
      for (const page of rings.filter(Boolean)) {
        let at = 0;
        for (; at < page.getBigUint64(1024, true); at += page.getUint16(4096 + at + 6, true) || 1, records++)
          expect(Object.values(RECORD)).toContain(page.getUint32(4096 + at, true));
        expect(BigInt(at)).toBe(page.getBigUint64(1024, true));
      }
      expect(records).toBeGreaterThan(50);
      expect(results.map(errnoOf).filter((errno) => errno && !ERRNO[errno])).toEqual([]);
    },
  );
});

describe("a group", () => {
  it("is read whole after its task has exited", () => {
    const { subsystem, task, open, work } = booted();
    const leader = open(bytesOf({ read_format: PERF_FORMAT.GROUP }));
    open(bytesOf({ config: 4n }), { group: leader });
    work(1000);
    subsystem.exit(task, 1);
    const [members, instructions, branches] = new BigUint64Array(leader.read(64).slice().buffer);
    expect([members, instructions / 1000n, branches / 1000n]).toEqual([2n, 9n, 1n]);
  });

  it("stops growing where a read would pass 16 KB", () => {
    const { open } = booted();
    const dummy = bytesOf({ type: 1, config: 9n, disabled: true, read_format: 31 });
    const leader = open(dummy);
    while (!isRefusal(open(dummy, { group: leader })));
    expect([leader.group.length, errnoOf(open(dummy, { group: leader }))]).toEqual([681, "E2BIG"]);
  });
});
