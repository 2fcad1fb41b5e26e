// Installs pmukit as its users do, outside the checkout. It needs the npm registry, so `npm test` leaves it out.
import { execFileSync, spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "pmukit-install-"));
const packages = readdirSync(join(root, "packages"));
// What `npm run` leaves in the environment would point every npm below at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|cafile))|INIT_CWD|NODE_OPTIONS)/.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const npmInstall = (cwd, ...args) =>
  run(cwd, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...args);
const canTrace = ["valgrind", "cc"].every((program) => spawnSync(program, ["--version"]).status === 0);

function project(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  return folder;
}

const tarball = (name) =>
  join(
    scratch,
    readdirSync(scratch).find((file) => new RegExp(`^pmukit-${name}-\\d`).test(file)),
  );
const examples = (page) =>
  [...readFileSync(join(root, page), "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

/** Runs a page's examples. A comment after a `console.log(…);` is what that call must print. */
function runExamples(folder, page) {
  expect(examples(page)).not.toEqual([]);
  for (const code of examples(page)) {
    writeFileSync(join(folder, "example.js"), code);
    const printed = run(folder, process.execPath, "example.js").replace(/\s+/g, " ");
    for (const [, promised] of code.matchAll(/console\.log\(.*\); \/\/ → (.*)/g))
      expect(printed).toContain(promised);
  }
}

afterAll(() => rmSync(scratch, { recursive: true }));

describe("the tarballs", () => {
  let everything = "";
  beforeAll(() => {
    run(root, "npm", "pack", "--pack-destination", scratch, "--workspace=packages");
    everything = project("everything");
    npmInstall(everything, ...packages.map(tarball));
  });

  it.each([...packages.map((name) => `packages/${name}`), "apps/cli"])(
    "of %s pass publint",
    async (folder) => {
      const { messages } = await publint({ pkgDir: join(root, folder), strict: true, level: "warning" });
      expect(messages).toEqual([]);
    },
  );

  it.for(["README.md", ...packages.map((name) => `packages/${name}/README.md`)])(
    "run the examples of %s",
    (page, { skip }) => {
      skip(!canTrace && page.includes("tracer"), "needs valgrind and a C compiler");
      runExamples(everything, page);
    },
  );

  it("have types that check, with nothing left out of them", () => {
    writeFileSync(
      join(everything, "all.ts"),
      packages.map((name, n) => `export * as p${n} from "@pmukit/${name}";`).join("\n"),
    );
    const options = [
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "--typeRoots",
      join(root, "node_modules/@types"),
      "--types",
      "node",
    ];
    expect(
      run(everything, process.execPath, join(root, "node_modules/typescript/bin/tsc"), ...options, "all.ts"),
    ).toBe("");
  });

  it("let one driver stand alone", () => {
    const folder = project("amd-only");
    const needed = ["brs", "perf-core", "silicon", "x86", "x86-amd"];
    npmInstall(folder, ...needed.map(tarball));
    expect(readdirSync(join(folder, "node_modules/@pmukit"))).toEqual(needed);
    runExamples(folder, "packages/brs/README.md");
  });
});

const runPage = readFileSync(join(root, "docs/run.md"), "utf8");
const [packagesStep, installStep, runStep] = [...runPage.matchAll(/^- run: (.*)/gm)].map(([, line]) => line);
/** Runs a step of the manual's CI recipe, with `folder` as npm's global one. */
const step = (folder, line) =>
  execFileSync("sh", ["-ec", line.replace(/\$\{\{ vars.PMUKIT_URL \}\}/, pathToFileURL(root).href)], {
    cwd: folder,
    env: {
      ...env,
      npm_config_prefix: folder,
      npm_config_audit: "false",
      npm_config_prefer_offline: "true",
      PATH: `${folder}/bin:${env.PATH}`,
    },
    encoding: "utf8",
    stdio: "pipe",
  });

describe.each(["into a project", "with -g"])("an install from a git URL %s", (how) => {
  let [folder, pmukit] = ["", ""];
  beforeAll(() => {
    folder = project(how.replace(/\W+/g, "-"));
    const global = how === "with -g";
    if (global) step(folder, installStep);
    else npmInstall(folder, `git+${pathToFileURL(root)}`);
    pmukit = join(folder, global ? "bin/pmukit" : "node_modules/.bin/pmukit");
  });

  it("explains", () => {
    const { rows } = JSON.parse(
      run(folder, pmukit, "explain", "--model", "SKX", "--json", "perf stat -e ref-cycles,ref-cycles ./app"),
    );
    expect(rows.map(({ running }) => running)).toEqual([50, 50]);
  });

  it.runIf(how === "with -g")("follows the CI recipe of pmukit run", ({ skip }) => {
    skip(!canTrace, "needs valgrind and a C compiler");
    const ours = readFileSync(join(root, ".ci/run"), "utf8").split(/[\s()]+/);
    expect(ours).toEqual(expect.arrayContaining(packagesStep.split(" -y ")[1].split(" ")));
    run(folder, "cc", join(root, "apps/cli/test/run/loop.c"), "-o", "benchmarks");
    expect(step(folder, runStep)).toBe("2000003 instructions\n");
    run(folder, "cp", "benchmarks", "run-tests");
    expect(step(folder, /^for machine.*?^done/ms.exec(runPage)[0])).toBe("2000003 instructions\n".repeat(3));
  });

  it("records", ({ skip }) => {
    skip(!canTrace, "needs valgrind and a C compiler");
    run(folder, pmukit, "record", "--model", "SKX", "-b", "-e", "branches:u", "-c", "1009", "--", "ls");
    expect(
      existsSync(join(folder, "perf.data")) && readFileSync(join(folder, "perf.data"), "latin1").slice(0, 8),
    ).toBe("PERFILE2");
  });
});
