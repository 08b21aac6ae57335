import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { Table } from "./table.mjs";

/**
 * One table for a test file. What `beforeAll` joins and makes lasts for the file; what a test joins and makes is gone
 * after it. An error in any page fails the test, unless `table.expectError` names it.
 * @type {(options?: object) => Table & { expectError(pattern: RegExp | string): void }}
 */
export function useTable(options) {
  const table = new Table();
  let expected = [];
  let lasting;
  let snapshot;

  beforeAll(() => table.open(options).then(() => {}));
  afterAll(() => table.close());

  beforeEach(async () => {
    lasting = table.pages;
    snapshot = await table.snapshot();
  });

  afterEach(async () => {
    const isExpected = (error) =>
      expected.some((pattern) => (typeof pattern === "string" ? error.includes(pattern) : pattern.test(error)));
    // A round trip to each page, so that errors already raised there have arrived.
    await Promise.allSettled(table.pages.map((page) => page.evaluate(() => new Promise((done) => setTimeout(done)))));
    const unexpected = table.errors.filter((error) => !isExpected(error));
    try {
      if (snapshot)
        await table.restore(
          snapshot,
          lasting.filter((page) => !page.isClosed()),
        );
    } finally {
      [table.errors, expected] = [[], []];
    }
    expect(unexpected, "errors in the pages").toEqual([]);
  });

  return Object.assign(table, {
    expectError: (pattern) => void expected.push(pattern),
    onJoin: (initial) => void (snapshot ??= initial),
  });
}
