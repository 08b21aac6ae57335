// What the players' clients may hold of a round, besides its strikes.
import { shownRoll, type PlayersSight } from "../exchange/concealing";
import type { Strikes } from "../exchange/strike";
import { MAX_COUNT } from "../limits";
import type { CardRoll } from "../rolls/rolls";
import { succeeds, type Deed } from "./deeds";

/**
 * Gives the moment that the players may have for each true one. If only private rolls fell at it, it gives a number
 * that says no more than which lines fell together.
 */
export function publicMoments(
  strikes: Strikes,
  deeds: Deed[],
  seesResult: (roll: CardRoll) => boolean,
): PlayersSight["momentOf"] {
  const blows = Object.values(strikes).map(({ order, declared, attacker, target }) => ({
    order,
    moment: declared?.moment,
    rolls: [attacker.instinct, target.instinct],
  }));
  const lines = [...blows, ...deeds.map(({ order, moment, roll }) => ({ order, moment, rolls: [roll] }))];
  const moments = [...new Set(lines.map(({ moment }) => moment))].map((moment) => {
    const together = lines.filter((line) => line.moment === moment);
    const isKnown = together.some(({ rolls }) => rolls.every((roll) => !roll || seesResult(roll)));
    return [moment, isKnown ? moment : MAX_COUNT - Math.min(...together.map(({ order }) => order))] as const;
  });
  const byMoment = new Map(moments);
  return (moment) => byMoment.get(moment) ?? moment;
}

/** The deed as the players may have it. With `isOfNpc`, the trait of an Other waits for its note to be published. */
export function shownDeed(deed: Deed, sight: PlayersSight, isOfNpc: boolean): Deed {
  const { kind, who, moment, move, difficulty = 0 } = deed;
  if (who.isSealed) return deed;
  const isKnown = sight.seesFigures(who);
  const roll = shownRoll(who, deed.roll, sight, difficulty - Number(!succeeds(deed)));
  return {
    ...deed,
    who: isKnown || !roll ? who : { ...who, isSealed: true },
    moment: moment === null ? null : sight.momentOf(moment),
    roll: roll && kind === "tried" && isOfNpc ? { ...roll, trait: "" } : roll,
    ...(move && who.hidden && { move: { id: move.id, name: "", img: "" } }),
  };
}
