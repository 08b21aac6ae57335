import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      { test: { name: "unit", include: ["tests/unit/**/*.test.{ts,mjs}"], testTimeout: 30_000 } },
      {
        test: {
          name: "browser",
          include: ["tests/{browser,table}/**/*.test.mjs"],
          // A licensed Foundry has one world for all the files.
          fileParallelism: !process.env.FOUNDRY_URL,
          // Several pages share a small machine. A retry is reported, so a flaky test still shows.
          retry: process.env.CI ? 2 : 0,
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 10_000, interval: 25 } },
        },
      },
    ],
  },
});
