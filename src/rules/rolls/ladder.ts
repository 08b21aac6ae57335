import { requireIntegers } from "../errors";
import { clamp } from "../numbers";

export const RUNGS = ["terrible", "poor", "mediocre", "fair", "good", "great", "superb", "legendary"] as const;
export type Rung = (typeof RUNGS)[number];

export const TERRIBLE = -3;
export const POOR = -2;
export const MEDIOCRE = -1;
export const FAIR = 0;
export const GOOD = 1;
export const GREAT = 2;
export const SUPERB = 3;
export const LEGENDARY = 4;

export const ATTRIBUTES = ["body", "instinct", "will", "intelligence"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** The nearest word on the ladder, and how far past its end the level lies. */
export function ladder({ level }: { level: number }): { rung: Rung; beyond: number } {
  requireIntegers({ level });
  const nearest = clamp(level, TERRIBLE, LEGENDARY);
  return { rung: RUNGS[nearest - TERRIBLE]!, beyond: level - nearest };
}
