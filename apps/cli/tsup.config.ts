import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { build, defineConfig, type Options } from "tsup";
import { writeCatalogAssets } from "./catalog-assets.ts";
import { buildReportAssets } from "./report-assets.ts";
import { copyTracerAssets } from "./tracer-assets.ts";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const { resolve } = createRequire(import.meta.url);

const entriesIn = (folder: string): [string, string][] =>
  readdirSync(folder).map((file) => [basename(file, ".ts"), `${folder}/${file}`]);

/**
 * Each command is one whole bundle. tsup's own splitting would do, but for
 * CommonJS it rewrites `?.`, `??` and class fields into calls, which makes the scheduler several times slower.
 */
const parts = {
  ...Object.fromEntries(entriesIn("src/commands")),
  input: "src/input.ts",
  "can-record": "src/can-record.ts",
};
const libraries = {
  commander: resolve("commander"),
  unbash: resolve("unbash"),
  braces: resolve("brace-expansion"),
};
const launcher = { main: "src/launch.ts", "import-module": "src/import-module.ts" };

const keepApart: Plugin = {
  name: "keep-apart",
  setup(bundler) {
    // commander loads child_process for a feature that we do not use, at a cost to every start.
    bundler.onResolve({ filter: /child_process$/ }, ({ importer }) =>
      /node_modules.commander/.test(importer) ? { path: "child_process", namespace: "unused" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
    bundler.onResolve({ filter: /^commander$/ }, () => ({ path: "./commander.cjs", external: true }));
    bundler.onResolve({ filter: /^unbash$/ }, () => ({ path: resolve("./src/shell-parser.ts") }));
    bundler.onResolve({ filter: /^brace-expansion$/ }, () => ({ path: resolve("./src/brace-expander.ts") }));
    bundler.onResolve({ filter: /^\.\/(unbash|braces)\.cjs$/ }, () => ({ external: true }));
    bundler.onResolve({ filter: /^\.\/data-file\.ts$/ }, () => ({
      path: resolve("./src/read-data-file.ts"),
    }));
    bundler.onResolve(
      { filter: /^\.\.?\/(commands\/.*|import-module|input|can-record)\.ts$/ },
      ({ path, kind }) => {
        const name = basename(path, ".ts");
        const apart = kind === "dynamic-import" && (name in parts || name in launcher);
        return apart ? { path: `./${name}.cjs`, external: true } : undefined;
      },
    );
  },
};

const explain = (model: string, ...words: string[]): string[] => ["explain", "--model", model, ...words];

/**
 * What the code cache is filled by: a command of each kind, on each kind of machine. The build cannot count on Valgrind,
 * so the commands that trace get none, and a user's runs keep their own.
 */
const WARM_UP = [
  explain("skylakex", "perf stat -e '{cycles,cycles,r1,r2,r3}',cpu/event=0xb7,umask=1/u -d ./app"),
  explain("SPR", "--json", "perf stat -M TopdownL2 -e '{r1,r2,r3,r4,r5,r6,r7,r8,r9}:W' -a"),
  explain(
    "SPR",
    "perf stat -e 'LLC-loads,LLC-stores,LLC-load-misses,{r1,r2}:W,r3,r4,inst_retired.any' ./app",
  ),
  explain("zen3", "perf record -b ./app"),
  explain("m5.large", "perf record -e branches ./app"),
  explain("SPR", '$ perf record -g -o "$OUT" ./app 2>&1 | tail'),
  ...["alderlake", "zen4", "graviton3", "m6i.large"].map((model) => explain(model, "perf stat -dd ./app")),
  explain("meteorlake", "perf stat -d -a sleep 5"),
  ["explain", "perf stat ./app"],
  explain("SPR", "-"),
  ["plan", "--model", "SPR", "-M", "TopdownL2"],
  ["list", "events", "--model", "SPR", "tlb miss"],
  ["list", "models"],
  ["metrics", "--model", "SPR"],
  ...["replay", "diff", "capture"].map((command) => [command, "--help"]),
];

/** The standard input of each, which only metrics reads. */
const COUNTS = ` Performance counter stats for './app':
  2,000  cycles        (50.00%)
  1,000  instructions  #  0.50  insn per cycle
  1.5 seconds time elapsed`;

/** Rewrites a bundle as src/launch.ts reads it. esbuild leaves characters beyond ASCII in regular expressions. */
function prepare(file: string): void {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = readFileSync(file, "utf8").replace(/[\u0080-\uffff]/g, escaped);
  const digest = createHash("sha1").update(text).digest("hex");
  writeFileSync(
    file,
    `(function (module, exports, require, __filename, __dirname) {${text}\n}) // ${digest}`,
  );
}

const common: Options = { format: "cjs", target: "node20", splitting: false };

export default defineConfig({
  ...common,
  entry: { cli: "src/main.ts", ...libraries, ...parts },
  clean: true,
  shims: true,
  minifyWhitespace: true,
  // A third less to read at each start. A fault's stack keeps the names of methods; for the rest, build without this.
  minifyIdentifiers: true,
  removeNodeProtocol: false,
  esbuildPlugins: [keepApart],
  esbuildOptions(options) {
    options.conditions = ["@pmukit/source"];
    options.supported = {
      // Code that comes from the cache cannot use import().
      "dynamic-import": false,
      // Otherwise each such pattern becomes a call, which is kept, and made at every start, even if nothing uses it.
      "regexp-unicode-property-escapes": true,
    };
  },
  async onSuccess() {
    await build({ ...common, entry: launcher, config: false, silent: true });
    for (const name of ["cli", ...Object.keys({ ...libraries, ...parts })]) prepare(`dist/${name}.cjs`);
    await writeCatalogAssets();
    copyTracerAssets();
    buildReportAssets();
    const env = { ...process.env, PMUKIT_WRITE_CODE_CACHE: "1" };
    for (const args of WARM_UP)
      spawnSync(process.execPath, ["dist/main.cjs", ...args], { env, input: COUNTS });
  },
});
