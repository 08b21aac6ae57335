// A Passion Point on one side of a strike: what it would change, and how long it holds.
import { outcomeOf, ROLES, type Role } from "../exchange/outcome";
import type { BlowResult, Side, StrikeData } from "../exchange/strike";
import { verdictOf } from "../exchange/verdict";
import type { SpentPassion } from "../rolls/rolls";
import { raised, unraised } from "./points";

function sideWith(side: Side, passion: SpentPassion | undefined): Side {
  const { passion: _spent, roll, ...rest } = side;
  const plain = { ...rest, roll: roll && unraised(roll) };
  if (passion?.use === "soften") return { ...plain, passion };
  return passion && roll ? { ...plain, passion, roll: raised(roll, passion.name) } : plain;
}

/** The strike with this point spent by one side, or with none. Its wound has yet to be worked out again. */
export const withPassion = (strike: StrikeData, role: Role, passion?: SpentPassion): StrikeData => ({
  ...strike,
  [role]: sideWith(strike[role], passion),
});

/** What a resolved strike comes to, with no more numbers than its card's headline has. */
export function blowResult(strike: StrikeData): BlowResult {
  const outcome = outcomeOf(strike);
  const { victim, hit, wound, defeats } = outcome;
  return { victim, hit, wound, defeats, isTie: !strike.move && verdictOf(strike, outcome).key === "tie" };
}

/** What the strike would come to if this side's roll were raised. Null if they made none, or the dice no longer decide. */
export function raisedResult(strike: StrikeData, role: Role): BlowResult | null {
  const { state, sealed, gmDamage, moduleDamage } = strike;
  if (sealed) return sealed.raised[role] ?? null;
  if (state !== "resolved" || !strike[role].roll || gmDamage !== null) return null;
  const better = withPassion(strike, role, { use: "raise", name: "", key: "" });
  if (moduleDamage === null) return blowResult(better);
  // The module is asked again only once the point is spent. Until then, it is taken to add what it added before.
  const { hit, rolledDamage } = outcomeOf(better);
  const added = moduleDamage - outcomeOf(strike).rolledDamage;
  return blowResult({ ...better, moduleDamage: hit && rolledDamage ? Math.max(0, rolledDamage + added) : null });
}

function isInVain(strike: StrikeData, role: Role): boolean {
  if (strike.state !== "resolved") return true;
  if (strike[role].passion?.use !== "soften") return false;
  const { victim, wound } = outcomeOf(withPassion(strike, role));
  return strike.wound === "undone" || victim !== role || !wound;
}

/** The strike without a point that has nothing left to act on: the blow no longer falls, or no longer wounds. */
export const withoutVainPassion = (strike: StrikeData): StrikeData =>
  ROLES.reduce((one, role) => (one[role].passion && isInVain(one, role) ? withPassion(one, role) : one), strike);

/** A blow that is played again, with the points that the same two fighters had spent on it. */
export const withPassionKept = (fresh: StrikeData, old: StrikeData): StrikeData =>
  ROLES.reduce((one, role) => {
    const { uuid, passion } = old[role];
    return passion && uuid === one[role].uuid ? withPassion(one, role, passion) : one;
  }, fresh);
