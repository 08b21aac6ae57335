// How far modifiers, names and conditions reach, through the API and against the real compendiums.
import { beforeAll, expect, test } from "vitest";
import { useNodeTable } from "../support/node-table.mjs";

const table = useNodeTable({ isForOneTab: true });
let gm;

/** Runs in the tab. */
function installHelpers() {
  const { api } = game.system;
  globalThis.make = (name, items = [], system = {}) => Actor.create({ name, type: "npc", items, system });
  globalThis.fromPack = async (pack, name, system = {}) => {
    const source = (await game.packs.get(`clan-crowe.${pack}`).getDocuments()).find((one) => one.name === name);
    return foundry.utils.mergeObject(source.toObject(), { system, _stats: { compendiumSource: source.uuid } });
  };
  globalThis.strikeOn = (card) => Object.values(card.system.strikes)[0];
  globalThis.bonusesIn = ({ roll }) => roll.terms.filter(({ source }) => source === "item").map(({ name }) => name);
  globalThis.rollWith = async (attacker, name) => {
    const [weapon, target] = [attacker.items.getName(name), await globalThis.make("Target")];
    const card = await (weapon?.type === "ability"
      ? api.useMove(weapon, { targets: [target] })
      : api.attack({ attacker, weapon, target }));
    return globalThis.strikeOn(card).attacker;
  };
}

beforeAll(async () => {
  gm = await table.join();
  await gm.evaluate(installHelpers);
});

test("Last Light's bonus is for its own blows and moves, and an older copy gets that by a refresh", async () => {
  const found = await gm.evaluate(async () => {
    const { make, fromPack, rollWith, bonusesIn, strikeOn } = globalThis;
    const { api } = game.system;
    const older = await fromPack("artifacts", "Last Light of Samhain", { attuned: true, hearthstone: { rating: 3 } });
    delete older.system.modifiers.attack.itemOnly;
    const others = [await fromPack("arms", "Short Sword"), await fromPack("abilities", "Hero's Shout")];
    const hero = await make("Hero", [older, ...others]);
    const bonuses = async (name) => bonusesIn(await rollWith(hero, name));
    const before = await bonuses("Short Sword");
    await api.refreshItems(hero);
    const cut = await api.useMove(hero.items.getName(older.name), { targets: [await make("Ghost")] });
    return {
      before,
      own: [await bonuses(older.name), bonusesIn(strikeOn(cut).attacker)],
      others: [await bonuses("Short Sword"), await bonuses("Hero's Shout"), await bonuses("bare hands")],
    };
  });
  const bonus = ["Last Light of Samhain"];
  expect(found).toEqual({ before: bonus, own: [bonus, bonus], others: [[], [], []] });
});

test("a shield's bonus is for parries made with it, and counts in choosing what to parry with", async () => {
  const found = await gm.evaluate(async () => {
    const { make, fromPack, bonusesIn, strikeOn } = globalThis;
    const { api } = game.system;
    const shield = await fromPack("artifacts", "The Shield of Nine Waves", {
      attuned: true,
      hearthstone: { rating: 3 },
    });
    const skills = ["Sword", "Shield"].map((name) => ({ name, type: "skill", system: { level: 1 } }));
    const target = await make("Warden", [await fromPack("arms", "Long Sword"), shield, ...skills], {
      standingDefense: "ask",
    });
    const parry = async (options) => {
      const card = await api.attack({ attacker: await make("Foe", [], { attributes: { body: -3 } }), target });
      await api.defend(card, "parry", options);
      return bonusesIn(strikeOn(card).target);
    };
    return [await parry({}), await parry({ weapon: target.items.getName("Long Sword") })];
  });
  expect(found).toEqual([["The Shield of Nine Waves"], []]);
});

test("every compendium weapon keeps its bonus to attacks, damage and parries to itself", async () => {
  const rows = await gm.evaluate(async () =>
    (await game.packs.get("clan-crowe.artifacts").getDocuments())
      .filter(({ system }) => system.form === "weapon")
      .flatMap(({ name, system }) => Object.values(system.modifiers).map((row) => ({ ...row, name }))),
  );
  expect(rows.length).toBeGreaterThanOrEqual(3);
  expect(rows.filter(({ itemOnly }) => !itemOnly)).toEqual([]);
});

test("a skill keeps its weapons, its bonuses and its Dodge from an extra attribute of the same name", async () => {
  const found = await gm.evaluate(async () => {
    const { make, fromPack, rollWith, bonusesIn, strikeOn } = globalThis;
    const { api } = game.system;
    const skills = ["Spear", "Dodge"].map((name) => ({ name, type: "skill", system: { level: 2 } }));
    const knack = { name: "Knack", type: "ability", system: { modifiers: { a: { target: "trait", trait: "Spear" } } } };
    const charm = { name: "Wand", type: "weapon", system: { skill: "Charm" } };
    const hero = await make("Hero", [await fromPack("arms", "Spear"), charm, knack, ...skills], {
      extraAttributes: { spear: -1, dodge: -1, charm: 3 },
      standingDefense: "dodge",
    });
    await game.settings.set("clan-crowe", "extraAttributes", "Spear, Dodge, Charm, Bow");
    const dodge = strikeOn(
      await api.attack({ attacker: await make("Foe", [], { attributes: { body: -3 } }), target: hero }),
    );
    const [spear, wand] = [await rollWith(hero, "Spear"), await rollWith(hero, "Wand")];
    // The card of an NPC's roll has its figures in the clear only if the players may see them.
    await hero.update({ "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER });
    const attribute = (await api.rollTrait(hero, "attribute:spear")).system;
    const giver = await make("Giver", [await fromPack("arms", "Hunting Bow")]);
    await api.moveItem(giver.items.contents[0], hero);
    await game.settings.set("clan-crowe", "extraAttributes", "");
    return {
      levels: [spear, dodge.target, wand, attribute].map(({ roll }) => roll.level),
      bonuses: [spear, attribute].map(bonusesIn),
      hasBowSkill: !!hero.itemTypes.skill.find(({ name }) => name === "Bow"),
    };
  });
  expect(found).toEqual({ levels: [2, 2, 3, -1], bonuses: [["Knack"], []], hasBowSkill: true });
});

test("an ability keeps its name from an extra attribute too", async () => {
  const level = await gm.evaluate(async () => {
    const hero = await globalThis.make("Hero", [{ name: "Glamour", type: "ability", system: { level: 3 } }]);
    await hero.update({ "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER });
    await game.settings.set("clan-crowe", "extraAttributes", "Glamour");
    const card = await game.system.api.rollTrait(hero, "Glamour");
    await game.settings.set("clan-crowe", "extraAttributes", "");
    return card.system.roll.level;
  });
  expect(level).toBe(3);
});

test("a condition that replaces Poisoned answers to that name, and keeps those who were immune to it", async () => {
  const found = await gm.evaluate(async () => {
    const { api } = game.system;
    const venom = await Item.create({ name: "Venom", type: "condition", system: { damage: 2 } });
    const [victim, immune] = [
      await globalThis.make("Victim"),
      await globalThis.make("Wight", [], { immunities: [venom.id] }),
    ];
    await venom.update({ "system.replaces": "poisoned" });
    const held = () => victim.system.lasting.conditions.map(({ terms }) => terms.name);
    await api.applyCondition(victim, "Poisoned");
    const given = held();
    await api.cureCondition(victim, "Poisoned");
    const refusal = await api.applyCondition(immune, "Venom").catch(({ message }) => message);
    await venom.delete();
    return { given, cured: held(), refusal };
  });
  expect(found).toEqual({ given: ["Venom"], cured: [], refusal: "Wight is immune to being Venom." });
});

test("whoever has a condition as it comes to replace Poisoned has it once, for as long, and a cure finds it", async () => {
  await gm.evaluate(async () => {
    const blight = await Item.create({ name: "Blight", type: "condition", system: { span: "days", length: 5 } });
    await game.system.api.applyCondition(await globalThis.make("Sufferer"), blight.id);
    await game.system.api.passDays(2);
    await blight.update({ "system.replaces": "poisoned" });
  });
  const held = () =>
    gm.evaluate(() =>
      game.actors.getName("Sufferer").system.lasting.conditions.map(({ terms, left }) => [terms.id, terms.name, left]),
    );
  await expect.poll(held).toEqual([["poisoned", "Blight", 3]]);
  await gm.evaluate(() => game.system.api.applyCondition(game.actors.getName("Sufferer"), "Blight"));
  expect(await held()).toEqual([["poisoned", "Blight", 5]]);
  await gm.evaluate(async () => {
    await game.system.api.cureCondition(game.actors.getName("Sufferer"), "Poisoned");
    await game.items.getName("Blight").delete();
  });
  expect(await held()).toEqual([]);
});

test("a stat block reads and writes a cure, a move with no roll, and a bonus for an ability's own moves", async () => {
  const { moves, modifiers, texts } = await gm.evaluate(async () => {
    const { readStatBlocks, statBlock } = game.system.api;
    const [leech] = await readStatBlocks(
      "Leech\nWill Good\nAbilities: Herbs Good (path, +1 to attack with its moves)\n" +
        "Move: Purge (with Herbs, cures poison)\nMove: Brace (with Herbs, on itself, no roll, gives Warded)",
    );
    const [copy] = await readStatBlocks(statBlock(leech));
    const { system } = copy.items.getName("Herbs");
    return {
      moves: Object.values(system.moves),
      modifiers: Object.values(system.modifiers),
      texts: [leech, copy].map(statBlock),
    };
  });
  expect(moves).toMatchObject([
    { aim: "ally", does: "cure", condition: "poisoned" },
    { aim: "self", against: "nothing", does: "condition", condition: "warded" },
  ]);
  expect(modifiers).toMatchObject([{ target: "attack", value: 1, itemOnly: true }]);
  expect(texts[0]).toContain("Purge (with Herbs, on an ally, ends Poisoned)");
  expect(texts[1]).toBe(texts[0]);
});

test("a stat block keeps a skill apart from an extra attribute of the same name", async () => {
  const found = await gm.evaluate(async () => {
    const { readStatBlocks, statBlock } = game.system.api;
    await game.settings.set("clan-crowe", "extraAttributes", "Spear");
    const skill = { name: "Spear", type: "skill", system: { level: 2 } };
    const original = await globalThis.make("Raider", [skill], { extraAttributes: { spear: -1 } });
    const [copy] = await readStatBlocks(statBlock(original));
    const levels = [copy.system.extraAttributes.spear, copy.itemTypes.skill[0]?.system.level];
    await game.settings.set("clan-crowe", "extraAttributes", "");
    return levels;
  });
  expect(found).toEqual([-1, 2]);
});
