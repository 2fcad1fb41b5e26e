import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import type { Profile } from "./profile.ts";

const MOST_BYTES = 32 * 2 ** 20;

/** Debug information can name any path, such as a device's or one of another machine. */
function bytesOf(path: string): Buffer | undefined {
  try {
    const file = statSync(path, { throwIfNoEntry: false });
    return file?.isFile() && file.size <= MOST_BYTES ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

const digestOf = (bytes: Buffer): string =>
  createHash("sha256").update(bytes).digest("base64url").slice(0, 16);

/** The digests of those of the files that can be read. */
export function digestSources(paths: Iterable<string>): Record<string, string> {
  return Object.fromEntries(
    [...paths].flatMap((path) => {
      const bytes = bytesOf(path);
      return bytes ? [[path, digestOf(bytes)]] : [];
    }),
  );
}

/** The lines of a source file, if it is here and is as it was when the profile was made. */
export function readSource({ sources }: Profile, path: string): string[] | undefined {
  const bytes = Object.hasOwn(sources, path) ? bytesOf(path) : undefined;
  return bytes && digestOf(bytes) === sources[path] ? bytes.toString().split(/\r?\n/) : undefined;
}
