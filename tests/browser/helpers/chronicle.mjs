// What the tests of the chronicle share.
import { expect } from "vitest";
import { button, closeWindows } from "./fight.mjs";

export const chronicleOf = (page) => page.locator(".cc-chronicle");

export const entryOf = (page, text) => chronicleOf(page).locator(".cc-entry", { hasText: text });

/** Opens the chronicle from its entry in the Journal tab. */
export async function openChronicle(page) {
  await closeWindows(page);
  await page.evaluate(() => ui.sidebar.changeTab("journal", "primary"));
  await button(page.locator("#journal"), "The Chronicle").click();
  await chronicleOf(page).waitFor();
  await page.evaluate(() => ui.sidebar.changeTab("chat", "primary"));
}

export const markdownOf = (page) => expect.poll(() => page.evaluate(() => game.system.api.chronicle()));

/** Polls the text of the journal's pages, as any client holds them. */
export const journalOf = (page) =>
  expect.poll(() =>
    page.evaluate(() => {
      const pages = game.journal.get("clanCroweChronic")?.pages.contents.sort((a, b) => a.sort - b.sort) ?? [];
      const html = pages.map(({ name, text }) => `<p>${foundry.utils.escapeHTML(name)}</p>${text.content}`).join("");
      return new DOMParser().parseFromString(html.replaceAll("</p>", "</p> "), "text/html").body.textContent;
    }),
  );

/** Moves this page's clock at the table on by a week. It gives a function that puts it back. */
export async function nextWeek(page) {
  await page.evaluate(() => {
    globalThis.realNow ??= Date.now;
    const earlier = Date.now;
    Date.now = () => earlier() + 7 * 86_400_000;
  });
  return () => page.evaluate(() => void (Date.now = globalThis.realNow));
}
