import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,web}/**/*.test.ts"],
    globalSetup: "src/scratch.fixture.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
