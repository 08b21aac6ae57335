import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { Table } from "./table.mjs";

/**
 * Has each test clear up after itself. What was joined and made before it stays, and so do the pages that `staying`
 * gives. An error in any page fails the test, unless `table.expectError` names it.
 * @type {<T extends Table>(table: T, staying?: () => object[]) => T & { expectError(pattern: RegExp | string): void }}
 */
export function checkEachTest(table, staying = () => []) {
  let expected = [];
  let lasting;
  let snapshot;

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
          [...lasting, ...staying()].filter((page) => !page.isClosed()),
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

/** A table of a test file's own, which nobody has joined yet. It takes the options of `Table#open`. */
export function useTable(options) {
  const table = new Table();
  beforeAll(() => table.open(options).then(() => {}));
  afterAll(() => table.close());
  return checkEachTest(table);
}
