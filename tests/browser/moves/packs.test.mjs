// The moves that the compendiums' foes, abilities and artifacts bring with them.
import { expect, test } from "vitest";
import { loadPackDocuments } from "../../../tools/build/pack-sources.mjs";
import { expectAccessible, loadFudge, notices } from "../../support/index.mjs";
import { makeHero, openSheet as openHero, packUuid } from "../helpers/creation.mjs";
import * as f from "../helpers/fight.mjs";

const at = f.useFight();
const entries = loadPackDocuments();
const documentsOf = (wanted) => entries.filter(({ type }) => type === wanted).map(({ document }) => document);
const hasMoves = ({ system }) => !!system.moves;
const actors = [...documentsOf("Actor"), ...documentsOf("Adventure").flatMap((adventure) => adventure.actors)];
const items = [...documentsOf("Item"), ...actors.flatMap((actor) => actor.items)];

test("every Magic Path and Supernatural Ability has one to three moves", () => {
  const powers = items.filter(({ system }) => ["path", "supernatural"].includes(system.kind));
  expect(powers.length).toBeGreaterThan(10);
  for (const { name, system } of powers) expect([1, 2, 3], name).toContain(Object.keys(system.moves ?? {}).length);
});

test("moves have plain keys, and name only attributes and conditions that exist", async () => {
  const statuses = await at.gm.evaluate(() => Object.values(CONFIG.statusEffects).map(({ id }) => id));
  for (const { name, system } of items) {
    if (system.inflicts) expect(statuses, name).toContain(system.inflicts);
    for (const [key, { againstTrait, condition }] of Object.entries(system.moves ?? {})) {
      expect(key, name).toMatch(/^[a-z]+$/i);
      if (condition) expect(statuses, name).toContain(condition);
      if (againstTrait) expect(["Body", "Instinct", "Will", "Intelligence"], name).toContain(againstTrait);
    }
  }
});

test("every move can be used by its owner, or by a Chosen who has only its Item", async () => {
  const loose = documentsOf("Item").filter(hasMoves);
  const owners = [
    ...documentsOf("Actor").filter((actor) => actor.items.some(hasMoves)),
    ...loose.map((item) => ({ name: "Bearer", type: "chosen", items: [item] })),
  ];
  const refusals = await at.gm.evaluate(async (sources) => {
    const found = [];
    for (const actor of await Actor.createDocuments(sources)) {
      for (const item of actor.items.contents) {
        if (item.system.needsAttuning) await item.update({ "system.attuned": true });
        for (const [move, { aim, does, condition }] of Object.entries(item.system.moves ?? {})) {
          if (does === "heal") await fight.api.wound(actor, 1);
          if (does === "cure") await fight.api.applyCondition(actor, condition);
          const targets = [aim === "foe" ? fight.token("Raider 1") : actor];
          const refusal = await fight.api.useMove(item, { move, targets }).then(
            () => "",
            ({ message }) => `${item.name}, ${move}: ${message}`,
          );
          found.push(refusal);
        }
      }
    }
    return found;
  }, owners);
  expect(refusals.length).toBeGreaterThan(30);
  expect(refusals.filter(Boolean)).toEqual([]);
});

test("six Magic Paths each have two moves that heal, wound, or give or end a condition, and each does so", async () => {
  const paths = documentsOf("Item").filter(({ system }) => system.kind === "path");
  expect(paths.length).toBeGreaterThanOrEqual(6);
  await loadFudge(at.gm);
  for (const path of paths) {
    const moves = Object.entries(path.system.moves).filter(([, { does }]) => does !== "words");
    expect(moves.length, path.name).toBeGreaterThanOrEqual(2);
    for (const [move, { does, condition }] of moves) {
      const outcome = await at.gm.evaluate(
        async (given) => {
          const master = { ...given.path, system: { ...given.path.system, level: 5 } };
          const [druid, other] = await Actor.createDocuments([
            { name: "Druid", type: "npc", items: [master] },
            { name: "Other", type: "npc", system: { standingDefense: "dodge", attributes: { body: 3 } } },
          ]);
          await fight.api.wound(other, 3);
          if (given.ended) await fight.api.applyCondition(other, given.ended);
          const before = other.system.vitality.value;
          await fight.api.useMove(druid.items.contents[0], { move: given.move, targets: [other] });
          const { vitality, lasting } = other.system;
          return {
            change: Math.sign(vitality.value - before),
            conditions: lasting.conditions.map(({ terms }) => terms.id),
          };
        },
        { path, move, ended: does === "cure" && condition },
      );
      const change = { heal: 1, damage: -1, condition: 0, cure: 0 }[does];
      expect(outcome, `${path.name}, ${move}`).toEqual({
        change,
        conditions: condition && does !== "cure" ? [condition] : [],
      });
    }
  }
});

test("guided creation offers at least eight Supernatural Abilities", async () => {
  const { gm, p1 } = at;
  await makeHero(gm, p1, { system: { creationStep: "abilities" } });
  await (await openHero(p1)).locator("[data-action=create]").click();
  await f.countOf(p1.locator(".cc-creation [data-entry][data-sort=supernatural]")).toBeGreaterThanOrEqual(8);
  await expectAccessible(p1.locator(".cc-creation"), "supernatural-abilities");
});

test("the compendium's Dragon sets two raiders alight with one click", { tags: ["v13"] }, async () => {
  const { gm } = at;
  await gm.evaluate(
    async (uuid) => {
      const dragon = await Actor.create(game.actors.fromCompendium(await fromUuid(uuid)));
      const token = await dragon.getTokenDocument({ x: 0, y: 0 });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    },
    await packUuid(gm, "foes", "Dragon"),
  );
  await f.setSetting(gm, "npcDefense", "auto");
  // Each raider is breathed on at +4, and defends on blank dice.
  await loadFudge(gm, [1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1]);
  const sheet = await f.openSheet(gm, "Dragon");
  await f.target(gm, "Raider 1", "Raider 2");
  const breath = sheet.locator('.cc-moves [data-move="fire"]');
  await f.textOf(breath.getByLabel(/^2 targets/)).toMatch(/^\d+%$/);
  await f.textOf(breath.getByLabel("2/2 this fight")).toBe("2/2");
  await expectAccessible(sheet, "dragon");
  const id = await f.posting(gm, () => f.button(breath, "Breathe Fire").click());
  await f.textOf(f.cardOf(gm, id)).toContain("Breathe Fire");
  for (const name of ["Raider 1", "Raider 2"]) await f.statusesOf(gm, name).toContain("burning");
  await f.textOf(breath.getByLabel("1/2 this fight")).toBe("1/2");
  expect(await notices(gm, "warning")).toEqual([]);
});
