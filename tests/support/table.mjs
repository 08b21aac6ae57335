import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { BUILD_DIR } from "../../tools/build/project.mjs";
import { startTable } from "../../tools/table/server/index.mjs";
import { launchBrowser } from "./browser.mjs";
import { pageAgent } from "./page-agent.mjs";
import { arrivalDice } from "./pages.mjs";

const GAMEMASTER = "Gamemaster";
const ACTION_TIMEOUT = 15_000;
const JOIN_TIMEOUT = 60_000;
const TEST_WORLD = /(^|[-_])test($|[-_])/i;

async function requireTestWorld(url) {
  const { world } = await (await fetch(`${url}/api/status`)).json();
  if (!TEST_WORLD.test(world ?? ""))
    throw new Error(`Refusing the world "${world}": its id must have the word "test" in it.`);
}

/** A browser, and the server that its pages join. See docs/practice-table.md. */
export class Table {
  #server;
  #browser;
  #scratch;
  #users = new Map();
  #contexts = new Map();
  #baseline;

  /** Page errors and console errors, each as `user: message`. */
  errors = [];

  /**
   * @param {object} [options] Any of `startTable`'s, and these.
   * @param {string} [options.url] A running server to join instead of starting one.
   * @param {object} [options.context] Playwright's options for each user's browser context.
   * @param {boolean} [options.pictures] Whether pages are painted, which a screenshot needs.
   */
  async open({ url = process.env.FOUNDRY_URL, context, pictures = Boolean(process.env.SCREENSHOTS), ...options } = {}) {
    // With reduced motion a round's card is shown whole at once. A test of its telling turns that off for its page.
    this.contextOptions = { viewport: { width: 1366, height: 768 }, reducedMotion: "reduce", ...context };
    if (url) {
      this.url = url.replace(/\/+$/, "");
      await requireTestWorld(this.url);
    } else {
      this.#scratch = mkdtempSync(joinPath(tmpdir(), "table-"));
      const generation = Number(process.env.TABLE_GENERATION || 14);
      this.#server = await startTable({
        system: BUILD_DIR,
        data: this.#scratch,
        generation,
        title: "Test World",
        ...options,
      });
      this.url = this.#server.url;
    }
    // Foundry's canvas needs WebGL, even on a machine with no GPU.
    this.#browser = await launchBrowser({ webgl: Boolean(url), pictures: pictures || Boolean(url) });
    return this;
  }

  /** @returns {import("playwright-core").Page[]} */
  get pages() {
    return [...this.#users.keys()];
  }

  get browser() {
    return this.#browser;
  }

  /** A GM's tab throws the dice of waiting requests as it starts, before a test could load any. */
  async #loadArrivalDice(page) {
    const draws = this.#users.get(page) === GAMEMASTER && arrivalDice.get(this.#browser);
    if (!draws) return;
    arrivalDice.set(this.#browser, []);
    await page.addInitScript((loaded) => void (globalThis.arrivalDraws = loaded), draws);
  }

  /** @type {(name?: string) => Promise<import("playwright-core").Page>} Joining twice gives a second tab. */
  async join(name = GAMEMASTER) {
    if (!this.#contexts.has(name)) this.#contexts.set(name, this.#browser.newContext(this.contextOptions));
    const page = await (await this.#contexts.get(name)).newPage();
    const isSecondTab = [...this.#users.values()].includes(name);
    this.#users.set(page, name);
    page.setDefaultTimeout(ACTION_TIMEOUT);
    page.setDefaultNavigationTimeout(JOIN_TIMEOUT);
    page.on("close", () => this.#users.delete(page));
    page.on("pageerror", (error) => this.errors.push(`${name}: ${error.stack || error.message}`));
    page.on("console", (entry) => {
      if (entry.type() === "error") this.errors.push(`${name}: ${entry.text()} (${entry.location().url})`);
    });
    await page.addInitScript(pageAgent);
    await this.#loadArrivalDice(page);
    if (this.#server) await page.goto(`${this.url}/?user=${encodeURIComponent(name)}`);
    else await this.#signIn(page, name, isSecondTab);
    await this.#ready(page);
    const initial = await page.evaluate(() => globalThis.harness.initial);
    this.#baseline ??= initial;
    this.onJoin?.(initial);
    return page;
  }

  /** Foundry's form does not offer a user who is connected; a second tab has the first one's session. */
  async #signIn(page, name, isSecondTab) {
    if (isSecondTab) await page.goto(`${this.url}/game`);
    else await page.goto(`${this.url}/join`);
    if (!page.url().endsWith("/join")) return;
    await page.locator("select[name=userid]").selectOption({ label: name });
    await page.locator("input[name=password]").fill(process.env.FOUNDRY_PASSWORD ?? "");
    await page.locator("button[name=join]").click();
  }

  async #ready(page) {
    // An error while loading would otherwise show only as a timeout.
    const failed = new Promise((resolve) => page.once("pageerror", () => setTimeout(resolve, ACTION_TIMEOUT).unref()));
    const ready = page.waitForFunction(() => globalThis.game?.ready, null, { timeout: JOIN_TIMEOUT, polling: 20 });
    if (!(await Promise.race([ready.catch(() => false), failed])))
      throw new Error(`The game did not become ready.\n${this.errors.join("\n")}`);
  }

  /** Closes a tab. If it was the user's last, waits until the others have seen them go. */
  async leave(page) {
    const name = this.#users.get(page);
    this.#users.delete(page);
    await page.close();
    if (!name || [...this.#users.values()].includes(name)) return;
    await Promise.all(
      this.pages.map((other) =>
        other.waitForFunction((user) => !game.users.getName(user)?.active, name, { polling: 20 }),
      ),
    );
  }

  async reload(page) {
    await this.#loadArrivalDice(page);
    await page.reload();
    await this.#ready(page);
  }

  /** Adds to each request's round trip. A licensed Foundry keeps its own pace. */
  setDelay(ms) {
    this.#server?.setDelay(ms);
  }

  /** The state of the world, for `restore`; undefined while nobody has joined. */
  async snapshot() {
    // The page may not be the one that wrote last, so it first catches up with the server.
    return this.pages[0]?.evaluate(() => game.time.sync().then(() => globalThis.harness.snapshot()));
  }

  /** Removes what has been made since a snapshot, and closes every page but those to keep. */
  async restore(snapshot, keep = []) {
    this.setDelay(0);
    arrivalDice.delete(this.#browser);
    const isGamemaster = (page) => this.#users.get(page) === GAMEMASTER;
    const janitor = keep.find(isGamemaster) ?? this.pages.find(isGamemaster) ?? (await this.join());
    for (const page of this.pages) if (page !== janitor && !keep.includes(page)) await this.leave(page);
    // A test may end while the GM's tab is still writing, and clearing up must not pull documents from under it.
    await janitor.evaluate(() => globalThis.harness.quiet());
    await Promise.all(this.pages.map((page) => page.evaluate(() => globalThis.harness.reset())));
    const staying = keep.map((page) => this.#users.get(page));
    await janitor.evaluate((state) => globalThis.harness.restore(state), { snapshot, staying });
    if (!keep.includes(janitor)) await this.leave(janitor);
    for (const [name, context] of this.#contexts) {
      if (staying.includes(name)) continue;
      this.#contexts.delete(name);
      await (await context).close();
    }
  }

  async close() {
    try {
      if (!this.#server && this.#baseline) await this.restore(this.#baseline);
    } finally {
      await this.#browser?.close();
      await this.#server?.close();
      if (this.#scratch) rmSync(this.#scratch, { recursive: true, force: true });
    }
  }
}

/** @type {(options?: object) => Promise<Table>} For scripts. Call `close` when done. */
export const openTable = (options) => new Table().open({ pictures: true, ...options });
