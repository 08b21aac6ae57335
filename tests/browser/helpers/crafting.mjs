import { expect } from "vitest";
import { loadD10 } from "../../support/index.mjs";

const SMITH_DICE = 10;

/** A Chosen with ten dice in each crafting skill, owned by Player 1. Resolves to its uuid. */
export const makeSmith = (gm, { name = "Gobnait", owner = "Player 1", level = 3 } = {}) =>
  gm.evaluate(
    async ([name, owner, level]) => {
      const skills = ["Crafts", "Lore", "Occult", "Axe"].map((skill) => ({
        name: skill,
        type: "skill",
        system: { level },
      }));
      const ownership = { [game.users.getName(owner).id]: 3 };
      const system = { attributes: { intelligence: 3 } };
      return (await Actor.create({ name, type: "chosen", ownership, system, items: skills })).uuid;
    },
    [name, owner, level],
  );

/** Waits until a document has reached this page. */
export const arrived = (page, uuid) =>
  page.waitForFunction((id) => !!foundry.utils.fromUuidSync(id), uuid, { polling: 20 });

export async function makeItem(page, actor, data) {
  await arrived(page, actor);
  return page.evaluate(
    async ([uuid, item]) => (await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("Item", [item]))[0].uuid,
    [actor, data],
  );
}

export const makeArtifact = (page, actor, system = {}, name = "Raven's Bite") =>
  makeItem(page, actor, { name, type: "artifact", system });

/** An approved project that follows plans, so that its next roll is construction at difficulty rating + 1. */
export async function makeBuild(gm, actor, blueprint = {}) {
  const source = await makeItem(gm, actor, { name: "Plans", type: "plans", system: blueprint });
  return makeArtifact(gm, actor, {
    ...blueprint,
    workshop: "shogunate",
    approval: "granted",
    design: { route: "plans", source },
  });
}

/** Faces for a pool that shows this many successes and no 1. */
export const showing = (successes, dice = SMITH_DICE) =>
  Array.from({ length: dice }, (_, die) => (successes - 2 * die >= 2 ? 10 : successes - 2 * die === 1 ? 7 : 4));
export const BOTCH = [1, ...showing(0, SMITH_DICE - 1)];

/** Runs `read(document, argument)` in the page. */
export async function on(page, uuid, read, argument) {
  await arrived(page, uuid);
  const document = await page.evaluateHandle((id) => foundry.utils.fromUuidSync(id), uuid);
  return document.evaluate(read, argument);
}

export const stateOf = (page, uuid) =>
  on(page, uuid, ({ system }) => ({
    status: system.status,
    task: system.task,
    days: system.project.days,
    rolls: Object.values(system.log).filter((event) => !event.undoneBy).length,
    features: Object.values(system.features).map(({ name }) => name),
    ...system.project.tasks.construction,
  }));

export const reaches = (page, uuid, state) => expect.poll(() => stateOf(page, uuid)).toMatchObject(state);

/** Calls `game.system.api[name]` on the document, and resolves to the reason if it is refused. */
export const call = (page, name, uuid, ...rest) =>
  on(
    page,
    uuid,
    (item, [method, more]) =>
      game.system.api[method](item, ...more).then(
        () => null,
        (error) => error.message,
      ),
    [name, rest],
  );

/** A sheet misses a write that arrives while it is first being drawn, so the page catches up first. */
export async function openSheet(page, uuid, tab) {
  await page.evaluate(async () => void (await game.time.sync()));
  const id = await on(page, uuid, async (document) => (await document.sheet.render(true)).id);
  const sheet = page.locator(`[id="${id}"]`);
  if (tab) await showTab(sheet, tab);
  return sheet;
}

export const showTab = (sheet, tab) => sheet.locator(`nav [data-tab=${tab}]`).click();
export const button = (within, action) => within.locator(`[data-action=${action}]:visible`);
export const dialogOf = (page) => page.locator(".cc-dialog");
export const confirm = async (page) => {
  await dialogOf(page).locator("[type=submit]").click();
  await dialogOf(page).waitFor({ state: "detached" });
};
export const sees = (locator, text) => expect.poll(() => locator.innerText()).toContain(text);

export async function type(sheet, name, value) {
  const box = sheet.locator(`[name$="${name}"]`).last();
  await box.fill(String(value));
  await box.blur();
}

/** Presses Work with these faces loaded in the GM's tab, and waits for the roll to be written. */
export async function pressWork(sheet, uuid, faces) {
  const page = sheet.page();
  const { rolls } = await stateOf(page, uuid);
  const contexts = page.context().browser().contexts();
  for (const tab of contexts.flatMap((context) => context.pages()))
    if (await tab.evaluate(() => game.user.isActiveGM)) await loadD10(tab, faces);
  await sheet.locator("[data-action=work]:not([aria-disabled])").click();
  await reaches(page, uuid, { rolls: rolls + 1 });
  await page.waitForFunction(() => !globalThis.harness.requests().length, null, { polling: 20 });
}

export const workCards = (page) =>
  page.evaluate(() => game.messages.filter((message) => message.type === "work" && message.isContentVisible).length);

export const setRollMode = (page, mode) =>
  page.evaluate(
    (name) =>
      game.release.generation >= 14
        ? game.settings.set("core", "messageMode", name)
        : game.settings.set("core", "rollMode", `${name}roll`),
    mode,
  );
