// The practice table with no browser. Each tab is a worker thread that runs the table's client and the built system,
// and draws nothing. It suits tests that play many steps through the API and look only at what is stored.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { BUILD_DIR } from "../../tools/build/project.mjs";
import { startTable } from "../../tools/table/server/index.mjs";

class Tab {
  #calls = new Map();
  #lastId = 0;

  constructor(workerData, errors) {
    this.worker = new Worker(new URL("node-tab.mjs", import.meta.url), { workerData });
    this.worker.on("message", ({ id, json, error }) => {
      const call = this.#calls.get(id);
      this.#calls.delete(id);
      if (error && !call) errors.push(`${workerData.name}: ${error}`);
      else if (error) call.reject(new Error(error));
      else call?.resolve(json && JSON.parse(json));
    });
    this.worker.on("error", (error) => this.#calls.forEach(({ reject }) => reject(error)));
  }

  /** As in Playwright, the function is sent as text. */
  evaluate(task, argument) {
    return new Promise((resolve, reject) => {
      this.#calls.set(++this.#lastId, { resolve, reject });
      this.worker.postMessage({ id: this.#lastId, code: String(task), argument });
    });
  }
}

/**
 * Like `useTable`, but it clears nothing up between tests. `table.join(name)` gives a tab that has `evaluate`. With
 * `isForOneTab`, the server runs in that tab's thread, which is quicker. `join` also takes a function, with
 * its argument, to run in the tab before the world arrives. Each tab is a new browser, with nothing stored.
 */
export function useNodeTable({ isForOneTab = false } = {}) {
  const [tabs, errors] = [[], []];
  const options = { system: BUILD_DIR, generation: Number(process.env.TABLE_GENERATION || 14) };
  let server;
  beforeAll(async () => {
    options.data = mkdtempSync(join(tmpdir(), "table-"));
    if (!isForOneTab) server = await startTable(options);
  });
  afterEach(() => expect(errors.splice(0), "errors in the tabs").toEqual([]));
  afterAll(async () => {
    await Promise.all(tabs.map(({ worker }) => worker.terminate()));
    await server?.close();
    rmSync(options.data, { recursive: true, force: true });
  });
  return {
    /** The folder that keeps the world and its files. */
    get data() {
      return options.data;
    },
    leave: ({ worker }) => worker.terminate(),
    async join(name = "Gamemaster", first, argument) {
      const prelude = first && { code: String(first), argument };
      const tab = new Tab({ name, prelude, ...(server ? { url: server.url } : { options }) }, errors);
      tabs.push(tab);
      const [{ error }] = await once(tab.worker, "message");
      if (error) throw new Error(error);
      return tab;
    },
  };
}
