// Regenerates the pictures in docs/images from the starter Adventure.
import { join } from "node:path";
import { loadFudge, screenshot, setTheme } from "../tests/support/pages.mjs";
import { openTable } from "../tests/support/table.mjs";
import { ROOT } from "./build/project.mjs";
import { buildSystem } from "./build/system.mjs";

const save = (subject, name) => screenshot(subject, join(ROOT, `docs/images/${name}.png`));

async function fight(gm, player) {
  const weapon = player.locator(".cc-arms [data-action=attack]", { hasText: "Spear" });
  const target = (name) =>
    player.evaluate((wanted) => canvas.scene.tokens.getName(wanted).object.setTarget(true), name);
  await player.evaluate(async () => {
    await canvas.scene.tokens.getName("Niamh").actor.sheet.render({ force: true, position: { left: 12, top: 12 } });
  });
  await target("Old Raider");
  await loadFudge(gm, [1, 0, -1, -1, 1, -1, 0, -1]);
  await weapon.click({ modifiers: ["Shift"] });
  await gm.locator("[data-defense=dodge]").click();
  await player.locator(".cc-verdict").waitFor();
  await target("Tall Raider");
  await weapon.click();
  await player.locator(".cc-odds").waitFor();
  await player.evaluate(
    () => void [...foundry.applications.instances.values()].at(-1).setPosition({ left: 545, top: 320 }),
  );
  await player.waitForFunction(() => !document.querySelector(".scrolling-text"));
  await save(player, "fight");
}

const clearBattle = (gm) =>
  gm.evaluate(async () => {
    await game.system.api.undoRound(game.messages.contents.findLast(({ type }) => type === "round"));
    await game.combat.delete();
    await ChatMessage.deleteDocuments(game.messages.filter(({ type }) => type === "round").map(({ id }) => id));
  });

async function battle(gm, player) {
  const board = player.locator(".cc-board");
  await gm.evaluate(async () => {
    const { api } = game.system;
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    const tokens = canvas.scene.tokens.filter(({ hidden }) => !hidden);
    const sides = [true, false].map((isLinked) => tokens.filter(({ actorLink }) => actorLink === isLinked));
    const combat = await api.startBattle({ sides });
    await api.declareUsual(combat, sides[0]);
    await api.declareUsual(combat);
    let seed = 11;
    CONFIG.Dice.randomUniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    await api.resolveRound(combat);
    await api.declareUsual(combat, sides[0]);
  });
  await board.getByText("All have declared").waitFor();
  await board.locator("[data-choice=position]").click();
  await player.locator(".cc-round summary").nth(1).click();
  await player.mouse.move(700, 740);
  await player.evaluate(() => void ui.notifications.clear());
  await player.waitForFunction(() => !document.querySelector(".scrolling-text"));
  await save(player, "battle");
  await clearBattle(gm);
}

async function passion(gm, player) {
  await gm.evaluate(async () => {
    const { api } = game.system;
    const [niamh, raider] = ["Niamh", "Tall Raider"].map((name) => canvas.scene.tokens.getName(name));
    const combat = await api.startBattle({ sides: [[niamh], [raider]] });
    await api.declare(niamh, { action: "attack", target: raider });
    await api.declare(raider, { action: "attack", target: niamh });
    await foundry.applications.instances.get("clan-crowe-board")?.close({ animate: false });
    globalThis.playRound = () => api.resolveRound(combat);
  });
  // Niamh is slow, the raider is quick, and his blow is a good one.
  await loadFudge(gm, [-1, -1, 0, -1, 1, 0, 1, 0, 1, 1, 0, 0, 0, -1, 0, 0, 1, 1, 0, 1, 0, -1, -1, 0]);
  await gm.evaluate(async () => void (await globalThis.playRound()));
  const card = player.locator(".chat-log .cc-round", { has: player.locator(".cc-passion-alarm") });
  await card.waitFor();
  await player.evaluate(() => void ui.notifications.clear());
  await save(card, "passion");
  await clearBattle(gm);
}

async function forecast(gm) {
  const window = gm.locator(".cc-forecast-window");
  await gm.evaluate(() => game.system.api.dialogs.forecast());
  const foes = window.locator('[data-side="1"]');
  await foes.locator("select").selectOption({ label: "Raider" });
  await foes.locator("[data-action=add]").click();
  await foes.locator("[data-plan=count]").fill("8");
  await gm.keyboard.press("Tab");
  await window
    .locator(".cc-outlook:not(.cc-stale)")
    .getByText(/foes [1-6]\d%/)
    .waitFor();
  await save(window, "forecast");
  await gm.evaluate(async () => void (await foundry.applications.instances.get("clan-crowe-forecast").close()));
}

async function sheet(gm) {
  await gm.evaluate(async () => void (await game.actors.getName("Brannoc the Red").sheet.render({ force: true })));
  await save(gm.locator(".cc-actor"), "sheet");
  await gm.evaluate(async () => void (await game.actors.getName("Brannoc the Red").sheet.close({ animate: false })));
}

async function forge(player) {
  await player.evaluate(async () => {
    const { items } = canvas.scene.tokens.getName("Gobnait").actor;
    await items.find(({ type, name }) => type === "artifact" && name === "Giant-Biter").sheet.render({ force: true });
  });
  await save(player.locator(".cc-item"), "forge");
}

async function planner(player) {
  const uuid = await player.evaluate(async () => {
    const project = await game.system.api.startProject(canvas.scene.tokens.getName("Gobnait").actor);
    await project.update({ name: "Cauldron of Plenty", system: { power: 4, usefulness: 4, components: 3 } });
    await project.sheet.render({ force: true });
    return project.uuid;
  });
  await player.locator("[data-action=openPlanner]").last().click();
  await save(player.locator(".cc-project-planner"), "planner");
  await player.locator(".cc-project-planner [data-action=close]").click();
  await player.evaluate(async (id) => void (await fromUuidSync(id).delete()), uuid);
}

async function band(gm) {
  await gm.evaluate(async () => {
    const { api } = game.system;
    const crowe = game.actors.getName("Clan Crowe");
    const brannoc = game.actors.getName("Brannoc the Red");
    await api.awardBand(crowe, { experience: 4 });
    for (const damage of [1, 3]) await api.wound(brannoc, damage);
    await api.spendPassion(brannoc, { reason: "glory" });
    await api.takeSpoils(
      crowe,
      canvas.scene.tokens.filter(({ name }) => name.endsWith("Raider")),
    );
    await crowe.sheet.render({ force: true });
    ui.notifications.clear();
  });
  await save(gm.locator(".cc-band"), "band");
  await gm.evaluate(async () => void (await game.actors.getName("Clan Crowe").sheet.close({ animate: false })));
}

async function downtime(gm) {
  await gm.evaluate(async () => {
    const { api } = game.system;
    const plans = { Gobnait: "craft", Niamh: "assist", Fintan: "seek", Brannoc: "rest" };
    for (const [name, activity] of Object.entries(plans)) {
      await api.planDowntime(canvas.scene.tokens.getName(name).actor, { activity });
    }
    await api.grantDowntime(game.actors.getName("Clan Crowe"), { weeks: 6 });
  });
  await gm.locator(".cc-downtime [data-action=passTime]").waitFor();
  await save(gm.locator(".cc-downtime"), "downtime");
  await gm.locator("[data-action=withdrawGrant]").click();
}

async function creation(gm) {
  await gm.evaluate(async () => {
    const items = ["Sword", "Riding"].map((name) => ({ name, type: "skill", system: { level: 1 } }));
    const actor = await Actor.create({ name: "Scáthach", type: "chosen", items, system: { creationStep: "traits" } });
    await actor.sheet.render({ force: true });
    ui.notifications.clear();
  });
  await gm.locator("[data-action=create]").click();
  await gm.locator(".cc-creation [data-entry]").first().waitFor();
  await save(gm.locator(".cc-creation"), "creation");
}

/** Plays an evening by the usual tactic, on seeded dice. */
async function playEvening() {
  const { api } = game.system;
  const crowe = game.actors.getName("Clan Crowe");
  const hero = (name) => canvas.scene.tokens.getName(name).actor;
  let seed = 11;
  CONFIG.Dice.randomUniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const tokens = canvas.scene.tokens.filter(({ hidden }) => !hidden);
  const sides = [true, false].map((isLinked) => tokens.filter(({ actorLink }) => actorLink === isLinked));
  const combat = await api.startBattle({ sides });
  const standing = (side) => side.filter((one) => api.fighterState(combat, one) === "fighting");
  while (sides.every((side) => standing(side).length)) {
    const hurt = standing(sides[0]).find(({ actor }) => api.wounds(actor).penalty);
    if (hurt) await api.spendPassion(hurt.actor, { passion: hurt.actor.itemTypes.passion[0] });
    await api.declareUsual(combat, standing(sides[0]));
    await api.declareUsual(combat);
    await api.resolveRound(combat);
  }
  await api.endBattle(combat);
  const boasters = sides[0].map(({ actor }) => actor).filter(({ system }) => !system.health.out);
  const feast = await api.contest({ actors: boasters, title: "Boasting at the feast", trait: "Will" });
  for (const actor of boasters) await api.rollInGroup(feast, actor);
  await api.addToChronicle("The losers maintain to this day that the mead was to blame.", {
    entry: api.chronicleEntries()[0].entries.at(-1).id,
  });
  const spear = hero("Gobnait").itemTypes.artifact.find(({ name }) => name === "Giant-Biter");
  await api.setAsideComponent(spear, await api.addToHoard(crowe, "Giant's Tooth"));
  const plans = { Gobnait: "craft", Niamh: "assist", Fintan: "seek", Brannoc: "rest" };
  for (const [name, activity] of Object.entries(plans)) await api.planDowntime(hero(name), { activity });
  await api.passTime(crowe, { weeks: 12 });
  await api.give(spear, hero("Niamh"));
}

async function chronicle() {
  const own = await openTable({ url: "", seed: true });
  try {
    const [gm, player] = [await own.join(), await own.join("Player 1")];
    await setTheme(player, "light");
    await gm.evaluate(playEvening);
    await player.evaluate(() => game.system.api.dialogs.chronicle());
    await player.locator(".cc-entry[data-kind=artifact]", { hasText: "Niamh" }).waitFor();
    await player.locator(".cc-chronicle").evaluate(({ id }) => {
      foundry.applications.instances.get(id).setPosition({ top: 10, height: 730 });
      ui.notifications.clear();
    });
    await save(player.locator(".cc-chronicle"), "chronicle");
  } finally {
    await own.close();
  }
}

await buildSystem();
await chronicle();
const table = await openTable({ url: "", seed: true });
try {
  const [gm, player] = [await table.join(), await table.join("Player 1")];
  await setTheme(gm, "dark");
  await setTheme(player, "light");
  await gm.locator(".cc-welcome").waitFor();
  await save(gm.locator(".cc-welcome"), "welcome");
  await sheet(gm);
  await forecast(gm);
  await passion(gm, player);
  await battle(gm, player);
  await fight(gm, player);
  await forge(player);
  await planner(player);
  await band(gm);
  await downtime(gm);
  await creation(gm);
} finally {
  await table.close();
}
