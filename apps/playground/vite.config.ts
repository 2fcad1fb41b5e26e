import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";

const LISTS = new URL("../../packages/catalog/data/", import.meta.url);

/** One hash for all the models' lists. The worker names each list, and hundreds of hashes would not compress. */
function hashOfLists(): string {
  const hash = createHash("sha256");
  for (const file of readdirSync(LISTS).sort()) hash.update(readFileSync(new URL(file, LISTS)));
  return hash.digest("hex").slice(0, 8);
}

const listHash = hashOfLists();
const chunkFileNames = ({ facadeModuleId }: { facadeModuleId?: string | null }): string =>
  `assets/[name]-${facadeModuleId?.includes("/catalog/data/") ? listHash : "[hash]"}.js`;

const SHELL_PARSER = fileURLToPath(new URL("src/engine/shell-parser.ts", import.meta.url));
const lazyShellParser = (): Plugin => ({
  name: "lazy-shell-parser",
  enforce: "pre",
  resolveId: (name, importer) =>
    name === "unbash" && importer?.includes("/perf-tool/") ? SHELL_PARSER : null,
});

export default defineConfig({
  // Relative addresses, so that the folder works under any path.
  base: "./",
  resolve: { conditions: ["@pmukit/source", ...defaultClientConditions] },
  // Only a module worker can load each model's list by itself.
  worker: {
    format: "es",
    plugins: () => [lazyShellParser()],
    rolldownOptions: { output: { chunkFileNames } },
  },
  build: { target: "es2023", modulePreload: false, reportCompressedSize: false },
});
