import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { forbiddenImports } from "./rules.ts";

it("finds nothing wrong with our packages", () => {
  expect(forbiddenImports(fileURLToPath(new URL("../../packages", import.meta.url)))).toEqual([]);
});

it("finds each way around the design", () => {
  const packages = mkdtempSync(join(tmpdir(), "pmukit-imports-"));
  onTestFinished(() => rmSync(packages, { recursive: true }));
  const root = join(packages, "x86-amd");
  mkdirSync(join(root, "src"), { recursive: true });
  writeFileSync(
    join(root, "package.json"),
    JSON.stringify({ dependencies: { "@pmukit/x86": "*", "@pmukit/brs": "*" } }),
  );
  const imports = [
    "@pmukit/x86",
    "./own.ts",
    "@pmukit/brs",
    "../../lbr/src/index.ts",
    "fs",
    "@pmukit/silicon",
  ];
  writeFileSync(join(root, "src/index.ts"), imports.map((name) => `await import("${name}");`).join("\n"));
  expect(forbiddenImports(packages)).toEqual([
    "x86-amd/src/index.ts imports @pmukit/brs, which the design does not allow it",
    "x86-amd/src/index.ts imports ../../lbr/src/index.ts, which is outside the package",
    "x86-amd/src/index.ts imports fs, but it has to run in a browser",
    "x86-amd/src/index.ts imports @pmukit/silicon, which is not among its dependencies",
  ]);
});
