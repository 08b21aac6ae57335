// Reads a battle's Combatants into the entrants that the rules take.
import { actorOf, appearanceIn, isHiddenIn, numberedName, plainFaceOf, type Figure } from "../../data/actor/appearance";
import { clearedFrom } from "../../data/combat/cleared";
import { declarationIn, declaredOn } from "../../data/combat/declared";
import { figureIn, isBattle, numberOf, sideOf } from "../../data/combat/flags";
import { fightOf } from "../../data/combat/running-combats";
import { refuse, refuseIf, worded } from "../../host/refusal";
import { strikesBlow, type BattleSide, type Declaration, type Entrant } from "../../rules/battle/declaration";
import { isHelping } from "../../rules/battle/edit-declaration";
import { whyTooManyFighters } from "../../rules/battle/forecast";
import { numbersFor, type Namesake } from "../../rules/battle/numbering";
import type { Claim } from "../../rules/battle/orders";
import { leadingFight } from "../../rules/battle/time";
import type { Appearance, Fighter } from "../../rules/exchange/fighter";
import { fightersOf } from "../exchange/fighters";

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
}

/** A blow is void once its attacker or its target has changed sides, so that it never falls on a new friend. */
function standingOrder(
  { id, combatant }: Listed,
  fighter: Fighter,
  sides: Map<string, BattleSide>,
  round: number,
): Declaration | null {
  const declared = declaredOn(combatant);
  const declaration = declarationIn(declared, round);
  if (!declaration || !strikesBlow(declaration) || !sides.has(declaration.target)) return declaration;
  const atAlly = declared.atAlly ?? isHelping(fighter, declaration);
  return atAlly === (sides.get(declaration.target) === sides.get(id)) ? declaration : null;
}

export function rosterOf(battle: Combat, isWanted: (one: Listed) => boolean = () => true): Enlisted[] {
  const all = listedIn(battle);
  const numbers = new Map(numbersIn(battle, all).map((number, index) => [all[index], number]));
  const listed = all.filter(isWanted);
  const fighters = fightersOf(listed.map(({ figure }) => figure));
  const sides = new Map(all.map(({ id, combatant, figure }) => [id, sideOf(combatant, figure)]));
  return listed.map((one, index) => {
    const { combatant, figure } = one;
    const number = numbers.get(one);
    const plain = plainFaceOf(figure);
    const face = number ? { ...plain, name: numberedName(plain.name, number) } : plain;
    const known = appearanceIn(combatant, figure);
    const fighter = fighters[index]!;
    return {
      ...one,
      face,
      side: sideOf(combatant, figure),
      fighter: {
        ...fighter,
        appearance: known.hidden ? known : face,
        // The tracker's skull takes someone out of the fight, as the Dead status does.
        isMarkedDead: fighter.isMarkedDead || combatant.defeated,
      },
      declaration: standingOrder(one, fighter, sides, battle.round),
    };
  });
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
