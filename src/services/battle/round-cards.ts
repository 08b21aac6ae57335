// The cards of a battle's rounds.
import { RoundModel } from "../../data/message/round";
import { isKeptByGM } from "../exchange/card";

/** A player can write anything on a card of their own, so only a GM's counts. */
export const roundOn = (card: ChatMessage | undefined): RoundModel | null =>
  card?.system instanceof RoundModel && isKeptByGM(card) ? card.system : null;

/** The card of a round that has not been undone. With no number, it is the latest. */
export function findRound(battleId: string | null, number?: number): RoundModel | null {
  const card = game.messages.contents.findLast((one) => {
    const round = roundOn(one)?.round;
    return round?.battle === battleId && !round.isUndone && (number ?? round.number) === round.number;
  });
  return roundOn(card);
}

/** The id of the event with which this round's end counts against Will. */
export const roundEventId = ({ parent }: RoundModel): string => `round-${parent.id}`;
