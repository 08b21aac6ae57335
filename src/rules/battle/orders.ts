// What a click on the battle board means: whom it orders, and what it changes in their declarations.
import { isOut, weaponOrMove, type Fighter } from "../exchange/fighter";
import type { Action } from "./actions";
import { strikesBlow, type Declaration, type Entrant } from "./declaration";
import { changed, isHelping, lacksTarget } from "./edit-declaration";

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

/** An order skips the fallen. If all of the selected have fallen it goes to them, so that its refusal can be read. */
export function takingOrders<One extends Entrant>(selected: One[]): One[] {
  const standing = selected.filter(({ fighter }) => !isOut(fighter));
  return standing.length ? standing : selected;
}

/** An entrant's declaration after a change, and whether it must be given a target before it is stored. */
export function revisedOrder(
  { id, fighter, declaration: before }: Entrant,
  changes: Partial<Declaration>,
  entrants: Entrant[],
): { declaration: Declaration; needsTarget: boolean } {
  const declaration = changed(fighter, before, changes);
  if (weaponOrMove(fighter, declaration.weaponId)?.move?.aim === "self") declaration.target = id;
  return { declaration, needsTarget: lacksTarget(fighter, declaration, fighterWithId(entrants, declaration.target)) };
}

/**
 * The changes that choosing an action makes. A blow with no target takes the only foe that stands, or else the first
 * that the user has targeted on the map. `shown` and `targeted` are ids of entrants.
 */
export function changesForAction(
  { side, fighter, declaration }: Entrant,
  action: Action,
  { entrants, shown, targeted }: { entrants: Entrant[]; shown: string[]; targeted: string[] },
): Partial<Declaration> {
  const foes = entrants.filter((one) => one.side !== side && shown.includes(one.id) && !isOut(one.fighter));
  const obvious = foes.length === 1 ? foes[0] : foes.find(({ id }) => targeted.includes(id));
  const isAimed =
    declaration &&
    strikesBlow(declaration) &&
    !lacksTarget(fighter, declaration, fighterWithId(entrants, declaration.target));
  const isBlow = action === "clash" || (action === "attack" && !isHelping(fighter, declaration));
  return { action, ...(isBlow && !isAimed && obvious && { target: obvious.id }) };
}

/**
 * Which of the selected aim at a target: its foes, and friends who have declared a move to help. A box drawn round a
 * melee selects both sides, and the rest are left as they are. If none of them fits, they all aim.
 */
export function aimingAt<One extends Entrant>(target: Entrant, selected: One[]): One[] {
  const fitting = selected.filter((one) => (one.side === target.side) === isHelping(one.fighter, one.declaration));
  return fitting.length ? fitting : selected;
}

/** The changes that aiming makes. Whoever was not about to strike now attacks, and a blow at the fallen finishes. */
export function changesForTarget(
  { fighter, declaration }: Entrant,
  target: Entrant,
  entrants: Entrant[],
): Partial<Declaration> {
  const previous = declaration && fighterWithId(entrants, declaration.target);
  // Finish is kept if the user ticked it, but not if it came from aiming at someone who had fallen.
  const choseToFinish = !!declaration?.finish && !(previous && isOut(previous));
  return {
    action: declaration && strikesBlow(declaration) ? declaration.action : "attack",
    target: target.id,
    finish: !isHelping(fighter, declaration) && (isOut(target.fighter) || choseToFinish),
  };
}

/** A target for each attacker, by id: whoever of the group has the fewest of `others` and of these aiming at them. */
export function spreadOver<One extends Entrant>(
  group: One[],
  attackers: Entrant[],
  others: Entrant[],
): Map<string, One> {
  const aims = others.flatMap(({ id, fighter, declaration }) =>
    declaration && !isOut(fighter) && !attackers.some((one) => one.id === id) ? declaration.target : [],
  );
  const counts = group.map(({ id }) => aims.filter((target) => target === id).length);
  return new Map(
    attackers.map(({ id }) => {
      const index = counts.indexOf(Math.min(...counts));
      counts[index]!++;
      return [id, group[index]!];
    }),
  );
}
