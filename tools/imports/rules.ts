import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative } from "node:path";
import ts from "typescript";

const HARDWARE = ["perf-core", "silicon", "x86"];
const DRIVERS = ["x86-intel", "x86-amd", "x86-zhaoxin", "lbr", "brs", "intel-bm", "ibs"];

/** The siblings that each package may import. docs/architecture.md gives the reasons. */
const ALLOWED: Readonly<Record<string, readonly string[]>> = {
  "perf-core": [],
  silicon: ["perf-core"],
  x86: ["perf-core", "silicon"],
  ...Object.fromEntries(DRIVERS.map((driver) => [driver, HARDWARE])),
  "arm-pmuv3": ["perf-core", "silicon"],
  catalog: ["perf-core"],
  host: ["perf-core"],
  machines: [...HARDWARE, ...DRIVERS, "arm-pmuv3", "catalog", "host"],
  "perf-tool": ["perf-core", "catalog"],
  metrics: ["perf-core", "catalog", "perf-tool"],
  planner: ["perf-core", "catalog", "perf-tool", "metrics"],
  explain: ["perf-core", "host", "perf-tool", "planner"],
  tracer: ["silicon"],
  "perf-abi": ["perf-core"],
  "perf-data": ["perf-core", "perf-abi"],
  runner: ["perf-core", "silicon", "tracer", "perf-abi", "perf-data", "perf-tool"],
  profile: ["silicon", "tracer"],
  "driver-kit": ["perf-core", "silicon"],
};

/** All the others run in a browser. */
const MAY_USE_NODE = ["tracer", "perf-data", "runner", "profile"];

function faultOf(
  name: string,
  declared: readonly string[],
  from: string,
  specifier: string,
): string | undefined {
  if (specifier.startsWith("."))
    return join(dirname(from), specifier).startsWith("..") ? "which is outside the package" : undefined;
  if (isBuiltin(specifier)) return MAY_USE_NODE.includes(name) ? undefined : "but it has to run in a browser";
  const sibling = /^@pmukit\/(.*)/.exec(specifier)?.[1];
  if (sibling && !ALLOWED[name]?.includes(sibling)) return "which the design does not allow it";
  return declared.some((dependency) => `${specifier}/`.startsWith(`${dependency}/`))
    ? undefined
    : "which is not among its dependencies";
}

/** One line for each import, in the source of any package in the folder, that breaks the rules. */
export function forbiddenImports(packages: string): string[] {
  return readdirSync(packages).flatMap((name) => {
    const root = join(packages, name);
    if (!ALLOWED[name]) return `${name} has no row in the table of allowed imports`;
    const declared = Object.keys(
      JSON.parse(readFileSync(join(root, "package.json"), "utf8")).dependencies ?? {},
    );
    const files = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" }).filter((file) =>
      file.endsWith(".ts"),
    );
    return files.flatMap((file) => {
      const path = join(root, "src", file);
      return ts
        .preProcessFile(readFileSync(path, "utf8"), true, true)
        .importedFiles.flatMap(({ fileName }) => {
          const fault = faultOf(name, declared, relative(root, path), fileName);
          return fault ? `${relative(packages, path)} imports ${fileName}, ${fault}` : [];
        });
    });
  });
}
