// Declarations, made by a fighter's owner or by the usual tactic.
import { publicName, type Figure } from "../../data/actor/appearance";
import { declaredOn, declaredUpdates, isMisfiled, slotsAsJson } from "../../data/combat/declared";
import { isBattle, roundIn, type Declared } from "../../data/combat/flags";
import type { Asker, Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { defineCommand } from "../../host/commands/requests";
import { refuse, requireGM, requireOptions } from "../../host/refusal";
import { onKeysChange, open, seal } from "../../host/secrets";
import { actionRules, type Action } from "../../rules/battle/actions";
import { planBlow } from "../../rules/battle/blow";
import {
  openSlots,
  ordersOf,
  strikesBlow,
  targetsOf,
  wholeDeclaration,
  withOrder,
  withOrders,
  type Declaration,
  type DeclaredDefense,
  type Entrant,
} from "../../rules/battle/declaration";
import { entrantsById, whyRefused, withoutImpossible } from "../../rules/battle/legality";
import { declareAsUsual, weighBlows } from "../../rules/battle/tactic";
import { forbidIf, requireCounts, requireOneOf } from "../../rules/errors";
import type { TickedOptions } from "../../rules/exchange/attack";
import { usualWeapon, weaponOrMove } from "../../rules/exchange/fighter";
import { numbersOf } from "../../rules/exchange/outcome";
import type { Range } from "../../rules/exchange/weapons";
import type { RollChoices } from "../../rules/rolls/plan";
import { rulings } from "../exchange/fighters";
import { weaponIdOn } from "../exchange/weapons";
import { requireMoveId } from "../moves/moves";
import { requireControl, requireFigure, requireFigures } from "../rolls/rolls";
import { gapOf, withMapRange } from "./ground";
import { battleAt, battleWith, enlistedAs, listedIn, requireBattle, rosterOf, type Enlisted } from "./roster";
import { callingForDice } from "./round-dice";
import { withCover } from "./round-end";

/** One update for all of these Combatants. */
function declaredWrites(battle: Combat, changes: [id: string, declared: Declared][]): Write[] {
  const updates = (): Combatant.UpdateData[] => declaredUpdates(withCover(battle, new Map(changes)));
  return changes.length ? [() => battle.updateEmbeddedDocuments("Combatant", updates())] : [];
}

const refilingWrites = (battle: Combat): Write[] =>
  declaredWrites(
    battle,
    battle.combatants.filter(isMisfiled).map((one) => [one.id ?? "", declaredOn(one)]),
  );

/** Seals or opens declarations as their fighters are hidden, revealed or given to a player, or the setting changes. */
export function keepDeclarationsSealed(): void {
  const check = (): void => addChore("declarations", () => game.combats.filter(isBattle).flatMap(refilingWrites));
  onKeysChange(check);
  for (const hook of ["createCombat", "createCombatant", "updateCombatant", "createSetting", "updateSetting"] as const)
    Hooks.on(hook, check);
  Hooks.on("updateActor", (_actor, changes) => void ("ownership" in changes && check()));
}

/** Every client receives a request too, so a GM's payload is sealed. */
type Sent<Payload> = Payload | string;

const sealedIfGM = <Payload>(payload: Payload): Sent<Payload> => (game.user.isGM ? seal(payload) : payload);

function received<Payload extends object>(sent: Sent<Payload>, user: User): Payload {
  if (typeof sent !== "string") return sent;
  requireGM(user);
  return open<Payload>(sent) ?? refuse("ordersSealed");
}

const nextRevision = (combatant: Combatant): number => declaredOn(combatant).revision + 1;

const declaredNow = (
  battle: Combat,
  own: Entrant,
  byId: Map<string, Entrant>,
): Omit<Declared, "revision" | "isUsual"> => ({
  json: slotsAsJson(ordersOf(own)),
  round: roundIn(battle),
  atAlly: byId.get(own.declaration?.target ?? "")?.side === own.side,
});

/** Being asked for their dice tells the players what the foes declared, so from then on nothing can be changed. */
const battleTakingOrders = (id: string): Combat =>
  callingForDice(battleAt(id)) ? refuse("diceAwaited") : battleAt(id);

interface GivenOrders {
  battle: string;
  orders: { id: string; declaration: Declaration | null; revision: number; slot?: number }[];
}

/** A player can keep a target who has been hidden since, but cannot name one. */
function requireKnown(declaration: Declaration, own: Entrant, byId: Map<string, Entrant>, user: User): void {
  const earlier = ordersOf(own).flatMap((one) => (one ? targetsOf(one) : []));
  const isUnknown = (id: string): boolean => !!byId.get(id)?.fighter.appearance.hidden && !earlier.includes(id);
  if (!user.isGM && targetsOf(declaration).some(isUnknown)) refuse("targetGone");
}

function orderWrites({ battle: battleId, orders }: GivenOrders, { user }: Pick<Asker, "user">): Write[] {
  const battle = battleTakingOrders(battleId);
  const byId = entrantsById(rosterOf(battle));
  const changes = orders.flatMap(({ id, revision, slot = 0, ...order }): [string, Declared][] => {
    const before = byId.get(id) ?? refuse("leftBattle");
    if (declaredOn(before.combatant).revision > revision) return [];
    const { actions: count, appearance } = before.fighter;
    requireCounts({ slot });
    if (slot >= count) refuse("noSuchAction", { name: appearance.name, count });
    const declaration = order.declaration && wholeDeclaration(order.declaration);
    if (declaration) requireKnown(declaration, before, byId, user);
    const own = withOrder(before, slot, declaration);
    forbidIf(whyRefused(own, slot, byId.set(id, own)));
    return [[id, { ...declaredNow(battle, own, byId), revision, isUsual: false }]];
  });
  return declaredWrites(battle, changes);
}

const requestOrders = defineCommand<GivenOrders, Sent<GivenOrders>>("declare", {
  // A change of mind and back again is three steps.
  subject: () => foundry.utils.randomID(),
  prepare(orders) {
    orderWrites(orders, game);
    return sealedIfGM(orders);
  },
  authorise(sent, user) {
    const { battle, orders } = received(sent, user);
    const { combatants } = battleAt(battle);
    for (const { id } of orders) requireControl(combatants.get(id)?.actor ?? refuse("leftBattle"), user);
  },
  commit: (sent, asker) => orderWrites(received(sent, asker.user), asker),
  worksWithoutGM: true,
});

/** Stores these declarations together, or none if any is refused. Null withdraws one. */
export async function giveOrders(
  battle: Combat,
  orders: [Enlisted, Declaration | null, slot?: number][],
): Promise<void> {
  for (const [{ actor }] of orders) requireControl(actor);
  await requestOrders({
    battle: battle.id ?? "",
    orders: orders.map(([{ id, combatant }, declaration, slot]) => ({
      id,
      declaration,
      slot,
      revision: nextRevision(combatant),
    })),
  });
}

export interface DeclareOptions extends TickedOptions, RollChoices {
  action: Action;
  /** Which of a great being's actions it is, from 0. */
  slot?: number;
  target?: Figure;
  /** For a troop, or a move that reaches several. */
  targets?: Figure[];
  /** Null for bare hands. Left out, it is the usual weapon. */
  weapon?: Item | null;
  /** A move to use in its place: its name or key, or an Item that has only one. */
  move?: string | Item;
  range?: Range;
  /** Strike even if the target is out of the fight. */
  finish?: boolean;
  defense?: DeclaredDefense;
  /** For Other: what the GM is to narrate, and the name of any trait to roll against the difficulty. */
  note?: string;
  trait?: string;
  difficulty?: number;
}

/** Declares what a fighter does this round, and in later ones until it is changed. */
export async function declare(figure: Figure, options: DeclareOptions): Promise<void> {
  const actor = requireFigure(figure);
  requireControl(actor);
  const { target, targets = target ? [target] : [], slot, weapon, move, ...choices } = requireOptions(options);
  const battle = battleWith(actor) ?? refuse("notInBattle", { name: publicName(figure) });
  const roster = rosterOf(battle);
  const own = enlistedAs(roster, figure);
  const declaration = wholeDeclaration({ ...choices, options: choices });
  if (strikesBlow(declaration)) {
    const usual = usualWeapon(own.fighter, { meleeOnly: declaration.action === "clash" });
    if (move instanceof Item) declaration.weaponId = requireMoveId(actor, move);
    else if (move || weapon?.system?.asWeapon === null) declaration.weaponId = requireMoveId(actor, weapon, move);
    else declaration.weaponId = weapon === undefined ? usual.id : weaponIdOn(actor, weapon);
  }
  if (actionRules(declaration.action).aimsAt) {
    const isOnSelf = weaponOrMove(own.fighter, declaration.weaponId)?.move?.aim === "self";
    const aimedAt = requireFigures(targets).length ? targets : isOnSelf ? [figure] : refuse("noTarget");
    [declaration.target = "", ...declaration.also] = aimedAt.map((one) => enlistedAs(roster, one).id);
  }
  const fitted = declaration.range
    ? declaration
    : withMapRange(own, declaration, entrantsById(roster).get(declaration.target));
  await giveOrders(battle, [[own, fitted, slot]]);
}

export const CROWDS = ["npcs", "absent"] as const;
export type Crowd = (typeof CROWDS)[number];

/** Whether a player who owns this actor is online. */
export const isAttended = (actor: Actor): boolean =>
  game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));

/** Those of a crowd for whom the usual tactic would choose. It leaves a declaration that someone made by hand. */
export const awaitingOrders = (roster: Enlisted[], crowd: Crowd): Enlisted[] =>
  withoutImpossible(roster).filter((one) => {
    const { actor, combatant, fighter, declaration } = one;
    const isOfCrowd = crowd === "npcs" ? !fighter.isPlayers : fighter.isPlayers && !isAttended(actor);
    return isOfCrowd && (openSlots(one).length > 0 || (!!declaration && declaredOn(combatant).isUsual));
  });

/** The entrant with no declaration but that of a move which they have wound up. */
const unordered = (one: Enlisted): Enlisted =>
  withOrders(
    one,
    ordersOf(one).map((order) => (order && one.readied?.includes(order.weaponId) ? order : null)),
  );

interface Usual {
  battle: string;
  /** A crowd, or the ids of Combatants. */
  who: Crowd | string[];
}

const requestUsual = defineCommand<Usual, Sent<Usual>>("declareUsual", {
  subject: ({ battle, who }) => `${battle} ${Array.isArray(who) ? foundry.utils.randomID() : who}`,
  prepare: sealedIfGM,
  commit(sent, { user }) {
    const { battle: id, who } = received(sent, user);
    const battle = battleTakingOrders(id);
    // The order in which they joined must decide nothing.
    const standing = withoutImpossible(rosterOf(battle)).sort((a, b) => a.face.name.localeCompare(b.face.name));
    const ids = new Set(Array.isArray(who) ? who : awaitingOrders(standing, who).map((one) => one.id));
    const choosesAll = (one: Enlisted): boolean =>
      ids.has(one.id) && (Array.isArray(who) || declaredOn(one.combatant).isUsual || !ordersOf(one).some(Boolean));
    const afresh = new Set(standing.filter(choosesAll).map((one) => one.id));
    const roster = standing.map((one) => (afresh.has(one.id) ? unordered(one) : one));
    const choosers = roster.filter((one) => ids.has(one.id));
    const [settings, byId] = [rulings(), entrantsById(roster)];
    declareAsUsual(roster, choosers, {
      weigh: (fighter, action, target) =>
        weighBlows(fighter, action, target, (blow) => numbersOf(planBlow(blow, settings))),
      distance: (from, to) => gapOf(from.figure, to.figure)?.spaces ?? 0,
      knows: (from, to) => from.fighter.appearance.hidden || !to.fighter.appearance.hidden,
    });
    const atRange = (own: Enlisted): Enlisted =>
      afresh.has(own.id)
        ? withOrders(
            own,
            ordersOf(own).map((one) => one && withMapRange(own, one, byId.get(one.target))),
          )
        : own;
    return declaredWrites(
      battle,
      choosers
        .map(atRange)
        .map((own) => [
          own.id,
          { ...declaredNow(battle, own, byId), revision: nextRevision(own.combatant), isUsual: afresh.has(own.id) },
        ]),
    );
  },
});

/** GM only. Declares by the usual tactic for the NPCs, for the fighters of absent players, or for these figures. */
export async function declareUsual(battle: Combat, who: Crowd | Figure[] = "npcs"): Promise<void> {
  requireGM();
  const listed = listedIn(requireBattle(battle));
  const chosen = Array.isArray(who)
    ? requireFigures(who).map((figure) => enlistedAs(listed, figure).id)
    : requireOneOf("who", who, CROWDS);
  await requestUsual({ battle: battle.id ?? "", who: chosen });
}
