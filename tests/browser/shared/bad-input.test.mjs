// Numbers past all reason, names that mean something to JavaScript, and calls with their arguments missing.
import { expect, test } from "vitest";
import * as f from "../helpers/fight.mjs";
const { apiAttack, button, cardOf, onActor, onCard, openSheet, statusesOf, textOf, woundsOf } = f;

const at = f.useFight();

test("every number in every schema and setting has both bounds", async () => {
  const { unbounded, count } = await at.gm.evaluate(() => {
    const numbers = (field) => {
      if (field instanceof foundry.data.fields.NumberField) return [field];
      return [field.element ?? [], Object.values(field.fields ?? {})].flat().flatMap(numbers);
    };
    const models = ["Actor", "Item", "ChatMessage"].flatMap((kind) => Object.values(CONFIG[kind].dataModels));
    const fields = models.flatMap((model) =>
      numbers(model.schema).map(({ fieldPath, min, max }) => [`${model.name} ${fieldPath}`, min, max]),
    );
    const settings = [...game.settings.settings.values()]
      .filter(({ namespace, type }) => namespace === "clan-crowe" && type === Number)
      .map(({ key, range }) => [key, range?.min, range?.max]);
    const all = [...fields, ...settings];
    return { count: all.length, unbounded: all.filter(([, ...bounds]) => !bounds.every(Number.isFinite)) };
  });
  expect(count).toBeGreaterThan(100);
  expect(unbounded).toEqual([]);
});

test(
  "a Body, an effect or a setting past its bound still opens a sheet and draws a card",
  { tags: ["v13"] },
  async () => {
    const { gm, p1 } = at;
    await f.updateActor(gm, "Niamh", { "system.attributes.body": 1e308 });
    await gm.evaluate(async () => {
      const change = { key: "system.skillBonus.axe", value: "1e308" };
      const data =
        game.release.generation >= 14
          ? { system: { changes: [{ ...change, type: "add" }] } }
          : { changes: [{ ...change, mode: 2 }] };
      await fight.actor("Niamh").createEmbeddedDocuments("ActiveEffect", [{ name: "Hubris", ...data }]);
    });
    await f.setSetting(gm, "scratchBoxes", 1e9);
    expect(await (await openSheet(p1, "Niamh")).locator("[data-key=scratch] .cc-box").count()).toBe(10);
    const id = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1");
    await onCard(gm, "defend", id, "dodge");
    await textOf(cardOf(p1, id)).toContain("Raider 1: Near Death");
    expect(await onActor(gm, "wound", "Bran", 1e308)).toContain("above the maximum (field: finalDamage");
  },
);

test("extra attributes work under any name", { tags: ["v13"] }, async () => {
  const { gm } = at;
  const names = ["Constructor", "-=x", "==y", "__proto__", "Prototype"];
  await f.setSetting(gm, "extraAttributes", names.join(", "));
  const sheet = await openSheet(gm, "Bran");
  for (const name of names) {
    await sheet.getByRole("combobox", { name, exact: true }).selectOption("Superb");
    const level = () =>
      gm.evaluate(async (trait) => (await fight.api.rollTrait(fight.actor("Bran"), trait)).system.roll.level, name);
    await expect.poll(level).toBe(3);
  }
});

test("every API call gives a reason for missing or wrong arguments, and never a TypeError", async () => {
  const { gm } = at;
  const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  const { faults, calls } = await gm.evaluate(async (cardId) => {
    const { rules, dialogs, ...api } = fight.api;
    const subjects = [game.messages.get(cardId), fight.actor("Bran"), fight.item("Bran", "Bow")];
    const odd = [undefined, null, 7, "x", {}, []];
    const lists = [
      [],
      ...odd.map((value) => [value]),
      ...subjects.flatMap((subject) => [[subject], [subject, null], [subject, "dodge", null]]),
    ];
    lists.push([{ attacker: subjects[1], targets: 3 }], [{ attackers: null, first: 1, actors: "x", trait: "Will" }]);
    // With no arguments these two would simply run.
    const { migrate, newRound, ...risky } = api;
    const { RuleError, ...pure } = rules;
    const found = { faults: [], calls: 0 };
    for (const [name, call] of Object.entries({ ...risky, ...pure })) {
      for (const args of name in pure ? lists.slice(0, odd.length + 1) : lists) {
        found.calls++;
        try {
          await call(...args);
        } catch (error) {
          if (error.name !== "Error" || !error.message.includes(" "))
            found.faults.push(`${name} #${lists.indexOf(args)}: ${error}`);
        }
      }
    }
    for (const name of ["attack", "trait"])
      for (const value of odd) if (await dialogs[name](value)) found.faults.push(name);
    return found;
  }, id);
  expect(calls).toBeGreaterThan(900);
  expect(faults).toEqual([]);
});

test("fewer boxes make no wound graver, and the sheet draws the over-full row", async () => {
  const { gm, p1 } = at;
  for (const damage of [1, 1, 1, 3, 5, 7]) await onActor(p1, "wound", "Niamh", damage);
  // A macro, an import and data format 1 all write wounds that do not say what the track was.
  const log = Object.fromEntries(
    [1, 1, 1, 3].map((amount, order) => [`old${order}`, { kind: "wound", amount, order }]),
  );
  await f.updateActor(gm, "Raider 1", { system: { log } });
  for (let box = 0; box < 3; box++) await onActor(gm, "clearWound", "Raider 1", "scratch");
  await f.setSetting(gm, "scratchBoxes", 1);
  await p1.waitForFunction(() => game.settings.get("clan-crowe", "scratchBoxes") === 1);
  await woundsOf(p1, "Raider 1").toEqual({ hurt: 1, penalty: -1 });
  await woundsOf(p1, "Niamh").toEqual({ scratch: 3, hurt: 1, veryHurt: 1, incapacitated: 1, penalty: -2 });
  await button(await openSheet(p1, "Niamh"), "Scratch 3").click();
  await woundsOf(gm, "Niamh").toMatchObject({ scratch: 2 });
});

test("a wound that dropped into a new box stays there when the box is taken away again", async () => {
  const { gm, p1 } = at;
  for (const damage of [3, 3]) await onActor(p1, "wound", "Niamh", damage);
  await f.setSetting(gm, "hurtBoxes", 2);
  await statusesOf(p1, "Niamh").toEqual(["hurt"]);
  await f.setSetting(gm, "hurtBoxes", 1);
  await woundsOf(gm, "Niamh").toEqual({ hurt: 2, penalty: -1 });
});
