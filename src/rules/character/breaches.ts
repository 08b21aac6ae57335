import { brokenLimits, type AbilityKind, type Character, type Limit } from "./character";

/** How far a limit is broken, so that a character who is over it can step back but not go further. */
function depth(character: Character | null, limit: Limit): number {
  if (!character || !brokenLimits(character).includes(limit)) return 0;
  const count = (kind: AbilityKind): number => character.abilityKinds.filter((held) => held === kind).length;
  if (limit === "bothAbilityKinds") return Math.min(count("granted"), count("supernatural"));
  return limit === "path" ? count("path") : 1;
}

/** The limits that an edit breaks, or breaks further. `before` is null for a new character. */
export const newBreaches = (before: Character | null, after: Character): Limit[] =>
  brokenLimits(after).filter((limit) => depth(after, limit) > depth(before, limit));
