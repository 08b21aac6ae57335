// A homemade condition travels with the Items that name it.
import { expect, test } from "vitest";
import { loadFudge } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";
import { conditionsOf, giveMove, useMove } from "../helpers/moves.mjs";

const at = f.useFight();
const CURSE = { trait: "will", aim: "self", against: "difficulty", difficulty: -3, does: "condition" };

/** Writes Marsh Fever, and names it on Niamh's axe and in a move of hers. */
async function giveFever(gm) {
  const id = await gm.evaluate(async () => {
    const fever = await Item.create({ name: "Marsh Fever", type: "condition", system: { span: "rounds", damage: 1 } });
    await fight.item("Niamh", "Battle Axe").update({ "system.inflicts": fever.id });
    return fever.id;
  });
  await giveMove(gm, "Niamh", "Curse", { ...CURSE, condition: id });
  await copiesOn(gm, "Curse").toEqual(["Marsh Fever 3"]);
  return id;
}

const copiesOn = (page, item, who = "Niamh") =>
  expect.poll(() =>
    page.evaluate(
      (names) => fight.item(...names).system.carriedConditions.map(({ terms }) => `${terms.name} ${terms.length}`),
      [who, item],
    ),
  );

test("the copy follows edits of the Item and of the Condition, and goes when that is deleted", async () => {
  const { gm, p1 } = at;
  const id = await giveFever(gm);
  await gm.evaluate(
    (key) =>
      game.items
        .get(key)
        .update({ name: "Ague", "system.length": 5 })
        .then(() => {}),
    id,
  );
  await copiesOn(p1, "Battle Axe").toEqual(["Ague 5"]);
  await copiesOn(p1, "Curse").toEqual(["Ague 5"]);
  await p1.evaluate(() =>
    fight
      .item("Niamh", "Battle Axe")
      .update({ "system.inflicts": "prone" })
      .then(() => {}),
  );
  await copiesOn(p1, "Battle Axe").toEqual([]);
  await gm.evaluate(
    (key) =>
      game.items
        .get(key)
        .delete()
        .then(() => {}),
    id,
  );
  await copiesOn(p1, "Curse").toEqual([]);
  expect(await useMove(p1, "Niamh", "Curse")).toContain("Its condition has been deleted.");
});

test("an imported character plays on in a world that lacks the Condition", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  const id = await giveFever(gm);
  const exported = await gm.evaluate(() => JSON.stringify(fight.actor("Niamh").toCompendium()));
  await gm.evaluate(
    (key) =>
      game.items
        .get(key)
        .delete()
        .then(() => {}),
    id,
  );
  await copiesOn(gm, "Curse").toEqual([]);
  await gm.evaluate(
    (json) =>
      fight
        .actor("Niamh")
        .importFromJSON(json)
        .then(() => {}),
    exported,
  );
  await copiesOn(p1, "Battle Axe").toEqual(["Marsh Fever 3"]);

  await f.textOf(await f.openSheet(p1, "Niamh")).toContain("leaves the wounded Marsh Fever");
  await loadFudge(gm, [1, 1, 1, 1]);
  const card = await f.apiAttack(p1, "Niamh", "Battle Axe", "Raider 1");
  await f.onCard(gm, "defend", card, "dodge");
  await f.textOf(f.cardOf(p1, card)).toContain("Marsh Fever");
  await useMove(p1, "Niamh", "Curse");
  await conditionsOf(gm, "Niamh").toEqual({ "Marsh Fever": 3 });

  await p1.evaluate(() =>
    fight
      .item("Niamh", "Curse")
      .sheet.render({ force: true })
      .then(() => {}),
  );
  const sheet = p1.locator(".application.sheet").last();
  await f.textOf(sheet).toContain("A success leaves them Marsh Fever.");
  await f.textOf(sheet).not.toContain("deleted");
});

test("with no GM online, the player who names a Condition writes its copy", async () => {
  const { gm, p1 } = at;
  const id = await gm.evaluate(() => Item.create({ name: "Ague", type: "condition" }).then((item) => item.id));
  await at.table.leave(gm);
  await expect.poll(() => p1.evaluate(() => !!game.users.activeGM)).toBe(false);
  await p1.evaluate(
    (key) =>
      fight
        .item("Niamh", "Battle Axe")
        .update({ "system.inflicts": key })
        .then(() => {}),
    id,
  );
  await copiesOn(p1, "Battle Axe").toEqual(["Ague 3"]);
});
