import { expect } from "vitest";
import { axe, screenshot, setTheme } from "./pages.mjs";

/** A theme changes colours and nothing else, so the second needs only the rules that look at them. */
const THEMES = { dark: {}, light: { runOnly: ["color-contrast", "link-in-text-block"] } };

/** Checks both themes with axe-core. With `SCREENSHOTS` set to a folder, it saves a picture of each. */
export async function expectAccessible(locator, name) {
  await locator.waitFor();
  for (const [theme, rules] of Object.entries(THEMES)) {
    await setTheme(locator.page(), theme);
    // A window's frame is Foundry's.
    const content = locator.locator(".window-content");
    expect(await axe((await content.count()) ? content : locator, rules), `${name}, ${theme}`).toEqual([]);
    if (process.env.SCREENSHOTS) await screenshot(locator, `${process.env.SCREENSHOTS}/${name}-${theme}.png`);
  }
}
