// What a Story Element or a contest calls for, and so which of someone's traits fits it best.
import { usualWeapon, type Fighter } from "../exchange/fighter";
import { isFriendly } from "../exchange/moves";
import { isMelee, readyWeapons, type Weapon } from "../exchange/weapons";
import { resultRules } from "../moves/results";
import { keysOf, sum } from "../numbers";

/** The keys of the traits that fit each. All but fighting end in an attribute, which everyone has. */
const FITTING_TRAITS = {
  fighting: [],
  words: ["persuasion", "leadership", "intimidation", "poetry", "law", "will"],
  strength: ["athletics", "brawling", "body"],
  speed: ["athletics", "riding", "charioteering", "instinct"],
  stealth: ["stealth", "awareness", "hunting", "instinct"],
  hardship: ["survival", "seafaring", "hunting", "body"],
  wits: ["lore", "occult", "law", "intelligence"],
} satisfies Record<string, string[]>;

export type Approach = keyof typeof FITTING_TRAITS;
export const APPROACHES = keysOf(FITTING_TRAITS);

/** Fighting names none: its traits are the skills of `armsOf`. */
export const fittingTraits = (approach: Approach): string[] => FITTING_TRAITS[approach];

function isFreeBlow(weapon: Weapon): boolean {
  const { does, uses, windUp, cost } = weapon.move!;
  return !!resultRules(does).wounds && !isFriendly(weapon) && !uses && !windUp && !sum(Object.values(cost));
}

/**
 * What someone can fight a whole stretch with: the weapons in hand, moves that wound and cost nothing, and fists.
 * Those for close quarters come first.
 */
export function armsOf({ weapons, moves, bareHands }: Fighter): Weapon[] {
  const arms = readyWeapons([...weapons, ...moves.filter(isFreeBlow)]).filter(({ stats }) => !stats.shield);
  return [...arms.filter(isMelee), ...arms.filter((one) => !isMelee(one)), bareHands];
}

/** What deals the blows of someone who rolled the trait of this name. */
export const weaponFor = (fighter: Fighter, trait: string): Weapon =>
  armsOf(fighter).find(({ skill }) => skill.name === trait) ?? usualWeapon(fighter);
