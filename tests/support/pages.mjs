// Things to do in a joined page.
import axeCore from "axe-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

/** By browser, the draws for the next GM's tab that opens. Once a test has loaded any dice, such a tab's are blank. */
export const arrivalDice = new WeakMap();

/** `where` is a page, or a table for the next GM's tab that opens there. */
async function loadDice(where, faces, sides) {
  // Foundry maps a low draw to a high face.
  const draws = faces.map((face) => 1 - (face - 0.5) / sides);
  // A tab that runs in Node has no browser.
  const browser = where.browser ?? where.context?.().browser();
  if (browser) arrivalDice.set(browser, [...(arrivalDice.get(browser) ?? []), ...(where.browser ? draws : [])]);
  if (!where.browser) await where.evaluate((loaded) => globalThis.harness.loadDice(loaded), draws);
}

/** @type {(page: Page, faces?: number[]) => Promise<void>} Queues Fudge faces for this page. Later dice are blank. */
export const loadFudge = (page, faces = []) =>
  loadDice(
    page,
    faces.map((face) => face + 2),
    3,
  );

/** @type {(page: Page, faces: number[]) => Promise<void>} Queues faces on the same queue. Later dice show 5. */
export const loadD10 = (page, faces) => loadDice(page, faces, 10);

/** @type {(page: Page, type?: "info" | "warning" | "error") => Promise<string[]>} The text of this test's notices. */
export function notices(page, type) {
  return page.evaluate((wanted) => {
    const shown = globalThis.harness.notices.filter((notice) => !wanted || notice.type === wanted);
    return shown.map(({ message }) => new DOMParser().parseFromString(message, "text/html").body.textContent);
  }, type);
}

/** @type {(page: Page, theme: "light" | "dark") => Promise<void>} */
export async function setTheme(page, theme) {
  await page.evaluate(async (name) => {
    const colorScheme = { applications: name, interface: name };
    await game.settings.set("core", "uiConfig", { ...game.settings.get("core", "uiConfig"), colorScheme });
  }, theme);
}

async function dropTransfer(target, dataTransfer, keys) {
  const { x, y, width, height } = (await target.boundingBox()) ?? {};
  const point = width ? { clientX: x + width / 2, clientY: y + height / 2 } : {};
  for (const type of ["dragenter", "dragover", "drop"])
    await target.dispatchEvent(type, { dataTransfer, ...point, ...keys });
  await dataTransfer.dispose();
}

/** @type {(source: Locator, target: Locator) => Promise<void>} */
export async function dragAndDrop(source, target) {
  const dataTransfer = await source.page().evaluateHandle(() => new DataTransfer());
  await source.dispatchEvent("dragstart", { dataTransfer });
  await dropTransfer(target, dataTransfer);
}

/**
 * Drops data such as `{ type: "Item", uuid }`, with any keys held, such as `{ ctrlKey: true }`.
 * @type {(target: Locator, data: object, keys?: object) => Promise<void>}
 */
export async function drop(target, data, keys) {
  const dataTransfer = await target.page().evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", text);
    return transfer;
  }, JSON.stringify(data));
  await dropTransfer(target, dataTransfer, keys);
}

/** @type {(locator: Locator, options?: object) => Promise<string[]>} axe-core's violations, one line each. */
export async function axe(locator, options = {}) {
  const page = locator.page();
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axeCore.source);
  return locator.evaluate(async (element, settings) => {
    // It would otherwise describe every element that passes, and fetch the stylesheets for a rule that is off.
    const lean = { resultTypes: ["violations"], preload: { assets: ["media"] } };
    const { violations } = await globalThis.axe.run(element, { ...lean, ...settings });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }, options);
}

/** @type {(subject: Page | Locator, path: string) => Promise<void>} Waits for fonts and pictures first. */
export async function screenshot(subject, path) {
  await (subject.page?.() ?? subject).evaluate(async () => {
    const pictures = [...document.images].filter(({ loading }) => loading !== "lazy");
    await Promise.allSettled([document.fonts.ready, ...pictures.map((picture) => picture.decode())]);
  });
  await subject.screenshot({ path, animations: "disabled" });
}

/** A new world stamps its data format and greets the GM after it is ready. Wait for that before storing another format. */
export const untilWelcomed = (gm) => gm.waitForFunction(() => game.settings.get("clan-crowe", "welcomed"));
