// The odds of a declared blow, from no more than its owner may know.
import { isOut, usualWeapon, weaponOrMove, type Rulings } from "../exchange/fighter";
import { defenseOdds, OUTCOMES, strikeOdds, type DefenseOdds, type Odds } from "../exchange/odds";
import { numbersOf } from "../exchange/outcome";
import { oddsOfSuccess } from "../exchange/previews";
import type { StrikeData } from "../exchange/strike";
import { tabulate } from "../numbers";
import { rollResult } from "../rolls/rolls";
import { actionRules } from "./actions";
import { planBlow } from "./blow";
import { DEFEND, mustWindUp, ordersOf, postureOf, reachesFallen, type Declaration, type Entrant } from "./declaration";

export interface Knowledge {
  figures: boolean;
  declaration: boolean;
  /** Those who are known to guard the target, and whether their figures are known. */
  guards?: { guard: Entrant; figures: boolean }[];
}

export interface BlowOdds extends DefenseOdds {
  /**
   * What the target is taken to do. A runner is struck while `turning` or once they have `run`, by the Instinct rolls.
   * With `guard` it falls on a guard, and with `unguarded` on the target, once their guards have done all they can.
   */
  answer: "attack" | "clash" | "defend" | "down" | "move" | "turning" | "run" | "yield" | "guard" | "unguarded";
  /** It deals no damage, or none that can be known, so the odds tell only success from failure. */
  harmless: boolean;
  odds: Odds;
}

/** The level of the attacker's roll before the dice, which its owner always knows. */
export function blowLevel(attacker: Entrant, foe: Entrant, rulings: Rulings): number {
  return rollResult(planBlow({ attacker, target: foe, isClash: false }, rulings).attacker.roll!);
}

/** Whether the move in this slot has a wind-up that is still to be made, so that nothing falls this round. */
export function isReadying(entrant: Entrant, slot: number): boolean {
  const slots = ordersOf(entrant);
  const weapon = weaponOrMove(entrant.fighter, slots[slot]?.weaponId ?? "");
  return !!weapon && mustWindUp(entrant, weapon, slots.slice(0, slot));
}

function oddsOfPlan(answer: BlowOdds["answer"], plan: StrikeData, { fighter }: Entrant): BlowOdds {
  const strike = numbersOf(plan);
  const { harmless } = plan;
  return { answer, harmless, odds: strikeOdds(strike), ...defenseOdds({ strike, health: fighter.health }) };
}

function neverStruck(answer: BlowOdds["answer"], { harmless }: StrikeData): BlowOdds {
  return { answer, harmless, odds: { ...tabulate(OUTCOMES, () => 0), miss: 1 }, unhurt: 1, felled: 0 };
}

/** The odds if the foe has declared this. */
function oddsAgainst(
  attacker: Entrant,
  foe: Entrant,
  declaration: Declaration,
  figures: boolean,
  rulings: Rulings,
): BlowOdds[] {
  const own = attacker.declaration ?? DEFEND;
  const isClash = own.action === "clash" && declaration.action === "clash" && declaration.target === attacker.id;
  const plan = (hasRun?: boolean): StrikeData =>
    planBlow({ attacker, target: { fighter: foe.fighter, declaration }, isClash, hasRun }, rulings);
  const line = (answer: BlowOdds["answer"], planned = plan()): BlowOdds[] => {
    if (figures) return [oddsOfPlan(answer, planned, foe)];
    const isFixed = planned.against === "difficulty";
    return isFixed ? [{ answer, harmless: true, odds: oddsOfSuccess(planned), unhurt: 1, felled: 0 }] : [];
  };
  const { engages, fateAtStart, fateAtEnd } = actionRules(declaration.action);
  if (fateAtStart) return reachesFallen(attacker.fighter, own) ? line("yield") : [neverStruck("yield", plan())];
  if (fateAtEnd) {
    const late = plan(true);
    return [...line("turning"), ...(late.delivery === "melee" ? [neverStruck("run", late)] : line("run", late))];
  }
  if (weaponOrMove(attacker.fighter, own.weaponId)?.move && plan().against !== "defense") return line("move");
  return line(isOut(foe.fighter) ? "down" : isClash ? "clash" : engages ? "attack" : "defend");
}

function likelyAnswers(attacker: Entrant, foe: Entrant, isKnown: boolean): Declaration[] {
  const wouldClash = attacker.declaration?.action === "clash";
  const meets = (one: Declaration | null): boolean => one?.action === "clash" && one.target === attacker.id;
  const declared = isKnown && ((wouldClash && ordersOf(foe).find(meets)) || postureOf(foe));
  if (isOut(foe.fighter) || foe.isAmbushed) return [DEFEND];
  if (declared) return [declared];
  // Whether they attack or defend makes no difference to a move that their defense does not oppose.
  const move = weaponOrMove(attacker.fighter, attacker.declaration?.weaponId ?? "")?.move;
  if (move && move.against !== "defense") return [DEFEND];
  const weaponId = usualWeapon(foe.fighter, { meleeOnly: true }).id;
  return [{ ...DEFEND, action: wouldClash ? "clash" : "attack", target: attacker.id, weaponId }, DEFEND];
}

/** The first of the guards who could Parry this blow, with the odds against them if those can be known. */
function guardOdds(attacker: Entrant, { guards = [] }: Knowledge, rulings: Rulings): BlowOdds[] | null {
  for (const { guard, figures } of guards) {
    const declaration: Declaration = { ...(guard.declaration ?? DEFEND), defense: "parry" };
    const plan = planBlow({ attacker, target: { fighter: guard.fighter, declaration }, isClash: false }, rulings);
    if (plan.defense === "parry") return figures ? [oddsOfPlan("guard", plan, guard)] : [];
  }
  return null;
}

/**
 * The odds of one blow: a set for each way in which the target may meet it, as far as their declaration is known.
 * Any that depend on figures which are not known are left out.
 */
export function blowOdds(attacker: Entrant, foe: Entrant, knows: Knowledge, rulings: Rulings): BlowOdds[] {
  const answers = likelyAnswers(attacker, foe, knows.declaration);
  const direct = answers.flatMap((declaration) => oddsAgainst(attacker, foe, declaration, knows.figures, rulings));
  const isMet = answers.length === 1 && ["clash", "yield"].includes(direct[0]?.answer ?? "");
  const guarded = isMet ? null : guardOdds(attacker, knows, rulings);
  if (!guarded) return direct;
  return [...guarded, ...direct.map((one): BlowOdds => (direct.length > 1 ? one : { ...one, answer: "unguarded" }))];
}
