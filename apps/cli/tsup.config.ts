import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/main.ts"],
  format: "cjs",
  target: "node20",
  clean: true,
  splitting: true,
  shims: true,
  // An install holds only dist, so what the tracer reads at run time goes there.
  async onSuccess() {
    cpSync("../../packages/tracer/tool", "dist/tool", { recursive: true });
    cpSync(createRequire(import.meta.url).resolve("iced-x86/iced_x86_bg.wasm"), "dist/iced_x86_bg.wasm");
  },
  esbuildOptions(options) {
    options.conditions = ["@pmukit/source"];
  },
});
