import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // A browser test often waits for a frame or a round trip, which leaves room for one worker more than the cores.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    projects: [
      { test: { name: "unit", include: ["tests/unit/**/*.test.{ts,mjs}"], testTimeout: 30_000 } },
      {
        test: {
          name: "browser",
          include: ["tests/{browser,table}/**/*.test.mjs"],
          tags: [{ name: "v13", description: "Touches a difference between Foundry 13 and 14, so runs as both." }],
          // A licensed Foundry has one world for all the files.
          fileParallelism: !process.env.FOUNDRY_URL,
          // Each file has its own server and browser, so a worker can keep Playwright and the table's bundle loaded.
          isolate: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 10_000, interval: 25 } },
        },
      },
    ],
  },
});
