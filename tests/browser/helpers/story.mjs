// The clicks that the tests of Story Elements and contests share.
import { button } from "./fight.mjs";

export const storyCard = (page) => page.locator(".cc-story").last();

export const rollerOn = (card, name) => card.locator(".cc-roller", { hasText: name });

/** Rolls the suggested trait. */
export const rollOn = (card, name) => button(rollerOn(card, name), /^Roll /).click();

/** Presses one of the GM's buttons that a line unfolds to. */
export async function pressOnRoller(card, name, label) {
  const line = rollerOn(card, name);
  if (!(await line.locator("details[open]").count())) await line.locator("summary").click();
  await button(line, label).click();
}
