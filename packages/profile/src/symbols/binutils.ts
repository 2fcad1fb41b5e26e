import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { join } from "node:path";
import { ProfileError } from "../profile.ts";

/** Their words must be English, and a profile must not depend on what a server had that day. */
export const environment = (): NodeJS.ProcessEnv => ({ ...process.env, LC_ALL: "C", DEBUGINFOD_URLS: "" });

export const missing = (program: string): ProfileError =>
  new ProfileError(`Naming functions needs ${program} in PATH. Install the package binutils.`);

/** By which a child can open one of this process's files. */
export const pathOf = (fd: number): string => `/proc/${process.pid}/fd/${fd}`;

/** It takes the place of a fresh folder, and has no name by which it could be left behind. */
export const namelessFile = (folder: string): Promise<FileHandle> =>
  open(join(folder, "file"), "w+").finally(() => rmSync(folder, { recursive: true }));

/** What the program printed, but for what went to `output`. Nothing if it failed. */
export async function run(
  program: string,
  args: readonly string[],
  input = "",
  output?: FileHandle,
): Promise<string | undefined> {
  const child = spawn(program, args, { env: environment(), stdio: ["pipe", output?.fd ?? "pipe", "pipe"] });
  child.stdin?.on("error", () => {}).end(input);
  let printed = "";
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding("utf8").on("data", (text: string) => {
      printed += text;
    });
  const [status] = await once(child, "close").catch(() => {
    throw missing(program);
  });
  return status === 0 ? printed : undefined;
}
