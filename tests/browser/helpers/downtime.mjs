// What the tests of downtime share.
export const windowOf = (page) => page.locator(".cc-downtime");
export const stretchCard = (page) => page.locator("#chat .cc-stretch").last();

/** A member's row in the downtime window. */
export const rowOf = (page, name) =>
  windowOf(page).locator(".cc-plan", { has: page.locator(`b.cc-who-plans:text("${name}")`) });

export const activity = (page, name, key) => rowOf(page, name).locator(`[data-activity=${key}]`);
