import { defaultClientConditions, defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the folder works under any path.
  base: "./",
  resolve: { conditions: ["@pmukit/source", ...defaultClientConditions] },
  // Only a module worker can load each model's list by itself.
  worker: { format: "es" },
  build: { target: "es2023", modulePreload: false, reportCompressedSize: false },
});
