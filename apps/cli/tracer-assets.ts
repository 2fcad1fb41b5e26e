import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { buildSync } from "esbuild";

const { resolve } = createRequire(import.meta.url);

/** An install holds only dist, so what the tracer reads at run time goes there. */
export function copyTracerAssets(): void {
  cpSync("../../packages/tracer/tool", "dist/tool", { recursive: true });
  // Half of it is comments, which every run would have to read.
  buildSync({ entryPoints: [resolve("iced-x86")], outfile: "dist/iced_x86.cjs", minify: true });
  cpSync(resolve("iced-x86/iced_x86_bg.wasm"), "dist/iced_x86_bg.wasm");
}
