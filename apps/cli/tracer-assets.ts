import { cpSync } from "node:fs";
import { createRequire } from "node:module";

const { resolve } = createRequire(import.meta.url);

/** An install holds only dist, so what the tracer reads at run time goes there. */
export function copyTracerAssets(): void {
  cpSync("../../packages/tracer/tool", "dist/tool", { recursive: true });
  cpSync(resolve("iced-x86"), "dist/iced_x86.cjs");
  cpSync(resolve("iced-x86/iced_x86_bg.wasm"), "dist/iced_x86_bg.wasm");
}
