import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { TraceError } from "./error.ts";
import { which } from "./program.ts";
import { clearScratch, scratchFolder } from "./scratch.ts";
import { findValgrind, missing, type Valgrind } from "./valgrind.ts";

/** Addons for Node: one finds the signals that it inherited as ignored, and the other maps a file. */
const ADDONS = ["ignored-signals", "shared-memory"] as const;

/** The paths of what has been compiled. */
export interface Tool {
  readonly executable: string;
  addon(name: (typeof ADDONS)[number]): string;
}

const FLAGS = [
  ...["-O2", "-std=gnu11", "-fno-strict-aliasing", "-fno-builtin", "-fno-stack-protector", "-fno-pie"],
  ...["-DVGA_amd64=1", "-DVGO_linux=1", "-DVGP_amd64_linux=1", "-DVGPV_amd64_linux_vanilla=1"],
  ...[
    "-static",
    "-no-pie",
    "-nodefaultlibs",
    "-nostartfiles",
    "-u",
    "_start",
    "-Wl,--build-id=none,--strip-debug",
  ],
];
const ADDON_FLAGS = ["-O2", "-shared", "-fpic", "-nostdlib", "-fno-stack-protector"];
const addonSource = (name: string): string => `addon/${name}.c`;
/** Out of the way of programs, where Valgrind's own tools are. */
const LOAD_ADDRESS = "0x58000000";

const toolIn = (folder: string): Tool => ({
  executable: join(folder, "pmukit-amd64-linux"),
  addon: (name) => join(folder, `${name}.node`),
});

function digest(paths: readonly string[], more = ""): string {
  const hash = createHash("sha1").update(more);
  for (const path of paths) hash.update(readFileSync(path));
  return hash.digest("hex").slice(0, 16);
}

function sealOf(folder: string): string {
  const { executable, addon } = toolIn(folder);
  return digest([executable, ...ADDONS.map(addon)], String(statSync(executable).mode & 0o111));
}

function isWhole(folder: string): boolean {
  try {
    return readFileSync(join(folder, "digest"), "latin1") === sealOf(folder);
  } catch {
    return false;
  }
}

/** Finds the tool in the user's cache. It is compiled first if it is damaged, or new to this source or this Valgrind. */
export function buildTool(source: string, env: NodeJS.ProcessEnv): Tool {
  const valgrind = findValgrind(env);
  const { size, mtimeMs } = statSync(valgrind.archives[0]);
  const files = [...readdirSync(source).filter((name) => /\.[ch]$/.test(name)), ...ADDONS.map(addonSource)];
  const key = digest(
    files.map((name) => join(source, name)),
    [valgrind.archives[0], size, mtimeMs, ...FLAGS].join(" "),
  );
  const cache = resolve(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "pmukit");
  const folder = join(cache, `tracer-${key}`);
  if (isWhole(folder)) {
    clearScratch(cache);
    return toolIn(folder);
  }
  const [scratch, isCached] = buildingSite(cache);
  const tidy = (): void => rmSync(scratch, { recursive: true, force: true });
  process.once("exit", tidy);
  compile(source, valgrind, scratch, env);
  if (!isCached || !install(scratch, folder)) return toolIn(scratch);
  process.off("exit", tidy);
  return toolIn(folder);
}

/** A container often has no home to write in. The tool then lasts only as long as this process. */
function buildingSite(cache: string): [folder: string, isCached: boolean] {
  try {
    mkdirSync(cache, { recursive: true });
    return [scratchFolder(cache), true];
  } catch {
    return [scratchFolder(tmpdir()), false];
  }
}

/** Renames the whole folder, so that first runs at the same time never see half a tool. One of them succeeds. */
function install(scratch: string, folder: string): boolean {
  writeFileSync(join(scratch, "digest"), sealOf(scratch));
  chmodSync(scratch, 0o755);
  try {
    if (statSync(folder, { throwIfNoEntry: false }) && !isWhole(folder)) rmSync(folder, { recursive: true });
    renameSync(scratch, folder);
    return true;
  } catch {
    return false;
  }
}

/** A function named `__wrap_X` is linked in place of Valgrind's `X`. */
function wrapFlags(sources: readonly string[]): string[] {
  const names = sources.flatMap((path) => readFileSync(path, "utf8").match(/(?<=\b__wrap_)\w+/g) ?? []);
  return [...new Set(names)].map((name) => `-Wl,--wrap=${name}`);
}

function compile(
  source: string,
  { headers, archives }: Valgrind,
  folder: string,
  env: NodeJS.ProcessEnv,
): void {
  const [chosen = "", ...own] = env.CC?.trim().split(/\s+/) ?? [];
  const compiler = [chosen, "cc", "gcc", "clang"].map((name) => which(name, env)).find(Boolean);
  if (!compiler) throw missing("a C compiler on the first run, and none is in PATH");
  const run = (...words: string[]): string => {
    const { status, stdout, stderr, error, signal } = spawnSync(compiler, [...own, ...words], {
      env: { ...env, TMPDIR: folder },
      encoding: "utf8",
    });
    if (status === 0) return stdout;
    const output = error?.message ?? signal ?? stderr.trimEnd().split("\n").slice(0, 20).join("\n");
    throw new TraceError(`${compiler} could not compile the tracer against Valgrind:\n${output}`);
  };
  const { executable, addon } = toolIn(folder);
  const sources = readdirSync(source).flatMap((name) => (name.endsWith(".c") ? join(source, name) : []));
  const base = /^GNU (ld|gold)/.test(run("-nostdlib", "-Wl,--version")) ? "-Ttext-segment" : "--image-base";
  const linking = [`-Wl,${base}=${LOAD_ADDRESS}`, ...wrapFlags(sources), ...archives, "-lgcc"];
  run(...FLAGS, "-I", headers, "-o", executable, ...sources, ...linking);
  for (const name of ADDONS) run(...ADDON_FLAGS, "-o", addon(name), join(source, addonSource(name)));
  // A traced program that has become another user executes it again.
  chmodSync(executable, 0o755);
}
