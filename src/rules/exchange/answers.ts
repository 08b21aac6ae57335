// What a fighter may do about a strike, and what each choice would roll.
import { forbid, requireIntegers, type Reason } from "../errors";
import { hasSwitch, modifiersFor, modifierTerms } from "../rolls/modifiers";
import { planTraitRoll, type RollChoices } from "../rolls/plan";
import { sumTerms, unthrown, type PlannedRoll } from "../rolls/rolls";
import { kindRules, type Stance } from "./attack";
import { DEFENSES, type Defense, type Strike } from "./damage";
import {
  defenseTerms,
  DODGE_PENALTIES,
  REFLEX_PENALTIES,
  whyDefenseForbidden,
  type DefenderState,
  type DefensePenalties,
} from "./defense";
import { isOut, whyOut, type Fighter, type Rulings } from "./fighter";
import { expectedDamage } from "./odds";
import { numbersOf } from "./outcome";
import { withToughness, type StrikeData } from "./strike";
import { isMelee, readyWeapons, whyNotReady, type Weapon } from "./weapons";

export interface DefenseChoices extends RollChoices, DefensePenalties {
  /** The id of what to parry with; otherwise the best thing in hand. */
  weaponId?: string;
}

export function defenderStateOf(fighter: Fighter, strike: StrikeData): DefenderState {
  const { modifiers } = fighter;
  const { declared } = strike;
  const has = (stance: Stance): boolean => (declared ? declared.stances.includes(stance) : fighter.stances[stance]);
  const held = fighter.weapons.filter((weapon) => isMelee(weapon) && !whyNotReady(weapon));
  return {
    berserk: has("berserk"),
    unaware: has("unaware"),
    surprised: has("surprised"),
    dodging: has("dodging"),
    // Both sides of a First Strike are attacking, even if a new round has begun since.
    engaged: has("engaged") || !!kindRules(strike.kind).strikesBack,
    delivery: strike.delivery,
    out: isOut(fighter),
    helpless: strike.helpless,
    guard: fighter.round.guard,
    hasWeapon: held.length > 0,
    hasShield: held.some(({ stats }) => stats.shield),
    hasDodgeSkill: !!fighter.dodge,
    unparryable: strike.unparryable,
    unseen: strike.attacker.hidden && !strike.target.hidden,
    neverUnaware: hasSwitch(modifiers, "neverUnaware"),
    alwaysReflex: hasSwitch(modifiers, "alwaysReflex"),
  };
}

/** Why this defense is forbidden, or null. */
export function whyCannotDefend(fighter: Fighter, strike: StrikeData, defense: Defense): Reason | null {
  const code = whyDefenseForbidden({ defense, ...defenderStateOf(fighter, strike) });
  return code && !strike.allowed ? { code, name: strike.target.name, attacker: strike.attacker.name } : null;
}

/** Why the target cannot take up a Clash or a First Strike, or null. */
export function whyCannotAccept(fighter: Fighter, challenger: Fighter | null, strike: StrikeData): Reason | null {
  if (strike.allowed) return null;
  const { name } = strike.target;
  const { unaware, berserk } = fighter.stances;
  const out = whyOut(fighter) ?? (challenger && whyOut(challenger));
  if (out) return out;
  if (strike.helpless) return { code: "helpless", name };
  if (unaware) return { code: "unaware", name };
  return berserk && kindRules(strike.kind).bothStrike ? { code: "berserk", name } : null;
}

/** What can parry this strike, best first. A weapon's own bonus to Parry counts. */
export function parryingWeapons({ weapons, modifiers }: Fighter, { delivery, allowed }: StrikeData): Weapon[] {
  const usable = readyWeapons(weapons).filter(
    (weapon) => isMelee(weapon) && (weapon.stats.shield || delivery === "melee" || allowed),
  );
  const levelWith = ({ id, skill }: Weapon): number =>
    skill.level + sumTerms(modifierTerms(modifiersFor(modifiers, ["parry"], "", id)));
  return usable.length > 1 ? usable.sort((a, b) => levelWith(b) - levelWith(a)) : usable;
}

/** The trait that a defense rolls, and for a Parry the id of what it is made with. */
export function defenseMeans(
  fighter: Fighter,
  strike: StrikeData,
  defense: Defense,
  weaponId?: string,
): Pick<Weapon, "id" | "skill"> {
  if (defense !== "parry") return { id: "", skill: (defense === "dodge" && fighter.dodge) || fighter.instinct };
  const usable = parryingWeapons(fighter, strike);
  if (!weaponId) return usable[0] ?? fighter.bareHands;
  const name = fighter.weapons.find(({ id }) => id === weaponId)?.name ?? forbid({ code: "weaponGone" });
  return usable.find(({ id }) => id === weaponId) ?? forbid({ code: "cannotParryWith", name });
}

export function planDefense(
  fighter: Fighter,
  strike: StrikeData,
  defense: Defense,
  rulings: Rulings,
  choices: DefenseChoices = {},
): PlannedRoll | null {
  if (defense === "none") return null;
  const { modifier, ticks, dodgePenalty = rulings.dodgePenalty, reflexPenalty = rulings.reflexPenalty } = choices;
  requireIntegers({ dodgePenalty }, Math.min(...DODGE_PENALTIES), Math.max(...DODGE_PENALTIES));
  requireIntegers({ reflexPenalty }, Math.min(...REFLEX_PENALTIES), Math.max(...REFLEX_PENALTIES));
  const { id: used, skill } = defenseMeans(fighter, strike, defense, choices.weaponId);
  return planTraitRoll(fighter, skill, {
    used,
    modifier,
    ticks,
    purposes: ["defense", defense],
    terms: defenseTerms({ defense, ...defenderStateOf(fighter, strike), dodgePenalty, reflexPenalty }),
  });
}

/** The strike as it stands before any dice, if the fighter answers with this roll. It ignores an attack already thrown. */
export function beforeDice(fighter: Fighter, strike: StrikeData, defense: Defense, plan: PlannedRoll | null): Strike {
  const { attacker, target } = strike;
  return numbersOf(
    { ...strike, defense },
    { ...attacker, roll: attacker.roll && unthrown(attacker.roll) },
    { ...withToughness(target, fighter), roll: plan && unthrown(plan) },
  );
}

/** The legal defense with the least expected damage before the dice. */
export function safestDefense(fighter: Fighter, strike: StrikeData, rulings: Rulings): Defense {
  const state = defenderStateOf(fighter, strike);
  const legal = DEFENSES.filter((defense) => strike.allowed || !whyDefenseForbidden({ defense, ...state }));
  // A reflex is never worse than no defense.
  if (legal[0] === "reflex" || legal[0] === "none") return legal[0];
  const costs = legal.map((defense) => ({
    defense,
    cost: expectedDamage(beforeDice(fighter, strike, defense, planDefense(fighter, strike, defense, rulings))),
  }));
  return costs.reduce((best, next) => (next.cost < best.cost ? next : best)).defense;
}

/** The fighter's standing defense, or the safest if they have none or it is forbidden. */
export function usualDefense(fighter: Fighter, strike: StrikeData, rulings: Rulings): Defense {
  const standing = DEFENSES.find((defense) => defense === fighter.standingDefense);
  return standing && !whyCannotDefend(fighter, strike, standing) ? standing : safestDefense(fighter, strike, rulings);
}

/** The one answer to a quick strike that is worth a button, or null if the fighter has a real choice. */
export function onlyAnswer(fighter: Fighter, strike: StrikeData): "reflex" | "none" | null {
  const isLegal = (defense: Defense): boolean => !whyCannotDefend(fighter, strike, defense);
  if (!strike.quick || isLegal("dodge") || isLegal("parry")) return null;
  return isLegal("reflex") ? "reflex" : "none";
}

/** Whether a waiting strike is settled with nobody being asked. */
export function answersItself(fighter: Fighter, strike: StrikeData): boolean {
  if (strike.state !== "waiting") return false;
  // A move names the trait that resists it, which leaves nothing to choose.
  if (strike.against === "trait") return !!strike.move;
  return strike.against === "difficulty" || fighter.standingDefense !== "ask" || onlyAnswer(fighter, strike) === "none";
}
