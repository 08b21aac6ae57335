// The random play of the soak and of the history's property test. Each function is sent to a page as text, so it
// refers to nothing outside itself.

/**
 * Takes one action, legal or not, chosen by `seed`, and reports what it was and how it ended. `favoured` is a group of
 * actions that is drawn more often, so that they meet each other. With `setsClock`, a GM also moves the clock by hand.
 */
export async function act({ seed, favoured, setsClock }) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const usually = (list, isFit) => pick(random() < 0.9 ? list.filter(isFit) : list) ?? pick(list);
  const recent = (list) => pick(random() < 0.5 ? list.slice(-3) : list);
  CONFIG.Dice.randomUniform = random;
  const { api } = fight;
  const names = ["Niamh", "Bran", "Raider 1", "Raider 2", "Raider 3", "Giant"];
  const everyone = names.map(fight.actor);
  const heroes = everyone.slice(0, 2);
  const bands = ["Crows", "Ravens"].map(fight.actor);
  const canAct = (one) => one.isOwner && !one.system.health.out;
  const actor = usually([...heroes, ...everyone], canAct);
  const hero = usually(heroes, canAct);
  const whoever = (isFit) => usually(everyone, (one) => one.isOwner && isFit(one.system));
  const target = (striker = actor) => usually(everyone, (one) => one !== striker && !one.system.health.out);
  const cards = (...types) => game.messages.filter(({ type }) => types.includes(type));
  const strikes = cards("exchange", "round")
    .slice(-6)
    .flatMap((card) => Object.entries(card.system.strikes).map(([strike, data]) => ({ card, strike, data })));
  const onStrike = (states, ask) => () => {
    const isFit = ({ data }) => states.includes(data.state) && fromUuidSync(data.target.uuid).isOwner;
    if (!strikes.some(isFit)) return groups.exchanges[states.includes("waiting") ? "attack" : "answer"][1]();
    const { card, strike, data } = usually(strikes, isFit);
    return ask(card, { strike }, data);
  };
  const artifact = (isFit) => usually(hero.itemTypes.artifact, ({ system }) => isFit(system));
  const project = () => artifact(({ isMade, status }) => !isMade && status !== "failed");
  const held = () => {
    const one = whoever(({ lasting }) => lasting.conditions.length);
    return [one, pick(one.system.lasting.conditions)?.terms.id ?? "prone"];
  };
  const eventOf = (isUndone) => {
    const keys = ({ log }) => Object.keys(log).filter((key) => log[key].undone === isUndone);
    const one = whoever((system) => keys(system).length);
    return [one, recent(keys(one.system)) ?? "none"];
  };
  const moveOf = () => ({ weapon: hero.itemTypes.weapon[0], move: pick(["Rend", "Ward"]) });
  const inBattle = (ask) => () => {
    const battle = api.currentBattle();
    const sides = [names.slice(0, 2), names.slice(2, pick([4, 6]))].map((side) => side.map(fight.token));
    return battle ? ask(battle) : api.startBattle({ sides, ambush: pick([null, null, 0, 1]) });
  };
  const outOfBattle = (ask) => () =>
    api.currentBattle() && game.user.isGM ? api.endBattle(api.currentBattle()) : ask();
  const holders = [...heroes, bands[0], everyone[2]];
  const stack = () =>
    usually(
      holders.flatMap(({ items }) => items.filter(({ name }) => name === "Cattle")),
      (one) => one.isOwner && one.system.quantity > 1,
    );
  const hand = (isWanted, options) => {
    const item = usually(
      holders.flatMap(({ items }) => items.filter(isWanted)),
      (one) => one.isOwner,
    );
    return api.moveItem(item, pick(holders.filter((one) => one !== item?.actor)), options);
  };

  /** Each is a weight, and the action. */
  const groups = {
    exchanges: {
      attack: [
        4,
        () =>
          api.attack({
            attacker: actor,
            weapon: usually(actor.itemTypes.weapon, ({ system }) => system.equipped),
            targets: [...new Set([target(), ...(random() < 0.2 ? [target()] : [])])],
            kind: pick(["attack", "attack", "attack", "clash", "firstStrike"]),
            berserk: random() < 0.1,
          }),
      ],
      useMove: [
        2,
        ({ weapon, move } = moveOf()) =>
          api.useMove(weapon, { move, targets: [...new Set([target(hero), target(hero)])] }),
      ],
      answer: [
        6,
        onStrike(["waiting", "offered"], (card, which, data) =>
          data?.state === "offered"
            ? api[pick(["accept", "decline"])](card, which)
            : api.defend(card, pick(["dodge", "parry", "reflex", "reflex", "none"]), which),
        ),
      ],
      duel: [1, async () => api.accept(await api.attack({ attacker: actor, target: target(), kind: "firstStrike" }))],
      override: [
        3,
        onStrike(["resolved"], (card, which) =>
          api[pick(["undo", "undo", "applyWound", "reopen", "cancel"])](card, which),
        ),
      ],
      adjust: [1, onStrike(["resolved"], (card, which) => api.adjust(card, { ...which, attack: pick([-2, 2]) }))],
      stance: [1, () => api.setStance(actor, pick(["engaged", "unaware"]), random() < 0.5)],
      recover: [1, () => api.recover(usually(hero.itemTypes.weapon, ({ system }) => system.thrown))],
      equip: [1, () => api.equip(pick(hero.itemTypes.weapon), random() < 0.8)],
      newRound: [2, () => api.newRound()],
    },
    health: {
      wound: [3, () => api.wound(actor, pick([1, 3, 3, 5, "three"]), { card: random() < 0.5 })],
      heal: [
        2,
        () =>
          api.heal(
            whoever(({ health }) => health.marks.length),
            pick([1, 3]),
          ),
      ],
      clear: [
        1,
        (one = whoever(({ health }) => health.marks.length)) =>
          api.clearWound(one, pick(one.system.health.marks)?.id ?? "hurt"),
      ],
      condition: [
        3,
        () =>
          api.applyCondition(
            actor,
            pick(["bleeding", "burning", "prone", "poisoned"]),
            pick([{}, { days: 2, damage: 1 }]),
          ),
      ],
      cure: [2, () => api[pick(["cureCondition", "shakeOff"])](...held())],
      spend: [2, () => api.spendPassion(hero, pick([{ reason: "glory" }, { passion: hero.itemTypes.passion[0] }]))],
      spendOnCard: [
        3,
        () =>
          api.spendPassion(hero, {
            passion: hero.itemTypes.passion[0],
            on: game.messages.contents.findLast(({ system }) =>
              JSON.stringify(system.strikes ?? system).includes(hero.uuid),
            ),
            to: pick(["raise", "soften"]),
          }),
      ],
      awardPassion: [1, () => api.awardPassion(hero)],
      will: [3, () => (actor.system.health.penalty ? api.rollWill(actor) : api.wound(actor, 4))],
      tend: [
        1,
        () =>
          api.healingRoll({ healer: hero, patient: whoever(({ health }) => health.marks.length), trait: "Healing" }),
      ],
      respite: [2, () => api[pick(["takeBreak", "care", "rest"])](actor)],
      breakForAll: [1, () => api.takeBreak()],
    },
    battles: {
      declare: [
        4,
        inBattle(() =>
          api.declare(actor, {
            action: pick(["attack", "clash", "defend", "other", "guard", "guard", "flee", "yield"]),
            target: target(),
            trait: pick(["", "Will"]),
            slot: Number(random() < 0.1),
          }),
        ),
      ],
      ambush: [1, inBattle((battle) => api.setAmbush(battle, { side: pick([null, 0, 1]), difficulty: pick([0, 2]) }))],
      fate: [
        1,
        inBattle((battle) =>
          api.setFighterState(battle, [pick(everyone)], pick(["fighting", "fighting", "fled", "yielded"])),
        ),
      ],
      allow: [1, inBattle(() => api.allowAction(whoever(({ round }) => round.struck)))],
      replay: [
        4,
        inBattle(
          onStrike(["resolved"], (card, which) =>
            random() < 0.5
              ? api.adjust(card, { ...which, attack: pick([-4, 4]) })
              : api[pick(["undo", "reopen", "cancel"])](card, which),
          ),
        ),
      ],
      declareMove: [1, inBattle(() => api.declare(hero, { action: "attack", target: target(hero), ...moveOf() }))],
      resolve: [
        5,
        inBattle((battle) =>
          api
            .declareUsual(battle, "absent")
            .then(() => api.declareUsual(battle))
            .then(() => api.resolveRound(battle)),
        ),
      ],
      join: [1, inBattle((battle) => api.joinBattle(battle, [fight.token(pick(names))], pick([0, 1])))],
      leave: [1, inBattle((battle) => api.leaveBattle(battle, [pick(everyone)]))],
      // The token is back before the next action, which others would take meanwhile if they were here.
      deleteToken: [
        game.users.filter(({ active }) => active).length === 1 && game.user.isGM ? 1 : 0,
        inBattle(async () => {
          const token = fight.token(pick(names));
          const [{ parent }, data, before] = [token, token.toObject(), api.history()[0]?.id];
          await token.delete();
          await globalThis.harness.quiet();
          const latest = api.history()[0];
          if (latest?.id !== before && pick([true, false])) await api.undoStep(latest.id);
          else await parent.createEmbeddedDocuments("Token", [data], { keepId: true });
        }),
      ],
      end: [1, inBattle(api.endBattle)],
      // Each takes the latest story one step on, or else posts another.
      story: [
        6,
        (card = cards("story").at(-1), rollAbsent = random() < 0.6) => {
          const { isSettled, isDealt, stakes, history } = card?.system ?? {};
          if (card && !history.isUndone && !isSettled && random() < 0.9)
            return random() < 0.3 ? api.rollInGroup(card, actor) : api.rollForAbsent(card, { everyone: true });
          if (card && !history.isUndone && stakes && !isDealt && random() < 0.9)
            return random() < 0.3 ? api.adjustInGroup(card, hero, pick([-2, 2])) : api.dealWounds(card);
          if (random() < 0.15) return api.contest({ actors: everyone, bouts: pick([1, 3]), rollAbsent });
          if (api.currentBattle() && random() < 0.5) return api.settleBattle(api.currentBattle(), { rollAbsent });
          return api.storyElement({ first: heroes, second: everyone.slice(pick([2, 6])), stakes: true, rollAbsent });
        },
      ],
      tracker: [
        2,
        () => {
          const combat = game.user.isGM && pick(game.combats.filter(({ started }) => started));
          // Foundry's own method, which in a battle is what Skip calls once the GM has been asked.
          return combat && Combat.prototype[pick(["nextRound", "nextRound", "previousRound"])].call(combat);
        },
      ],
    },
    goods: {
      awardBand: [2, () => api.awardBand(pick(bands), { experience: pick([2, 6]), passion: pick([0, 1]) })],
      refresh: [1, () => api.refreshItems(hero)],
      award: [1, () => api.recordExperience(hero, { entry: "award", amount: 5 })],
      buy: [
        3,
        () =>
          api.recordExperience(
            hero,
            pick([
              { entry: "raise", trait: pick(["Lore", "Fishing"]) },
              { entry: "skill", item: "Fishing" },
              { entry: "gift", item: "Night Eyes" },
            ]),
          ),
      ],
      trade: [4, () => hand(({ name }) => name === "Cattle", pick([{}, { count: 1 }, { count: 2 }]))],
      give: [2, () => hand(({ type }) => ["weapon", "artifact", "armour"].includes(type))],
      splitStack: [1, () => api.splitStack(stack(), 1)],
      joinStacks: [1, () => api.joinStacks(stack())],
      careForBand: [1, () => api.careForBand(pick(bands))],
    },
    crafting: {
      work: [4, () => api[pick(["work", "downtime"])](project())],
      adjustWork: [1, () => api.adjustWork(project(), pick([3, 30]))],
      startAgain: [1, () => api.startAgain(artifact(({ status }) => status === "failed"))],
      advanceClock: [2, () => api.advanceClock(artifact((system) => system.project.days > system.clock.days))],
      use: [2, () => api[pick(["attune", "bearArtifact", "maintain"])](artifact(({ isMade }) => isMade))],
    },
    time: {
      plan: [1, () => api.planDowntime(hero, { activity: pick(["craft", "craft", "rest", "seek", "train"]) })],
      passTime: [
        4,
        outOfBattle(() =>
          api.passTime(pick(bands), {
            weeks: pick([1, 2, 6]),
            despiteHarm: true,
            keepUp: random() < 0.3,
            later: random() < 0.3,
          }),
        ),
      ],
      passDays: [2, () => api.passDays(pick([1, 3]))],
      clock: [
        setsClock && game.user.isGM ? 9 : 0,
        () => game.time.advance(pick([6, 3600, 86_400, 200_000]) * pick([1, 1, -1])),
      ],
    },
    undoing: {
      undoStep: [
        8,
        () =>
          api.undoStep(
            recent(
              api
                .history()
                .filter(({ canUndo }) => canUndo)
                .reverse(),
            )?.id,
          ),
      ],
      undoCard: [
        2,
        (card = recent(cards("round", "award", "downtime"))) =>
          api[{ round: "undoRound", award: "undoAward" }[card?.type] ?? "undoTime"](card),
      ],
      undoEvent: [3, () => api.undoEvent(...eventOf(false))],
      restoreEvent: [3, () => api.restoreEvent(...eventOf(true))],
      undoLine: [1, () => api.removeExperience(hero, pick(Object.keys(hero.system.experience)) ?? "none")],
      undoWork: [
        2,
        () =>
          api.undoWork(
            pick(
              hero.itemTypes.artifact.filter(({ system }) =>
                Object.values(system.log).some(({ step, undoneBy }) => step && !undoneBy),
              ),
            ),
          ),
      ],
      clearLog: [game.user.isGM ? 1 : 0, () => ChatMessage.deleteDocuments([], { deleteAll: true })],
    },
  };
  const listed = Object.entries(groups).flatMap(([group, actions]) =>
    Object.entries(actions).flatMap(([name, [weight, run]]) =>
      Array(weight * (favoured.includes(group) ? 5 : group === "undoing" ? 2 : 1)).fill({ name, run }),
    ),
  );
  const { name, run } = pick(listed);
  const spends = Object.values(hero.system.log).filter(({ kind }) => kind === "spend" || kind === "passion");
  const subject = name === "spend" ? `${hero.uuid} ${spends.length}` : "";
  try {
    await run();
    return { name, subject, outcome: game.users.activeGM ? "done" : "queued" };
  } catch (error) {
    // A refusal is a plain Error or one of the rules'. A TypeError or the like is a fault, here or on the GM's tab.
    const failed = game.i18n.localize("CROWE.Refusal.failed").split("{")[0];
    const isRefusal = error.name === "Error" && !error.message.startsWith(failed);
    return { name, outcome: isRefusal ? "refused" : "crashed", reason: isRefusal ? error.message : error.stack };
  }
}

/** All that is stored, by uuid, and what the clients derive from it. */
export async function stateOfPlay() {
  await globalThis.harness.quiet();
  const tokens = game.scenes.getName("The Ford").tokens.map(({ actor }) => actor);
  // A token that is brought back goes to the end of its scene's list.
  const actors = [...new Set([...game.actors, ...tokens.sort((a, b) => a.uuid.localeCompare(b.uuid))])];
  const documents = {
    World: {
      time: game.time.worldTime,
      lived: JSON.parse(game.settings.get("clan-crowe", "lived") || "{}"),
      lastRound: game.settings.get("clan-crowe", "lastRound"),
    },
  };
  for (const actor of actors) {
    const stances = ["engaged", "berserk", "unaware", "surprised", "dodging"].map((id) => [id, actor.statuses.has(id)]);
    for (const {
      uuid,
      _source: { name, system, flags },
    } of [actor, ...actor.items])
      documents[uuid] = { name, system, flags };
    documents[actor.uuid].statuses = Object.fromEntries(stances);
  }
  for (const {
    uuid,
    _source: { flags },
  } of game.combats)
    documents[uuid] = { flags };
  return {
    documents,
    keys: JSON.parse(game.settings.get("clan-crowe", "keyCopies") || "{}")[game.world.id] ?? [],
    steps:
      game.journal
        .get("clanCroweHistory")
        ?.pages.map((page) => [page.id, page.getFlag("clan-crowe", "step")])
        .filter(([, step]) => step) ?? [],
    fighters: actors
      .filter(({ system }) => system.health)
      .map(({ uuid, system, effects }) => ({
        uuid,
        condition: system.health.condition,
        conditions: system.lasting.conditions.map(({ terms }) => terms.id).sort(),
        icons: effects.contents.flatMap((effect) => [...effect.statuses]).sort(),
      })),
    combats: game.combats.map(({ round, combatants }) => [round, combatants.map(({ flags }) => flags["clan-crowe"])]),
    cards: Object.fromEntries(
      game.messages.filter(({ system }) => system.history?.step).map(({ id, system }) => [id, system.history.isUndone]),
    ),
  };
}

/** Undoes one standing step, chosen by `seed`. Says whether there was one. */
export async function undoAny(seed) {
  const standing = fight.api.history().filter(({ canUndo }) => canUndo);
  if (standing.length) await fight.api.undoStep(standing[seed % standing.length].id);
  return standing.length > 0;
}

export async function forgetHistory() {
  await globalThis.harness.quiet();
  await game.journal.get("clanCroweHistory")?.delete();
}
