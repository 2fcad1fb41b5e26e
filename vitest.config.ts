import { defineConfig } from "vitest/config";

export default defineConfig({
  // Siblings resolve to their source, so that no test can pass against a stale build.
  ssr: { resolve: { conditions: ["@pmukit/source"] } },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "tools/**/*.test.ts"],
    exclude: ["tools/install/**"],
    testTimeout: 60_000,
  },
});
