// Whether the rules allow a declaration as things stand.
import type { Reason } from "../errors";
import { tickedOptions } from "../exchange/attack";
import { whyIllegal } from "../exchange/draft";
import { isOut, weaponOrMove, whyOut, type Fighter } from "../exchange/fighter";
import { isFriendly, whyCannotPay } from "../exchange/moves";
import { isMelee, leavesHand, rangesOf, readyWeapons, stockOf } from "../exchange/weapons";
import { actionRules } from "./actions";
import {
  assaultOf,
  DECLARER,
  mostTargets,
  ordersOf,
  reachesFallen,
  strikesBlow,
  takesWholeRound,
  targetsOf,
  withOrders,
  type Declaration,
  type Entrant,
  type Slots,
} from "./declaration";

type ById = ReadonlyMap<string, Entrant>;

export const entrantsById = <One extends Entrant>(entrants: One[]): Map<string, One> =>
  new Map(entrants.map((one) => [one.id, one]));

function whyBeyondReach(declaration: Declaration, target: Fighter | undefined): Reason | null {
  if (!target) return { code: declaration.target ? "targetGone" : "noTarget" };
  const { name } = target.appearance;
  if (target.fate === "fled") return { code: "hasFled", name };
  return target.health.dead || target.isMarkedDead ? { code: "targetDead", name } : null;
}

function whyNoTarget(fighter: Fighter, declaration: Declaration, target: Fighter | undefined): Reason | null {
  const reason = whyBeyondReach(declaration, target);
  if (reason || !target || !isOut(target) || reachesFallen(fighter, declaration)) return reason;
  return { code: target.fate ? "targetYielded" : "targetOut", name: target.appearance.name };
}

function whyCannotStrike(fighter: Fighter, declaration: Declaration, target: Fighter | undefined): Reason | null {
  const reason = whyNoTarget(fighter, declaration, target);
  if (reason || !target) return reason;
  const assault = assaultOf(fighter, declaration, target);
  if (!assault) return { code: "weaponGone" };
  if (assault.weapon.move && declaration.action === "clash") return { code: "moveInClash" };
  const isInRange = !declaration.range || rangesOf(assault.weapon).includes(declaration.range);
  return isInRange ? whyIllegal(assault, DECLARER) : { code: "notAtRange", name: assault.weapon.name };
}

/** Why one fighter cannot do this to one target, or null. `whyRefused` also counts the rest of the battle. */
export function whyImpossible(fighter: Fighter, declaration: Declaration, target?: Fighter): Reason | null {
  if (isOut(fighter)) return whyOut(fighter);
  if (strikesBlow(declaration)) return whyCannotStrike(fighter, declaration, target);
  if (declaration.finish || tickedOptions(declaration.options).length) return { code: "needsBlow" };
  const { aimsAt, takesBlows, engages } = actionRules(declaration.action);
  const reason = aimsAt ? whyBeyondReach(declaration, target) : null;
  const wouldParry = !!takesBlows || (!engages && declaration.defense === "parry");
  const isUnarmed = wouldParry && !readyWeapons(fighter.weapons).some(isMelee);
  return reason ?? (isUnarmed ? { code: "nothingToParryWith", name: fighter.appearance.name } : null);
}

const wardOf = (entrant: Entrant, byId: ById): Entrant | undefined =>
  entrant.declaration && actionRules(entrant.declaration.action).takesBlows && !isOut(entrant.fighter)
    ? byId.get(entrant.declaration.target)
    : undefined;

function whyCannotGuard(guard: Entrant, byId: ById): Reason | null {
  let ward = wardOf(guard, byId);
  if (!ward) return null;
  const { name } = ward.fighter.appearance;
  if (ward.id === guard.id) return { code: "guardSelf" };
  if (ward.side !== guard.side) return { code: "guardFoe", name };
  for (let links = 0; ward && links < byId.size; links++) {
    if (ward.id === guard.id) return { code: "guardRing", name };
    ward = wardOf(ward, byId);
  }
  return null;
}

function whyNoAction({ fighter, isAmbushed }: Entrant, slots: Slots, slot: number): Reason | null {
  const { name } = fighter.appearance;
  const { isWholeRound, isFree } = actionRules(slots[slot]!.action);
  if (isAmbushed) return { code: "ambushed", name };
  if (slot > 0 && (isWholeRound || takesWholeRound(slots[0]))) return { code: "takesWholeRound" };
  const earlier = slots.slice(0, slot).filter((one) => one && !actionRules(one.action).isFree).length;
  const isUsedUp = fighter.round.struck > 0 && (isWholeRound || earlier + fighter.round.struck >= fighter.actions);
  return isUsedUp && !isFree ? { code: "actionUsed", name } : null;
}

/** Why this is more than they can pay for or throw, once their `earlier` slots have had their share. */
export function whySpentAlready(fighter: Fighter, declaration: Declaration, earlier: Slots): Reason | null {
  const blows = earlier.filter((one): one is Declaration => !!one && strikesBlow(one));
  const weapon = blows.length > 0 && weaponOrMove(fighter, declaration.weaponId);
  if (!weapon) return null;
  const isThrown = ({ weaponId, range }: Declaration): boolean =>
    weaponId === weapon.id && leavesHand(weapon, range ?? rangesOf(weapon)[0]!);
  const [left, needed] = [stockOf(weapon), blows.filter(isThrown).length + 1];
  if (needed > left) return { code: "tooFewToThrow", name: weapon.name, left, needed };
  return whyCannotPay(
    fighter,
    weapon,
    blows.flatMap(({ weaponId }) => weaponOrMove(fighter, weaponId) ?? []),
  );
}

function whyWrongTargets(entrant: Entrant, declaration: Declaration, slot: number, byId: ById): Reason | null {
  const { fighter, side, met = [] } = entrant;
  const [targets, max] = [targetsOf(declaration), mostTargets(fighter, declaration)];
  if (targets.length > max) return { code: "tooManyTargets", max, count: targets.length };
  const helps = isFriendly(weaponOrMove(fighter, declaration.weaponId));
  for (const [index, id] of targets.entries()) {
    const target = byId.get(id);
    const reason = index > 0 && whyCannotStrike(fighter, { ...declaration, target: id }, target?.fighter);
    if (reason || !target) return reason || null;
    const { name } = target.fighter.appearance;
    // Only the first target of the first slot is stored with its side, and so may be a friend who is struck on purpose.
    if ((index > 0 || slot > 0) && (target.side === side) !== helps) return { code: "wrongSide", name };
    if (declaration.options.charge && met.includes(id)) return { code: "notClosing", name };
  }
  return null;
}

/** Why the declaration in this slot cannot be carried out as things stand, or null. */
export function whyRefused(entrant: Entrant, slot: number, byId: ById): Reason | null {
  const { fighter } = entrant;
  const slots = ordersOf(entrant);
  const declaration = slots[slot];
  if (slot >= slots.length) return { code: "noSuchAction", name: fighter.appearance.name, count: slots.length };
  if (!declaration) return null;
  const reason =
    whyOut(fighter) ??
    whyNoAction(entrant, slots, slot) ??
    whyImpossible(fighter, declaration, byId.get(declaration.target)?.fighter);
  if (reason || !strikesBlow(declaration)) return reason ?? (slot ? null : whyCannotGuard(entrant, byId));
  return (
    whyWrongTargets(entrant, declaration, slot, byId) ?? whySpentAlready(fighter, declaration, slots.slice(0, slot))
  );
}

/** A blow at several stands against those of them who are left. */
export function withTargetsLeft<One extends Entrant>(entrant: One, byId: ById): One {
  const { fighter, side } = entrant;
  const slots = ordersOf(entrant);
  if (!slots.some((one) => one?.also.length)) return entrant;
  const narrowed = (declaration: Declaration | null): Declaration | null => {
    if (!declaration?.also.length) return declaration;
    const helps = isFriendly(weaponOrMove(fighter, declaration.weaponId));
    const isLeft = (id: string): boolean =>
      !whyNoTarget(fighter, declaration, byId.get(id)?.fighter) && (byId.get(id)?.side === side) === helps;
    const [target = declaration.target, ...also] = targetsOf(declaration).filter(isLeft);
    return { ...declaration, target, also: also.slice(0, mostTargets(fighter, declaration) - 1) };
  };
  return withOrders(entrant, slots.map(narrowed));
}

/** The entrants with every declaration that has become impossible taken away, so that it counts as Defend. */
export function withoutImpossible<One extends Entrant>(entrants: One[]): One[] {
  const byId = entrantsById(entrants);
  return entrants.map((given) => {
    let entrant = withTargetsLeft(given, byId);
    for (let slot = 0; slot < entrant.fighter.actions; slot++)
      if (whyRefused(entrant, slot, byId)) entrant = withOrders(entrant, ordersOf(entrant).with(slot, null));
    return entrant;
  });
}
