// Joining a page and warming it up costs more than most tests do, so a worker keeps its tables from file to file.
import { onTestFailed, test } from "vitest";
import { untilWelcomed } from "./pages.mjs";
import { Table } from "./table.mjs";
import { checkEachTest } from "./use-table.mjs";

/** A table with a seat for each of some users. */
class SharedTable extends Table {
  #names;
  #seats = new Map();

  constructor(names) {
    super();
    this.#names = names;
  }

  /** @returns {import("playwright-core").Page[]} */
  get seated() {
    return [...this.#seats.values()].filter((page) => !page.isClosed());
  }

  /**
   * Gives each user's page, in order. One that has been closed, reloaded or left with a hook is replaced.
   * @returns {Promise<import("playwright-core").Page[]>}
   */
  async seat() {
    for (const name of this.#names) {
      const old = this.#seats.get(name);
      if (old && !old.isClosed() && (await old.evaluate(() => globalThis.harness?.isAsMarked()))) continue;
      if (old) await this.leave(old);
      const page = await this.join(name);
      await page.evaluate(() => globalThis.harness.mark());
      this.#seats.set(name, page);
    }
    return this.#names.map((name) => this.#seats.get(name));
  }

  /** The first GM to arrive is welcomed with a card. No test may count on it, since any can clear the log. */
  async open() {
    await super.open();
    const [gm] = await this.seat();
    await untilWelcomed(gm);
    await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
    return this;
  }
}

/** The worker's tables, by their users. */
const tables = new Map();

// eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
const worker = test.extend("opened", { scope: "worker" }, ({}, { onCleanup }) => {
  const opened = new Set();
  onCleanup(() => Promise.all([...opened].map((table) => table.close())));
  return opened;
});

/**
 * Like `useTable`, with these users already joined to an empty world. `table.seat()` gives their pages, the GM's first.
 * @type {(...players: string[]) => SharedTable}
 */
export function useSharedTable(...players) {
  const key = players.join();
  if (!tables.has(key)) tables.set(key, new SharedTable(["Gamemaster", ...players]));
  const table = tables.get(key);
  // A licensed Foundry has one world, so one table's users must be gone before the next table's come.
  let mustClose = Boolean(process.env.FOUNDRY_URL);

  worker.beforeAll(async ({ opened }) => {
    if (!opened.has(table)) await (opened.add(table), table.open());
    await table.seat();
    const snapshot = await table.snapshot();
    return async () => {
      if (!mustClose) return table.restore(snapshot, table.seated);
      tables.delete(key);
      opened.delete(table);
      await table.close();
    };
  });

  // A test that failed may have left anything behind.
  worker.beforeEach(() => onTestFailed(() => void (mustClose = true)));
  return checkEachTest(table, () => table.seated);
}
