import { requireIntegers } from "../errors";
import { MAX_COUNT } from "../limits";
import { sum } from "../numbers";
import { MAX_POWER, type Feature, type FeatureKind } from "./rating";

/** Motes by Power, from 0 to 5. */
export const DEFAULT_MOTES = [0, 2, 5, 10, 20, 25];
export const DEFAULT_MOTES_PER_INCREASE = 2;
const MOTES_PER_ALTERNATE = 5;
const MOTES_PER_STONE_RATING = 2;

/** A table of motes by Power, or what is wrong with it: an entry that is not a cost, or how many entries there are. */
export type MotesReading = { motes: number[] } | { badEntry: string } | { badCount: number };

/** Reads the GM's table, which is written as whole numbers with commas between. */
export function readMotes(text: string): MotesReading {
  const entries = text.split(",").map((entry) => entry.trim());
  const badEntry = entries.find((entry) => !/^\d+$/.test(entry) || Number(entry) > MAX_COUNT);
  if (badEntry !== undefined) return { badEntry };
  return entries.length === DEFAULT_MOTES.length ? { motes: entries.map(Number) } : { badCount: entries.length };
}

export const ALTERNATES = ["willpower", "health"] as const;
export type Cost = Record<"motes" | (typeof ALTERNATES)[number], number>;

interface CostInput {
  power: number;
  features?: (Feature & { pays?: (typeof ALTERNATES)[number] })[];
  /** The rating of the stone that is set, or 0. */
  hearthstone?: number;
  /** The cost is paid on each activation, and a hearthstone does not lower it. */
  activation?: boolean;
  motesByPower?: number[];
  motesPerIncrease?: number;
}

export const stoneFits = (features: Feature[], rating: number): boolean =>
  features.some(({ kind, power }) => kind === "hearthstone" && rating >= power);

/** What attuning or activating an artifact costs. With no motes left to pay, mortals can use it. */
export function artifactCost(input: CostInput): Cost {
  const { power, features = [], hearthstone = 0, activation = false } = input;
  const { motesByPower = DEFAULT_MOTES, motesPerIncrease = DEFAULT_MOTES_PER_INCREASE } = input;
  requireIntegers({ power }, 1, MAX_POWER);
  requireIntegers({ hearthstone }, 0);
  const ofKind = (wanted: FeatureKind): typeof features => features.filter(({ kind }) => kind === wanted);
  const pointsIn = (kind: FeatureKind): number => sum(ofKind(kind).map(({ points }) => points));

  const reduction = pointsIn("reducedCost");
  const base = motesByPower[Math.max(0, power - Math.floor(reduction / 2))] ?? 0;
  const stone = !activation && stoneFits(features, hearthstone) ? hearthstone * MOTES_PER_STONE_RATING : 0;
  const motes = Math.max(0, base + pointsIn("increasedCost") * motesPerIncrease - (reduction % 2) - stone);

  const cost = { motes, willpower: 0, health: 0 };
  for (const { pays = "willpower" } of ofKind("alternateCost")) {
    if (cost.motes) cost[pays]++;
    cost.motes = Math.max(0, cost.motes - MOTES_PER_ALTERNATE);
  }
  return cost;
}
