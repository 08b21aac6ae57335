// What every later release must still pass: the public API's names and shapes, and a world stored in format 1.
// Add to this file freely. Never loosen it.
import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson, ROOT } from "../../tools/build/project.mjs";
import { loadFudge, useTable } from "../support/index.mjs";

const table = useTable();

const names = (text) => expect.arrayContaining(text.trim().split(/\s+/));

test("the API keeps its names", async () => {
  const gm = await table.join();
  const found = await gm.evaluate(() => {
    const { api } = game.system;
    const functions = (group) => Object.keys(group).filter((name) => typeof group[name] === "function");
    return {
      api: functions(api),
      dialogs: functions(api.dialogs),
      rules: functions(api.rules),
      statuses: Object.values(CONFIG.statusEffects).map(({ id }) => id),
      settings: [...game.settings.settings.keys()].map((key) => key.replace("clan-crowe.", "")),
      packs: [...game.packs.keys()].map((key) => key.replace("clan-crowe.", "")),
    };
  });
  expect(found).toEqual({
    api: names(`attack defend oppose accept decline undo adjust allowAnyDefense answerForNpcs applyWound cancel reopen
      wound wounds heal care rest healingRoll setDead spendPassion awardPassion rollWill setStance newRound takeBreak
      equip recover rollTrait storyElement askForRoll rollInGroup work downtime approve undoWork adjustWork give
      importActor migrate registerMigration`),
    dialogs: names("attack trait harm mob story askForRoll gmTools"),
    rules: names(`resolveStrike strikeOdds artifactRating assistantDice constructionTerms forecastConstruction
      attackBar attackTerms bestArmour strikingBody brokenLimits creationBudget raiseCost againstDifficulty opposedRoll
      resolveClash sideResult defenseBar defenseTerms RuleError foldHealth foreseeWound healingLevels ladder defenseOdds
      expectedDamage rollResult woundFor artifactCost designTerms planDots attributeDots craftingPool scoreRoll
      skillDots forecastDesign foldProject`),
    statuses: names("hurt veryHurt incapacitated nearDeath dead defeated engaged berserk unaware surprised dodging"),
    settings: names(`dataFormat woundsWaitForGM npcDefense openOdds dodgePenalty reflexPenalty rangedDifficulty
      woundsWeaken willDifficulty scratchBoxes hurtBoxes veryHurtBoxes incapacitatedBoxes nearDeathBoxes passionPoints
      extraAttributes enforceLimits showBudget skillBudget`),
    packs: names("arms skills abilities features artifacts tables chosen foes rules macros adventures"),
  });
});

test("the API keeps its shapes", async () => {
  const gm = await table.join();
  await loadFudge(gm);
  const found = await gm.evaluate(async () => {
    const { rules, ...api } = game.system.api;
    const strike = {
      attack: 2,
      defense: "dodge",
      defenseResult: 0,
      delivery: "melee",
      attackerBody: 1,
      weapon: 4,
      defenderBody: 0,
      armour: 2,
    };
    const attacker = await Actor.create({ name: "A", type: "chosen", system: { attributes: { body: 1 } } });
    const target = await Actor.create({ name: "B", type: "npc" });
    const [weapon] = await attacker.createEmbeddedDocuments("Item", [
      { name: "Club", type: "weapon", system: { modifier: 2, equipped: true } },
    ]);
    const card = await api.attack({ attacker, target, weapon });
    await api.defend(card, "none", { target });
    const wounded = api.wounds(target);
    await api.undo(card, { target });
    await api.wound(target, 9);
    return {
      strike: rules.resolveStrike(strike),
      odds: Object.keys(rules.strikeOdds(strike)),
      rating: rules.artifactRating({
        power: 3,
        usefulness: 2,
        secondaryPowers: [2],
        benefitPoints: 1,
        drawbackPoints: 2,
      }),
      assistants: rules.assistantDice({ celestial: 2, mighty: 1 }),
      terms: rules.constructionTerms({ rating: 2, workshop: "basic", components: 1 }),
      forecast: Object.keys(rules.forecastConstruction({ dice: 10, freeSuccesses: 0, difficulty: 3, goal: 10 })),
      isCard: card instanceof ChatMessage,
      wounded,
      statuses: [...target.statuses],
    };
  });
  expect(found).toMatchObject({
    strike: { hit: true, degree: 2, damageFactor: 7, defenseFactor: 2, finalDamage: 5, wound: "veryHurt" },
    odds: names("miss none scratch hurt veryHurt incapacitated nearDeath"),
    rating: 3,
    assistants: 2,
    terms: { difficulty: 5, freeSuccesses: 0, goal: 25, daysPerRoll: 14 },
    forecast: names("complete botch stall expectedRolls"),
    isCard: true,
    wounded: { scratch: 0, hurt: 1, veryHurt: 0, incapacitated: 0, nearDeath: 0, penalty: -1 },
    statuses: ["nearDeath"],
  });
});

test("a world stored in format 1 opens whole, and play goes on from where it stopped", async () => {
  const world = readJson(join(ROOT, "tests/fixtures/worlds/format-1.json"));
  const gm = await table.join();
  await gm.evaluate(async ({ format, documents }) => {
    for (const [kind, data] of Object.entries(documents)) {
      const authored = kind === "ChatMessage" ? data.map((card) => ({ ...card, author: game.user.id })) : data;
      await CONFIG[kind].documentClass.createDocuments(authored, { keepId: true });
    }
    await game.settings.set("clan-crowe", "dataFormat", format);
  }, world);
  await table.reload(gm);
  await gm.evaluate(() => game.system.api.migrate());
  await loadFudge(gm);

  const found = await gm.evaluate(async ({ documents }) => {
    const { api } = game.system;
    const actor = (name) => game.scenes.get(documents.Scene[0]._id).tokens.getName(name).actor;
    const artifact = (name) =>
      actor("Gobnait").items.find((item) => item.type === "artifact" && item.name === name).system;
    const missing = Object.entries(documents).flatMap(([kind, data]) =>
      data.filter(
        ({ _id, items = [] }) =>
          !game.collections.get(kind).has(_id) || items.some((item) => !game.actors.get(_id).items.has(item._id)),
      ),
    );
    for (const opened of [...game.actors, ...actor("Gobnait").items])
      await (await opened.sheet.render({ force: true })).close({ animate: false });
    const [settled, open] = documents.ChatMessage.filter(({ type }) => type === "exchange").map(({ _id }) =>
      game.messages.get(_id),
    );
    const before = api.wounds(actor("Old Raider"));
    await api.undo(settled);
    await api.defend(open, "dodge");
    return {
      missing,
      before,
      undone: api.wounds(actor("Old Raider")),
      answered: api.wounds(actor("Tall Raider")),
      niamh: [api.wounds(actor("Niamh")), actor("Niamh").system.passionPoints.value],
      progress: artifact("Giant-Biter").project.tasks.construction.progress,
      secrets: Object.keys(game.journal.get(artifact("Secret Torc").projectId).getFlag("clan-crowe", "secrets")).length,
    };
  }, world);
  expect(found).toMatchObject({
    missing: [],
    before: { veryHurt: 1 },
    undone: { veryHurt: 0 },
    answered: { veryHurt: 1 },
    niamh: [{ hurt: 1, penalty: 0 }, 6],
    progress: 12,
    secrets: 1,
  });
});
