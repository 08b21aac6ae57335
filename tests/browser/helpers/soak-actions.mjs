// The part of the soak that runs in each page. Each function is sent as text, so it refers to nothing outside itself.

/** Gives the players artifacts to work on, cattle to trade and moves, and makes everyone sturdy enough to keep fighting. */
export async function equipForSoak() {
  const skills = ["Crafts", "Lore", "Occult"].map((name) => ({ name, type: "skill", system: { level: 3 } }));
  const system = { power: 2, usefulness: 2, approval: "granted", workshop: "firstAge", design: { route: "scratch" } };
  const artifacts = ["Torc", "Horn", "Cauldron"].map((name) => ({ name, type: "artifact", system }));
  const cattle = { name: "Cattle", type: "gear", system: { quantity: 5 } };
  for (const name of ["Niamh", "Bran"]) {
    await fight.actor(name).update({ "system.attributes.intelligence": 3, "system.scale.woundsPerBox": 2 });
    await fight.actor(name).createEmbeddedDocuments("Item", [...skills, ...artifacts, cattle]);
    const [weapon] = fight.actor(name).itemTypes.weapon;
    await fight.api.addMove(weapon, { name: "Rend", condition: "bleeding", uses: 2, per: "round" });
    await fight.api.addMove(weapon, {
      name: "Ward",
      aim: "ally",
      against: "difficulty",
      does: "condition",
      condition: "warded",
      uses: 3,
    });
  }
  const band = await fight.api.formBand({ name: "Crows" });
  for (const holder of [band, fight.actor("Raider 1")]) await holder.createEmbeddedDocuments("Item", [cattle]);
  await fight.api.planDowntime(fight.actor("Niamh"), { activity: "craft" });
  await fight.api.passTime(band, { weeks: 1 });
  const sides = [
    ["Niamh", "Bran"],
    ["Raider 1", "Raider 2", "Giant"],
  ].map((names) => names.map(fight.token));
  await fight.api.declareUsual(await fight.api.startBattle({ sides }));
}

/** Takes one action, legal or not, chosen by `seed`. Reports what it asked for and how that ended. */
export async function act(seed) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  CONFIG.Dice.randomUniform = random;
  const { api } = fight;
  const everyone = ["Niamh", "Bran", "Raider 1", "Raider 2", "Raider 3", "Giant"].map(fight.actor);
  const actor = pick(random() < 0.85 ? everyone.filter((one) => one.isOwner) : everyone);
  const chosen = pick(random() < 0.85 ? everyone.slice(0, 2).filter((one) => one.isOwner) : everyone.slice(0, 2));
  const cards = game.messages.filter(({ system }) => system.strikes).slice(-6);
  const strikes = cards.flatMap((card) =>
    Object.entries(card.system.strikes).map(([strike, data]) => ({ card, strike, data })),
  );
  const isMineToAnswer = ({ data }) =>
    ["waiting", "offered"].includes(data.state) && fromUuidSync(data.target.uuid).isOwner;
  const { card, strike } = pick(strikes) ?? {};
  const open = pick(strikes.filter(isMineToAnswer)) ?? pick(strikes) ?? {};
  const artifact = pick(chosen.items.filter(({ type }) => type === "artifact"));
  const spends = Object.values(chosen.system.log).filter(({ kind }) => kind === "spend").length;

  const attack = () =>
    api.attack({
      attacker: actor,
      weapon: pick(actor.items.filter(({ type, system }) => type === "weapon" && (system.equipped || random() < 0.2))),
      targets: [...new Set([pick(everyone), ...(random() < 0.2 ? [pick(everyone)] : [])])],
      kind: pick(["attack", "attack", "attack", "clash", "firstStrike"]),
      berserk: random() < 0.1,
    });
  const answer = () =>
    open.data?.state === "offered"
      ? api[pick(["accept", "decline"])](open.card, { strike: open.strike })
      : api.defend(open.card, pick(["dodge", "parry", "reflex", "reflex", "none"]), { strike: open.strike });
  const herders = ["Crows", "Niamh", "Bran", "Raider 1"].map(fight.actor);
  const trade = () => {
    const giver = pick([chosen, chosen, herders[0], pick(herders)]);
    const receiver = pick(herders.filter((one) => one !== giver));
    return api.moveItem(giver.items.getName("Cattle"), receiver, pick([{}, { count: 1 }, { count: 2 }]));
  };
  const declare = () =>
    api.declare(actor, { action: pick(["attack", "attack", "clash", "defend", "other"]), target: pick(everyone) });
  const move = () => ({ weapon: chosen.itemTypes.weapon[0], move: pick(["Rend", "Ward"]) });
  const useMove = ({ weapon, move }) =>
    api.useMove(weapon, { move, targets: [...new Set([pick(everyone), pick(everyone)])] });
  const condition = pick(["bleeding", "burning", "prone"]);
  const actions = [
    ...Array(3).fill(["useMove", () => useMove(move())]),
    ["declareMove", () => api.declare(chosen, { action: "attack", target: pick(everyone), ...move() })],
    ...Array(2).fill(["condition", () => api.applyCondition(actor, condition, pick([{}, { days: 2, damage: 1 }]))]),
    ["cure", () => api[pick(["cureCondition", "shakeOff"])](actor, condition)],
    ...Array(4).fill(["move", trade]),
    ...Array(4).fill(["attack", attack]),
    ...Array(6).fill(["answer", answer]),
    ...Array(2).fill(["heal", () => api.heal(actor, 3)]),
    ...Array(2).fill(["work", () => api.work(artifact), { uuid: artifact.uuid, revision: artifact.system.revision }]),
    ["spend", () => api.spendPassion(chosen, { reason: "glory" }), { uuid: chosen.uuid, id: `spend-${spends}` }],
    ["award", () => api.awardPassion(chosen)],
    ["will", () => api.rollWill(actor)],
    ["undo", () => api.undo(card, { strike })],
    ["override", () => api[pick(["applyWound", "reopen", "cancel"])](card, { strike })],
    ["adjust", () => api.adjust(card, { strike, attack: pick([-2, 2]) })],
    ["wound", () => api.wound(actor, pick([1, 3, "three"]))],
    ["stance", () => api.setStance(actor, pick(["engaged", "unaware"]), random() < 0.5)],
    ...Array(2).fill([
      "plan",
      () => api.planDowntime(chosen, { activity: pick(["craft", "craft", "assist", "rest", "seek"]) }),
    ]),
    ...Array(game.user.isGM ? 5 : 1).fill([
      "pass",
      () => api.passTime(game.actors.getName("Crows"), { weeks: pick([1, 2, 3, 600]), despiteHarm: true }),
    ]),
    ...Array(game.user.isGM ? 2 : 1).fill([
      "undoTime",
      () => api.undoTime(pick(game.messages.filter(({ type }) => type === "downtime").slice(-2))),
    ]),
    ["round", () => api.newRound()],
    ...Array(3).fill(["declare", declare]),
    ["usual", () => api.declareUsual(api.currentBattle(), pick(["npcs", "absent"]))],
    ...Array(2).fill(["resolve", () => api.resolveRound(api.currentBattle())]),
    ["undoRound", () => api.undoRound(cards.findLast(({ type }) => type === "round"))],
  ];
  const [name, run, subject] = pick(actions);
  try {
    await run();
    return { name, subject, outcome: game.users.activeGM ? "done" : "queued" };
  } catch (error) {
    // A refusal is a plain Error or one of the rules'. A TypeError or the like is a fault.
    return { name, outcome: error.name === "Error" ? "refused" : "crashed", reason: error.message };
  }
}

/** All that the clients must agree on. */
export function stateOfPlay() {
  const actors = ["Niamh", "Bran", "Raider 1", "Raider 2", "Raider 3", "Giant"].map(fight.actor);
  const artifacts = actors.flatMap((actor) => actor.items.filter(({ type }) => type === "artifact"));
  const cards = game.messages.filter(({ system }) => system.strikes).sort((a, b) => a.id.localeCompare(b.id));
  return {
    actors: actors.map(({ uuid, system, effects }) => ({
      uuid,
      log: system.toObject().log,
      condition: system.health.condition,
      points: system.passionPoints.value,
      conditions: system.lasting.conditions.map(({ terms }) => terms.id).sort(),
      statuses: effects.contents.flatMap((effect) => [...effect.statuses]).sort(),
    })),
    herds: ["Crows", "Niamh", "Bran", "Raider 1"]
      .flatMap((holder) => fight.actor(holder).items.filter(({ name }) => name === "Cattle"))
      .map(({ uuid, system }) => [uuid, system.quantity]),
    artifacts: artifacts.map(({ uuid, system }) => ({
      uuid,
      revision: system.revision,
      log: system.toObject().log,
      secrets: Object.keys(game.journal.get(system.projectId)?.getFlag("clan-crowe", "secrets") ?? {}).sort(),
    })),
    time: game.time.worldTime,
    stretches: game.messages
      .filter(({ type }) => type === "downtime")
      .sort((a, b) => a.id.localeCompare(b.id))
      .map(({ system: { step, state, weeks, lines } }) => ({
        ...{ step, state, weeks },
        effects: Object.values(lines).flatMap(({ effects }) => JSON.parse(effects)),
      })),
    round: game.combats.contents[0].round,
    declared: game.combats.contents[0].combatants.map(({ flags }) => flags["clan-crowe"]),
    harms: game.messages.contents
      .flatMap(({ system }) => system.harms ?? system.round?.harms ?? [])
      .map(({ uuid, key }) => `${uuid} ${key}`)
      .sort(),
    resolved: cards.flatMap(({ system: { round } }) => (round && !round.isUndone ? round.number : [])),
    strikes: cards.flatMap((card) =>
      Object.entries(card.toObject().system.strikes).map(([id, strike]) => ({
        key: `${card.id}-${id}`,
        card: card.id,
        ...strike,
      })),
    ),
  };
}
