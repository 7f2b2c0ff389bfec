import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,load-tests,examples}/**/*.test.ts"],
    globalSetup: "src/testing/report-skips.ts",
    // Suites that start a database or a browser share few cores.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
