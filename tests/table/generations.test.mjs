import { beforeAll, describe, expect, test } from "vitest";
import { useTable } from "../support/index.mjs";
import { buildFixture } from "./fixture-system.mjs";

const system = await buildFixture();

describe.each([13, 14])("generation %i", (generation) => {
  const table = useTable({ system, generation, seed: true, url: "" });
  let page;
  beforeAll(async () => void (page = await table.join()));

  test.each([
    "game.keyboard",
    "ui.pause",
    "CONFIG.TinyMCE",
    "foundry.utils.nothing",
    "renderTemplate",
    "game.i18n.localize('FIXTURE.Missing')",
    "game.settings.get('fixture', 'missing')",
    "game.actors.contents[0].toggleStatusEffect('missing')",
    "Handlebars.compile('{{times 3}}')()",
    "crypto.randomUUID()",
    "navigator.locks.query()",
  ])("%s throws", async (expression) => {
    await expect(page.evaluate(expression)).rejects.toThrow();
  });

  test.each([
    [13, "game.settings.get('core', 'rollMode')"],
    [13, "ChatMessage.applyRollMode({}, 'gmroll')"],
    [13, "game.actors.contents[0].clone().updateSource({ 'flags.-=a': null })"],
    [13, "game.actors.contents[0].appliedEffects[0].changes.length"],
    [14, "game.settings.get('core', 'messageMode')"],
    [14, "ChatMessage.applyMode({}, 'gm')"],
    [14, "game.actors.contents[0].clone().updateSource({ 'flags.a': _del })"],
    [14, "CONFIG.statusEffects.dead.id"],
  ])("only generation %i allows %s", async (allowed, expression) => {
    expect(
      await page.evaluate(expression).then(
        () => true,
        () => false,
      ),
    ).toBe(allowed === generation);
  });

  test("deep comparison looks inside arrays, but in 13 only those that an object holds", async () => {
    const found = await page.evaluate(() => {
      const same = foundry.utils[game.release.generation > 13 ? "equals" : "objectsEqual"];
      return [same({ a: [{ b: [1] }] }, { a: [{ b: [1] }] }), same({ a: undefined }, {}), same([], [])];
    });
    expect(found).toEqual([true, false, generation > 13]);
  });

  test("a key can be deleted", async () => {
    const scars = await page.evaluate(async () => {
      const actor = await Actor.create({ name: "Scarred", type: "hero", system: { scars: { a: {}, b: {} } } });
      await actor.update(game.release.generation > 13 ? { "system.scars.a": _del } : { "system.scars.-=a": null });
      return Object.keys(actor.system.scars);
    });
    expect(scars).toEqual(["b"]);
  });

  test("an item's effect changes the actor, but not what is stored", async () => {
    const read = () => game.actors.map((actor) => [actor.system.might, actor._source.system.might]);
    expect(await page.evaluate(read)).toEqual([[3, 1]]);
  });

  test("a macro can place a token from an actor's prototype", async () => {
    const placed = await page.evaluate(async () => {
      const actor = await Actor.create({ name: "Scout", type: "hero" });
      await actor.prototypeToken.update({ name: "Stranger" });
      const scene = await Scene.create({ name: "Moor" });
      const [token] = await scene.createEmbeddedDocuments("Token", [{ ...actor.prototypeToken.toObject(), x: 100 }]);
      return [token.name, token.actor.name, token.actor.isToken, (await fromUuid(token.actor.uuid)) === token.actor];
    });
    expect(placed).toEqual(["Stranger", "Scout", true, true]);
  });

  test("an error in a hook is a page error, and later hooks still run", async () => {
    table.expectError("Broken hook");
    const ran = await page.evaluate(() => {
      let later = false;
      Hooks.once("probe", () => {
        throw new Error("Broken hook");
      });
      Hooks.once("probe", () => (later = true));
      Hooks.callAll("probe");
      return later;
    });
    expect(ran).toBe(true);
    await expect.poll(() => table.errors).toEqual([expect.stringContaining("Broken hook")]);
  });
});
