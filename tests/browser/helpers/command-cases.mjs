// One case for every command. Each function is sent to a page as text, so it refers to nothing outside itself.

/** Gives the page `cases`. A case sets a scene, and gives the function that asks for the command. */
export function defineCases() {
  const { api } = game.system;
  const skill = (name, level) => ({ name, type: "skill", system: { level } });
  const spear = {
    name: "Spear",
    type: "weapon",
    system: { modifier: 2, skill: "Spear", throwable: true, quantity: 2 },
  };
  const items = [spear, skill("Spear", 2), { name: "Pride", type: "passion" }];
  const make = (name, system = {}, more = []) =>
    Actor.create({ name, type: "chosen", system, items: [...items, ...more] });
  const pair = (system) => Promise.all([make("Niamh"), make("Bran", system)]);
  const hurt = async () => {
    const actor = await make("Niamh");
    for (const damage of [1, 3]) await api.wound(actor, damage);
    return actor;
  };
  const strike = (attacker, target, options) =>
    api.attack({ attacker, target, weapon: attacker.itemTypes.weapon[0], ...options });
  const onCard =
    (ask, { answer, ...options } = {}) =>
    async () => {
      const card = await strike(...(await pair()), options);
      for (const step of answer ?? []) await (step === "undo" ? api.undo(card) : api.defend(card, step));
      return () => ask(card);
    };
  const smith = () =>
    make(
      "Gobnait",
      { attributes: { intelligence: 3 } },
      ["Crafts", "Lore", "Occult"].map((name) => skill(name, 3)),
    );
  const onProject = (ask, prepare) => async () => {
    const parent = await smith();
    const project = await Item.create({ name: "Torc", type: "artifact", system: { workshop: "firstAge" } }, { parent });
    await prepare?.(project);
    return () => ask(project);
  };
  const designed = async (project) => {
    for (let stage = 0; stage < 3; stage++) await api.work(project);
  };
  const inCombat = (ask) => async () => {
    const [niamh, bran] = await pair();
    const combat = await Combat.create({ active: true, combatants: [niamh, bran].map(({ id }) => ({ actorId: id })) });
    await combat.startCombat();
    await api.defend(await strike(bran, niamh), "dodge");
    await api.rollWill(niamh);
    return () => ask(combat);
  };
  const inBattle =
    (ask, { isResolved } = {}) =>
    async () => {
      const [niamh, bran] = await pair();
      const battle = await api.startBattle({ sides: [[niamh], [bran]] });
      await api.applyCondition(bran, "bleeding");
      await api.wound(niamh, 1);
      await Promise.all([api.wound(niamh, 3), api.setStance(bran, "surprised", true)]);
      await Promise.all([api.rollWill(niamh), api.declare(niamh, { action: "attack", target: bran, range: "short" })]);
      const card = isResolved && (await api.resolveRound(battle));
      if (card) await api.declare(niamh, { action: "other" });
      return () => ask(battle, { niamh, bran, card });
    };
  /** A foe with an unlinked token, who declared Other and fell in the first round. */
  const withFallen = (ask, prepare) => async () => {
    const [niamh, raider] = [await make("Niamh"), await Actor.create({ name: "Raider", type: "npc", items })];
    const scene = await Scene.create({ name: "Ford", active: false, tokens: [{ name: "Raider", actorId: raider.id }] });
    const [token] = scene.tokens;
    const battle = await api.startBattle({ sides: [[niamh], [token]] });
    await api.declare(token, { action: "other", note: "Flees" });
    await api.declare(niamh, { action: "attack", target: token, modifier: 4 });
    const scope = { niamh, scene, token, card: await api.resolveRound(battle), data: token.toObject() };
    await prepare?.(scope);
    return () => ask(scope);
  };
  const deleteToken = ({ token }) => token.delete();
  const onGroup = (ask, isRolled) => async () => {
    const actor = await make("Niamh");
    const card = await api.askForRoll({ actors: [actor], trait: "Will" });
    if (isRolled) await api.rollInGroup(card, actor);
    return () => ask(card, actor);
  };
  const onStory = (ask, rollAbsent) => async () => {
    const [niamh, bran] = await pair();
    await api.wound(bran, 3);
    const card = await api.storyElement({ first: [niamh], second: [bran], stakes: true, rollAbsent });
    return () => ask(card, niamh);
  };
  /** A Chosen whom a hidden foe has killed, and the chronicle's entry about it. */
  const afterDeath = (ask) => async () => {
    const [niamh, raider] = [await make("Niamh"), await Actor.create({ name: "Raider", type: "npc", items })];
    const tokens = [{ name: "Raider", actorId: raider.id, hidden: true }];
    const [token] = (await Scene.create({ name: "Ford", active: false, tokens })).tokens;
    await api.defend(await strike(token.actor, niamh), "none");
    await api.setDead(niamh, true);
    while (!game.journal.has("clanCroweChronic") || !game.messages.some(({ type }) => type === "death"))
      await game.time.sync();
    return () => ask(api.chronicleEntries()[0].entries.at(-1), niamh);
  };
  const onActor = (ask, prepare) => async () => {
    const actor = await hurt();
    await prepare?.(actor);
    return () => ask(actor);
  };
  const inBand = (ask, prepare) => async () => {
    const members = [await hurt(), await make("Bran")];
    await api.spendPassion(members[0], { reason: "glory" });
    const band = await api.formBand({ members });
    const prepared = await prepare?.(band, members[0]);
    return () => ask(band, members[0], prepared);
  };

  /** A winter in which one designs and builds with a component, one seeks and one rests. */
  const inWinter = (ask, hasPassed) => async () => {
    const [gobnait, bran] = [await smith(), await make("Bran", { attributes: { instinct: 2 } })];
    const band = await api.formBand({ members: [gobnait, bran, await hurt()] });
    const [project, ash] = await gobnait.createEmbeddedDocuments("Item", [
      { name: "Torc", type: "artifact" },
      { name: "Ash", type: "component" },
    ]);
    await api.setAsideComponent(project, ash);
    await api.planDowntime(gobnait, { activity: "craft" });
    await api.planDowntime(bran, { activity: "seek" });
    await api.applyCondition(bran, "poisoned", { days: 2 });
    const card = hasPassed && (await api.passTime(band, { weeks: 6 }));
    return () => ask(card || band, bran);
  };

  /** For a command that no call of the API asks for by itself. */
  const request = (action, payload = null) =>
    game.user.setFlag("clan-crowe", `requests.${foundry.utils.randomID()}`, JSON.stringify({ action, payload }));
  const onPoisoned = (ask, prepare) => async () => {
    const actor = await make("Niamh");
    await api.applyCondition(actor, "poisoned", { days: 3 });
    await prepare?.(actor);
    return () => ask(actor);
  };
  const onEncounter = (ask, hasScene) => async () => {
    const [niamh, raider] = [await make("Niamh"), await Actor.create({ name: "Raider", type: "npc", items })];
    if (hasScene) await Scene.create({ name: "Ford", active: true });
    const system = { foes: [{ uuid: raider.uuid, count: 2, hidden: true }], spoils: [{ name: "Cattle", count: 3 }] };
    const encounter = await Item.create({ name: "Raiders", type: "encounter", system });
    return () => ask(encounter, [niamh]);
  };
  const lastEvent = ({ system: { log } }) => Object.keys(log).at(-1);

  globalThis.cases = {
    async attack() {
      const [niamh, bran] = await pair({ standingDefense: "dodge" });
      return () => strike(niamh, bran, { range: "short", berserk: true });
    },
    defend: onCard((card) => api.defend(card, "dodge")),
    oppose: onCard((card) => api.oppose(card, { trait: "Body" }), { kind: "special", against: "trait" }),
    accept: onCard((card) => api.accept(card, { weapon: null }), { kind: "clash" }),
    decline: onCard(api.decline, { kind: "firstStrike", range: "short" }),
    undoStrike: onCard(api.undo, { answer: ["dodge"] }),
    allowed: onCard(api.allowAnyDefense),
    applied: onCard(api.applyWound, { answer: ["dodge", "undo"] }),
    reopened: onCard(api.reopen, { answer: ["dodge"] }),
    cancelled: onCard((card) => api.cancel(card, { strike: "s0" }), { range: "short" }),
    cancelExchange: onCard(api.cancel, { answer: ["dodge"] }),
    adjust: onCard((card) => api.adjust(card, { finalDamage: 7 }), { answer: ["dodge"] }),
    answerForNpcs: onCard(api.answerForNpcs),
    spendPassion: onActor((actor) => api.spendPassion(actor, { passion: actor.itemTypes.passion[0] })),
    async raiseRoll() {
      const actor = await hurt();
      // Every die shows a plus, so this is one short of Good.
      await api.rollWill(actor, { modifier: -4 });
      const [on, [passion]] = [game.messages.contents.at(-1), actor.itemTypes.passion];
      return () => api.spendPassion(actor, { passion, on, to: "raise" });
    },
    softenWound: inBattle(
      (_battle, { bran, card }) =>
        api.spendPassion(bran, { passion: bran.itemTypes.passion[0], on: card, to: "soften" }),
      { isResolved: true },
    ),
    async awardPassion() {
      const actor = await make("Niamh");
      await api.spendPassion(actor, { reason: "glory" });
      return () => api.awardPassion(actor);
    },
    async shakeOff() {
      const actor = await make("Niamh");
      await api.applyCondition(actor, "prone");
      return () => api.shakeOff(actor, "prone");
    },
    async "attack with a move"() {
      const [niamh, bran] = await pair();
      const [weapon] = niamh.itemTypes.weapon;
      await api.addMove(weapon, { against: "difficulty", condition: "bleeding", passion: 1, uses: 1 });
      return () => api.useMove(weapon, { targets: [bran] });
    },
    async "newRound with harm"() {
      await api.applyCondition(await make("Niamh"), "burning", { rounds: 1 });
      return () => api.newRound();
    },
    rollWill: onActor((actor) => api.rollWill(actor)),
    healingRoll: onActor((actor) => api.healingRoll({ healer: actor, patient: actor, trait: "Spear" })),
    woundIcons: onActor(
      (actor) => request("woundIcons", actor.uuid),
      // The chore that follows a wound would put the icon back, so it must have run first.
      (actor) => globalThis.harness.quiet().then(() => actor.effects.contents[0].delete()),
    ),
    wound: onActor((actor) => api.wound(actor, 5, { card: true, note: "A fall" })),
    clearWound: onActor((actor) => api.clearWound(actor, "hurt")),
    heal: onActor((actor) => api.heal(actor, 1)),
    undoEvent: onActor((actor) => api.undoEvent(actor, lastEvent(actor))),
    restoreEvent: onActor(
      (actor) => api.restoreEvent(actor, lastEvent(actor)),
      (actor) => api.undoEvent(actor, lastEvent(actor)),
    ),
    setDead: onActor(
      (actor) => api.setDead(actor, true),
      (actor) => api.wound(actor, 9),
    ),
    applyCondition: onActor((actor) => api.applyCondition(actor, "prone")),
    cureCondition: onPoisoned((actor) => api.cureCondition(actor, "poisoned")),
    passDays: onPoisoned(() => api.passDays(2)),
    countDays: onPoisoned(() => game.time.advance(86_400)),
    rewindDays: onPoisoned(
      () => game.time.advance(-86_400),
      () => api.passDays(1),
    ),
    countFromNow: onPoisoned(
      () => request("countFromNow"),
      async (actor) => {
        await api.passDays(1);
        await api.care(actor);
        await game.time.advance(-86_400);
      },
    ),
    refreshItems: onActor(
      (actor) => api.refreshItems(actor),
      async (actor) => {
        const arms = await game.packs.get("clan-crowe.arms").getDocuments();
        const old = arms
          .filter(({ name }) => ["Battle Axe", "Sling"].includes(name))
          .map((item) => foundry.utils.mergeObject(game.items.fromCompendium(item), { "system.modifier": 7 }));
        await actor.createEmbeddedDocuments("Item", old);
      },
    ),
    useItem: onActor((actor) => api.equip(actor.itemTypes.weapon[0], false)),
    async loseStrikesBack() {
      const [niamh, bran] = await pair({ attributes: { instinct: -1 } });
      const card = await strike(niamh, bran, { kind: "firstStrike" });
      await api.accept(card, { weapon: null });
      await api.defend(card, "reflex", { modifier: 9 });
      await api.wound(bran, 7);
      return () => request("loseStrikesBack", card.id);
    },
    setStance: onActor((actor) => api.setStance(actor, "unaware")),
    takeBreak: onActor((actor) => api.rest(actor)),
    breakForAll: inCombat(() => api.takeBreak()),
    "nextRound by the tracker": inCombat((combat) => combat.nextRound()),
    nextRound: inCombat(() => api.newRound()),
    endFight: inCombat((combat) => combat.delete()),
    async startBattle() {
      const [niamh, bran] = await pair();
      return () => api.startBattle({ sides: [[niamh], [bran]] });
    },
    placeEncounter: onEncounter((encounter) => api.placeEncounter(encounter, { x: 1500, y: 1500 }), true),
    startEncounter: onEncounter((encounter, band) => api.startEncounter(encounter, { band }), true),
    "startEncounter with no scene": onEncounter((encounter, band) => api.startEncounter(encounter, { band })),
    givePrizes: onEncounter(({ uuid }, [niamh]) =>
      request("givePrizes", { battle: "over", encounter: uuid, keys: ["Cattle"], to: niamh.uuid }),
    ),
    joinBattle: inBattle((battle, { bran }) => api.joinBattle(battle, [bran], 0)),
    leaveBattle: inBattle((battle, { bran }) => api.leaveBattle(battle, [bran])),
    setHidden: inBattle((battle, { bran }) => api.setHidden(battle, [bran])),
    declare: inBattle((_battle, { bran }) => api.declare(bran, { action: "defend", defense: "parry" })),
    declareUsual: inBattle((battle) => api.declareUsual(battle)),
    ambush: inBattle((battle) => api.setAmbush(battle, { side: 0 })),
    setFighterState: inBattle((battle, { bran }) => api.setFighterState(battle, [bran], "yielded")),
    async allowAction() {
      const [niamh, bran] = await pair();
      await strike(niamh, bran);
      return () => api.allowAction(niamh);
    },
    resolveRound: inBattle(api.resolveRound),
    "adjust that replays a round": inBattle((_battle, { card }) => api.adjust(card, { finalDamage: 7 }), {
      isResolved: true,
    }),
    "undoStep of a round": inBattle((_battle, { card }) => api.undoRound(card), { isResolved: true }),
    publishNote: withFallen(({ card, token }) => api.publishNote(card, token)),
    clearToken: withFallen(deleteToken),
    returnToken: withFallen(
      ({ scene, data }) => scene.createEmbeddedDocuments("Token", [data], { keepId: true }),
      deleteToken,
    ),
    "undoStep of a deleted token": withFallen(({ card }) => api.undoRound(card), deleteToken),
    "moveItems from a deleted token": withFallen(({ niamh, token }) => api.takeSpoils(niamh, [token]), deleteToken),
    endBattle: inBattle(api.endBattle, { isResolved: true }),
    async undoStep() {
      await (
        await globalThis.cases.endBattle()
      )();
      return () => api.undoStep(api.history()[0].id);
    },
    async newRound() {
      await strike(...(await pair()), { guard: true });
      return () => api.newRound();
    },
    groupRoll: onGroup((card, actor) => api.rollInGroup(card, actor)),
    adjustInGroup: onGroup((card, actor) => api.adjustInGroup(card, actor, 2), true),
    openStory: inBattle((battle) => api.settleBattle(battle, { rollAbsent: true })),
    storyRoll: onStory((card, actor) => api.rollInGroup(card, actor)),
    storyRolls: onStory((card) => api.rollForAbsent(card)),
    adjustInStory: onStory((card, actor) => api.adjustInGroup(card, actor, 2), true),
    dealStoryWounds: onStory((card) => api.dealWounds(card), true),
    work: onProject((project) => api.downtime(project)),
    undoWork: onProject(api.undoWork, designed),
    adjustWork: onProject((project) => api.adjustWork(project, 10), designed),
    restartWork: onProject(api.startAgain, (project) =>
      project.update({ "system.log.stalled": { kind: "roll", task: "construction", ending: "stall" } }),
    ),
    advanceClock: onProject(api.advanceClock, api.work),
    editChronicle: afterDeath(({ id }) => api.editChronicle(id, { title: "A bad night" })),
    remarkInChronicle: afterDeath(({ id }) => api.addToChronicle("We wept.", { entry: id })),
    endEvening: afterDeath(() => api.endEvening()),
    unmask: afterDeath(({ id }) => api.nameUnseen(id)),
    makeSuccessor: afterDeath((_entry, dead) => api.makeSuccessor(dead)),
    async revealFlaw() {
      const parent = await smith();
      const clanCroweSecret = { botch: true, flaw: { kind: "otherDrawback", name: "Keening", flaw: true } };
      const system = { secrets: { botch: JSON.stringify({ clanCroweSecret }) }, inherited: ["botch"] };
      const plans = await Item.create({ name: "Plans", type: "plans", system }, { parent });
      while (!plans.system.secrets.botch.startsWith("clanCroweSealed:")) await game.time.sync();
      await api.startProject(parent, plans);
      return () => api.revealFlaw(plans);
    },
    askForApproval: onProject(api.askForApproval),
    decideApproval: onProject(api.approve, api.askForApproval),
    answerChange: onProject(api.declineChange, async (project) => {
      const { assistants } = project.system;
      const before = { workshop: "basic", assistants, namedAssistants: {}, components: null, setAside: {} };
      await project.update({ system: { approval: "granted", heard: { means: JSON.stringify(before) } } });
      while (project.system.unheardMeans) await game.time.sync();
    }),
    "moveItems of an artifact": onProject(
      (project) => api.give(project, game.actors.getName("Niamh")),
      (project) => Promise.all([make("Niamh"), api.askForApproval(project)]),
    ),
    moveItems: inBand((band, niamh) => api.moveItem(niamh.itemTypes.weapon[0], band, { count: 1 })),
    splitStack: inBand((_band, niamh) => api.splitStack(niamh.itemTypes.weapon[0], 1)),
    joinStacks: inBand(
      (_band, niamh) => api.joinStacks(niamh.itemTypes.weapon[0]),
      (_band, niamh) => api.splitStack(niamh.itemTypes.weapon[0], 1),
    ),
    // This one adds to a stack, makes another, empties two actors and posts a card.
    "moveItems as spoils": inBand(
      (band, _niamh, fallen) => api.takeSpoils(band, fallen),
      async (band) => {
        await band.createEmbeddedDocuments("Item", [spear]);
        return [await make("Raider"), await make("Reaver", {}, [{ name: "Torc", type: "gear" }])];
      },
    ),
    awardBand: inBand((band) => api.awardBand(band, { experience: 3, passion: 1 })),
    "undoStep of an award": inBand(
      (_band, _niamh, card) => api.undoAward(card),
      (band) => api.awardBand(band, { experience: 3, passion: 1 }),
    ),
    passTime: inWinter((band) => api.passTime(band, { weeks: 6 })),
    "undoStep of downtime": inWinter(api.undoTime, true),
    nameFind: inWinter((card, seeker) => api.nameFind(card, seeker, "Rowan"), true),
    careForBand: inBand((band) => api.careForBand(band)),
    awardExperience: onActor((actor) => api.recordExperience(actor, { entry: "award" })),
    purchase: onActor((actor) => api.recordExperience(actor, { entry: "gift", item: "Night Eyes" })),
    async removeExperience() {
      const actor = await make("Niamh");
      const key = await api.recordExperience(actor, { entry: "raise", trait: "Spear" });
      return () => api.removeExperience(actor, key);
    },
    async migrate() {
      await Item.createDocuments(["Old", "Older"].map((name) => ({ name, type: "gear" })));
      await game.settings.set("clan-crowe", "dataFormat", 1);
      await Item.updateDocuments(game.items.map(({ id }) => ({ _id: id, "system.format": 1 })));
      return () => api.migrate();
    },
  };
}
