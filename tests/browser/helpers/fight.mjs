// A small fight for the combat tests, and the clicks that they share.
import { beforeEach, expect } from "vitest";
import { loadFudge, useSharedTable } from "../../support/index.mjs";

/**
 * With blank dice: Niamh's axe is Great with Body +1, and a raider dodges at Fair with Body 0 and no armour.
 * So her hit has degree 2 and does 1 + 2 + 2 = 5, Very Hurt. A raider's spear is Good, with Body 0.
 */
async function makeFight() {
  const skill = (name, level) => ({ name, type: "skill", system: { level } });
  const weapon = (name, skill, system = {}) => ({ name, type: "weapon", system: { modifier: 2, skill, ...system } });
  const owner = (name) => ({ [game.users.getName(name).id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
  const made = await Actor.createDocuments([
    {
      name: "Niamh",
      type: "chosen",
      ownership: owner("Player 1"),
      system: { attributes: { body: 1, instinct: 1 } },
      items: [
        ...[skill("Axe", 2), skill("Dodge", 0), skill("Throwing", 1), skill("Healing", 1)],
        weapon("Battle Axe", "Axe"),
        weapon("Javelin", "Throwing", { delivery: "thrown", quantity: 2 }),
        { name: "Vengeance", type: "passion", system: { level: 1, tie: "the burnt hall" } },
      ],
    },
    {
      name: "Bran",
      type: "chosen",
      ownership: owner("Player 2"),
      system: { attributes: { body: 2 } },
      items: [
        ...[skill("Sword", 1), skill("Bow", 1), skill("Shield", 1)],
        weapon("Short Sword", "Sword"),
        weapon("Bow", "Bow", { delivery: "ranged", modifier: 3 }),
        { name: "Padded Armour", type: "armour", system: { rating: 1 } },
      ],
    },
    { name: "Raider", type: "npc", items: [skill("Spear", 1), skill("Dodge", 0), weapon("Spear", "Spear")] },
    {
      name: "Giant",
      type: "npc",
      system: {
        attributes: { body: 3 },
        unparryable: true,
        unclashable: true,
        scale: { extraScratches: 2, woundsPerBox: 2 },
      },
      items: [skill("Club", 0), weapon("Tree", "Club", { modifier: 3 })],
    },
  ]);
  const token = (name, base, index) => {
    const actor = made.find((one) => one.name === base);
    const { texture, bar1, displayBars } = actor.toObject().prototypeToken;
    return {
      name,
      actorId: actor.id,
      actorLink: actor.type === "chosen",
      x: 100 + index * 100,
      y: 600,
      texture,
      bar1,
      displayBars,
    };
  };
  const names = ["Niamh", "Bran", "Raider 1", "Raider 2", "Raider 3", "Giant"];
  const tokens = names.map((name, index) => token(name, name.split(" ")[0], index));
  const scene = await Scene.create({
    name: "The Ford",
    width: 1000,
    height: 750,
    padding: 0,
    tokenVision: false,
    tokens,
  });
  await scene.activate();
}

/** Gives a page `actor(name)`, `item(owner, name)`, `lastCard()` and `api`, for tests to use inside `evaluate`. */
export async function brief(page) {
  await page.evaluate(() => {
    const token = (name) => game.scenes.getName("The Ford")?.tokens.getName(name);
    const actor = (name) => token(name)?.actor ?? game.actors.getName(name);
    globalThis.fight = {
      api: game.system.api,
      token,
      actor,
      item: (owner, name) => actor(owner).items.find((item) => item.name === name && item.type !== "skill"),
      lastCard: () => game.messages.contents.findLast((message) => message.visible),
    };
  });
  // Most tests read the dice and the sums.
  await page.evaluate(() => game.settings.set("clan-crowe", "openWorking", true));
  await loadFudge(page);
  return page;
}

export async function setUpFight(gm, pages) {
  await gm.evaluate(makeFight);
  for (const page of pages) {
    await page.waitForFunction(
      () => canvas.ready && canvas.scene?.name === "The Ford" && canvas.tokens.placeables.length === 6,
    );
    await brief(page);
  }
}

/** A fresh fight for each test, with a GM and two players. */
export function useFight() {
  const table = useSharedTable("Player 1", "Player 2");
  const at = { table, join: async (name) => brief(await table.join(name)) };
  beforeEach(async () => {
    [at.gm, at.p1, at.p2] = await table.seat();
    await setUpFight(at.gm, table.seated);
  });
  return at;
}

export const target = (page, ...names) =>
  page.evaluate((wanted) => {
    for (const token of canvas.tokens.placeables)
      token.setTarget(wanted.includes(token.document.name), { releaseOthers: false });
  }, names);

export const select = (page, ...names) =>
  page.evaluate((wanted) => {
    for (const token of canvas.tokens.placeables) {
      if (wanted.includes(token.document.name)) token.control({ releaseOthers: false });
      else token.release();
    }
  }, names);

export const closeWindows = (page) =>
  page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()])
      if (app.hasFrame) await app.close({ animate: false });
  });

/** Opens an actor's sheet as the only window. */
export async function openSheet(page, name, tab) {
  await closeWindows(page);
  const id = await whenCurrent(page, async (who) => (await fight.actor(who).sheet.render({ force: true })).id, name);
  const sheet = page.locator(`[id="${id}"]`);
  if (tab) await sheet.getByRole("button", { name: tab, exact: true }).click();
  return sheet;
}

export async function openHud(page, name) {
  await closeWindows(page);
  await page.locator(`.token[aria-label="${name}"]`).click({ button: "right" });
  return page.locator("#token-hud");
}

export const dialog = (page) => page.locator(".cc-dialog").last();

/** By its whole name, or by a pattern. Playwright counts an icon's glyph as part of the name. */
export const button = (within, name) =>
  within.getByRole("button", { name: typeof name === "string" ? new RegExp(`^\\W*${name}$`) : name });

/** Fills a dialog by its labels, and confirms it. `true` ticks a box or a radio button. */
export async function answer(page, fields = {}) {
  const form = page.locator(`[id="${await dialog(page).getAttribute("id")}"]`);
  await fill(form, fields);
  await form.locator("button[type=submit]").click();
  await form.waitFor({ state: "detached" });
}

export async function fill(form, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const field = form
      .locator("label")
      .filter({ hasText: new RegExp(`^\\s*${label}`) })
      .locator("input, select")
      .first();
    const [isSelect, isTicked] = await field.evaluate((element) => {
      const app = foundry.applications.instances.get(element.closest(".application").id);
      const redraw = (globalThis.redraw = { done: false });
      app.addEventListener("render", () => (redraw.done = true), { once: true });
      return [element.localName === "select", element.checked];
    });
    if (value === isTicked && !isSelect) continue;
    if (typeof value === "boolean") await field.click();
    else if (isSelect) await field.selectOption({ label: value });
    else await field.fill(String(value));
    // A choice redraws the fields, and the next field may depend on it.
    if (isSelect || typeof value === "boolean") await form.page().waitForFunction(() => globalThis.redraw.done);
  }
}

export const cardOf = (page, id) => page.locator(`[data-message-id="${id}"] .cc-card`).first();

/** Runs `action`, and gives the id of the card that it posts. */
export async function posting(page, action) {
  const newest = () => page.evaluate(() => fight.lastCard()?.id);
  const before = await newest();
  await action();
  await expect.poll(newest).not.toBe(before);
  return newest();
}

/** Attacks by clicking a weapon: through the dialog with `fields`, or with Shift without them. */
export async function clickAttack(page, attacker, weapon, targets, fields) {
  await target(page, ...[targets].flat());
  const sheet = await openSheet(page, attacker);
  return posting(page, async () => {
    await button(sheet.locator(".cc-arms"), weapon).click({ modifiers: fields ? [] : ["Shift"] });
    if (fields) await answer(page, fields);
    await page.waitForFunction((who) => fight.actor(who).statuses.has("engaged"), attacker);
    await closeWindows(page);
  });
}

/** Evaluates once the page has all that others wrote before now: a write of its own comes back behind theirs. */
async function whenCurrent(page, run, argument) {
  await page.evaluate(async () => void (await game.user.setFlag("world", "echo", foundry.utils.randomID())));
  return page.evaluate(run, argument);
}

export const apiAttack = (page, attacker, weapon, victim, options = {}) =>
  whenCurrent(
    page,
    async ([who, what, whom, rest]) =>
      (
        await fight.api.attack({
          attacker: fight.actor(who),
          weapon: what && fight.item(who, what),
          target: fight.actor(whom),
          ...rest,
        })
      ).id,
    [attacker, weapon, victim, options],
  );

/** Calls an API function whose first argument is a card. Gives the reason if it is refused. */
export const onCard = (page, name, id, ...rest) =>
  whenCurrent(
    page,
    ([call, cardId, args]) => fight.api[call](game.messages.get(cardId), ...args).catch((error) => error.message),
    [name, id, rest],
  );

/** Likewise for an actor. */
export const onActor = (page, name, who, ...rest) =>
  whenCurrent(
    page,
    ([call, actor, args]) => fight.api[call](fight.actor(actor), ...args).catch((error) => error.message),
    [name, who, rest],
  );

export const defendWith = (card, defense) => card.locator(`[data-defense="${defense}"]`).click();

export async function overrule(card, name) {
  if (!(await card.locator("details[open]").count())) await card.locator("summary").first().click();
  await button(card, name).click();
}

/** Polls the wounds marked, without the zeros, such as `{ hurt: 1, penalty: -1 }`. */
export const woundsOf = (page, name) =>
  expect.poll(() =>
    page.evaluate(
      (who) => Object.fromEntries(Object.entries(fight.api.wounds(fight.actor(who))).filter(([, count]) => count)),
      name,
    ),
  );

export const statusesOf = (page, name) =>
  expect.poll(() =>
    page.evaluate(
      (who) =>
        fight
          .actor(who)
          .effects.contents.flatMap((effect) => [...effect.statuses])
          .sort(),
      name,
    ),
  );

export const textOf = (locator) => expect.poll(async () => (await locator.innerText()).replace(/\s+/g, " "));

export const countOf = (locator) => expect.poll(() => locator.count());

/** Waits until no request is left for the GM. */
export async function settled(page) {
  await whenCurrent(page, () => {});
  await page.waitForFunction(() => !globalThis.harness.requests().length);
}

export const setSetting = (gm, key, value) =>
  gm.evaluate((entry) => game.settings.set("clan-crowe", ...entry).then(() => {}), [key, value]);

export const addItems = (gm, name, ...items) =>
  gm.evaluate(
    ([who, data]) =>
      fight
        .actor(who)
        .createEmbeddedDocuments("Item", data)
        .then(() => {}),
    [name, items],
  );

export const updateActor = (gm, name, changes) =>
  gm.evaluate(
    ([who, data]) =>
      fight
        .actor(who)
        .update(data)
        .then(() => {}),
    [name, changes],
  );

/** Stores a request as a player's console could, with none of the checks that their own client makes. */
export const forgeRequest = (page, request) =>
  page.evaluate(async (given) => {
    const id = given.id ?? foundry.utils.randomID();
    await game.user.setFlag("clan-crowe", "requests", { [id]: JSON.stringify(given) });
  }, request);

export const requestsOn = (page) => expect.poll(() => page.evaluate(() => globalThis.harness.requests().length));
