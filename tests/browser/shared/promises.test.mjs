// What every later release must still pass: the public API's names and shapes, and the worlds stored in each format.
// Add to this file freely. Take a name out only in a major release, with its upgrade step in CHANGELOG.md.
import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson, ROOT } from "../../../tools/build/project.mjs";
import { loadFudge, notices, untilWelcomed, useTable } from "../../support/index.mjs";
import { sagaFigures } from "../helpers/campaign.mjs";
import { bringKeys } from "../helpers/secrets.mjs";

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
      keys: [...game.keybindings.actions.keys()].map((key) => key.replace("clan-crowe.", "")),
      packs: [...game.packs.keys()].map((key) => key.replace("clan-crowe.", "")),
    };
  });
  expect(found).toEqual({
    api: names(`attack defend oppose accept decline undo adjust allowAnyDefense answerForNpcs applyWound cancel reopen
      wound wounds heal care rest healingRoll setDead spendPassion awardPassion rollWill setStance newRound takeBreak
      equip recover rollTrait storyElement askForRoll rollInGroup
      contest settleBattle storyOdds rollForAbsent proposedWounds dealWounds work downtime approve undoWork adjustWork give
      grantDowntime planDowntime passTime undoTime nameFind keepUp
      forecastProject planProject applyPlan
      enlistAssistant dismissAssistant setAsideComponent takeBackComponent approveChange declineChange withdrawChange
      startBattle currentBattle joinBattle leaveBattle setHidden declare declareUsual resolveRound undoRound endBattle
      balanceEncounter forecastEncounter placeEncounter startEncounter
      forecastBattle useMove addMove applyCondition cureCondition shakeOff restoreEvent
      readStatBlocks statBlock importActor migrate registerMigration
      addEntry refreshItems recordExperience removeExperience allowPurchase declinePurchase
      formBand joinBand leaveBand dropLost awardBand undoAward careForBand placeBand sendIntoBattle addToHoard moveItem takeSpoils
      splitStack joinStacks proposeDowntime history undoStep passDays clearWound undoEvent postItem adjustInGroup
      publishNote setAmbush fighterState setFighterState allowAction
      startProject addFeature removeFeature chooseCrafter chooseRoute chooseSource addAssistant addComponent
      removeComponent askForApproval withdrawProject declineProject startAgain advanceClock revealFlaw discardFlaw
      setReadyMade botchTable attune bearArtifact maintain markRequirement
      chronicle chronicleEntries deeds addToChronicle editChronicle nameUnseen endEvening postRecap bequeath makeSuccessor`),
    dialogs: names(`attack trait harm mob story contest askForRoll gmTools battle forecast downtime band spoils
      advancement move history chronicle statBlocks clickWeapon clickMove`),
    rules: names(`resolveStrike strikeOdds artifactRating assistantDice constructionTerms forecastConstruction
      whyAttackForbidden attackTerms bestArmour strikingBody brokenLimits creationBudget raiseCost againstDifficulty opposedRoll
      resolveClash sideResult whyDefenseForbidden defenseTerms RuleError foldHealth foreseeWound healingLevels ladder defenseOdds
      expectedDamage rollResult woundFor artifactCost designTerms planDots attributeDots craftingPool scoreRoll
      skillDots forecastDesign foldProject`),
    statuses: names(`hurt veryHurt incapacitated nearDeath dead defeated engaged berserk unaware surprised dodging
      bleeding poisoned burning frightened prone bound blessed warded`),
    settings: names(`dataFormat woundsWaitForGM npcDefense openOdds dodgePenalty reflexPenalty rangedDifficulty
      woundsWeaken willDifficulty scratchBoxes hurtBoxes veryHurtBoxes incapacitatedBoxes nearDeathBoxes passionPoints
      extraAttributes enforceLimits showBudget skillBudget`),
    keys: names("attack board"),
    packs: names(
      "arms skills abilities features artifacts components tables chosen archetypes foes rules macros adventures",
    ),
  });
});

test("every setting keeps its key and its default, and every menu its key", async () => {
  const gm = await table.join();
  const found = await gm.evaluate(() => {
    const ours = (registry) => [...registry].filter(([id]) => id.startsWith("clan-crowe."));
    return {
      defaults: Object.fromEntries(ours(game.settings.settings).map(([, setting]) => [setting.key, setting.default])),
      menus: ours(game.settings.menus).map(([id]) => id.split(".")[1]),
    };
  });
  expect(found).toMatchObject({
    defaults: {
      dataFormat: 0,
      welcomed: false,
      woundsWaitForGM: false,
      npcDefense: "ask",
      openOdds: false,
      openDeclarations: false,
      openWorking: false,
      playersThrow: false,
      tellRounds: true,
      mapLines: true,
      passionOnCards: true,
      dodgePenalty: -1,
      reflexPenalty: -2,
      rangedDifficulty: 0,
      woundsWeaken: false,
      willDifficulty: 1,
      scratchBoxes: 3,
      hurtBoxes: 1,
      veryHurtBoxes: 1,
      incapacitatedBoxes: 1,
      nearDeathBoxes: 1,
      passionPoints: 7,
      extraAttributes: "",
      enforceLimits: true,
      showBudget: true,
      skillBudget: 30,
      projectsNeedApproval: true,
      changesNeedApproval: false,
      countAllSuccesses: false,
      weekDays: 7,
      monthDays: 28,
      seasonDays: 84,
      motesByPower: "0, 2, 5, 10, 20, 25",
      motesPerIncrease: 2,
    },
    menus: names("gmTools selfCheck projects import"),
  });
});

test("every compendium document keeps its id, and so does each document inside it", async () => {
  const released = readJson(join(ROOT, "tests/fixtures/compendium-ids.json"));
  const gm = await table.join();
  const lost = await gm.evaluate(async (packs) => {
    const missing = [];
    for (const [pack, documents] of Object.entries(packs)) {
      for (const [id, inner] of Object.entries(documents)) {
        const source = JSON.stringify((await game.packs.get(pack).getDocument(id))?.toObject() ?? {});
        const ids = [id, ...inner.split(" ").filter(Boolean)];
        missing.push(...ids.filter((one) => !source.includes(`"_id":"${one}"`)).map((one) => `${pack} ${id} ${one}`));
      }
    }
    return missing;
  }, released);
  expect(Object.keys(released)).toHaveLength(13);
  expect(lost).toEqual([]);
});

test("the hooks keep their order and their arguments", async () => {
  const gm = await table.join();
  await loadFudge(gm);
  const { heard, subjects } = await gm.evaluate(async () => {
    const plain = (value) => {
      if (value instanceof ChatMessage) return game.messages.get(value.id) === value ? "card" : "unsaved card";
      return value instanceof Actor ? value.name : JSON.parse(JSON.stringify(value));
    };
    const found = { heard: [], subjects: [] };
    for (const name of ["preStrike", "preWound", "wound", "strike"]) {
      Hooks.on(`clanCrowe.${name}`, (...args) => void found.heard.push([name, ...args.map(plain)]));
    }
    const attacker = await Actor.create({ name: "A", type: "chosen", system: { attributes: { body: 2 } } });
    const items = [{ name: "Hide", type: "armour", system: { rating: 1 } }];
    const target = await Actor.create({ name: "B", type: "npc", items, system: { standingDefense: "none" } });
    const [weapon] = await attacker.createEmbeddedDocuments("Item", [
      { name: "Club", type: "weapon", system: { modifier: 2, skill: "Club" } },
    ]);
    const card = await game.system.api.attack({ attacker, target, weapon });
    Hooks.on("clanCrowe.requestChanged", (subject) => void found.subjects.push(subject.replace(card.id, "card")));
    await game.system.api.undo(card);
    return found;
  });
  const strike = {
    kind: "attack",
    defense: "none",
    delivery: "melee",
    difficulty: -2,
    attacker: {
      name: "A",
      uuid: expect.stringMatching(/^Actor\./),
      roll: { trait: "Club", level: -2, terms: [], faces: [0, 0, 0, 0] },
      force: [{ source: "weapon", name: "Club", value: 2 }],
    },
    target: { name: "B", roll: null, cover: [{ source: "armour", name: "Hide", value: 1 }] },
  };
  const result = { hit: true, degree: 0, damageFactor: 4, defenseFactor: 1, finalDamage: 3, wound: "hurt" };
  expect(heard).toMatchObject([
    ["preStrike", strike, "card"],
    ["preWound", "B", { finalDamage: 3 }],
    ["wound", "B", { finalDamage: 3 }],
    ["strike", strike, { ...result, victim: "target" }, "card"],
  ]);
  expect(subjects).toEqual(Array(2).fill(expect.stringMatching(/^card s0 \d+$/)));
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

test.for([1, 2, 3])("a world stored in format %i opens whole, and play goes on", { tags: ["v13"] }, async (stored) => {
  const world = readJson(join(ROOT, `tests/fixtures/worlds/format-${stored}.json`));
  const gm = await table.join();
  await untilWelcomed(gm);
  await gm.evaluate(async ({ format, documents }) => {
    for (const [kind, data] of Object.entries(documents)) {
      const authored = kind === "ChatMessage" ? data.map((card) => ({ ...card, author: game.user.id })) : data;
      await CONFIG[kind].documentClass.createDocuments(authored, { keepId: true });
    }
    await game.settings.set("clan-crowe", "dataFormat", format);
    await game.settings.set("clan-crowe", "lived", "");
  }, world);
  await bringKeys(gm, world.keys);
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
        // An entry of crafting secrets goes once they are on their Items.
        ({ _id, items = [], flags }) =>
          game.collections.get(kind).has(_id) === !!flags?.["clan-crowe"]?.secrets ||
          items.some((item) => !game.actors.get(_id).items.has(item._id)),
      ),
    );
    for (const opened of [...game.actors, ...actor("Gobnait").items])
      await (await opened.sheet.render({ force: true })).close({ animate: false });
    const [settled, open] = documents.ChatMessage.filter(({ type }) => type === "exchange").map(({ _id }) =>
      game.messages.get(_id),
    );
    const torcSheet = await artifact("Secret Torc").parent.sheet.render({ force: true });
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
      secretDice: torcSheet.element.querySelectorAll(".cc-anvil .cc-d10").length,
    };
  }, world);
  expect(found).toMatchObject({
    missing: [],
    before: { veryHurt: 1 },
    undone: { veryHurt: 0 },
    answered: { veryHurt: 1 },
    niamh: [{ hurt: 1, penalty: 0 }, 6],
    progress: 12,
    secretDice: 10,
  });
});

test("a chronicle stored in format 3 keeps its entries, its own words and its secrets, and can still be undone", async () => {
  const world = readJson(join(ROOT, "tests/fixtures/worlds/saga-3.json"));
  const gm = await table.join();
  await untilWelcomed(gm);
  await gm.evaluate(async ({ format, documents }) => {
    for (const [kind, data] of Object.entries(documents))
      await CONFIG[kind].documentClass.createDocuments(data, { keepId: true });
    await game.settings.set("clan-crowe", "dataFormat", format);
  }, world);
  await bringKeys(gm, world.keys);
  await table.reload(gm);
  await gm.evaluate(() => game.system.api.migrate());
  await expect.poll(() => gm.evaluate(sagaFigures)).toEqual(world.figures);
  expect(world.figures).toMatchObject({ ownWords: ["A hard lesson", "We wept"], niamh: { hurt: 1 }, foeDice: 4 });

  await gm.evaluate(async () => {
    const { api } = game.system;
    await api.undoStep(api.history().find(({ kind }) => kind === "softenWound").id);
  });
  expect((await gm.evaluate(sagaFigures)).niamh).toMatchObject({ hurt: 0, veryHurt: 1 });
});

test("a format 1 world's waiting answer is carried out, its cards pass to the GM, and its Chosen get sight", async () => {
  const { documents } = readJson(join(ROOT, "tests/fixtures/worlds/format-1.json"));
  const gm = await table.join();
  await untilWelcomed(gm);
  await gm.evaluate(async ({ ChatMessage: cards, ...rest }) => {
    await game.settings.set("clan-crowe", "dataFormat", 1);
    await game.settings.set("clan-crowe", "lived", "");
    // With the turn at a tab that is gone, the request waits as it would for an absent GM.
    await game.user.setFlag("clan-crowe", "tab", "gone");
    for (const [kind, data] of Object.entries(rest))
      await CONFIG[kind].documentClass.createDocuments(data, { keepId: true });
    const chosen = game.actors.filter(({ type }) => type === "chosen");
    await Actor.updateDocuments(
      chosen.map(({ id }) => ({ _id: id, "prototypeToken.sight": { enabled: false, range: 0 } })),
    );
    await chosen[0].update({ "prototypeToken.sight.range": 5 });
    const author = game.users.getName("Player 1").id;
    const exchanges = cards.filter(({ type }) => type === "exchange").map((card) => ({ ...card, author }));
    await ChatMessage.createDocuments(exchanges, { keepId: true });
    const terms = [{ source: "free", name: "", value: 1 }];
    const roll = {
      trait: "Dodge",
      level: 0,
      terms,
      faces: [1, 0, 0, 0],
      roller: game.user.id,
      whisper: [],
      blind: false,
    };
    const payload = JSON.stringify({
      card: exchanges[1]._id,
      id: "s0",
      revision: 0,
      payload: { defense: "dodge", roll },
    });
    await ChatMessage.create({ type: "request", system: { action: "defend", subject: "old", payload } });
    const settling = { action: "settle", subject: "settle", payload: JSON.stringify({ card: exchanges[1]._id }) };
    await ChatMessage.create({ type: "request", system: settling });
    await ChatMessage.create({ type: "request", system: { action: "attack", subject: "damaged", payload: "{" } });
  }, documents);
  // The answer's dice are thrown anew, and the attack's stand.
  await loadFudge(table, [1, 0, 0, 0]);
  await table.reload(gm);
  await gm.waitForFunction(() => game.settings.get("clan-crowe", "dataFormat") >= 2);
  await gm.evaluate(() => globalThis.harness.quiet());

  const found = await gm.evaluate((sceneId) => {
    const cards = game.messages.filter(({ type }) => type === "exchange");
    const { tokens } = game.scenes.get(sceneId);
    return {
      requests: game.messages.filter(({ type }) => type === "request").length,
      authors: cards.map(({ author }) => author.name),
      answer: cards.map(({ system }) => system.strikes.s0).find(({ target }) => target.name === "Tall Raider").target
        .roll,
      sight: game.actors
        .filter(({ type }) => type === "chosen")
        .map(({ prototypeToken }) => prototypeToken.sight.enabled),
      tokens: ["Niamh", "Old Raider"].map((name) => tokens.getName(name).sight.enabled),
    };
  }, documents.Scene[0]._id);
  expect(found).toMatchObject({
    requests: 0,
    authors: ["Gamemaster", "Gamemaster"],
    answer: { faces: [1, 0, 0, 0], terms: [{ source: "free", value: 1 }] },
    // The first has a range that someone chose, and is left as it is.
    sight: [false, true, true, true],
    tokens: [true, false],
  });
  expect(await notices(gm, "warning")).toEqual([]);
});
