// What a target may do about a strike, and what each choice would roll.
import { findTrait } from "../../data/actor/traits";
import type { StrikeData } from "../../data/message/exchange";
import { setting } from "../../data/settings";
import { storedText, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { whyDefenseForbidden, defenseTerms, DODGE_PENALTIES, REFLEX_PENALTIES } from "../../rules/exchange/defense";
import type { DefensePenalties, DefenderState } from "../../rules/exchange/defense";
import { requireIntegers } from "../../rules/errors";
import { hasSwitch } from "../../rules/dice/modifiers";
import { expectedDamage } from "../../rules/exchange/odds";
import type { PlannedRoll } from "../../rules/dice/rolls";
import { DEFENSES } from "../../rules/exchange/damage";
import type { Defense, Strike } from "../../rules/exchange/damage";
import { isMelee, readyWeapons } from "./weapons";
import type { Weapon } from "./weapons";
import { unthrown } from "../rolls/dice";
import { numbersOf } from "./outcome";
import { isOut, planRoll } from "../rolls/rolls";
import type { RollChoices } from "../rolls/rolls";
import { toughnessOf } from "./sides";
import { stancesOf } from "../health/statuses";

export interface DefenseChoices extends RollChoices, DefensePenalties {
  /** What to parry with; otherwise the best thing in hand. */
  weapon?: Item | null;
}

const dodgeSkill = (actor: Actor): string | undefined =>
  findTrait(actor, t("Attack.dodgeSkill"))?.item?.id ?? undefined;

export function defenderStateOf(actor: Actor, strike: StrikeData): DefenderState {
  const held = readyWeapons(actor).filter(isMelee);
  const { modifiers, round } = actor.system;
  const stances = stancesOf(actor);
  return {
    ...stances,
    // Both sides of a First Strike are attacking, even if a new round has begun since.
    engaged: stances.engaged || strike.kind === "firstStrike",
    delivery: strike.delivery,
    out: isOut(actor),
    helpless: strike.helpless,
    guard: round.guard,
    hasWeapon: held.length > 0,
    hasShield: held.some((arm) => arm.stats.shield),
    hasDodgeSkill: !!dodgeSkill(actor),
    unparryable: strike.unparryable,
    neverUnaware: hasSwitch(modifiers, "neverUnaware"),
    alwaysReflex: hasSwitch(modifiers, "alwaysReflex"),
  };
}

/** Why this defense is forbidden, or null. */
export function whyCannotDefend(
  actor: Actor,
  strike: StrikeData,
  defense: Defense,
  assumed: DefenderState = {},
): string | null {
  const code = strike.allowed ? null : whyDefenseForbidden({ defense, ...defenderStateOf(actor, strike), ...assumed });
  return code && storedText(`Forbidden.${code}`, { name: strike.target.name, attacker: strike.attacker.name });
}

/** What can parry this strike, best first. */
export const parryingWeapons = (actor: Actor, strike: StrikeData): Weapon[] =>
  readyWeapons(actor).filter(
    (arm) => isMelee(arm) && (arm.stats.shield || strike.delivery === "melee" || strike.allowed),
  );

export function defenseTrait(actor: Actor, strike: StrikeData, defense: Defense, weapon?: Item | null): string {
  if (defense !== "parry") return (defense === "dodge" && dodgeSkill(actor)) || "instinct";
  const arms = parryingWeapons(actor, strike);
  const arm = weapon
    ? (arms.find(({ item }) => item?.uuid === weapon.uuid) ?? refuse("cannotParryWith", { name: weapon.name }))
    : arms[0];
  return arm?.stats.skill ?? t("Attack.unarmedSkill");
}

export function planDefense(
  actor: Actor,
  strike: StrikeData,
  defense: Defense,
  choices: DefenseChoices = {},
): PlannedRoll | null {
  if (defense === "none") return null;
  const { dodgePenalty = setting("dodgePenalty"), reflexPenalty = setting("reflexPenalty") } = choices;
  requireIntegers({ dodgePenalty }, Math.min(...DODGE_PENALTIES), Math.max(...DODGE_PENALTIES));
  requireIntegers({ reflexPenalty }, Math.min(...REFLEX_PENALTIES), Math.max(...REFLEX_PENALTIES));
  return planRoll(actor, defenseTrait(actor, strike, defense, choices.weapon), {
    ...choices,
    purposes: ["defense", defense],
    terms: defenseTerms({ defense, ...defenderStateOf(actor, strike), dodgePenalty, reflexPenalty }),
  });
}

/** The strike as it stands before any dice, if `actor` answers with this roll. It ignores an attack already thrown. */
export function beforeDice(actor: Actor, strike: StrikeData, defense: Defense, plan: PlannedRoll | null): Strike {
  const { attacker, target } = strike;
  return numbersOf(
    { ...strike, defense },
    { ...attacker, roll: attacker.roll && unthrown(attacker.roll) },
    { ...target, ...toughnessOf(actor), roll: plan && unthrown(plan) },
  );
}

/** The legal defense with the least expected damage before the dice. */
export function bestDefense(actor: Actor, strike: StrikeData): Defense {
  const costs = DEFENSES.filter((defense) => !whyCannotDefend(actor, strike, defense)).map((defense) => ({
    defense,
    cost: expectedDamage(beforeDice(actor, strike, defense, planDefense(actor, strike, defense))),
  }));
  return costs.reduce((best, next) => (next.cost < best.cost ? next : best)).defense;
}

/** How this actor answers without being asked, or null if it waits. A forbidden choice gives way to the best. */
export function standingDefense(actor: Actor, strike: StrikeData): Defense | null {
  const own = actor.system.standingDefense;
  const standing = own === "default" ? (actor.type === "npc" ? setting("npcDefense") : "ask") : own;
  if (standing === "ask") return null;
  return standing === "best" || whyCannotDefend(actor, strike, standing) ? bestDefense(actor, strike) : standing;
}
