// Declarations, made by a fighter's owner or by the usual tactic.
import { publicName, type Figure } from "../../data/actor/appearance";
import { declaredOn, declaredUpdates, isLocked, isMisfiled, opennessOf } from "../../data/combat/declared";
import { isBattle, roundIn, type Declared } from "../../data/combat/flags";
import type { Asker, Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { defineCommand } from "../../host/commands/requests";
import { refuse, requireGM, requireOptions } from "../../host/refusal";
import { onKeysChange, open, seal } from "../../host/secrets";
import { planBlow } from "../../rules/battle/blow";
import {
  strikesBlow,
  wholeDeclaration,
  whyImpossible,
  withoutImpossible,
  type Action,
  type Declaration,
  type DeclaredDefense,
  type Entrant,
} from "../../rules/battle/declaration";
import { declareAsUsual, worthOf } from "../../rules/battle/tactic";
import { forbidIf, requireOneOf } from "../../rules/errors";
import type { TickedOptions } from "../../rules/exchange/attack";
import { isOut, usualWeapon, weaponOrMove } from "../../rules/exchange/fighter";
import type { Range } from "../../rules/exchange/weapons";
import type { RollChoices } from "../../rules/rolls/plan";
import { rulings } from "../exchange/fighters";
import { weaponIdOn } from "../exchange/weapons";
import { requireMoveId } from "../moves/moves";
import { requireControl, requireFigure, requireFigures } from "../rolls/rolls";
import { battleAt, battleWith, listedIn, requireBattle, rosterOf, type Enlisted } from "./roster";

/** One update for all of these Combatants. If one is secret, all the secret ones are sealed anew, so that none stands out. */
function declaredWrites(battle: Combat, changes: [id: string, declared: Declared][]): Write[] {
  const changed = new Map(changes);
  const secret = battle.combatants.filter((one) => opennessOf(one) === "nothing");
  const cover = secret.some(({ id }) => changed.has(id ?? "")) ? secret.filter((one) => !isLocked(one)) : [];
  const written = battle.combatants.filter((one) => changed.has(one.id ?? "") || cover.includes(one));
  const updates = (): Combatant.UpdateData[] =>
    declaredUpdates(written.map((one) => [one, changed.get(one.id ?? "") ?? declaredOn(one)]));
  return written.length ? [() => battle.updateEmbeddedDocuments("Combatant", updates())] : [];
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
  { side, declaration }: Entrant,
  roster: Entrant[],
): Omit<Declared, "revision" | "isUsual"> => ({
  json: declaration ? JSON.stringify(declaration) : "",
  round: roundIn(battle),
  atAlly: roster.find(({ id }) => id === declaration?.target)?.side === side,
});

interface GivenOrders {
  battle: string;
  orders: { id: string; declaration: Declaration | null; revision: number }[];
}

function orderWrites({ battle: battleId, orders }: GivenOrders, { user }: Pick<Asker, "user">): Write[] {
  const battle = battleAt(battleId);
  const roster = new Map(rosterOf(battle).map((one) => [one.id, one]));
  const changes = orders.flatMap(({ id, revision, ...order }): [string, Declared][] => {
    const own = roster.get(id) ?? refuse("leftBattle");
    const { fighter, combatant, declaration: earlier } = own;
    if (declaredOn(combatant).revision > revision) return [];
    const declaration = order.declaration && wholeDeclaration(order.declaration);
    const target = roster.get(declaration?.target ?? "")?.fighter;
    const isUnknown = target?.appearance.hidden && !user.isGM && declaration?.target !== earlier?.target;
    if (declaration) forbidIf(whyImpossible(fighter, declaration, isUnknown ? undefined : target));
    return [[id, { ...declaredNow(battle, { ...own, declaration }, [...roster.values()]), revision, isUsual: false }]];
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
export async function giveOrders(battle: Combat, orders: [Enlisted, Declaration | null][]): Promise<void> {
  for (const [{ actor }] of orders) requireControl(actor);
  await requestOrders({
    battle: battle.id ?? "",
    orders: orders.map(([{ id, combatant }, declaration]) => ({ id, declaration, revision: nextRevision(combatant) })),
  });
}

export interface DeclareOptions extends TickedOptions, RollChoices {
  action: Action;
  target?: Figure;
  /** Null for bare hands. Left out, it is the usual weapon. */
  weapon?: Item | null;
  /** A move to use in its place: its name or key, or an Item that has only one. */
  move?: string | Item;
  range?: Range;
  /** Strike even if the target is out of the fight. */
  finish?: boolean;
  defense?: DeclaredDefense;
  /** For Other: what the GM is to narrate. */
  note?: string;
}

function enlistedAs(roster: Enlisted[], figure: Figure): Enlisted {
  const actor = requireFigure(figure);
  return roster.find((one) => one.actor === actor) ?? refuse("notInBattle", { name: publicName(figure) });
}

/** Declares what a fighter does this round, and in later ones until it is changed. */
export async function declare(figure: Figure, options: DeclareOptions): Promise<void> {
  const actor = requireFigure(figure);
  requireControl(actor);
  const { target, weapon, move, ...choices } = requireOptions(options);
  const battle = battleWith(actor) ?? refuse("notInBattle", { name: publicName(figure) });
  const roster = rosterOf(battle);
  const own = enlistedAs(roster, figure);
  const declaration = wholeDeclaration({ ...choices, options: choices });
  if (strikesBlow(declaration)) {
    const usual = usualWeapon(own.fighter, { meleeOnly: declaration.action === "clash" });
    if (move instanceof Item) declaration.weaponId = requireMoveId(actor, move);
    else if (move || weapon?.system?.asWeapon === null) declaration.weaponId = requireMoveId(actor, weapon, move);
    else declaration.weaponId = weapon === undefined ? usual.id : weaponIdOn(actor, weapon);
    const isOnSelf = weaponOrMove(own.fighter, declaration.weaponId)?.move?.aim === "self";
    declaration.target = enlistedAs(roster, target ?? (isOnSelf ? figure : refuse("noTarget"))).id;
  }
  await giveOrders(battle, [[own, declaration]]);
}

export const CROWDS = ["npcs", "absent"] as const;
export type Crowd = (typeof CROWDS)[number];

const isAttended = (actor: Actor): boolean =>
  game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));

/** Those of a crowd for whom the usual tactic would choose. It leaves a declaration that someone made by hand. */
export const awaitingOrders = (roster: Enlisted[], crowd: Crowd): Enlisted[] =>
  withoutImpossible(roster).filter(
    ({ actor, combatant, fighter, declaration }) =>
      (crowd === "npcs" ? !fighter.isPlayers : fighter.isPlayers && !isAttended(actor)) &&
      !isOut(fighter) &&
      (!declaration || declaredOn(combatant).isUsual),
  );

function centreOf({ figure }: Enlisted): { x: number; y: number } | null {
  if (!(figure instanceof TokenDocument)) return null;
  const { x, y, width, height, parent } = figure;
  const size = parent?.grid.size ?? 0;
  return { x: x + (width * size) / 2, y: y + (height * size) / 2 };
}

function distance(from: Enlisted, to: Enlisted): number {
  const [a, b] = [centreOf(from), centreOf(to)];
  return a && b ? Math.hypot(a.x - b.x, a.y - b.y) : 0;
}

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
    const battle = battleAt(id);
    // The order in which they joined must decide nothing.
    const roster = withoutImpossible(rosterOf(battle)).sort((a, b) => a.face.name.localeCompare(b.face.name));
    const ids = new Set(Array.isArray(who) ? who : awaitingOrders(roster, who).map((one) => one.id));
    const choosers = roster.filter((one) => ids.has(one.id));
    const settings = rulings();
    declareAsUsual(roster, choosers, {
      worth: (blow) => worthOf(planBlow(blow, settings), blow.target.fighter),
      distance,
      knows: (from, to) => from.fighter.appearance.hidden || !to.fighter.appearance.hidden,
    });
    return declaredWrites(
      battle,
      choosers.map((own) => [
        own.id,
        { ...declaredNow(battle, own, roster), revision: nextRevision(own.combatant), isUsual: true },
      ]),
    );
  },
});

/** GM only. Declares by the usual tactic for the NPCs, for the fighters of absent players, or for these figures. */
export async function declareUsual(battle: Combat, who: Crowd | Figure[] = "npcs"): Promise<void> {
  requireGM();
  const listed = listedIn(requireBattle(battle));
  const idOf = (figure: Figure): string =>
    listed.find(({ actor }) => actor === requireFigure(figure))?.id ??
    refuse("notInBattle", { name: publicName(figure) });
  const chosen = Array.isArray(who) ? requireFigures(who).map(idOf) : requireOneOf("who", who, CROWDS);
  await requestUsual({ battle: battle.id ?? "", who: chosen });
}
