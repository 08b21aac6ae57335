// Reads a battle's Combatants into the entrants that the rules take.
import {
  actorOf,
  appearanceIn,
  isHiddenIn,
  numberedName,
  plainFaceOf,
  publicName,
  type Figure,
} from "../../data/actor/appearance";
import { traitOf } from "../../data/actor/traits";
import { clearedFrom, goneFrom } from "../../data/combat/cleared";
import { declaredOn, slotsIn } from "../../data/combat/declared";
import { fateIn, figureIn, isBattle, numberOf, roundIn, sideOf, type Declared } from "../../data/combat/flags";
import { ambushOf } from "../../data/message/round-record";
import { fightOf } from "../../data/combat/running-combats";
import { refuse, refuseIf, worded } from "../../host/refusal";
import {
  SIDES,
  strikesBlow,
  type BattleSide,
  type Entrant,
  type Losses,
  type Slots,
} from "../../rules/battle/declaration";
import { whyTooManyFighters } from "../../rules/battle/forecast";
import { entrantsById, withTargetsLeft } from "../../rules/battle/legality";
import { numbersFor, type Namesake } from "../../rules/battle/numbering";
import type { Claim } from "../../rules/battle/orders";
import { leadingFight } from "../../rules/battle/time";
import { weaponOrMove, type Appearance, type Fighter } from "../../rules/exchange/fighter";
import { isFriendly } from "../../rules/exchange/moves";
import { sum, tabulate } from "../../rules/numbers";
import { fightersOf } from "../exchange/fighters";
import { requireFigure } from "../rolls/rolls";
import { lastRoundOf } from "./last-round";

export interface Listed {
  /** Of the Combatant. */
  id: string;
  combatant: Combatant;
  figure: Figure;
  actor: Actor;
}

/** Two tokens of one linked actor are one fighter. */
export function listedIn(battle: Combat): Listed[] {
  const listed = new Map<string | null, Listed>();
  for (const combatant of battle.combatants) {
    const figure = figureIn(combatant);
    const actor = figure && actorOf(figure);
    if (actor && !listed.has(actor.uuid)) listed.set(actor.uuid, { id: combatant.id ?? "", combatant, figure, actor });
  }
  return [...listed.values()];
}

export function namesakeOf({ combatant, figure }: Listed): Namesake {
  const { name } = plainFaceOf(figure);
  return { name, number: numberOf(combatant, name), hidden: isHiddenIn(combatant, figure) };
}

/** The number of someone whose token has been deleted is not given again. */
export function numbersIn(battle: Combat, listed: Listed[]): number[] {
  const cleared = clearedFrom(battle).flatMap(({ namesake }) => (namesake?.number ? namesake : []));
  return numbersFor([...listed.map(namesakeOf), ...cleared], numberedName).slice(0, listed.length);
}

/** The fighter's own appearance is what the whole table may know of them. */
export interface Enlisted extends Listed, Entrant {
  /** As they look to whoever can see them, hidden or not. */
  face: Appearance;
  /** Their Flee or Yield came of a failed test of nerve. Only those know who can read their declaration. */
  isBroken: boolean;
}

/** A blow is void once its attacker or its target has changed sides, so that it never falls on a new friend. */
function standingOrders(
  id: string,
  declared: Declared,
  fighter: Fighter,
  sides: Map<string, BattleSide>,
  round: number,
): Slots {
  const slots = slotsIn(declared, round);
  const [first] = slots;
  if (!first || !strikesBlow(first) || !sides.has(first.target)) return slots;
  const atAlly = declared.atAlly ?? isFriendly(weaponOrMove(fighter, first.weaponId));
  return atAlly === (sides.get(first.target) === sides.get(id)) ? slots : slots.with(0, null);
}

/** The fighter with the traits that these declarations roll. */
export function withTraitsFor(fighter: Fighter, actor: Actor, slots: Slots): Fighter {
  const names = slots.flatMap((one) => one?.trait || []);
  return names.length
    ? { ...fighter, resists: { ...fighter.resists, ...tabulate(names, (name) => traitOf(actor, name)) } }
    : fighter;
}

/** Those of a side whose tokens have been deleted. `listed` are the uuids of the actors who are still there. */
export function lossesOn(battle: Combat, side: BattleSide, listed: string[]): Losses {
  const lost = goneFrom(battle, listed).filter(({ fighter }) => fighter.side === side);
  return { heads: sum(lost.map(({ troop = 1 }) => troop)), hasLeader: lost.some(({ isLeader }) => isLeader) };
}

/** Some of a battle's fighters, each with their declarations as they are stored. */
export function partOfRoster(battle: Combat, isWanted: (one: Listed) => boolean): Enlisted[] {
  const all = listedIn(battle);
  const numbers = new Map(numbersIn(battle, all).map((number, index) => [all[index], number]));
  const listed = all.filter(isWanted);
  const fighters = fightersOf(listed.map(({ figure }) => figure));
  const sides = new Map(all.map(({ id, combatant, figure }) => [id, sideOf(combatant, figure)]));
  const ids = new Map(all.map(({ id, actor }) => [actor.uuid ?? "", id]));
  const losses = SIDES.map((side) => lossesOn(battle, side, [...ids.keys()]));
  const { met, readied } = lastRoundOf(battle);
  const ambush = roundIn(battle) === 1 ? ambushOf(battle) : null;
  return listed.map((one, index) => {
    const { id, combatant, figure, actor } = one;
    const number = numbers.get(one);
    const plain = plainFaceOf(figure);
    const face = number ? { ...plain, name: numberedName(plain.name, number) } : plain;
    const known = appearanceIn(combatant, figure);
    const fighter = fighters[index]!;
    const side = sideOf(combatant, figure);
    const declared = declaredOn(combatant);
    const slots = standingOrders(id, declared, fighter, sides, battle.round).slice(0, fighter.actions);
    return {
      ...one,
      face,
      side,
      fighter: {
        ...withTraitsFor(fighter, actor, slots),
        appearance: known.hidden ? known : face,
        // The tracker's skull takes someone out of the fight, as the Dead status does.
        isMarkedDead: fighter.isMarkedDead || combatant.defeated,
        fate: fateIn(battle, id),
      },
      declaration: slots[0] ?? null,
      further: slots.slice(1),
      met: [...(met.get(face.uuid) ?? [])].flatMap((uuid) => ids.get(uuid) ?? []),
      readied: readied.get(face.uuid) ?? [],
      isAmbushed: !!ambush && ambush.side !== side && fighter.stances.unaware,
      isBroken: !!declared.isBroken,
      lost: losses[side],
    };
  });
}

export function rosterOf(battle: Combat): Enlisted[] {
  const roster = partOfRoster(battle, () => true);
  const byId = entrantsById(roster);
  return roster.map((one) => withTargetsLeft(one, byId));
}

/** How many fighters these are, with every member of a troop counted. */
export const headsIn = (figures: Figure[]): number =>
  sum(figures.map((figure) => actorOf(figure)?.system.health?.troop ?? 1));

export const headsListed = (battle: Combat): number => headsIn(listedIn(battle).map(({ figure }) => figure));

export function enlistedAs<One extends Listed>(listed: One[], figure: Figure): One {
  const actor = requireFigure(figure);
  return listed.find((one) => one.actor === actor) ?? refuse("notInBattle", { name: publicName(figure) });
}

export const requireFewEnough = (fighters: number): void => refuseIf(worded(whyTooManyFighters(fighters)));

export const requireBattle = (battle: unknown): Combat =>
  isBattle(battle) && game.combats.has(battle.id ?? "") ? battle : refuse("noBattle");

export const battleAt = (id: string): Combat => requireBattle(game.combats.get(id));

function leadingBattle(battles: Combat[]): Combat | undefined {
  return leadingFight(battles.map((combat) => ({ ...fightOf(combat), combat })))?.combat;
}

/** The battle on this user's tracker, or else the one being played. */
export const currentBattle = (): Combat | undefined =>
  isBattle(game.combat) ? game.combat : leadingBattle(game.combats.filter(isBattle));

export const battleWith = (actor: Actor): Combat | undefined =>
  leadingBattle(game.combats.filter((one) => isBattle(one) && listedIn(one).some((listed) => listed.actor === actor)));

/** How an owner of this actor comes to own it. */
export function claimOn(actor: Actor, user: User): Claim {
  if (user.character === actor) return "mainCharacter";
  return actor.ownership[user.id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER ? "byName" : "byDefault";
}

/** The uuids of the actors on the war band's side, as a round's card keeps them. */
export const bandIn = (roster: Enlisted[]): string[] => roster.flatMap(({ side, face }) => (side ? [] : face.uuid));

/** The figures of each side. */
export function figuresBySide(roster: Enlisted[]): [Figure[], Figure[]] {
  const onSide = (side: BattleSide): Figure[] => roster.flatMap((one) => (one.side === side ? one.figure : []));
  return [onSide(0), onSide(1)];
}
