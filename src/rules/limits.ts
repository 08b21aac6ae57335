// The bounds of every stored number. They are far past anything in play, and keep sums exact and loops short.

/** Either way from 0: a level on the ladder, or a modifier to a roll, a weapon or a dice pool. */
export const MAX_LEVEL = 9999;
/** Either way from 0: a quantity, an amount of damage, points or days, or a sum of levels. */
export const MAX_COUNT = 1_000_000_000;
/** In one battle or forecast. */
export const MAX_FIGHTERS = 200;
/** Fights played for one forecast. */
export const MAX_RUNS = 100_000;
/** A number that only grows: a place in a log, a revision, or a world time in seconds. */
export const MAX_SERIAL = 1_000_000_000_000_000;

/** Passed at one press: ten years. */
export const MAX_DAYS = 3650;
