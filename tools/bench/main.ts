// npm run bench [-- PATTERN]: prints the figures of every benchmark whose name matches, as a Markdown table.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import type { Benchmark } from "./harness.ts";

const pattern = new RegExp(process.argv[2] ?? "");
const files = readdirSync(new URL(".", import.meta.url)).filter(
  (file) => file.endsWith(".ts") && !["main.ts", "harness.ts"].includes(file),
);
const number = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)}\n`,
);
console.log("| What | Figure | Beside |\n|---|--:|---|");
for (const file of files) {
  const { benchmarks = [] }: { benchmarks?: Benchmark[] } = await import(`./${file}`);
  for (const { run } of benchmarks.filter(({ name }) => pattern.test(name))) {
    const scratch = mkdtempSync(join(tmpdir(), "pmukit-bench-"));
    try {
      for (const { what, value, unit, against = "" } of await run(scratch))
        console.log(`| ${what} | ${number.format(value)} ${unit} | ${against} |`);
    } finally {
      rmSync(scratch, { recursive: true });
    }
  }
}
