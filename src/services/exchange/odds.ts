// The odds that a user may know. They come from levels before the dice, so they never betray a concealed roll.
import type { Side, StrikeData } from "../../data/message/exchange";
import { setting } from "../../data/settings";
import { findActor } from "../../host/system";
import { defenseOdds, strikeOdds } from "../../rules/exchange/odds";
import type { Odds } from "../../rules/exchange/odds";
import { FAIR } from "../../rules/dice/ladder";
import { termsOf } from "../../rules/dice/rolls";
import type { PlannedRoll } from "../../rules/dice/rolls";
import type { Defense } from "../../rules/exchange/damage";
import { usualWeapon } from "./weapons";
import { beforeDice, bestDefense, planDefense, standingDefense } from "./defense";
import { unthrown } from "../rolls/dice";
import { numbersOf } from "./outcome";
import { planRoll } from "../rolls/rolls";
import { planBlow } from "./sides";

const ORDINARY_WEAPON = 2;

/** Stands in for anyone whose figures this user may not know: Fair in everything, a +2 weapon, no armour. */
const ordinaryFoe = (side: Side, level = FAIR): Side => ({
  ...side,
  roll: unthrown({ trait: "", level, terms: [] }),
  strikingBody: FAIR,
  force: termsOf({ weapon: ORDINARY_WEAPON }),
  body: FAIR,
  cover: [],
});

function knownActor({ uuid }: Side): Actor | null {
  const actor = findActor(uuid);
  return actor && (setting("openOdds") || actor.testUserPermission(game.user, "OBSERVER")) ? actor : null;
}

function likelyAnswer(actor: Actor, strike: StrikeData): [Defense, PlannedRoll | null] {
  if (strike.kind === "clash") return ["none", planBlow(actor, usualWeapon(actor, true), {}).roll];
  if (strike.against !== "defense") return ["none", planRoll(actor, strike.againstTrait)];
  const defense = standingDefense(actor, strike) ?? bestDefense(actor, strike);
  return [defense, planDefense(actor, strike, defense)];
}

/** What a drafted strike may do to its target, and the defense that this assumes. */
export function attackOdds(strike: StrikeData): { odds: Odds; defense: Defense; isOrdinary: boolean } {
  // With no trait named, nobody can say yet what the target will roll.
  const actor = strike.against === "trait" && !strike.againstTrait ? null : knownActor(strike.target);
  if (actor) {
    const [defense, plan] = likelyAnswer(actor, strike);
    return { odds: strikeOdds(beforeDice(actor, strike, defense, plan)), defense, isOrdinary: false };
  }
  const defense = strike.kind === "firstStrike" ? "reflex" : "dodge";
  const foe = ordinaryFoe(strike.target, defense === "reflex" ? setting("reflexPenalty") : FAIR);
  return { odds: strikeOdds(numbersOf({ ...strike, defense }, strike.attacker, foe)), defense, isOrdinary: true };
}

/** Whether a defender's odds are against the real attacker. If not, they are against an ordinary foe. */
export const knowsAttacker = (strike: StrikeData): boolean => !!knownActor(strike.attacker);

export function answerOdds(
  actor: Actor,
  strike: StrikeData,
  defense: Defense,
  plan: PlannedRoll | null,
): { unhurt: number; felled: number } {
  const attacker = knowsAttacker(strike) ? strike.attacker : ordinaryFoe(strike.attacker);
  return defenseOdds({
    strike: beforeDice(actor, { ...strike, attacker }, defense, plan),
    health: actor.system.health,
  });
}
