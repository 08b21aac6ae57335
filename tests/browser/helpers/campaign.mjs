// The campaign that `tools/fixture-world.mjs` saves. It uses only the public API, so any release can play it.

/** Runs in a page. Gives it `campaign`, whose `figures` are what an undo must put back. */
export function knowCampaign() {
  const { api } = game.system;
  const tokens = () => game.scenes.getName("The Ford of Crows").tokens;
  const actor = (name) => tokens().getName(name).actor;
  const item = (holder, name, type) => actor(holder).itemTypes[type].find((one) => one.name === name);
  const figuresOf = ({ actor: one }) => ({
    wounds: api.wounds(one),
    conditions: one.system.lasting.conditions.map(({ terms, left }) => `${terms.id} ${left}`),
    statuses: [...one.statuses].sort(),
    passion: one.system.passionPoints.value,
    experience: one.system.unspentExperience ?? 0,
    items: one.items.map(({ name, system }) => `${name} ${system.thrown ?? 0}`).sort(),
  });
  globalThis.campaign = {
    actor,
    item,
    figures() {
      const band = game.actors.getName("The Crows");
      const { status, project, downtime, clock } = item("Gobnait", "Giant-Biter", "artifact").system;
      return {
        time: game.time.worldTime,
        people: Object.fromEntries(tokens().map((token) => [token.name, figuresOf(token)])),
        band: [band.system.downtime.weeks, band.system.downtime.latest, band.items.map(({ name }) => name)],
        spear: [status, project.tasks.construction.progress, downtime.spareDays, clock.days],
        record: Object.keys(actor("Gobnait").getFlag("clan-crowe", "made") ?? {}),
        round: api.currentBattle()?.round ?? 0,
      };
    },
  };
}

/** Runs in the GM's page. Gives the figures as they were before each thing that can be undone, by its card's id. */
export async function playCampaign() {
  const { api } = game.system;
  const { actor, item, figures } = globalThis.campaign;
  const [niamh, brannoc, fintan, smith] = ["Niamh", "Brannoc", "Fintan", "Gobnait"].map(actor);
  const [old, tall] = ["Old Raider", "Tall Raider"].map(actor);
  const before = {};
  const undoable = async (step) => {
    const found = figures();
    const card = await step();
    before[card.id] = found;
    return card;
  };
  const passHours = async (hours) => {
    await game.time.advance(hours * 3600);
    await new Promise((resolve) => setTimeout(resolve, 1000));
  };
  const useDailyMove = async (user) => {
    const [ability] = user.itemTypes.ability;
    const fields = { name: "Boast", aim: "self", does: "words", against: "difficulty", uses: 1, per: "day" };
    await api.useMove(ability, { move: await api.addMove(ability, { ...fields, trait: "Will", words: "Ha" }) });
  };
  CONFIG.Dice.randomUniform = () => 0.5;

  const band = await api.formBand({ name: "The Crows", members: [niamh, brannoc, fintan, smith] });
  const features = { oil: { kind: "maintenance", name: "Oiling", intervalDays: 14 } };
  for (const name of ["Torc", "Horn"]) {
    const system = { readyMade: true, costKind: "activation", features };
    await Item.create({ name, type: "artifact", system }, { parent: smith });
  }
  await api.keepUp(item("Gobnait", "Torc", "artifact"), "oil");
  const ash = await Item.create({ name: "Ash", type: "component" }, { parent: band });
  await api.setAsideComponent(item("Gobnait", "Giant-Biter", "artifact"), ash);
  const idea = { name: "Brooch", type: "artifact", system: { design: { route: "scratch" } } };
  await api.work(await Item.create(idea, { parent: fintan }));
  await passHours(3 * 24 + 5);
  await useDailyMove(niamh);
  await api.spendPassion(brannoc, { reason: "A leap" });
  await api.wound(niamh, 3);
  await api.applyCondition(fintan, "poisoned", { days: 2, damage: 1 });
  await api.applyCondition(actor("Giant"), "frightened", { days: 200 });
  await api.newRound();

  await undoable(() => api.awardBand(band, { experience: 7, passion: 1, note: "The ford" }));
  await api.grantDowntime(band, { weeks: 1 });
  await undoable(() => api.passTime(band));
  await api.grantDowntime(band, { weeks: 20, difficulty: -2 });
  await api.planDowntime(smith, { activity: "craft", project: item("Gobnait", "Giant-Biter", "artifact") });
  await api.planDowntime(fintan, { activity: "seek" });
  CONFIG.Dice.randomUniform = () => 0.15;
  await api.nameFind(await undoable(() => api.passTime(band)), fintan, "Amber");
  CONFIG.Dice.randomUniform = () => 0.5;
  await passHours(2 * 24);
  await useDailyMove(brannoc);
  await api.newRound();

  const battle = await api.startBattle({ sides: [[niamh, brannoc], [old, tall].map(({ token }) => token)] });
  await api.applyCondition(tall, "bleeding", { rounds: 3, damage: 1 });
  await api.setStance(niamh, "dodging", true);
  const javelin = item("Brannoc", "Javelin", "weapon");
  await api.declare(brannoc, { action: "attack", target: old.token, weapon: javelin, range: "short" });
  await api.declare(niamh, { action: "defend" });
  await api.declareUsual(battle);
  await undoable(() => api.resolveRound(battle));
  await api.declare(brannoc, { action: "defend" });
  await api.declare(niamh, { action: "attack", target: tall.token, weapon: item("Niamh", "Spear", "weapon") });
  await undoable(() => api.resolveRound(battle));
  await api.attack({ attacker: actor("Young Raider"), target: fintan });
  await api.askForRoll({ actors: [smith], trait: "Will" });
  return before;
}

/** Runs in a player's page once the GM has left, so that all of it waits. */
export async function playWithoutGM() {
  const { api } = game.system;
  const { actor, item } = globalThis.campaign;
  CONFIG.Dice.randomUniform = () => 0.5;
  await api.defend(
    game.messages.contents.findLast(({ type }) => type === "exchange"),
    "dodge",
  );
  const weapon = item("Niamh", "Javelin", "weapon");
  await api.attack({ attacker: actor("Niamh"), target: actor("Giant"), weapon, range: "short" });
  await api.spendPassion(actor("Gobnait"), { reason: "A feat" });
  await api.moveItem(item("Brannoc", "War Horn", "gear"), actor("Giant"));
  await api.give(item("Gobnait", "Horn", "artifact"), actor("Giant"));
  await api.work(item("Fintan", "Brooch", "artifact"));
  await api.healingRoll({ healer: actor("Fintan"), patient: actor("Brannoc"), trait: "Healing" });
  await api.rollInGroup(
    game.messages.contents.findLast(({ type }) => type === "group"),
    actor("Gobnait"),
  );
  await api.recordExperience(actor("Fintan"), { entry: "raise", trait: "Lore", amount: 0 });
}

/** Runs in the GM's page, on the Adventure: an evening with a winter, a contest, a story, a death and a softened wound. */
export async function playSaga() {
  const { api } = game.system;
  CONFIG.Dice.randomUniform = () => 0.5;
  const actor = (name) => canvas.scene.tokens.getName(name).actor;
  const [niamh, fintan, brannoc, raider] = ["Niamh", "Fintan", "Brannoc", "Tall Raider"].map(actor);
  await api.planDowntime(brannoc, { activity: "train", trait: "Dodge" });
  await api.passTime(game.actors.getName("Clan Crowe"), { weeks: 5 });
  await api.rollForAbsent(await api.contest({ actors: [niamh, brannoc], trait: "Will" }), { everyone: true });
  const story = await api.storyElement({ first: [brannoc], second: [actor("Old Raider")], stakes: true });
  await api.rollForAbsent(story, { everyone: true });
  await api.dealWounds(story);
  await api.wound(fintan, 9, { note: "A fall" });
  await api.setDead(fintan, true);
  const death = api.chronicleEntries()[0].entries.at(-1).id;
  await api.editChronicle(death, { title: "A hard lesson" });
  await api.addToChronicle("We wept.", { entry: death });
  const blow = await api.attack({ attacker: raider, weapon: raider.itemTypes.weapon[0], target: niamh });
  await api.defend(blow, "none");
  await api.adjust(blow, { finalDamage: 5 });
  await api.spendPassion(niamh, { passion: niamh.itemTypes.passion[0], on: blow, to: "soften" });
}

/** What that evening has left, in figures that no rewording changes. */
export function sagaFigures() {
  const { api } = game.system;
  const [niamh, brannoc] = ["Niamh Swiftspear", "Brannoc the Red"].map((name) => game.actors.getName(name));
  const blow = game.messages.contents.findLast(({ type }) => type === "exchange");
  return {
    entries: api.chronicleEntries().flatMap(({ entries }) => entries.map(({ id, kind }) => [id, kind])),
    ownWords: api.chronicle().match(/A hard lesson|We wept/g),
    deeds: [niamh, brannoc].map((actor) => api.deeds(actor)),
    trained: brannoc.system.trainedIn(brannoc.itemTypes.skill.find(({ name }) => name === "Dodge").id),
    niamh: api.wounds(niamh),
    foeDice: Object.values(blow.system.strikes)[0].attacker.roll.faces.length,
  };
}
