import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import {
  changeOf,
  compareProfiles,
  decodeProfile,
  encodeProfile,
  functionsOf,
  lineChanges,
  linesOf,
  type Profile,
  Profiler,
  readSource,
  totalsOf,
} from "@pmukit/profile";
import { Core, lines, retired } from "@pmukit/silicon";
import { expect, it, vi } from "vitest";
import {
  built,
  describeTracing,
  fixture,
  GO_STACKS,
  goroutines,
  own,
  probed,
  probedInGo,
  profile,
  python,
  scratch,
  slower,
  stacks,
  TRUE_STACKS,
  work,
} from "./support.ts";

let plain: Promise<Profile>;
const whole = () => {
  plain ??= profile([work()]);
  return plain;
};
const inclusive = (counted, name) => functionsOf(counted).find((one) => one.name === name).inclusive[0];
const objcopy = (...args) => execFileSync("objcopy", args, { cwd: scratch });
const namesOf = ({ locations, samples }) =>
  samples.map(({ location, callers }) =>
    [location, ...callers].flatMap((at) => locations[at].frames.map(({ name }) => name)),
  );

describeTracing("a profile", ["readelf", "objdump", "addr2line"], () => {
  it("charges each function what cachegrind does", async () => {
    const out = join(scratch, "cachegrind.out");
    execFileSync(
      "valgrind",
      ["-q", "--tool=cachegrind", "--cache-sim=no", `--cachegrind-out-file=${out}`, work()],
      { stdio: "ignore" },
    );
    const theirs = {};
    for (const [, name, lines] of readFileSync(out, "utf8").matchAll(/^fn=(.*)\n((?:\d.*\n)+)/gm))
      for (const [, count] of lines.matchAll(/^\d+ (\d+)/gm))
        theirs[name] = (theirs[name] ?? 0) + Number(count);
    const counted = await whole();
    for (const name of ["hash", "set_up", "benchmark", "main"])
      expect(inclusive(counted, name)).toBe(theirs[name]);
  });

  it("names inlined functions and lines, and finds the source again", async () => {
    const counted = await whole();
    expect(functionsOf(counted).find(({ name }) => name === "mix")).toMatchObject({
      home: "work.c",
      inlinedIn: "hash",
    });
    const [store] = linesOf(counted, new Set(["mix"]))("mix");
    expect(store).toMatchObject({ line: 53, values: [40 * 100] });
    expect(readSource(counted, store.file)).toContain("  sink = x;");
    expect(readSource({ ...counted, sources: { [store.file]: "changed" } }, store.file)).toBeUndefined();
  });

  it("gives the same counts again, with call stacks or without", async () => {
    const difference = compareProfiles(await whole(), await profile([work()], { stacks: true }));
    expect(difference.functions.filter((change) => changeOf(change) !== 0)).toEqual([]);
    expect(difference.functions.length).toBeGreaterThan(50);
    expect(difference.notes).toEqual([]);
  });

  it("charges a planted regression to its function and line alone, although everything has moved", async () => {
    const difference = compareProfiles(await whole(), await profile([slower()]));
    const changed = difference.functions.filter((change) => changeOf(change) !== 0);
    expect(changed.map(({ name }) => name)).toEqual(["hash"]);
    const lines = lineChanges(difference, changed)[0].filter((line) => Math.abs(changeOf(line)) > 80);
    expect(lines).toMatchObject([{ line: 113, base: [0], removed: false }]);
  });

  it("charges all the misses of a string instruction, however often it is stopped", async () => {
    const events = [
      { name: "misses", quantity: lines(["store"], [2, 3, 4]) },
      { name: "retired", quantity: retired("store", ({ level }) => level > 1) },
    ];
    const counted = await profile([built("copy", "copy.c")], { events, core: new Core() });
    expect(own(counted).copy).toBe(2 ** 20 / 64);
    expect(functionsOf(counted).find(({ name }) => name === "copy").self[1]).toBeLessThanOrEqual(1);
  });

  it("follows threads, forks and execs", async () => {
    const [one, family] = [own(await whole()), own(await profile([work(), "family"]))];
    expect(family.set_up).toBe(4 * one.set_up);
    expect(family.benchmark).toBe(2 * one.benchmark);
  });

  it("reads separate debug files, and calls code with no symbol after its file", async () => {
    const stripped = join(scratch, "bare");
    copyFileSync(work(), stripped);
    objcopy("--only-keep-debug", "bare", "bare.debug");
    objcopy("--strip-all", "--add-gnu-debuglink=bare.debug", "bare");
    const { hash, mix } = own(await whole());
    expect(own(await profile([stripped]))).toMatchObject({ hash, mix });
    rmSync(`${stripped}.debug`);
    const nameless = own(await profile([stripped]));
    expect(nameless["[bare]"]).toBeGreaterThan(hash + mix);
    expect(nameless).not.toHaveProperty("hash");
  });

  it("keeps the names of a program that is removed while it runs", async () => {
    const passing = join(scratch, "passing");
    copyFileSync(work(), passing);
    const counted = await profile(
      [passing],
      {},
      ({ type }) => type === "tally" && rmSync(passing, { force: true }),
    );
    expect(own(counted).mix).toBe(own(await whole()).mix);
  });

  it("takes a JIT compiler's names from its perf map", async () => {
    let pid = 0;
    const counted = await profile([built("jit", "jit.c")], {}, ({ thread }) => {
      pid = thread.pid;
    });
    rmSync(`/tmp/perf-${pid}.map`);
    expect(own(counted)["JS:*hot loop.js:1"]).toBe(2002);
  });

  it("counts only inside a function: through its tail call, or where it is inlined", async () => {
    const { hash, mix, benchmark } = own(await whole());
    expect(own(await profile([work()], { only: ["benchmark"] }))).toEqual({
      hash: hash / 4,
      mix: mix / 4,
      benchmark,
    });
    expect(own(await profile([work()], { only: ["mix"] }))).toEqual({ mix, hash: 0 });
    await expect(profile([work()], { only: ["bench"] })).rejects.toThrow(
      "No function named bench ran. These did: benchmark.",
    );
  });

  it.each([false, true])(
    "counts what an inlined function calls last, or in a recursion (stacks: %s)",
    async (stacks) => {
      const confined = built("confined", "confined.c", "-g", "-fcf-protection=none");
      for (const name of ["last", "relayed", "detour"])
        expect(own(await profile([confined], { only: [name], stacks })).heavy).toBe(3000);
    },
  );

  it("says when an inlined function is too far down a chain of tail calls", async () => {
    const confined = built("confined", "confined.c", "-g", "-fcf-protection=none");
    expect((await profile([confined], { only: ["far"] })).notes.join()).toContain("Mark it noinline");
    expect((await profile([confined], { only: ["relayed"] })).notes).toEqual([]);
  });

  it("cuts the rare stacks short when there are too many, and keeps every own count", async () => {
    const all = await profile([work()], { stacks: true });
    const frames = ({ samples }) => samples.reduce((sum, { callers }) => sum + callers.length + 16, 0);
    const mostFrames = Math.round(0.9 * frames(all));
    const cut = await profile([work()], { stacks: true, mostFrames });
    expect(frames(cut)).toBeLessThanOrEqual(mostFrames);
    expect(own(cut)).toMatchObject(own(all));
    expect(inclusive(cut, "benchmark")).toBe(inclusive(all, "benchmark"));
    expect(inclusive(cut, "[more callers]")).toBeGreaterThan(0);
    expect([all.notes, cut.notes]).toEqual([[], [expect.stringMatching(/too many stacks/)]]);
  });

  it("stays small through recursion, and loses no count to it", async () => {
    const counted = await profile([work(), "recursion"], { stacks: true });
    const depths = namesOf(counted).map((names) => names.filter((name) => name === "tree").length);
    expect(Math.max(...depths)).toBe(17);
    // Its two calls make 65,536 stacks.
    expect(depths.filter((depth) => depth > 0).length).toBeLessThan(2500);
    expect(counted.samples.length - depths.filter((depth) => depth > 0).length).toBeLessThan(10_000);
    expect(counted.notes.join()).toContain("recursion is folded");
    const { tree, down } = own(counted);
    expect([inclusive(counted, "tree"), inclusive(counted, "down")]).toEqual([tree, down]);
    expect(down).toBeGreaterThan(20_000 * 5);
  });

  it("comes out of its file as it went in", async () => {
    const counted = await whole();
    expect(decodeProfile(encodeProfile(counted))).toEqual(counted);
  });

  it.each([
    ["ww(w)ww", 1],
    ["w)w(w", 2],
    ["ww0w)w", 1],
    ["w0(w)d0(ww)dw", 3],
    ["wwtwtwwtwt", 2],
    ["w(wtwtw)w", 1],
  ])("honours the client requests %s", async (steps, calls) => {
    const harness = built("harness", "harness.c");
    const { work: all } = own(await profile([harness, steps]));
    expect(all).toBe(calls * 5003);
  });

  it("is an error when the requests select nothing of what was asked for", async () => {
    await expect(profile([built("harness", "harness.c"), "w()"], { only: ["work"] })).rejects.toThrow(
      "select no instruction of work",
    );
    await expect(profile([built("harness", "harness.c"), "w)0"])).rejects.toThrow("Nothing was counted");
  });

  it("leaves out the processes around a harness", async () => {
    const counted = await profile(["sh", "-c", `${built("harness", "harness.c")} 'w(w)'; true`]);
    expect(totalsOf(counted)[0]).toBeLessThan(5100);
    expect(own(counted).work).toBe(5003);
  });

  it("says what makes a run unrepeatable, and nothing of one that is not", async () => {
    const causes = async (...command) => (await profile(command)).unsteady.map(({ cause }) => cause);
    expect(await causes("head", "-c0", "/dev/urandom")).toEqual(["random"]);
    expect(await causes(work(), "family")).toEqual(["threads"]);
    expect(await causes("sort", "/dev/null")).toEqual([]);
  });
});

describeTracing("an inlined static function of C++", ["c++", "readelf", "objdump", "addr2line"], () => {
  const counts = async (program) => {
    const { mix, stir, outer } = own(await profile([program]));
    return { mix, stir, outer };
  };
  const program = () => built("inlined", "inlined.cc", "-g", "-fcf-protection=none");
  // Each has 1,000 calls of its nops, and `outer` has its return.
  const TRUE_COUNTS = { mix: 3000, stir: 5000, outer: 1000 };

  it("has all its instructions, even at the start of its caller", async () => {
    expect(await counts(program())).toEqual(TRUE_COUNTS);
  });

  it("has them from a separate, compressed debug file too", async () => {
    objcopy("--only-keep-debug", "--compress-debug-sections", program(), "inlined.debug");
    objcopy("--strip-all", "--add-gnu-debuglink=inlined.debug", program(), "inlined-bare");
    expect(await counts(join(scratch, "inlined-bare"))).toEqual(TRUE_COUNTS);
  });

  describeTracing("split by dwz", ["dwz"], () => {
    it.each([
      ["relative", ["-r"]],
      ["absolute", []],
    ])("has them when the shared file is named by its %s path", async (kind, options) => {
      // A header's types give the shared file a table of lines, and enough text to be compressed.
      const flags = ["-g", "-fcf-protection=none", "-include", "string"];
      const [first, second] = [1, 2].map((n) => built(`${kind}${n}`, "inlined.cc", ...flags));
      execFileSync("dwz", [...options, "-m", join(scratch, `${kind}.dwz`), first, second]);
      expect(await counts(first)).toEqual(TRUE_COUNTS);
      // As distributions ship it.
      objcopy("--compress-debug-sections", `${kind}.dwz`);
      objcopy("--only-keep-debug", "--compress-debug-sections", second, `${kind}.debug`);
      objcopy("--strip-all", `--add-gnu-debuglink=${kind}.debug`, second);
      expect(await counts(second)).toEqual(TRUE_COUNTS);
    });

    it.each([
      ["is gone", [], /dwz moved a part of its debug information is missing/],
      ["is of DWARF 5", ["--dwarf-5"], /cannot read what dwz --dwarf-5 writes/],
    ])("is said to be missing when the shared file %s", async (_, options, reason) => {
      const name = `unread${options.length}`;
      const programs = [1, 2].map((n) => built(`${name}-${n}`, "inlined.cc", "-g", "-include", "string"));
      execFileSync("dwz", [...options, "-m", join(scratch, name), ...programs]);
      if (options.length === 0) rmSync(join(scratch, name));
      expect((await profile([programs[0]])).notes).toEqual([expect.stringMatching(reason)]);
    });
  });

  it("is said to be missing with -gsplit-dwarf and binutils alone, and only then", async () => {
    const split = built("split", "inlined.cc", "-g", "-gsplit-dwarf");
    expect((await profile([split], { addr2line: "addr2line" })).notes).toEqual([
      `Lines and inlined functions of ${split} may be missing, since binutils' addr2line cannot read all that -gsplit-dwarf writes. llvm-addr2line can, from the package llvm.`,
    ]);
    expect((await profile([program()])).notes).toEqual([]);
  });

  it("is found or said to be missing with -gdwarf64", async () => {
    const counted = await profile([built("wide", "inlined.cc", "-g", "-gdwarf64", "-fcf-protection=none")]);
    const hasLines = linesOf(counted, new Set(["main"]))("main").length > 0;
    expect(counted.notes.join().includes("addr2line failed")).toBe(!hasLines);
  });

  it("is said to be missing when a .dwo file is gone", async () => {
    const gone = built("gone", "inlined.cc", "-g", "-gsplit-dwarf");
    rmSync(`${gone}-inlined.dwo`);
    expect((await profile([gone])).notes).toEqual([expect.stringMatching(/a \.dwo file .* is missing/)]);
  });

  describeTracing("read by LLVM's addr2line", ["llvm-addr2line-19", "dwz"], () => {
    const options = { addr2line: "llvm-addr2line-19" };

    it("has them all with -gsplit-dwarf", async () => {
      const counted = await profile([
        built("llvm", "inlined.cc", "-g", "-fcf-protection=none", "-gsplit-dwarf"),
      ]);
      expect(own(counted)).toMatchObject(TRUE_COUNTS);
      expect(counted.notes).toEqual([]);
    });

    it("has them from a package of .dwo files", async () => {
      const path = built("packed", "inlined.cc", "-gdwarf-4", "-fcf-protection=none", "-gsplit-dwarf");
      execFileSync("llvm-dwp-19", ["-e", path, "-o", `${path}.dwp`]);
      rmSync(`${path}-inlined.dwo`);
      expect(await counts(path)).toEqual(TRUE_COUNTS);
    });

    it("has the names that binutils gives", async () => {
      const path = built("templates", "templates.cc", "-g");
      const [gnu, llvm] = [
        own(await profile([path], { addr2line: "addr2line" })),
        own(await profile([path], options)),
      ];
      expect(Object.keys(gnu).join()).toContain("> >::");
      expect(llvm).toEqual(gnu);
    });

    describeTracing("after clang", ["clang++-19"], () => {
      it("has them where they are not in one piece", async () => {
        const path = join(scratch, "templates-clang");
        const counts = async (dwarf, options = {}) => {
          execFileSync("clang++-19", ["-O2", dwarf, fixture("templates.cc"), "-o", path]);
          return profile([path], options);
        };
        expect(own(await counts("-gdwarf-5"))).toEqual(own(await counts("-gdwarf-4")));
        expect((await counts("-gdwarf-5", { addr2line: "addr2line" })).notes.join()).toContain(
          "all that clang writes",
        );
      });
    });

    it("is said to be missing after dwz", async () => {
      const programs = [1, 2].map((n) => built(`llvm-dwz${n}`, "inlined.cc", "-g", "-include", "string"));
      execFileSync("dwz", ["-m", join(scratch, "llvm.dwz"), ...programs]);
      expect((await profile([programs[0]], options)).notes).toEqual([
        expect.stringMatching(/llvm-addr2line cannot read what dwz -m writes/),
      ]);
    });
  });

  it.each(["", "absent", "cat"])("is not asked of %j, which is refused before the run", (addr2line) => {
    expect(() => new Profiler({ addr2line })).toThrow(/is not binutils' or LLVM's addr2line/);
  });

  it.each([
    ["objcopy", /objcopy could not copy/],
    ["addr2line", /addr2line failed/],
  ])("is said to be missing when %s fails", async (tool, reason) => {
    const [path, folder] = [program(), mkdtempSync(join(scratch, "bin"))];
    writeFileSync(join(folder, tool), "#!/bin/sh\nexit 1", { mode: 0o755 });
    vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
    const { notes } = await profile([path]).finally(vi.unstubAllEnvs);
    expect(notes.find((note) => note.includes(path))).toMatch(reason);
  });

  it("has them with no temporary folder", async () => {
    const path = program();
    vi.stubEnv("TMPDIR", "/absent");
    expect(await counts(path).finally(vi.unstubAllEnvs)).toEqual(TRUE_COUNTS);
  });
});

describeTracing("code from an included file", ["readelf", "objdump", "addr2line"], () => {
  const filesOf = ({ locations }, wanted) => [
    ...new Set(
      locations
        .flatMap(({ frames }) => frames)
        .filter(({ name }) => name === wanted)
        .map(({ file }) => basename(file)),
    ),
  ];
  const files = async (path, options = {}) => {
    const counted = await profile([path], options);
    return { first: filesOf(counted, "first"), main: filesOf(counted, "main") };
  };
  const TRUE_FILES = { first: ["included.h"], main: ["including.c"] };

  it.each([["-O0"], ["-O2"], ["-ffunction-sections"], ["-gdwarf-4"], ["-gz"]])(
    "is in that file when it comes first, with %s",
    async (flag) => {
      expect(await files(built(`including${flag}`, "including.c", "-g", flag))).toEqual(TRUE_FILES);
    },
  );

  describeTracing("compiled by clang", ["clang-19"], () => {
    // A #line leaves clang without checksums, and its table then looks like gcc's.
    it("leaves the compiled file its own lines", async () => {
      const path = join(scratch, "including-clang");
      execFileSync("clang-19", ["-g", "-DRENUMBERED", fixture("including.c"), "-o", path]);
      expect(await files(path, { addr2line: "addr2line" })).toEqual(TRUE_FILES);
    });
  });
});

describeTracing("advice on seeds", ["python3", "readelf", "objdump", "addr2line"], () => {
  it("does not ask for a setting that the run had", async () => {
    const command = [python(), "-S", "-c", "import posix; posix.urandom(16)"];
    const advice = async (seed) =>
      (await profile(["env", `PYTHONHASHSEED=${seed}`, ...command])).unsteady[0].text;
    expect(await advice("random")).toMatch(/set PYTHONHASHSEED=0\.$/);
    expect(await advice("0")).toMatch(/give the program a fixed seed\.$/);
  });
});

describeTracing("a call stack", ["c++", "readelf", "objdump", "addr2line"], () => {
  it("is held once for all the samples under it, also when read from a file", async () => {
    const counted = await profile([work()], { stacks: true });
    for (const { samples } of [counted, decodeProfile(encodeProfile(counted))]) {
      const lists = new Set(samples.map(({ callers }) => callers));
      expect(lists.size).toBe(new Set(samples.map(({ callers }) => callers.join())).size);
      expect(lists.size).toBeLessThan(samples.length / 2);
    }
  });

  it("stays true through exceptions, longjmp, signals, stack switches, tail calls and threads", async () => {
    expect(probed(namesOf(await profile([stacks()], { stacks: true })))).toEqual(TRUE_STACKS);
  });

  it("has no callers of another coroutine that has used the same memory, and says what it has lost", async () => {
    const counted = await profile([built("shared-stack", "shared-stack.c")], { stacks: true });
    const stacksOf = (leaf) =>
      namesOf(counted)
        .filter(([name]) => name === leaf)
        .flat();
    expect(stacksOf("work_a")).toContain("task_a");
    expect(stacksOf("work_a").filter((name) => name.endsWith("_b"))).toEqual([]);
    expect(stacksOf("work_b").filter((name) => name.endsWith("_a"))).toEqual([]);
    expect(counted.notes.join()).toContain("lacks its callers");
  });

  describeTracing("in Go", ["go"], () => {
    it("stays true as goroutines start, grow, shrink, panic, are preempted and change threads", async () => {
      expect(probedInGo(namesOf(await profile([goroutines()], { stacks: true })))).toEqual(GO_STACKS);
    });
  });
});
