// Node loads this file itself, since code that comes from the code cache cannot use `import()`.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { resolve } from "import-meta-resolve";

const urlOf = (...path: string[]): string => pathToFileURL(join(...path)).href;

function locate(name: string): string {
  const found = statSync(name, { throwIfNoEntry: false });
  if (found?.isFile()) return urlOf(name);
  if (!found || !/^[./]/.test(name)) return resolve(name, urlOf("package.json"));
  // A package can import itself by name, which follows its exports.
  const {
    name: own,
    exports,
    main = "index.js",
  } = JSON.parse(readFileSync(join(name, "package.json"), "utf8"));
  return exports ? resolve(own, urlOf(name, "package.json")) : urlOf(name, main);
}

/** Imports a file, a package's folder, or a package that is installed in the working directory. */
export const importModule = (name: string): Promise<Record<string, unknown>> => import(locate(name));
