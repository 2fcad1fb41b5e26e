import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/main.ts"],
  format: "cjs",
  target: "node20",
  clean: true,
  splitting: true,
  esbuildOptions(options) {
    options.conditions = ["@pmukit/source"];
  },
});
