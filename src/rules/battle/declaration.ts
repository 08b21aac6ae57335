// What a fighter chooses to do in a declared round.
import { forbid, requireLevels, requireOneOf } from "../errors";
import {
  ATTACK_OPTIONS,
  optionRules,
  optionsFor,
  tickedOptions,
  type TickedOptions,
  type Stance,
} from "../exchange/attack";
import { asMove, type Assault } from "../exchange/draft";
import { headcount, isOut, weaponOrMove, type Fighter } from "../exchange/fighter";
import { isFriendly } from "../exchange/moves";
import { RANGES, type Range, type Weapon } from "../exchange/weapons";
import { MAX_FIGHTERS } from "../limits";
import { FAIR } from "../rolls/ladder";
import type { Ticks } from "../rolls/modifiers";
import { actionRules, ACTIONS, type Action } from "./actions";

export const DECLARED_DEFENSES = ["best", "dodge", "parry"] as const;
export type DeclaredDefense = (typeof DECLARED_DEFENSES)[number];

export const DECLARED_OPTIONS = optionsFor("attack");

export interface Declaration {
  action: Action;
  /** The id of the entrant to strike, or to guard. */
  target: string;
  /** The further targets of a troop, or of a move that reaches several. */
  also: string[];
  /** The id of a weapon or a move. Blank for bare hands. */
  weaponId: string;
  /** Left out, it is the weapon's usual one. */
  range?: Range;
  options: TickedOptions;
  /** The blow is struck even at someone who is out of the fight. */
  finish: boolean;
  defense: DeclaredDefense;
  /** These go to the blow or the trait, or for Defend and Guard to each defense. */
  modifier: number;
  ticks: Ticks;
  /** For Other: what the GM is to narrate, and the name of any trait to roll against the difficulty. */
  note: string;
  trait: string;
  difficulty: number;
}

/** What whoever declares nothing does. */
export const DEFEND: Declaration = {
  action: "defend",
  target: "",
  also: [],
  weaponId: "",
  options: {},
  finish: false,
  defense: "best",
  modifier: 0,
  ticks: {},
  note: "",
  trait: "",
  difficulty: FAIR,
};

/** A fighter's declarations, one slot for each of their actions. */
export type Slots = (Declaration | null)[];

export type BattleSide = 0 | 1;
export const SIDES: readonly BattleSide[] = [0, 1];

/** Those of a side who fell or left, and whose tokens have been deleted since. */
export interface Losses {
  heads: number;
  hasLeader: boolean;
}

/** A fighter's place in a battle. */
export interface Entrant {
  id: string;
  side: BattleSide;
  fighter: Fighter;
  declaration: Declaration | null;
  /** What a great being declares with its other actions. */
  further?: Slots;
  /** The ids of those with whom they traded melee blows in the round before. */
  met?: string[];
  /** The ids of the moves that they wound up in the round before. */
  readied?: string[];
  /** They did not notice the ambush, and declare nothing this round. */
  isAmbushed?: boolean;
  lost?: Losses;
}

/** One slot for each of their actions. */
export function ordersOf({
  fighter,
  declaration,
  further = [],
}: Pick<Entrant, "fighter" | "declaration" | "further">): Slots {
  const slots = [declaration];
  for (let slot = 1; slot < fighter.actions; slot++) slots.push(further[slot - 1] ?? null);
  return slots;
}

export const withOrders = <One extends Entrant>(entrant: One, [declaration = null, ...further]: Slots): One => ({
  ...entrant,
  declaration,
  further,
});

export const takesWholeRound = (declaration: Declaration | null | undefined): boolean =>
  !!declaration && !!actionRules(declaration.action).isWholeRound;

/** The entrant with one slot changed. An action that takes the whole round empties the others. */
export function withOrder<One extends Entrant>(entrant: One, slot: number, declaration: Declaration | null): One {
  const slots = slot === 0 && takesWholeRound(declaration) ? [] : ordersOf(entrant);
  slots[slot] = declaration;
  return withOrders(entrant, slots);
}

/** The slots that they could still fill this round. */
export function openSlots(entrant: Entrant): number[] {
  const { fighter, declaration, isAmbushed } = entrant;
  if (isOut(fighter) || isAmbushed || takesWholeRound(declaration)) return [];
  const open: number[] = [];
  for (let slot = 0; slot < fighter.actions - fighter.round.struck; slot++)
    if (!(slot ? entrant.further?.[slot - 1] : declaration)) open.push(slot);
  return open;
}

/** The declaration that decides how they meet blows: of a great being's, the one that leaves it most open. */
export function postureOf({ declaration, further }: Pick<Entrant, "declaration" | "further">): Declaration | null {
  if (!further?.length) return declaration;
  const engaging = [declaration, ...further].filter((one) => !!one && actionRules(one.action).engages);
  return engaging.find((one) => one?.options.berserk) ?? engaging[0] ?? declaration;
}

/** Whether this move has yet to be wound up, once their `earlier` slots have had what was readied last round. */
export function mustWindUp({ readied = [] }: Entrant, { id, move }: Weapon, earlier: Slots): boolean {
  const count = (ids: (string | undefined)[]): number => ids.filter((one) => one === id).length;
  return !!move?.windUp && count(readied) <= count(earlier.map((one) => one?.weaponId));
}

export const strikesBlow = ({ action }: Declaration): boolean => !!actionRules(action).kind;

export const targetsOf = ({ target, also }: Declaration): string[] => (target ? [target, ...also] : also);

/** Each member of a troop can have a target, and a move has as many as it reaches. */
export function mostTargets(fighter: Fighter, declaration: Declaration): number {
  if (!strikesBlow(declaration)) return 1;
  const reach = weaponOrMove(fighter, declaration.weaponId)?.move?.reach ?? 1;
  return fighter.health.troop > 1 ? Math.max(1, headcount(fighter)) : reach;
}

/** A finishing blow is struck at someone who is out of the fight, and so is a move that is meant to help them. */
export const reachesFallen = (fighter: Fighter, { finish, weaponId }: Declaration): boolean =>
  finish || isFriendly(weaponOrMove(fighter, weaponId));

/** A whole declaration from choices that a player may have written. It throws for one that makes no sense. */
export function wholeDeclaration(choices: Partial<Declaration>): Declaration {
  const { action, weaponId, range, options, finish, defense, modifier = 0, ticks, note, trait } = choices;
  const { difficulty = DEFEND.difficulty } = choices;
  requireLevels({ modifier, difficulty });
  const [target = "", ...also] = new Set([choices.target ?? "", ...[choices.also ?? []].flat()].map(String));
  if (also.length >= MAX_FIGHTERS) forbid({ code: "tooManyFighters", count: also.length + 1, max: MAX_FIGHTERS });
  return {
    action: requireOneOf("action", action, ACTIONS),
    target,
    also,
    weaponId: String(weaponId ?? ""),
    ...(range && { range: requireOneOf("range", range, RANGES) }),
    options: Object.fromEntries(DECLARED_OPTIONS.filter((option) => options?.[option]).map((option) => [option, true])),
    finish: !!finish,
    defense: requireOneOf("defense", defense ?? DEFEND.defense, DECLARED_DEFENSES),
    modifier,
    ticks: Object.fromEntries(Object.entries(ticks ?? {}).map(([id, isOn]) => [id, !!isOn])),
    note: String(note ?? ""),
    trait: String(trait ?? "").trim(),
    difficulty,
  };
}

/** Only what differs from a plain Defend, for storing. `wholeDeclaration` needs the action, so that always stays. */
export function briefly(declaration: Declaration): Partial<Declaration> {
  const isChosen = ([key, value]: [string, unknown]): boolean =>
    key === "action" || JSON.stringify(value) !== JSON.stringify(DEFEND[key as keyof Declaration]);
  return Object.fromEntries(Object.entries(declaration).filter(isChosen));
}

/** The declaration as it stands in a later round. */
export function carriedOver(declaration: Declaration): Declaration {
  const kept = ATTACK_OPTIONS.filter((option) => declaration.options[option] && !optionRules(option).isForOneRound);
  return { ...declaration, options: Object.fromEntries(kept.map((option) => [option, true])) };
}

/** The stances that a fighter has for the whole round, whenever their own blow falls. */
export function stancesIn({ stances }: Fighter, { action, options, defense }: Declaration): Record<Stance, boolean> {
  if (!actionRules(action).engages) return { ...stances, dodging: stances.dodging || defense === "dodge" };
  const taken = { ...stances, engaged: true, dodging: false };
  for (const { stance } of tickedOptions(options).map(optionRules)) if (stance) taken[stance] = true;
  return taken;
}

/** The attack that a declaration makes, or null if its weapon is gone. */
export function assaultOf(attacker: Fighter, declaration: Declaration, target: Fighter): Assault | null {
  const { action, weaponId, range, options, modifier, ticks } = declaration;
  const weapon = weaponOrMove(attacker, weaponId);
  const choices = { ...options, kind: actionRules(action).kind, range, modifier, ticks };
  return weapon ? asMove({ attacker, weapon, targets: [target], choices }) : null;
}

/** A declaration asks for nothing that only the GM may rule. */
export const DECLARER = { name: "", isGM: false };

/** The sides that have someone still in the fight. */
export const standingSides = (entrants: Pick<Entrant, "side" | "fighter">[]): BattleSide[] =>
  SIDES.filter((side) => entrants.some((entrant) => entrant.side === side && !isOut(entrant.fighter)));
