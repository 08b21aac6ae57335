import { requireOneOf } from "../errors";
import { requireBuildable } from "./rating";
import { DEFAULT_CALENDAR, type Calendar } from "./workshop";

export const ROUTES = ["scratch", "copy", "plans", "madeBefore"] as const;
export type Route = (typeof ROUTES)[number];

/** The three skills of a design from scratch, which plans also call for. */
export const STAGES = ["lore", "occult", "crafts"] as const;
export type Stage = (typeof STAGES)[number];

/** Each order of the stages, as their names with spaces between. */
export const STAGE_ORDERS = STAGES.flatMap((first) => {
  const [second, third] = STAGES.filter((stage) => stage !== first);
  return [`${first} ${second} ${third}`, `${first} ${third} ${second}`];
});

const COPY_GOAL = 5;
const STAGE_GOAL_PER_RATING = 3;

interface DesignInput {
  rating: number;
  route: "copy" | "scratch";
  takeApart?: boolean;
  calendar?: Calendar;
}

/** The terms of a copy, or of each stage from scratch. The other routes need no roll. */
export function designTerms(input: DesignInput): Record<"difficulty" | "goal" | "daysPerRoll", number> {
  const { rating, route, takeApart = false, calendar = DEFAULT_CALENDAR } = input;
  requireBuildable(rating);
  const copying = requireOneOf("route", route, ["copy", "scratch"]) === "copy";
  return {
    difficulty: copying && takeApart ? rating : rating + 2,
    goal: copying ? COPY_GOAL : STAGE_GOAL_PER_RATING * rating,
    daysPerRoll: calendar.week,
  };
}

/** The dots that following plans takes in each of the three skills. */
export const planDots = ({ rating }: { rating: number }): number => rating + 1;
