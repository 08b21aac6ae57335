// A declaration is changed one choice at a time, and the rest must still fit.
import { onlyOptions, optionRules } from "../exchange/attack";
import { isOut, usualWeapon } from "../exchange/fighter";
import type { Fighter } from "../exchange/fighter";
import { isMelee, rangesOf, readyWeapons } from "../exchange/weapons";
import { DECLARED_OPTIONS, DEFEND, strikesBlow } from "./declaration";
import type { Declaration } from "./declaration";

/** The declaration after a change, less whatever no longer goes with it. */
export function changed(fighter: Fighter, before: Declaration | null, changes: Partial<Declaration>): Declaration {
  const { action = (before ?? DEFEND).action } = changes;
  const isSameSort =
    before && (before.action === action || (strikesBlow(before) && strikesBlow({ ...before, action })));
  const start = isSameSort ? before : { ...DEFEND, weaponId: usualWeapon(fighter).id };
  const next = { ...start, ...changes, action };
  if (!strikesBlow(next)) return { ...next, weaponId: "" };

  const meleeOnly = action === "clash";
  const usable = [...readyWeapons(fighter.weapons), fighter.bareHands].filter((one) => !meleeOnly || isMelee(one));
  const weapon = usable.find(({ id }) => id === next.weaponId) ?? usualWeapon(fighter, { meleeOnly });
  const keepsRange = !meleeOnly && weapon.id === next.weaponId && rangesOf(weapon).some((one) => one === next.range);
  const allowed = DECLARED_OPTIONS.filter((option) => !optionRules(option).conflicts?.[action]);
  return {
    ...next,
    weaponId: weapon.id,
    range: keepsRange ? next.range : undefined,
    options: onlyOptions(next.options, allowed),
  };
}

/** Whether a blow has yet to be given someone to strike. */
export const lacksTarget = (declaration: Declaration, target: Fighter | undefined): boolean =>
  strikesBlow(declaration) && (!target || (isOut(target) && !declaration.finish));
