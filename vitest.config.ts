import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These files are short but slow. */
const SLOWEST = /\/(commands|history|soak|every-field|release|themes|relay)\.test/;

/** With no timings from an earlier run, Vitest goes by a file's size, and these would be left to run alone at the end. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification) => Number(SLOWEST.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    // Vitest would leave one core free. A worker more than the cores is slower, since each warms up pages of its own.
    maxWorkers: Math.min(availableParallelism(), 8),
    sequence: { sequencer: SlowestFirst },
    projects: [
      { test: { name: "unit", include: ["tests/unit/**/*.test.{ts,mjs}"], isolate: false, testTimeout: 30_000 } },
      {
        test: {
          name: "browser",
          include: ["tests/{browser,node,table}/**/*.test.mjs"],
          tags: [{ name: "v13", description: "Touches a difference between Foundry 13 and 14, so runs as both." }],
          // A licensed Foundry has one world for all the files.
          fileParallelism: !process.env.FOUNDRY_URL,
          // A worker keeps Playwright, the table's bundle and its shared tables from one file to the next.
          isolate: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
          chaiConfig: { truncateThreshold: 400 },
          expect: { poll: { timeout: 10_000, interval: 25 } },
        },
      },
    ],
  },
});
