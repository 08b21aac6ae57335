// Bands share one clock, so some of a band's weeks may have been passed by another already.
import { everyBand, isInBand, type Band } from "../../data/actor/band";

/** How many of these weeks move the clock. A band first spends those that other bands have passed already. */
export const newWeeksOf = (band: Band, weeks: number, isLater = false): number =>
  isLater ? weeks : Math.max(0, weeks - band.system.downtime.unspent);

export interface BandWeeks {
  band: Band;
  weeks: number;
  /** Those of them that move the clock. */
  newWeeks: number;
}

/** How many of the weeks are this one's to spend. Someone who is in two bands does not spend the same ones with both. */
export function weeksLeftTo({ uuid }: Actor, { band, weeks, newWeeks }: BandWeeks): number {
  const leads = everyBand()
    .filter((other) => other.system.downtime.latest && isInBand(other, uuid))
    .map((other) => band.system.downtime.unspent - other.system.downtime.unspent);
  return Math.max(newWeeks, weeks - Math.max(0, ...leads));
}
