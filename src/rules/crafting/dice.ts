import { requireIntegers } from "../errors";
import { clamp, range, sum } from "../numbers";
import { POOR } from "../rolls/ladder";
import { sumTerms, termsOf, type Term } from "../rolls/rolls";

export const DIE_SIDES = 10;
export const MAX_SPECIALTY = 3;
/** The largest pool: far beyond any crafter, and within what Foundry will roll at once. */
const MAX_DICE = 999;

export const skillDots = ({ level }: { level: number }): number => Math.max(0, level - POOR);
export const attributeDots = ({ level }: { level: number }): number => Math.max(1, level - POOR);

/** The pool and the difficulty of one crafting roll. */
export interface PoolTerms {
  dice: number;
  freeSuccesses: number;
  difficulty: number;
  /** Count every success of a roll that meets the difficulty, not only those above it. */
  countAll?: boolean;
}

export interface Score {
  successes: number;
  botch: boolean;
  /** What the roll adds to the total. */
  gain: number;
}

interface Crafter {
  /** The crafter's traits are given as levels on the ladder. */
  intelligence: number;
  skill: number;
  specialty?: number;
  specialtyIsFree?: boolean;
  assistants?: number;
  abilities?: number;
}

/** A crafter's dice, term by term, and the successes that they get without rolling. */
export function craftingPool(crafter: Crafter): { dice: number; freeSuccesses: number; terms: Term[] } {
  const { intelligence, skill, specialty = 0, specialtyIsFree = false, assistants = 0, abilities = 0 } = crafter;
  requireIntegers({ intelligence, skill, assistants, abilities });
  requireIntegers({ specialty }, 0, MAX_SPECIALTY);
  const terms = [
    { source: "intelligence", name: "", value: attributeDots({ level: intelligence }) },
    { source: "skill", name: "", value: skillDots({ level: skill }) },
    ...termsOf({ specialty: !specialtyIsFree && specialty, assistants, abilities }),
  ];
  return { dice: clamp(sumTerms(terms), 0, MAX_DICE), freeSuccesses: specialtyIsFree ? specialty : 0, terms };
}

export const faceSuccesses = (face: number): number => (face === DIE_SIDES ? 2 : face >= 7 ? 1 : 0);

function score(rolled: number, showsOne: boolean, terms: Omit<PoolTerms, "dice">): Score {
  const { freeSuccesses, difficulty, countAll } = terms;
  const successes = rolled + freeSuccesses;
  const gain = successes < difficulty ? 0 : successes - (countAll ? 0 : difficulty);
  return { successes, botch: successes === 0 && showsOne, gain };
}

export function scoreRoll({ faces, ...terms }: Omit<PoolTerms, "dice"> & { faces: number[] }): Score {
  requireIntegers({ freeSuccesses: terms.freeSuccesses, difficulty: terms.difficulty }, 0);
  for (const face of faces) requireIntegers({ face }, 1, DIE_SIDES);
  return score(sum(faces.map(faceSuccesses)), faces.includes(1), terms);
}

/** Whether the best roll possible adds anything. */
export const canProgress = (terms: PoolTerms): boolean =>
  score(terms.dice * faceSuccesses(DIE_SIDES), false, terms).gain > 0;

/** The exact chance of a botch, and of each gain without one. */
export function rollOdds(terms: PoolTerms): { botch: number; gains: number[] } {
  const { dice, freeSuccesses, difficulty } = terms;
  requireIntegers({ dice, freeSuccesses }, 0, MAX_DICE);
  requireIntegers({ difficulty }, 0);
  const faces = range(1, DIE_SIDES).map(faceSuccesses);
  const [none, one, two] = [0, 1, 2].map((worth) => faces.filter((face) => face === worth).length / DIE_SIDES);
  // The chance of each number of successes. Each die is added from the top down, so one array serves throughout.
  const chances = new Float64Array(2 * dice + 1);
  chances[0] = 1;
  for (let die = 1; die <= dice; die++) {
    for (let rolled = 2 * die; rolled >= 2; rolled--) {
      chances[rolled] = chances[rolled]! * none! + chances[rolled - 1]! * one! + chances[rolled - 2]! * two!;
    }
    chances[1] = chances[1]! * none! + chances[0] * one!;
    chances[0] *= none!;
  }
  // A 1 matters only when no die succeeds, so only that case is split by whether one shows.
  const blanks = faces.filter((successes) => !successes).length;
  const blankWithOne = chances[0]! * (1 - ((blanks - 1) / blanks) ** dice);
  chances[0]! -= blankWithOne;

  const odds = { botch: 0, gains: new Array<number>(chances.length + freeSuccesses).fill(0) };
  const count = ({ botch, gain }: Score, chance: number): void => {
    if (botch) odds.botch += chance;
    else odds.gains[gain]! += chance;
  };
  count(score(0, true, terms), blankWithOne);
  chances.forEach((chance, rolled) => count(score(rolled, false, terms), chance));
  return odds;
}
