import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isInputError } from "@pmukit/perf-core";
import { rateOf, Thread } from "@pmukit/silicon";
import { type RunOptions, type TracedThread, type TraceEvent, Tracer } from "@pmukit/tracer";
import { describe, expect, it } from "vitest";
import { compiled, describeTracing, isRunning, type Step, scratchFolder, singleStep } from "./support.ts";

const folder = scratchFolder();
const CONDITIONALS = rateOf({ kinds: ["conditional"] });

/** Traces a command, and checks that each block starts where the one before it could have gone. */
async function follow(command: string[], onStep?: (step: Step) => void, options: RunOptions = {}) {
  const events: TraceEvent[] = [];
  const threads = new Map<TracedThread, { program: Thread; conditionals: number }>();
  let strays = 0;
  const output = join(folder, "output");
  const ending = await new Tracer(command).run(
    (event) => {
      const { table } = event.thread;
      const state = threads.get(event.thread) ?? {
        program: new Thread(table, { predict: false }),
        conditionals: 0,
      };
      threads.set(event.thread, state);
      const { program } = state;
      if (event.type === "blocks") program.feed(event.words);
      else events.push(event);
      if (event.type === "exit") program.end();
      for (const { span } = program; !program.idle; program.position = span.length) {
        state.conditionals += span.sum(CONDITIONALS, 0, span.length);
        for (let i = 0; i < span.length; i++) {
          const [count, kind] = [span.instructions(i), span.kind(i)];
          const taken = span.isRecordable(i) || kind === "syscall";
          const gap = span.target(i) - span.source(i);
          if (kind === "conditional" && !taken && (gap < 2 || gap > 7)) strays++;
          for (let n = 0; onStep && n < count; n++)
            onStep({
              address: span.address(i, n),
              ...(n < count - 1 ? { kind: "none", taken: false } : { kind, taken }),
            });
        }
      }
    },
    { stdio: ["ignore", openSync(output, "w"), "inherit"], ...options },
  );
  expect(strays).toBe(0);
  const millions = [...threads.values()].map(({ conditionals }) => Math.floor(conditionals / 1e6));
  const named = (type: string) =>
    events.flatMap((event) => (event.type === type && "name" in event ? event.name : []));
  return { ...ending, events, millions, named, output: readFileSync(output, "utf8") };
}

const scene = (...words: string[]) => follow([compiled(folder, "scenes"), ...words]);

describeTracing("a static program's trace", ["objdump"], () => {
  it("is, instruction for instruction, what single-stepping finds", async () => {
    const program = compiled(folder, "branchy");
    const steps: Step[] = [];
    await follow([program], (step) => steps.push(step));
    const reference = singleStep(folder, program);
    expect(new Set(reference.map(({ kind }) => kind)).size).toBe(9);
    expect(steps).toEqual(reference);
  });
});

describeTracing("the tracer", [], () => {
  it("gives each thread its own blocks and name", async () => {
    const { millions, named, events } = await scene("threads");
    expect(millions).toEqual([0, 1, 2, 3]);
    expect(named("rename")).toEqual(["worker", "worker", "worker"]);
    expect(events.filter(({ type }) => type === "exit")).toHaveLength(4);
    expect(new Set(events.map(({ thread }) => thread.table)).size).toBe(1);
  });

  it("follows fork, vfork and exec", async () => {
    const { millions, named, status, truncated } = await scene("fork");
    expect(millions.sort()).toEqual([0, 0, 2, 3]);
    expect(named("exec")).toEqual(["scenes", "scenes"]);
    expect([status, truncated]).toEqual([0, []]);
  });

  it("follows an exec from a second thread", async () => {
    const { named, status, events } = await scene("thread-exec");
    expect([status, named("exec")]).toEqual([5, ["scenes", "sh"]]);
    expect(events.filter(({ type }) => type === "exit")).toHaveLength(2);
  });

  it("invents no branch where a timer's signal arrives", async () => {
    expect((await scene("timer")).status).toBe(0);
  });

  it("lets a program resume after a fault, and executes each instruction once", async () => {
    const program = compiled(folder, "scenes");
    const addresses: number[] = [];
    const { status, events } = await follow([program, "fault"], ({ address }) => addresses.push(address));
    const [base = 0] = events.flatMap((e) =>
      e.type === "map" ? Number(e.mapping.start - e.mapping.offset) : [],
    );
    // The scene's inc, inc and mov, which faults.
    const start = base + readFileSync(program, "latin1").search(/([HI]\xff[\xc0-\xc7])\1[HILM]\x89/);
    const executions = [0, 3, 6].map((offset) => addresses.filter((one) => one === start + offset).length);
    expect([status, executions]).toEqual([0, [1, 1, 1]]);
  });

  it.each(["fault", "crash"])(
    "tells of the same steps around a %s, with addresses or without",
    async (name) => {
      const stepsWith = async (addresses: RunOptions["addresses"]) => {
        const steps: Step[] = [];
        await follow([compiled(folder, "scenes"), name], (step) => steps.push(step), { addresses });
        return steps.slice(-3000);
      };
      expect(await stepsWith("all")).toEqual(await stepsWith("none"));
    },
  );

  it.each([[[]], [["handler"]]])("leaves the flags as the CPU does, given %j", async (words) => {
    const program = compiled(folder, "flags");
    expect((await follow([program, ...words])).output).toBe(execFileSync(program, { encoding: "utf8" }));
  });

  it("sees rewritten code and libraries that are opened late", async () => {
    const { status, events } = await scene("jit");
    expect(status).toBe(7);
    const paths = events.flatMap((event) => (event.type === "map" ? [event.mapping.path] : []));
    expect(paths.slice(-2)).toEqual([undefined, expect.stringContaining("libm")]);
  });

  it("survives a program that closes every descriptor", async () => {
    expect((await scene("close")).millions).toEqual([0, 1]);
  });

  it.each([
    ["crash", "SIGSEGV"],
    ["suicide", "SIGKILL"],
  ])("keeps the whole trace after a %s", async (name, signal) => {
    expect(await scene(name)).toMatchObject({ status: signal, millions: [1], truncated: [] });
  });

  it("names an instruction that Valgrind lacks, but not a deliberate trap", async () => {
    const refused = async (name: string) =>
      (await scene(name)).events.filter(({ type }) => type === "unsupported");
    expect(await refused("avx512")).toMatchObject([{ instruction: { features: ["AVX512F"] } }]);
    expect(await refused("trap")).toEqual([]);
  });

  it("leaves the environment as it was", async () => {
    const env = {
      FIRST: "not ours",
      PATH: process.env.PATH,
      XDG_CACHE_HOME: process.env.XDG_CACHE_HOME ?? "",
      LD_PRELOAD: "libm.so.6",
    };
    for (const own of [env, { ...env, LD_PRELOAD: undefined }]) {
      const output = join(folder, "environment");
      await new Tracer(["env", "env"], { env: own }).run(() => {}, {
        stdio: ["ignore", openSync(output, "w"), 2],
      });
      expect(readFileSync(output, "utf8")).toBe(execFileSync("env", { env: own, encoding: "utf8" }));
    }
  });

  it("leaves a daemon to finish its work", async () => {
    const [gate, result] = [join(folder, "gate"), join(folder, "result")];
    execFileSync("mkfifo", [gate]);
    const work = '(read _ < "$0"; "$2" spin 9000000; seq 3 > "$1") & echo $!';
    const { status, survivors, output } = await follow([
      "sh",
      "-c",
      work,
      gate,
      result,
      compiled(folder, "scenes"),
    ]);
    expect([status, survivors]).toEqual([0, [Number(output)]]);
    writeFileSync(gate, "\n");
    await expect.poll(() => isRunning(Number(output)), { timeout: 20_000 }).toBe(false);
    expect(readFileSync(result, "utf8")).toBe("1\n2\n3\n");
  });

  it("stops the program when the listener throws", async () => {
    let pid = 0;
    const run = new Tracer([compiled(folder, "scenes"), "forever"]).run(
      (event) => {
        pid = event.thread.pid;
        if (event.type === "blocks") throw new Error("enough");
      },
      { stdio: ["ignore", "ignore", "ignore"] },
    );
    await expect(run).rejects.toThrow("enough");
    expect(isRunning(pid)).toBe(false);
  });

  it("stops the program and says why when the decoder cannot be loaded", async () => {
    const assets = join(folder, "assets");
    cpSync(new URL("../tool", import.meta.url), join(assets, "tool"), { recursive: true });
    let pid = 0;
    const run = new Tracer([compiled(folder, "scenes"), "forever"], { assets }).run(() => {}, {
      stdio: ["ignore", "ignore", "ignore"],
      onStart: (first) => {
        pid = first.pid;
      },
    });
    await expect(run).rejects.toThrow("Cannot load the instruction decoder");
    expect(isRunning(pid)).toBe(false);
  });

  it("takes 100,000 distinct blocks that only ever go forward", async () => {
    const [source, program] = [join(folder, "long.s"), join(folder, "long")];
    const body = ".rept 100000; test %ebx, %ebx; js 1f; 1: nop; .endr";
    writeFileSync(
      source,
      `.globl _start; _start: mov $10, %ebx; 2: ${body}; dec %ebx; jnz 2b; mov $60, %eax; syscall\n`,
    );
    execFileSync("cc", ["-static", "-nostdlib", source, "-o", program]);
    expect((await follow([program])).millions).toEqual([1]);
  });
});

describe.runIf(process.platform === "linux" && process.arch === "x64")("what cannot be traced", () => {
  const message = (command: string[], env = process.env) => {
    try {
      return new Tracer(command, { env, cwd: folder });
    } catch (error) {
      return isInputError(error) && error.message;
    }
  };
  const file = (name: string, contents: string, mode = 0o755) => {
    writeFileSync(join(folder, name), contents, "latin1");
    chmodSync(join(folder, name), mode);
    return `./${name}`;
  };

  it("is refused with its cause", () => {
    expect(message(["./absent"])).toBe("Cannot run ./absent: there is no such file.");
    expect(message([file("text", "", 0o644)])).toMatch(/not executable/);
    expect(message(["text"])).toMatch(/no such program in PATH.*write \.\/text/);
    expect(message([file("old", "\x7fELF\x01")])).toMatch(/only 64-bit/);
    expect(message([file("windows", "#!/bin/sh\r\n")])).toMatch(/interpreter, "\/bin\/sh\\r"/);
  });

  it("comes with the line that installs Valgrind", () => {
    expect(message(["/bin/sh"], { PATH: folder })).toMatch(/needs Valgrind.*apt install valgrind gcc/s);
  });
});
