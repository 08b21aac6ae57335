// A declaration is changed one choice at a time, and the rest must still fit.
import { onlyOptions, optionRules } from "../exchange/attack";
import { whyCannotWield } from "../exchange/draft";
import { isOut, usualWeapon, weaponOrMove, type Fighter } from "../exchange/fighter";
import { isFriendly } from "../exchange/moves";
import { isMelee, rangesOf, readyWeapons } from "../exchange/weapons";
import { actionRules } from "./actions";
import { DECLARED_OPTIONS, DEFEND, mostTargets, reachesFallen, strikesBlow, type Declaration } from "./declaration";

/** The declaration after a change, less whatever no longer goes with it. */
export function changed(fighter: Fighter, before: Declaration | null, changes: Partial<Declaration>): Declaration {
  const { action = (before ?? DEFEND).action } = changes;
  const isSameSort =
    before && (before.action === action || (strikesBlow(before) && strikesBlow({ ...before, action })));
  const start = isSameSort ? before : { ...DEFEND, weaponId: usualWeapon(fighter).id };
  const next = { ...start, ...changes, action };
  if (!strikesBlow(next)) return { ...next, weaponId: "" };

  const meleeOnly = action === "clash";
  const plain = [...readyWeapons(fighter.weapons), fighter.bareHands];
  // A move that has run out is kept only if it is being chosen now, so that its refusal can be read.
  const moves = fighter.moves.filter((move) => move.id === changes.weaponId || !whyCannotWield(fighter, move));
  const usable = meleeOnly ? plain.filter(isMelee) : [...plain, ...moves];
  const weapon = usable.find(({ id }) => id === next.weaponId) ?? usualWeapon(fighter, { meleeOnly });
  const keepsRange = !meleeOnly && weapon.id === next.weaponId && rangesOf(weapon).some((one) => one === next.range);
  const helps = isFriendly(weapon);
  const allowed = DECLARED_OPTIONS.filter((option) => !helps && !optionRules(option).conflicts?.[action]);
  // Whoever was to be helped is not to be struck, nor the reverse.
  const wasToBeHelped = changes.target ? !meleeOnly && isHelping(fighter, next) : isHelping(fighter, start);
  const target = helps === wasToBeHelped ? next.target : "";
  const most = target ? mostTargets(fighter, { ...next, weaponId: weapon.id }) : 1;
  return {
    ...next,
    target,
    also: next.also.slice(0, most - 1),
    weaponId: weapon.id,
    range: keepsRange ? next.range : undefined,
    options: onlyOptions(next.options, allowed),
  };
}

/** Whether they have declared a move that is for their own side. */
export const isHelping = (fighter: Fighter, declaration: Declaration | null): boolean =>
  !!declaration && isFriendly(weaponOrMove(fighter, declaration.weaponId));

/** Whether they have declared anything that is aimed at their own side: a move that helps, or a Guard. */
export const aimsAtAlly = (fighter: Fighter, declaration: Declaration | null): boolean =>
  !!declaration && (actionRules(declaration.action).aimsAt === "ally" || isHelping(fighter, declaration));

/** Whether it has yet to be given someone to strike or to guard. */
export function lacksTarget(fighter: Fighter, declaration: Declaration, target: Fighter | undefined): boolean {
  if (!actionRules(declaration.action).aimsAt) return false;
  if (!target || target.fate === "fled") return true;
  return strikesBlow(declaration) && isOut(target) && !reachesFallen(fighter, declaration);
}
