// Keys and presses as a person makes them. Playwright's `fill` and instant clicks hide what a redraw does to them.

/** A press that lasts long enough for a save to come back under it. */
export const slowClick = (locator) => locator.click({ delay: 100 });

/** Selects all that a box holds, and types over it. */
export async function typeOver(box, text) {
  await box.click();
  await box.page().keyboard.press("ControlOrMeta+a");
  await (text ? box.page().keyboard.type(text) : box.page().keyboard.press("Delete"));
}

/** Waits until this page has heard of every earlier write, and has drawn its windows again. */
export const caughtUp = (page) =>
  page.evaluate(async () => {
    await game.time.sync();
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.render();
  });
