import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { functionsOf, Profiler } from "@pmukit/profile";
import { Tracer } from "@pmukit/tracer";
import { expect, it } from "vitest";
import { built, describeTracing, goroutines, own, profile, scratch, slower, work } from "./support.ts";

/** Of the JIT fixture, whose code is given any name. */
async function namedAs(name, only) {
  const [profiler, command] = [new Profiler({ only: [only] }), [built("jit", "jit.c")]];
  let map = "";
  await new Tracer(command).run((event) => {
    profiler.handle(event);
    map = `/tmp/perf-${event.thread.pid}.map`;
  }, profiler.tracing);
  writeFileSync(map, readFileSync(map, "utf8").replace(/JS.*/, name));
  return profiler.finish({ command, model: "skylakex" }).finally(() => rmSync(map));
}

describeTracing("a function's name", ["readelf", "objdump", "addr2line"], () => {
  it.each([
    ["app::total::<u32>", "total"],
    ["<app::A as app::Go<u8>>::go", "A::go"],
    ["<app::Stack<T>>::push", "app::Stack::push"],
    ["ns::Box<std::pair<int, int> >::open(int) const", "Box::open"],
    ["Box<int>::operator[](int)", "Box::operator[]"],
    ["<app::S<fn(u8) -> u8>>::call", "S::call"],
    ["main.Sum[go.shape.int_0]", "Sum"],
    ["main.(*Tree).Walk", "Tree.Walk"],
    ["JS:*hot /my app/a.js:2:13", "hot"],
  ])("%s can be given to only as %s", async (name, only) => {
    expect(own(await namedAs(name, only))).toEqual({ [name]: 2002 });
  });

  it.each([
    ["<app::B as app::A>::go", "A::go"],
    ["apply<total>(int)", "total"],
    ["JS:*other /hot.js:2:13", "hot"],
  ])("%s is not %s", async (name, only) => {
    await expect(namedAs(name, only)).rejects.toThrow(`No function named ${only} ran.`);
  });

  describeTracing("in Go", ["go"], () => {
    it("keeps what would be the suffix of a clone in C", async () => {
      expect(Object.keys(own(await profile([goroutines()])))).toContain("main.cold");
    });
  });

  it("comes from each of two programs that had one file in turn", async () => {
    const [path, seen] = [join(scratch, "overwritten"), join(scratch, "seen")];
    const script = `cp ${built("copy", "copy.c", "-g")} ${path}; ${path}; until [ -e ${seen} ]; do sleep .1; done; cp ${slower()} ${path}; ${path}`;
    const counted = await profile(["sh", "-c", script], {}, ({ type, mapping }) => {
      if (type === "map" && mapping.path === path) writeFileSync(seen, "");
    });
    expect(own(counted).hash).toBeGreaterThan(own(await profile([work()])).hash);
    expect(functionsOf(counted).find(({ name }) => name === "copy").home).toBe("[overwritten]");
    expect(counted.notes.join()).toContain("it was overwritten during the run");
  });
});
