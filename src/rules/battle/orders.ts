// What a click on the battle board means: whom it orders, and what it changes in their declarations.
import { isOut, weaponOrMove, type Fate, type Fighter } from "../exchange/fighter";
import { rangesOf } from "../exchange/weapons";
import { actionRules, type Action } from "./actions";
import { DEFEND, mostTargets, strikesBlow, targetsOf, type Declaration, type Entrant } from "./declaration";
import { aimsAtAlly, changed, isHelping, lacksTarget } from "./edit-declaration";

const fighterWithId = (entrants: Entrant[], id: string): Fighter | undefined =>
  entrants.find((one) => one.id === id)?.fighter;

/** The options that depend on the ground, which a player claims and the GM may strike out. */
export const CLAIMED_OPTIONS = ["charge", "position"] as const;

/** How a player comes to own a fighter, from the weakest tie to the strongest. */
export const CLAIMS = ["byDefault", "byName", "mainCharacter"] as const;
export type Claim = (typeof CLAIMS)[number];

/** Whom a player commands until they select someone: of their own who stand, the one who is most theirs. */
export function defaultSelection<One extends Entrant>(own: One[], claimOn: (one: One) => Claim): One[] {
  const rank = (one: One): number => CLAIMS.length * Number(!isOut(one.fighter)) + CLAIMS.indexOf(claimOn(one));
  return own.toSorted((a, b) => rank(b) - rank(a)).slice(0, 1);
}

/** An order skips whoever cannot act. If that is all of the selected it goes to them, so that its refusal can be read. */
export function takingOrders<One extends Entrant>(selected: One[]): One[] {
  const standing = selected.filter(({ fighter, isAmbushed }) => !isOut(fighter) && !isAmbushed);
  return standing.length ? standing : selected;
}

/** Whoever has yielded and then fallen counts as fallen. Whoever has fled is gone, however they fare. */
export const fateShown = ({ fate, health, isMarkedDead }: Fighter): Fate | undefined =>
  fate === "yielded" && (health.out || isMarkedDead) ? undefined : fate;

/** Whether this is a melee blow, at nobody with whom they traded such blows in the round before. */
export function isClosing({ fighter, met = [] }: Entrant, declaration: Declaration): boolean {
  const weapon = weaponOrMove(fighter, declaration.weaponId);
  const range = declaration.range ?? (weapon && rangesOf(weapon)[0]);
  return range === "melee" && !targetsOf(declaration).some((id) => met.includes(id));
}

/** An entrant's declaration after a change, and whether it must be given a target before it is stored. */
export function revisedOrder(
  entrant: Entrant,
  changes: Partial<Declaration>,
  entrants: Entrant[],
): { declaration: Declaration; needsTarget: boolean } {
  const { id, fighter, declaration: before } = entrant;
  const declaration = changed(fighter, before, changes);
  if (declaration.options.charge && !isClosing(entrant, declaration))
    declaration.options = { ...declaration.options, charge: false };
  if (weaponOrMove(fighter, declaration.weaponId)?.move?.aim === "self") declaration.target = id;
  return { declaration, needsTarget: lacksTarget(fighter, declaration, fighterWithId(entrants, declaration.target)) };
}

/**
 * The changes that choosing an action makes. One with no target takes the only foe or ally who fits, or else the
 * first that the user has targeted on the map. `shown` and `targeted` are ids of entrants.
 */
export function changesForAction(
  { id: own, side, fighter, declaration }: Entrant,
  action: Action,
  { entrants, shown, targeted }: { entrants: Entrant[]; shown: string[]; targeted: string[] },
): Partial<Declaration> {
  const { aimsAt } = actionRules(action);
  if (!aimsAt || (action === "attack" && isHelping(fighter, declaration))) return { action };
  const fitting = entrants.filter(
    (one) =>
      (one.side === side) === (aimsAt === "ally") && one.id !== own && shown.includes(one.id) && !isOut(one.fighter),
  );
  const obvious = fitting.length === 1 ? fitting[0] : fitting.find(({ id }) => targeted.includes(id));
  const isAimed =
    declaration &&
    actionRules(declaration.action).aimsAt === aimsAt &&
    !lacksTarget(fighter, declaration, fighterWithId(entrants, declaration.target));
  return { action, ...(!isAimed && obvious && { target: obvious.id }) };
}

/**
 * Which of the selected aim at a target: its foes, and friends who have declared a Guard or a move to help. A box drawn round a
 * melee selects both sides, and the rest are left as they are. If none of them fits, they all aim.
 */
export function aimingAt<One extends Entrant>(target: Entrant, selected: One[]): One[] {
  const fitting = selected.filter((one) => (one.side === target.side) === aimsAtAlly(one.fighter, one.declaration));
  return fitting.length ? fitting : selected;
}

/** The changes that aiming makes. Whoever was not about to strike now attacks, and a blow at the fallen finishes. */
export function changesForTarget(
  { fighter, declaration }: Entrant,
  target: Entrant,
  entrants: Entrant[],
): Partial<Declaration> {
  if (declaration && actionRules(declaration.action).aimsAt === "ally") return { target: target.id };
  const previous = declaration && fighterWithId(entrants, declaration.target);
  // Finish is kept if the user ticked it, but not if it came from aiming at someone who had fallen.
  const choseToFinish = !!declaration?.finish && !(previous && isOut(previous));
  return {
    action: declaration && strikesBlow(declaration) ? declaration.action : "attack",
    target: target.id,
    also: [],
    finish: !isHelping(fighter, declaration) && (isOut(target.fighter) || choseToFinish),
  };
}

/**
 * Likewise where a declaration may have several targets. The target is added, in place of the oldest if there is no
 * room, or taken off if it is one of several.
 */
export function changesForAnotherTarget(entrant: Entrant, target: Entrant, entrants: Entrant[]): Partial<Declaration> {
  const { fighter, declaration } = entrant;
  const most = declaration ? mostTargets(fighter, declaration) : 1;
  const canStay = (id: string): boolean => !lacksTarget(fighter, declaration!, fighterWithId(entrants, id));
  const before = most > 1 ? targetsOf(declaration!).filter(canStay) : [];
  const others = before.filter((id) => id !== target.id);
  if (!others.length || !canStay(target.id)) return changesForTarget(entrant, target, entrants);
  const [first, ...also] = others.length < before.length ? others : [...others, target.id].slice(-most);
  return { target: first, also };
}

/** Whether their declaration has room for another target, and one of these could be it. */
export function hasTargetsLeft({ side, fighter, declaration }: Entrant, entrants: Entrant[]): boolean {
  const targets = declaration ? targetsOf(declaration) : [];
  if (!targets.length || targets.length >= mostTargets(fighter, declaration!)) return false;
  const isAlly = isHelping(fighter, declaration);
  return entrants.some((one) => (one.side === side) === isAlly && !isOut(one.fighter) && !targets.includes(one.id));
}

/** Each attacker's targets, by id: those of the group who have the fewest of `others` and of these aiming at them. */
export function spreadOver<One extends Entrant>(
  group: One[],
  attackers: Entrant[],
  others: Entrant[],
): Map<string, One[]> {
  const aims = others.flatMap(({ id, fighter, declaration }) =>
    declaration && !isOut(fighter) && !attackers.some((one) => one.id === id) ? targetsOf(declaration) : [],
  );
  const counts = new Map(group.map((one) => [one, aims.filter((target) => target === one.id).length]));
  return new Map(
    attackers.map(({ id, fighter, declaration }) => {
      const blow = declaration && strikesBlow(declaration) ? declaration : { ...DEFEND, action: "attack" as const };
      const fewestFirst = group.toSorted((a, b) => counts.get(a)! - counts.get(b)!);
      const targets = fewestFirst.slice(0, mostTargets(fighter, blow));
      for (const one of targets) counts.set(one, counts.get(one)! + 1);
      return [id, targets];
    }),
  );
}
