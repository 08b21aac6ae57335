// One declared blow as a strike with no dice yet. Resolve, the board's odds and the forecast all start here.
import { forbid } from "../errors";
import { planDefense, usualDefense } from "../exchange/answers";
import { STANCES } from "../exchange/attack";
import { draftStrike, planSide, type Assault } from "../exchange/draft";
import type { Fighter, Rulings } from "../exchange/fighter";
import { afterStrike } from "../exchange/landing";
import { payments } from "../exchange/move-costs";
import type { Role } from "../exchange/outcome";
import { strikeKey } from "../exchange/referee";
import { noted, withToughness, type StrikeData } from "../exchange/strike";
import { planTraitRoll } from "../rolls/plan";
import { unthrown } from "../rolls/rolls";
import { actionRules } from "./actions";
import { assaultOf, DECLARER, DEFEND, stancesIn, type Entrant } from "./declaration";

/** A fighter as they are at this moment, with what they declared. */
export type Declarer = Pick<Entrant, "fighter" | "declaration">;

export interface Blow {
  attacker: Declarer;
  target: Declarer;
  /** The two declared a Clash on each other, so either may land it. */
  isClash: boolean;
  /** The target is fleeing, and has got away from the melee. Until then they resist nothing. */
  hasRun?: boolean;
}

const requireAssault = ({ fighter, declaration }: Declarer, target: Declarer): Assault =>
  assaultOf(fighter, declaration ?? DEFEND, target.fighter) ?? forbid({ code: "weaponGone" });

function withDefense(strike: StrikeData, { fighter, declaration }: Declarer, rulings: Rulings): StrikeData {
  const { action, defense: standingDefense, modifier, ticks } = declaration ?? DEFEND;
  const isDefending = !actionRules(action).engages;
  const defender = { ...fighter, standingDefense: isDefending ? standingDefense : DEFEND.defense };
  const defense = usualDefense(defender, strike, rulings);
  const plan = planDefense(defender, strike, defense, rulings, isDefending ? { modifier, ticks } : {});
  return { ...strike, defense, target: { ...withToughness(strike.target, fighter), roll: plan && unthrown(plan) } };
}

/** A move is rolled against a difficulty, or against the trait that it names. */
function withResistance(strike: StrikeData, fighter: Fighter): StrikeData {
  const trait = strike.against === "trait" && fighter.resists[strike.againstTrait];
  const roll = trait ? unthrown(planTraitRoll(fighter, trait)) : null;
  return { ...strike, target: { ...withToughness(strike.target, fighter), roll } };
}

/** Both rolls are planned and the defense is chosen, so no choice is left. */
export function planBlow({ attacker, target, isClash, hasRun }: Blow, rulings: Rulings): StrikeData {
  const assault = requireAssault(attacker, target);
  const kind = isClash ? "clash" : assault.weapon.move ? "special" : "attack";
  const drafted = draftStrike({ ...assault, choices: { ...assault.choices, kind } }, target.fighter, DECLARER, rulings);
  const stances = stancesIn(target.fighter, target.declaration ?? DEFEND);
  const declared = { moment: 0, stances: STANCES.filter((stance) => stances[stance]) };
  const { fateAtStart, fateAtEnd } = actionRules((target.declaration ?? DEFEND).action);
  const helpless = !!fateAtStart || (!!fateAtEnd && !hasRun);
  const strike: StrikeData = { ...drafted, state: "waiting", declared, helpless };
  if (isClash) return { ...strike, target: planSide(requireAssault(target, attacker), rulings) };
  if (strike.against !== "defense") return withResistance(strike, target.fighter);
  return withDefense(assault.choices.kind === kind ? strike : noted(strike, "clashAlone"), target, rulings);
}

/** One side's fighter once a blow of a declared round has landed and been paid for. `id` is the strike's on its card. */
export function afterBlow(fighter: Fighter, role: Role, strike: StrikeData, cardId: string, id: string): Fighter {
  const struck = afterStrike(fighter, role, { before: null, after: strike, key: strikeKey(cardId, id) });
  const [payment] = role === "attacker" ? payments({}, { [id]: strike }, cardId) : [];
  return payment?.pay(struck) ?? struck;
}
