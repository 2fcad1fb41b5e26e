import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tools/install/*.test.ts"], testTimeout: 120_000, hookTimeout: 600_000 },
});
