import {
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { freemem, totalmem } from "node:os";
import { dirname, join, posix } from "node:path";
import type { Machine } from "@pmukit/perf-core";
import type { Setup } from "@pmukit/perf-tool";
import { coreOf } from "@pmukit/silicon";
import {
  answer,
  type Command,
  type CpuidRow,
  cString,
  PASS,
  perform,
  type Request,
  store,
  system,
  type Talk,
} from "../protocol.ts";
import type { Service, Services } from "../syscalls.ts";
import { cpuidRows } from "./cpuid.ts";
import { cpuFiles, cpuinfo, cpuTimes, type Entries, nodeFiles, pmuFiles, sysctls } from "./files.ts";
import { type Identity, identityOf } from "./identity.ts";

const EROFS = 30;
const WRITING = constants.O_WRONLY | constants.O_RDWR | constants.O_CREAT | constants.O_TRUNC;
/** Where `struct utsname` has the release, and how long each of its fields is. */
const UTS = { RELEASE: 130n, FIELD_BYTES: 65 } as const;
const REAL_PMUS = "/sys/bus/event_source/devices";

const listing = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** Part of /sys or /proc that the model has in place of the real machine. */
interface Overlay {
  covers(path: string): boolean;
  entries(): Entries;
  /** It changes, so it is made afresh for each look. */
  readonly live?: boolean;
}

const within =
  (...roots: string[]) =>
  (path: string): boolean =>
    roots.some((root) => path === root || path.startsWith(`${root}/`));

/** The model's machine as a program finds it: through CPUID, `uname`, /sys and /proc. */
export class MachineView {
  readonly cpuid: readonly CpuidRow[];
  private readonly identity: Identity;
  private readonly title: string;
  private readonly release: string;
  private readonly made = new Set<Overlay>();

  constructor(
    setup: Setup,
    readonly machine: Machine,
  ) {
    this.identity = identityOf(setup.model, setup.cpu);
    this.title = `${setup.model.title}, modelled by pmukit`;
    this.release = `${machine.kernel.version}.0-pmukit`;
    this.cpuid = cpuidRows(this.identity, this.title, machine, coreOf(setup.model).design);
  }

  /** The system calls through which it looks. The model's files are made under `folder` when they are first wanted. */
  calls(folder: string): Services {
    const overlays = this.overlays();
    /** A call whose nth argument is a path. For an open, the flags follow that. */
    const onPath = (argument: number, opens = false): Service => ({
      when: argument === 0 ? "path" : "path-at",
      argument,
      serve: (call): Command => {
        const asked = posix.normalize(call.bytes.toString());
        const path = asked.replace(/\/$/, "");
        const covering = overlays.filter((overlay) => overlay.covers(path));
        if (covering.length === 0) return PASS;
        if (opens && call.int(argument + 1) & WRITING) return answer(-EROFS);
        for (const overlay of covering) this.make(overlay, folder);
        const args = call.args.map((value, n) => (n === argument ? cString(folder + asked) : value));
        return system(call.value, ...args);
      },
    });
    const [plain, at] = [onPath(0), onPath(1)];
    return {
      ...{ open: onPath(0, true), stat: plain, lstat: plain, access: plain, readlink: plain, chdir: plain },
      ...{ getxattr: plain, lgetxattr: plain, listxattr: plain, llistxattr: plain },
      ...{
        openat: onPath(1, true),
        newfstatat: at,
        statx: at,
        faccessat: at,
        faccessat2: at,
        readlinkat: at,
      },
      uname: { when: "always", serve: (call) => this.uname(call) },
    };
  }

  private overlays(): Overlay[] {
    const { machine } = this;
    const pmus = new Set([...machine.pmus.map(({ name }) => name), ...listing(REAL_PMUS)]);
    const inPmu = within("/sys/bus/event_source", ...[...pmus].map((name) => `/sys/devices/${name}`));
    const settings = sysctls(machine, this.release, process.geteuid?.() === 0);
    const single = (path: string, text: () => string | number, live = false): Overlay => ({
      covers: (other) => other === path,
      entries: () => [[path, text()]],
      live,
    });
    return [
      { covers: (path) => path === "/sys/devices" || inPmu(path), entries: () => pmuFiles(machine) },
      {
        covers: (path) => path === "/sys/devices",
        entries: () =>
          listing("/sys/devices")
            .filter((name) => !pmus.has(name) && name !== "system")
            .map((name) => [`/sys/devices/${name}`, { link: `/sys/devices/${name}` }]),
      },
      {
        covers: (path) =>
          path === "/sys/devices" || within("/sys/devices/system/cpu", "/sys/devices/system/node")(path),
        entries: () => [...cpuFiles(machine), ...nodeFiles(machine, totalmem(), freemem())],
      },
      single("/proc/cpuinfo", () => cpuinfo(machine, this.identity, this.title)),
      single("/proc/stat", () => cpuTimes(machine, readFileSync("/proc/stat", "latin1")), true),
      ...Object.entries(settings).map(([name, value]) =>
        single(`/proc/sys/kernel/${name}`, () => `${value}`),
      ),
    ];
  }

  private make(overlay: Overlay, folder: string): void {
    if (this.made.has(overlay) && !overlay.live) return;
    this.made.add(overlay);
    let parent = "";
    for (const [name, entry] of overlay.entries()) {
      const path = join(folder, name);
      if (dirname(path) !== parent) mkdirSync(dirname(path), { recursive: true });
      parent = dirname(path);
      if (typeof entry === "object") symlinkSync(entry.link, path);
      // A reader of the last version keeps it whole.
      else writeFileSync(overlay.live ? `${path}.new` : path, `${entry}\n`, { mode: 0o444 });
      if (overlay.live) renameSync(`${path}.new`, path);
    }
  }

  private *uname(call: Request): Talk {
    const { value } = yield perform(call.args);
    if (value < 0) return answer(value);
    return store(call.word(0) + UTS.RELEASE, Buffer.from(this.release.padEnd(UTS.FIELD_BYTES, "\0")));
  }
}
