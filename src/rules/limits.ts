// The bounds of every stored number. They are far past anything in play, and keep sums exact and loops short.

/** Either way from 0: a level on the ladder, or a modifier to a roll, a weapon or a dice pool. */
export const MAX_LEVEL = 9999;
/** Either way from 0: a quantity, an amount of damage, points or days, or a sum of levels. */
export const MAX_COUNT = 1_000_000_000;
/** A great being's, in one round. */
export const MAX_ACTIONS = 5;
/** What a larger scale can add to a wound track. */
export const MAX_EXTRA_SCRATCHES = 30;
export const MAX_WOUNDS_PER_BOX = 10;
/** Far more Passion Points than any move needs. Each point is a line in a log. */
export const MAX_MOVE_COST = 20;
/** The members of one troop. */
export const MAX_TROOP = 100;
/** The targets of one move in a declared round. */
export const MAX_REACH = 20;
/** In one battle or forecast, with every member of a troop counted. */
export const MAX_FIGHTERS = 200;
/** Fights played for one forecast. */
export const MAX_RUNS = 100_000;
/** A number that only grows: a place in a log, a revision, or a world time in seconds. */
export const MAX_SERIAL = 1_000_000_000_000_000;

/** Passed at one press: ten years. */
export const MAX_DAYS = 3650;
