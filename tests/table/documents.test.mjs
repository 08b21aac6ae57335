import { beforeAll, expect, test } from "vitest";
import { loadD10, loadFudge, notices, useTable } from "../support/index.mjs";
import { buildFixture } from "./fixture-system.mjs";

const table = useTable({ system: await buildFixture(), url: "" });
let gm, player;

beforeAll(async () => {
  gm = await table.join("Gamemaster");
  player = await table.join("Player 1");
});

const createHero = async (data) => {
  const id = await gm.evaluate(
    async (extra) => (await Actor.create({ name: "Hero", type: "hero", ...extra })).id,
    data,
  );
  await player.waitForFunction((actorId) => game.actors.has(actorId), id);
  return id;
};

test("the server refuses what a player may not write", async () => {
  table.expectError("lacks permission");
  const id = await createHero();
  const card = await gm.evaluate(async () => (await ChatMessage.create({ content: "Mine" })).id);
  await player.waitForFunction((cardId) => game.messages.has(cardId), card);
  const outcomes = await player.evaluate(
    async ([actorId, cardId]) => {
      const actor = game.actors.get(actorId);
      const writes = [
        actor.update({ name: "Taken" }),
        actor.toggleStatusEffect("dead"),
        Actor.create({ name: "New", type: "hero" }),
        game.messages.get(cardId).delete(),
        ChatMessage.create({ content: "Forged", author: game.users.activeGM.id }),
        game.settings.set("fixture", "pace", 2),
        game.user.update({ role: 4 }),
      ];
      return (await Promise.allSettled(writes)).map(({ reason }) => reason?.message);
    },
    [id, card],
  );
  expect(outcomes).toEqual(Array(7).fill(expect.stringContaining("lacks permission")));
});

test("an owner's update is cleaned, sanitised, stamped and broadcast", async () => {
  const id = await createHero({ ownership: { default: 3 } });
  const system = { might: "99", notes: "<p onclick='x()'>Hi</p><script>x()</script>", "scars.a.depth": 2, junk: 1 };
  await player.evaluate(
    ([actorId, changes]) =>
      game.actors
        .get(actorId)
        .update({ system: changes })
        .then(() => {}),
    [id, system],
  );
  await expect
    .poll(() => gm.evaluate((actorId) => game.actors.get(actorId).toObject().system, id))
    .toEqual({ might: 10, notes: "<p>Hi</p>", health: { value: 5, max: 5 }, scars: { a: { depth: 2, age: 0 } } });
  expect(await gm.evaluate((actorId) => game.users.get(game.actors.get(actorId)._stats.lastModifiedBy).name, id)).toBe(
    "Player 1",
  );
});

test("invalid data gives a notice, and resolves to undefined", async () => {
  table.expectError("must be a finite number");
  const id = await createHero();
  expect(
    await gm.evaluate((actorId) => game.actors.get(actorId).update({ "system.might": "lots" }), id),
  ).toBeUndefined();
  expect(await notices(gm, "error")).toEqual([expect.stringContaining("might: must be a finite number")]);
});

test("an unlinked token changes alone, follows its base in the rest, and survives a reload", async () => {
  const id = await createHero({
    items: [
      { name: "Axe", type: "tool" },
      { name: "Rope", type: "tool" },
    ],
  });
  await gm.evaluate(async (actorId) => {
    const scene = await Scene.create({ name: "Field" });
    const [first] = await scene.createEmbeddedDocuments("Token", [
      { name: "A", actorId },
      { name: "B", actorId },
    ]);
    await first.actor.update({ "system.health.value": 2 });
    await first.actor.items.getName("Axe").update({ name: "Notched axe" });
    await first.actor.items.getName("Rope").delete();
    await first.actor.toggleStatusEffect("prone");
    await game.actors.get(actorId).update({ "system.might": 4 });
  }, id);
  const read = () =>
    game.scenes.contents[0].tokens.map(({ actor }) => [
      actor.system.health.value,
      actor.system.might,
      actor.items.map(({ name }) => name),
      [...actor.statuses],
    ]);
  const expected = [
    [2, 4, ["Notched axe"], ["prone"]],
    [5, 4, ["Axe", "Rope"], []],
  ];
  expect(await gm.evaluate(read)).toEqual(expected);
  await table.reload(player);
  expect(await player.evaluate(read)).toEqual(expected);
});

test("an embedded id cannot be used twice", async () => {
  table.expectError("already exists");
  const outcomes = await gm.evaluate(
    async (id) => {
      const add = () =>
        game.actors
          .get(id)
          .createEmbeddedDocuments("ActiveEffect", [{ _id: "a".repeat(16), name: "Once" }], { keepId: true });
      return (await Promise.allSettled([add(), add()])).map(({ status }) => status);
    },
    await createHero(),
  );
  expect(outcomes).toEqual(["fulfilled", "rejected"]);
});

test("a whisper is drawn only for its recipients, and a private roll as a placeholder", async () => {
  await gm.evaluate(async () => {
    await ChatMessage.create({ content: "Secret", whisper: [game.user.id] });
    await ChatMessage.create({ rolls: [await new Roll("1d8").evaluate()], whisper: [game.user.id] });
  });
  await expect.poll(() => gm.locator("#chat .chat-message").count()).toBe(2);
  await expect.poll(() => player.locator("#chat .message-content").allTextContents()).toEqual(["????"]);
});

test("dice show loaded faces, and survive JSON", async () => {
  await loadFudge(gm, [1, -1, 1]);
  const roll = (formula) =>
    gm.evaluate(async (text) => {
      const copy = Roll.fromJSON(JSON.stringify(await new Roll(text, { bonus: -2 }).evaluate()));
      return [copy.total, copy.dice[0].values];
    }, formula);
  expect(await roll("4df + @bonus")).toEqual([-1, [1, -1, 1, 0]]);
  await loadD10(gm, [10, 1, 7]);
  expect(await roll("3d10")).toEqual([18, [10, 1, 7]]);
});

test("a die gives one loaded face at once", async () => {
  await loadFudge(gm, [1, -1]);
  const faces = await gm.evaluate(() => [1, 2, 3].map(() => new foundry.dice.terms.FateDie({}).randomFace()));
  expect(faces).toEqual([1, -1, 0]);
});

test("syncing the clock answers behind every earlier write", async () => {
  const id = await createHero();
  table.setDelay(200);
  await gm.evaluate((actorId) => void game.actors.get(actorId).update({ name: "Earlier" }), id);
  const result = await gm.evaluate(async (actorId) => {
    return [(await game.time.sync()) === game.time, game.actors.get(actorId).name];
  }, id);
  expect(result).toEqual([true, "Earlier"]);
});

test("a world compendium can be written until it is locked", async () => {
  table.expectError("is locked");
  const result = await gm.evaluate(async () => {
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
      label: "Spare",
      type: "Actor",
    });
    const actor = await Actor.create({ name: "Packed", type: "hero" }, { pack: pack.collection });
    await actor.createEmbeddedDocuments("Item", [{ name: "Awl", type: "tool" }]);
    await pack.configure({ locked: true });
    const refusal = await actor.delete().catch(({ message }) => message);
    return [pack.index.size, (await fromUuid(actor.uuid)).items.size, refusal];
  });
  expect(result).toEqual([1, 1, "The compendium world.spare is locked."]);
});

test("a delay keeps writes in order", async () => {
  const id = await createHero();
  table.setDelay(200);
  await gm.evaluate((actorId) => void game.actors.get(actorId).update({ name: "First" }), id);
  table.setDelay(0);
  expect(
    await gm.evaluate(async (actorId) => (await game.actors.get(actorId).update({ name: "Second" })).name, id),
  ).toBe("Second");
});
