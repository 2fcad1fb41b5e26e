import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { TraceError } from "./error.ts";
import { which } from "./program.ts";

/** What a tool is built from. */
export interface Valgrind {
  readonly headers: string;
  /** The core comes first. */
  readonly archives: readonly [string, ...string[]];
}

const LIBRARY_FOLDERS = ["lib/x86_64-linux-gnu", "lib64", "lib"];

/** The error for a part that has to be installed. */
export const missing = (what: string): TraceError =>
  new TraceError(
    [
      `Tracing a program needs ${what}. Install with:`,
      "  sudo apt install valgrind gcc               (Debian, Ubuntu)",
      "  sudo dnf install valgrind-tools-devel gcc   (Fedora)",
      "  conda install -c conda-forge valgrind       (RHEL and others, with the system's gcc)",
    ].join("\n"),
  );

function installedAt(headers: string, libraries: string): Valgrind | undefined {
  const [core = "", ...others] = ["coregrind", "vex", "gcc-sup"].map((name) =>
    join(libraries, `valgrind/lib${name}-amd64-linux.a`),
  );
  if (!existsSync(core) || !existsSync(join(headers, "pub_tool_tooliface.h"))) return undefined;
  return { headers, archives: [core, ...others.filter(existsSync)] };
}

function besideCommand(command: string): Valgrind | undefined {
  const prefix = dirname(dirname(realpathSync(command)));
  const headers = join(prefix, "include/valgrind");
  return LIBRARY_FOLDERS.map((name) => installedAt(headers, join(prefix, name))).find(Boolean);
}

/** Nix keeps the headers and the command in different places. */
function fromPkgConfig(env: NodeJS.ProcessEnv): Valgrind | undefined {
  const [headers, libraries] = ["includedir", "libdir"].map((name) =>
    spawnSync(env.PKG_CONFIG || "pkg-config", [`--variable=${name}`, "valgrind"], {
      env,
      encoding: "utf8",
    }).stdout?.trim(),
  );
  return headers && libraries ? installedAt(headers, libraries) : undefined;
}

/** The Valgrind whose command is in PATH, or else the one that pkg-config knows. */
export function findValgrind(env: NodeJS.ProcessEnv): Valgrind {
  const command = which("valgrind", env);
  const found = (command && besideCommand(command)) || fromPkgConfig(env);
  if (found) return found;
  throw missing(
    command
      ? `Valgrind's headers and static libraries, which are neither beside ${command} nor known to pkg-config`
      : "Valgrind, which is neither in PATH nor known to pkg-config",
  );
}
