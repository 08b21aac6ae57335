// What a fighter chooses to do in a declared round, and whether the rules allow it.
import { requireLevels, requireOneOf, type Reason } from "../errors";
import {
  ATTACK_OPTIONS,
  optionRules,
  optionsFor,
  tickedOptions,
  type AttackKind,
  type TickedOptions,
  type Stance,
} from "../exchange/attack";
import { asMove, whyIllegal, type Assault } from "../exchange/draft";
import { isOut, weaponOrMove, whyOut, type Fighter } from "../exchange/fighter";
import { isFriendly } from "../exchange/moves";
import { isMelee, RANGES, rangesOf, readyWeapons, type Range } from "../exchange/weapons";
import { keysOf } from "../numbers";
import type { Ticks } from "../rolls/modifiers";

interface ActionRules {
  /** The kind of attack that it makes, if it strikes a blow. */
  kind?: AttackKind;
  /** It leaves only a reflex for the whole round. */
  engages: boolean;
}

const ACTION_RULES = {
  attack: { kind: "attack", engages: true },
  clash: { kind: "clash", engages: true },
  defend: { engages: false },
  other: { engages: true },
} satisfies Record<string, ActionRules>;

export type Action = keyof typeof ACTION_RULES;
export const ACTIONS = keysOf(ACTION_RULES);
export const actionRules = (action: Action): ActionRules => ACTION_RULES[action];

export const DECLARED_DEFENSES = ["best", "dodge", "parry"] as const;
export type DeclaredDefense = (typeof DECLARED_DEFENSES)[number];

export const DECLARED_OPTIONS = optionsFor("attack");

export interface Declaration {
  action: Action;
  /** The id of the entrant to strike. */
  target: string;
  /** The id of a weapon or a move. Blank for bare hands. */
  weaponId: string;
  /** Left out, it is the weapon's usual one. */
  range?: Range;
  options: TickedOptions;
  /** The blow is struck even at someone who is out of the fight. */
  finish: boolean;
  defense: DeclaredDefense;
  /** These go to the blow, or for Defend to each defense. */
  modifier: number;
  ticks: Ticks;
  /** For Other: what the GM is to narrate. */
  note: string;
}

/** What whoever declares nothing does. */
export const DEFEND: Declaration = {
  action: "defend",
  target: "",
  weaponId: "",
  options: {},
  finish: false,
  defense: "best",
  modifier: 0,
  ticks: {},
  note: "",
};

export type BattleSide = 0 | 1;
export const SIDES: readonly BattleSide[] = [0, 1];

/** A fighter's place in a battle. */
export interface Entrant {
  id: string;
  side: BattleSide;
  fighter: Fighter;
  declaration: Declaration | null;
}

export const strikesBlow = ({ action }: Declaration): boolean => !!actionRules(action).kind;

/** A finishing blow is struck at someone who is out of the fight, and so is a move that is meant to help them. */
export const reachesFallen = (fighter: Fighter, { finish, weaponId }: Declaration): boolean =>
  finish || isFriendly(weaponOrMove(fighter, weaponId));

/** A whole declaration from choices that a player may have written. It throws for one that makes no sense. */
export function wholeDeclaration(choices: Partial<Declaration>): Declaration {
  const { action, target, weaponId, range, options, finish, defense, modifier = 0, ticks, note } = choices;
  requireLevels({ modifier });
  return {
    action: requireOneOf("action", action, ACTIONS),
    target: String(target ?? ""),
    weaponId: String(weaponId ?? ""),
    ...(range && { range: requireOneOf("range", range, RANGES) }),
    options: Object.fromEntries(DECLARED_OPTIONS.filter((option) => options?.[option]).map((option) => [option, true])),
    finish: !!finish,
    defense: requireOneOf("defense", defense ?? DEFEND.defense, DECLARED_DEFENSES),
    modifier,
    ticks: Object.fromEntries(Object.entries(ticks ?? {}).map(([id, isOn]) => [id, !!isOn])),
    note: String(note ?? ""),
  };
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

function whyCannotStrike(fighter: Fighter, declaration: Declaration, target: Fighter | undefined): Reason | null {
  if (!target) return { code: declaration.target ? "targetGone" : "noTarget" };
  const { name } = target.appearance;
  if (target.health.dead || target.isMarkedDead) return { code: "targetDead", name };
  if (isOut(target) && !reachesFallen(fighter, declaration)) return { code: "targetOut", name };
  const assault = assaultOf(fighter, declaration, target);
  if (!assault) return { code: "weaponGone" };
  if (assault.weapon.move && declaration.action === "clash") return { code: "moveInClash" };
  const isInRange = !declaration.range || rangesOf(assault.weapon).includes(declaration.range);
  return isInRange ? whyIllegal(assault, DECLARER) : { code: "notAtRange", name: assault.weapon.name };
}

/** Why this declaration cannot be carried out as things stand, or null. `target` is the fighter that it names. */
export function whyImpossible(fighter: Fighter, declaration: Declaration, target?: Fighter): Reason | null {
  if (isOut(fighter)) return whyOut(fighter);
  if (strikesBlow(declaration)) return whyCannotStrike(fighter, declaration, target);
  if (declaration.finish || tickedOptions(declaration.options).length) return { code: "needsBlow" };
  const wouldParry = declaration.action === "defend" && declaration.defense === "parry";
  const isUnarmed = wouldParry && !readyWeapons(fighter.weapons).some(isMelee);
  return isUnarmed ? { code: "nothingToParryWith", name: fighter.appearance.name } : null;
}

/** The entrants with every declaration that has become impossible taken away, so that it counts as Defend. */
export function withoutImpossible<One extends Entrant>(entrants: One[]): One[] {
  const fighters = new Map(entrants.map(({ id, fighter }) => [id, fighter]));
  return entrants.map((entrant) => {
    const { fighter, declaration } = entrant;
    const isImpossible = declaration && whyImpossible(fighter, declaration, fighters.get(declaration.target));
    return isImpossible ? { ...entrant, declaration: null } : entrant;
  });
}

/** The sides that have someone still in the fight. */
export const standingSides = (entrants: Pick<Entrant, "side" | "fighter">[]): BattleSide[] =>
  SIDES.filter((side) => entrants.some((entrant) => entrant.side === side && !isOut(entrant.fighter)));
