// How a strike that has been answered becomes a result.
import { withFaces, withTerm, type CardRoll, type PossibleRoll } from "../rolls/rolls";
import type { Defense } from "./damage";
import { strikingBodyOf } from "./draft";
import { isOut } from "./fighter";
import { hasConsequences } from "./landing";
import { outcomeOf } from "./outcome";
import { requireFighter, requireFiguresOf, type Referee } from "./referee";
import { noted, wasReopened, withToughness, type Side, type StrikeData, type WoundState } from "./strike";

/** Works out a resolved strike's wound afresh. `wound` says what becomes of it, if there is one. */
export function withWound(strike: StrikeData, referee: Referee, wound?: WoundState): StrikeData {
  const fresh = { ...strike, moduleDamage: null, landed: null };
  const { to, finalDamage, rolledDamage, defeats } = outcomeOf(fresh);
  if (!finalDamage && !defeats && !strike.move) return { ...fresh, wound: "none" };
  // A move that came to nothing has still been paid for, and so can be undone. It has nothing to wait for.
  const waits = referee.rulings.woundsWaitForGM && hasConsequences(fresh);
  const state = wound ?? (waits ? "waiting" : "applied");
  if (state !== "applied" || !referee.fighter(to.uuid)) return { ...fresh, wound: state };
  // Modules hear of the wound as it is dealt, and a Passion softens what they leave of it.
  const dealt = strike.gmDamage ?? rolledDamage;
  const damage = referee.beforeWound?.(to.uuid, dealt) ?? dealt;
  if (damage === dealt) return { ...fresh, wound: state };
  const changed = { ...fresh, moduleDamage: damage };
  return { ...changed, wound: outcomeOf(changed).finalDamage || defeats || strike.move ? state : "none" };
}

/** Two opposed sides, with this roll of each thrown. */
export function withDiceIn(key: "roll" | "instinct", [one, other]: [Side, Side], { throwDice }: Referee): [Side, Side] {
  const due = (side: Side, foe: Side): PossibleRoll => ({ roll: side[key], name: side.name, against: foe.name });
  const [first, second] = withFaces([due(one, other), due(other, one)], throwDice);
  return [
    { ...one, [key]: first },
    { ...other, [key]: second },
  ];
}

/** Throws the dice of a strike whose sides have both chosen, and works out what it does. */
export function resolve(chosen: StrikeData, referee: Referee): StrikeData {
  requireFiguresOf(chosen);
  const [attacker, target] = withDiceIn("roll", [chosen.attacker, chosen.target], referee);
  const answered = { ...chosen, attacker, target };
  const strike = referee.beforeStrike ? referee.beforeStrike(answered) : answered;
  if (!strike) return noted({ ...answered, state: "cancelled" }, "moduleCancelled");
  // Final Damage that the GM set before the answer is for a hit, and makes no wound of a miss.
  const isVoid = strike.gmDamage !== null && !outcomeOf(strike).hit;
  const settled = isVoid ? noted({ ...strike, gmDamage: null }, "finalDamageMissed") : strike;
  return withWound({ ...settled, state: "resolved" }, referee);
}

/** Resolves a waiting strike with the target's answer, against the Body and armour that they have now. */
export function resolveWith(strike: StrikeData, defense: Defense, roll: CardRoll | null, referee: Referee): StrikeData {
  const target = { ...withToughness(strike.target, requireFighter(referee, strike.target)), roll };
  return resolve({ ...strike, defense, target }, referee);
}

type Onlooker = Pick<Referee, "fighter" | "rulings">;

/**
 * An offer or a strike back is planned before its blow falls. This gives it the attacker's wound penalty of now, or
 * fells it if they are out of the fight.
 */
export function asBlowFalls(strike: StrikeData, referee: Onlooker): StrikeData {
  const attacker = referee.fighter(strike.attacker.uuid);
  const { roll } = strike.attacker;
  if (!attacker || !roll) return strike;
  if (isOut(attacker)) return { ...strike, state: "felled" };
  const terms = withTerm(roll.terms, "wounds", attacker.health.penalty);
  const strikingBody = strikingBodyOf(attacker, referee.rulings);
  return { ...strike, attacker: { ...strike.attacker, strikingBody, roll: { ...roll, terms } } };
}

/** The strike as an answer would find it now. A blow that the GM has reopened has fallen already, and stands. */
export const asItStands = (strike: StrikeData, referee: Onlooker): StrikeData =>
  strike.after && strike.state === "waiting" && !wasReopened(strike) ? asBlowFalls(strike, referee) : strike;
