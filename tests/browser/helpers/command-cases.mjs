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
  const onGroup = (ask, isRolled) => async () => {
    const actor = await make("Niamh");
    const card = await api.askForRoll({ actors: [actor], trait: "Will" });
    if (isRolled) await api.rollInGroup(card, actor);
    return () => ask(card, actor);
  };
  const onActor = (ask) => async () => {
    const actor = await hurt();
    return () => ask(actor);
  };
  const inBand = (ask, prepare) => async () => {
    const members = [await hurt(), await make("Bran")];
    await api.spendPassion(members[0], { reason: "glory" });
    const band = await api.formBand({ members });
    const prepared = await prepare?.(band);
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

  globalThis.cases = {
    async attack() {
      const [niamh, bran] = await pair({ standingDefense: "dodge" });
      return () => strike(niamh, bran, { range: "short", berserk: true });
    },
    defend: onCard((card) => api.defend(card, "dodge")),
    oppose: onCard((card) => api.oppose(card, { trait: "Body" }), { kind: "special", against: "trait" }),
    accept: onCard((card) => api.accept(card, { weapon: null }), { kind: "clash" }),
    decline: onCard(api.decline, { kind: "firstStrike", range: "short" }),
    undo: onCard(api.undo, { answer: ["dodge"] }),
    allowed: onCard(api.allowAnyDefense),
    applied: onCard(api.applyWound, { answer: ["dodge", "undo"] }),
    reopened: onCard(api.reopen, { answer: ["dodge"] }),
    cancelled: onCard((card) => api.cancel(card, { strike: "s0" }), { range: "short" }),
    cancelExchange: onCard(api.cancel, { answer: ["dodge"] }),
    adjust: onCard((card) => api.adjust(card, { finalDamage: 7 }), { answer: ["dodge"] }),
    answerForNpcs: onCard(api.answerForNpcs),
    spendPassion: onActor((actor) => api.spendPassion(actor, { passion: actor.itemTypes.passion[0] })),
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
    woundIcons: onActor((actor) => api.wound(actor, 5)),
    woundWithCard: onActor((actor) => api.wound(actor, 5, { card: true, note: "A fall" })),
    setStance: onActor((actor) => api.setStance(actor, "unaware")),
    takeBreak: onActor((actor) => api.rest(actor)),
    breakForAll: inCombat(() => api.takeBreak()),
    pause: inCombat((combat) => combat.nextRound()),
    nextRound: inCombat(() => api.newRound()),
    endFight: inCombat((combat) => combat.delete()),
    async startBattle() {
      const [niamh, bran] = await pair();
      return () => api.startBattle({ sides: [[niamh], [bran]] });
    },
    joinBattle: inBattle((battle, { bran }) => api.joinBattle(battle, [bran], 0)),
    leaveBattle: inBattle((battle, { bran }) => api.leaveBattle(battle, [bran])),
    setHidden: inBattle((battle, { bran }) => api.setHidden(battle, [bran])),
    declare: inBattle((_battle, { bran }) => api.declare(bran, { action: "defend", defense: "parry" })),
    declareUsual: inBattle((battle) => api.declareUsual(battle)),
    resolveRound: inBattle(api.resolveRound),
    undoRound: inBattle((_battle, { card }) => api.undoRound(card), { isResolved: true }),
    endBattle: inBattle(api.endBattle, { isResolved: true }),
    async newRound() {
      await strike(...(await pair()), { guard: true });
      return () => api.newRound();
    },
    groupRoll: onGroup((card, actor) => api.rollInGroup(card, actor)),
    adjustInGroup: onGroup((card, actor) => api.adjustInGroup(card, actor, 2), true),
    work: onProject((project) => api.downtime(project)),
    undoWork: onProject(api.undoWork, designed),
    adjustWork: onProject((project) => api.adjustWork(project, 10), designed),
    restartWork: onProject(api.startAgain, (project) =>
      project.update({ "system.log.stalled": { kind: "roll", task: "construction", ending: "stall" } }),
    ),
    advanceClock: onProject(api.advanceClock, api.work),
    async revealFlaw() {
      const parent = await smith();
      const secrets = { botch: { botch: true, flaw: { kind: "otherDrawback", name: "Keening", flaw: true } } };
      const { id } = await JournalEntry.create({ name: "Secrets", flags: { "clan-crowe": { secrets } } });
      const system = { projectId: id, inherited: ["botch"] };
      const plans = await Item.create({ name: "Plans", type: "plans", system }, { parent });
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
    giveArtifact: onProject(
      (project) => api.give(project, game.actors.getName("Niamh")),
      (project) => Promise.all([make("Niamh"), api.askForApproval(project)]),
    ),
    moveItems: inBand((band, niamh) => api.moveItem(niamh.itemTypes.weapon[0], band, { count: 1 })),
    // This one adds to a stack, makes another, empties two actors and posts a card.
    "moveItems as spoils": inBand(
      (band, _niamh, fallen) => api.takeSpoils(band, fallen),
      async (band) => {
        await band.createEmbeddedDocuments("Item", [spear]);
        return [await make("Raider"), await make("Reaver", {}, [{ name: "Torc", type: "gear" }])];
      },
    ),
    awardBand: inBand((band) => api.awardBand(band, { experience: 3, passion: 1 })),
    undoAward: inBand(
      (_band, _niamh, card) => api.undoAward(card),
      (band) => api.awardBand(band, { experience: 3, passion: 1 }),
    ),
    passTime: inWinter((band) => api.passTime(band, { weeks: 6 })),
    undoTime: inWinter(api.undoTime, true),
    nameFind: inWinter((card, seeker) => api.nameFind(card, seeker, "Rowan"), true),
    careForBand: inBand((band) => api.careForBand(band)),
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

/** Counts this tab's writes while `globalThis.trap` is set, and stops the one that it names. */
export function trapWrites() {
  for (const kind of [
    "Actor",
    "Item",
    "ActiveEffect",
    "ChatMessage",
    "JournalEntry",
    "Combat",
    "Combatant",
    "Setting",
  ]) {
    const Class = CONFIG[kind].documentClass;
    for (const method of ["createDocuments", "updateDocuments", "deleteDocuments"]) {
      const send = Class[method];
      Class[method] = async function (...args) {
        const { trap } = globalThis;
        if (!trap) return send.apply(this, args);
        const index = trap.count++;
        // The writes before the cut were sent, so the handover must not overtake them.
        const handOver = () => game.user.setFlag("clan-crowe", "tab", trap.successor);
        if (index === trap.at && trap.successor) trap.handover = Promise.allSettled(trap.sent ?? []).then(handOver);
        if (index !== trap.at && !trap.handover) {
          const sending = send.apply(this, args);
          trap.sent = [...(trap.sent ?? []), sending];
          return sending;
        }
        // A tab that is cut off sends nothing more, and the other takes the request up from what is stored.
        await trap.handover;
        throw new Error("The connection dropped.");
      };
    }
  }
}

/** All that a command may change, without ids or times. */
export function worldNow() {
  const byName = (documents) => documents.toSorted((a, b) => a.name.localeCompare(b.name));
  const kinds = (log = {}) =>
    Object.values(log)
      .sort((a, b) => a.order - b.order)
      .map(({ kind, amount, gain, undone, undoneBy }) => [kind, amount ?? gain, !!(undone || undoneBy)]);
  const item = ({ name, system }) => [
    name,
    system.format,
    system.quantity,
    system.level,
    system.thrown,
    system.equipped,
    system.status,
    system.approval,
    system.workshop,
    system.clock,
    Object.keys(system.features ?? {}).length,
    kinds(system.log),
  ];
  return {
    actors: byName(game.actors.contents).map((actor) => ({
      log: kinds(actor.system.log),
      ledger: kinds(actor.system.experience),
      round: [actor.system.round?.defended, actor.system.round?.guard],
      stretches: actor.system.downtime?.revision,
      statuses: [...actor.statuses].sort(),
      items: byName(actor.items.contents).map(item),
      made: Object.keys(actor.getFlag("clan-crowe", "made") ?? {}).length,
    })),
    items: byName(game.items.contents).map(item),
    cards: game.messages
      .filter(({ type }) => type !== "welcome")
      .map(({ type, content, system }) => [
        type,
        content,
        system.undone,
        Object.values(system.strikes ?? {}).map(({ notes }) => notes.length),
      ]),
    secrets: game.journal.map((entry) => Object.keys(entry.getFlag("clan-crowe", "secrets")).length),
    rounds: game.combats.map(({ round, turn, active }) => [round, turn, active]),
    combatants: byName(game.combats.contents.flatMap(({ combatants }) => combatants.contents)).map((one) => {
      const { side, declared } = one.flags["clan-crowe"] ?? {};
      return [side, one.hidden, declared?.json && JSON.parse(declared.json).action];
    }),
    format: game.settings.get("clan-crowe", "dataFormat"),
    time: game.time.worldTime,
  };
}

export async function emptyWorld() {
  if (game.combats.size) await Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, round: 0 })));
  const kinds = ["Combat", "ChatMessage", "Actor", "Item", "JournalEntry"];
  await Promise.all(
    kinds.map((kind) => CONFIG[kind].documentClass.deleteDocuments([...game.collections.get(kind).keys()])),
  );
  if (game.time.worldTime) await game.time.advance(-game.time.worldTime);
}
