/* global hero */
import { beforeAll, expect, test } from "vitest";
import { expectAccessible, notices, useSharedTable } from "../../support/index.mjs";
import { makeHero, openSheet, stored } from "../helpers/creation.mjs";

const table = useSharedTable("Player 1");
let gm, player;

beforeAll(async () => void ([gm, player] = await table.seat()));

/** Gives `hero` copies of compendium Items as an older release might have had them. Each is a pack, a name and changes. */
const giveOld = (copies) =>
  gm.evaluate(async (wanted) => {
    for (const [pack, name, changes] of wanted) {
      const source = (await game.packs.get(`clan-crowe.${pack}`).getDocuments()).find((item) => item.name === name);
      const data = foundry.utils.mergeObject(game.items.fromCompendium(source), changes);
      if (name === "Wolf Shape") delete data.system.moves.change;
      await hero.createEmbeddedDocuments("Item", [data]);
    }
  }, copies);

const itemsOf = async (page) =>
  Object.fromEntries((await stored(page)).items.map(({ name, img, system }) => [name, { img, ...system }]));
const dialogOn = (page) => page.locator(".cc-dialog:has(.cc-refresh)");
const group = (page, name) => dialogOn(page).getByRole("group", { name, exact: true });
const pressRefresh = (sheet) => sheet.getByRole("button", { name: "Refresh from the compendium" }).click();

async function confirm(page, label) {
  await dialogOn(page).getByRole("button", { name: label }).dblclick();
  await dialogOn(page).waitFor({ state: "detached" });
}

const OLD_PICTURE = "systems/clan-crowe/icons/knot.svg";
const CURSED = { inflicts: "curse", carriedConditions: [{ key: "curse", terms: { id: "curse", name: "Cursed" } }] };
const OWN_JAVELINS = { quantity: 7, thrown: 2, equipped: false };

test(
  "with no GM online, a player sees the changes, unticks some, keeps what is theirs, and undoes it",
  { tags: ["v13"] },
  async () => {
    await makeHero(gm, player);
    const gone = "Compendium.clan-crowe.arms.Item.aaaaaaaaaaaaaaaa";
    await giveOld([
      [
        "arms",
        "Javelin",
        {
          name: "<b>Stings</b>",
          img: OLD_PICTURE,
          system: { modifier: 1, skill: "Darts", ...CURSED, ...OWN_JAVELINS },
        },
      ],
      [
        "abilities",
        "Wolf Shape",
        { system: { level: 2, moves: { rend: { manoeuvre: 4, windUp: true }, mine: { name: "Howl" } } } },
      ],
      ["arms", "Mail Shirt", { system: { rating: 9 } }],
      ["abilities", "Love", { system: { tie: "Emer", level: 3 } }],
      ["abilities", "Geas", { system: { description: "<p>Never eat dog.</p>" } }],
      ["abilities", "Oak Skin", { system: { kind: "supernatural" } }],
      [
        "artifacts",
        "Crow's Beak",
        { system: { modifiers: { attack: { value: 3 } }, features: { requirement: { threshold: 3 } } } },
      ],
      ["components", "Iron from a Fallen Star", {}],
      ["arms", "Rope", { _stats: { compendiumSource: gone } }],
      ["arms", "Torc", { _stats: { compendiumSource: gone.replace("clan-crowe", "a-module") } }],
    ]);
    await gm.evaluate(() => game.time.sync().then(() => {}));
    await table.leave(gm);
    const sheet = await openSheet(player);
    const before = await itemsOf(player);
    await pressRefresh(sheet);
    await dialogOn(player).getByText("No longer in a compendium, so left alone: Rope, Torc.").waitFor();
    await dialogOn(player)
      .getByText(/has not opened to you, so left alone: Iron from a Fallen Star/)
      .waitFor();
    expect(await group(player, "<b>Stings</b>").textContent()).toMatch(/from Javelin.*Weapon modifier\s+\+1\s+\+2/s);
    expect(await group(player, "Oak Skin").textContent()).toContain("one kind of ability");
    expect(await group(player, "Crow's Beak").textContent()).toMatch(/Only the GM.*at least Superb.*at least Good/s);
    expect(await group(player, "Love").count()).toBe(0);
    await expectAccessible(dialogOn(player), "refresh");
    await group(player, "Mail Shirt").getByLabel("Mail Shirt").uncheck();
    expect(await itemsOf(player)).toEqual(before);
    await confirm(player, "Refresh 2 Items");

    const after = await itemsOf(player);
    expect(after["<b>Stings</b>"]).toMatchObject({
      modifier: 2,
      skill: "Throwing",
      img: expect.stringContaining("spear"),
      ...OWN_JAVELINS,
    });
    expect(after["<b>Stings</b>"]).toMatchObject({ inflicts: "", carriedConditions: [] });
    expect(after.Throwing.level).toBe(-2);
    expect((await stored(player)).items.at(-1)._stats.compendiumSource).toContain("clan-crowe.skills");
    expect(after["Wolf Shape"]).toMatchObject({
      level: 2,
      moves: { change: { name: "Run as a Wolf" }, rend: { manoeuvre: 1, windUp: false }, mine: { name: "Howl" } },
    });
    for (const name of ["Mail Shirt", "Love", "Geas", "Oak Skin", "Crow's Beak", "Rope"])
      expect(after[name], name).toEqual(before[name]);

    [gm] = await table.seat();
    await expect.poll(() => gm.evaluate(() => game.journal.get("clanCroweHistory")?.pages.size)).toBe(1);
    await sheet.locator("[data-action=history]").click();
    await player.getByRole("button", { name: "Undo: Hero has 2 Items refreshed from the compendium" }).click();
    await expect.poll(() => itemsOf(player)).toEqual(before);
    expect(await notices(player, "warning")).toEqual([]);
  },
  60_000,
);

test(
  "an NPC's token refreshes an Item that only its compendium actor has, and refuses a stale window",
  { tags: ["v13"] },
  async () => {
    await gm.evaluate(async () => {
      const foes = await game.packs.get("clan-crowe.foes").getDocuments();
      const wolf = await Actor.create(game.actors.fromCompendium(foes.find(({ name }) => name === "Wolf")));
      await wolf.items.getName("Bite").update({ name: "Fangs", "system.modifier": 5 });
      const scene = await Scene.create({ name: "Wood", active: false, tokens: [{ name: "Wolf", actorId: wolf.id }] });
      globalThis.hero = scene.tokens.contents[0].actor;
      await hero.sheet.render({ force: true });
    });
    const sheet = gm.locator(".cc-actor");
    await sheet.getByRole("button", { name: "Edit sheet" }).click();
    await pressRefresh(sheet);
    await group(gm, "Fangs").getByText("from Bite").waitFor();
    await gm.evaluate(async () => void (await hero.items.getName("Fangs").update({ "system.modifier": 6 })));
    await dialogOn(gm).locator("[type=submit]").click();
    await expect
      .poll(() => notices(gm, "warning"))
      .toEqual([expect.stringContaining("Fangs or its source has changed")]);
    await dialogOn(gm).locator("[data-action=close]").click();
    await dialogOn(gm).waitFor({ state: "detached" });
    await pressRefresh(sheet);
    await confirm(gm, "Refresh 1 Item");
    expect((await itemsOf(gm)).Fangs.modifier).toBe(1);
    expect(await gm.evaluate(() => game.actors.getName("Wolf").items.getName("Fangs").system.modifier)).toBe(5);
    await pressRefresh(sheet);
    await expect.poll(() => notices(gm, "info")).toContain("Wolf has nothing to refresh.");
  },
);

test("a spent use stays spent, and nothing that is fresh from a compendium has anything to refresh", async () => {
  await makeHero(gm, player);
  await giveOld([["abilities", "Healing Hands", { system: { moves: { mend: { difficulty: -3 } } } }]]);
  const { refusal, difficulty, steps } = await gm.evaluate(async () => {
    const { api } = game.system;
    const use = () => api.useMove(hero.items.getName("Healing Hands"), { targets: [hero] });
    await api.wound(hero, 5);
    await use();
    await api.refreshItems(hero);
    const refusal = await use().catch(({ message }) => message);

    const copies = async (collection, ...packs) =>
      (await Promise.all(packs.map((name) => game.packs.get(`clan-crowe.${name}`).getDocuments())))
        .flat()
        .map((entry) => collection.fromCompendium(entry, { clearFolder: true }));
    const items = await copies(game.items, "arms", "skills", "abilities", "artifacts", "components");
    const actors = await copies(game.actors, "chosen", "archetypes", "foes");
    const count = () => game.journal.get("clanCroweHistory").pages.size;
    const before = count();
    for (const actor of await Actor.createDocuments([...actors, { name: "Pedlar", type: "npc", items }]))
      await api.refreshItems(actor);
    return { refusal, difficulty: hero.items.contents[0].system.moves.mend.difficulty, steps: count() - before };
  });
  expect({ refusal, difficulty, steps }).toEqual({ refusal: expect.stringMatching(/use/), difficulty: 0, steps: 0 });
});

test("an artifact that is half built takes its source's figures, and keeps its work and its rating", async () => {
  const { before, after, modifier } = await gm.evaluate(async () => {
    const chosen = await game.packs.get("clan-crowe.chosen").getDocuments();
    const smith = await Actor.create(game.actors.fromCompendium(chosen.find(({ name }) => name.startsWith("Gobnait"))));
    const spear = smith.items.getName("Giant-Biter");
    const { modifier } = spear.system;
    await spear.update({ system: { modifier: 9, power: 1 } });
    await game.system.api.work(spear);
    const before = spear.toObject().system;
    await game.system.api.refreshItems(smith);
    return { before, after: spear.toObject().system, modifier };
  });
  expect(after).toEqual({ ...before, modifier });
});
