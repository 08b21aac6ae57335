// The note of an NPC's Other stays in the sealed declaration that its round's step keeps, until the GM publishes it.
import type { Figure } from "../../data/actor/appearance";
import { slotsIn } from "../../data/combat/declared";
import { stepOfCard, storedHistory } from "../../data/history/journal";
import { RoundModel, type RoundData } from "../../data/message/round";
import { refuse, requireGM } from "../../host/refusal";
import type { Slots } from "../../rules/battle/declaration";
import { triedBy } from "../../rules/battle/deeds";
import { effectOn, markOf } from "../../rules/history/effects";
import { trustedExchange } from "../exchange/card";
import { defineStep, stepWords } from "../history/steps";
import { stepBehind } from "../history/undo";
import { requireFigure } from "../rolls/rolls";
import { declaredIn } from "./openers";

type Other = RoundData["others"][number];

/** What these declarations leave for the GM to narrate. */
export const notesIn = (slots: Slots): string =>
  slots.flatMap((one) => (one?.action === "other" && one.note) || []).join(" · ");

/** The note that the players have not been told, or "". Only a GM's client can read it. */
export function untoldNote(cardId: string | null, { combatant, note }: Other): string {
  const step = combatant && !note && game.user.isGM && stepOfCard(cardId);
  return step ? notesIn(slotsIn(declaredIn(step, combatant))) : "";
}

/** The mark that a round's step writes, so that its notes are withdrawn with it. */
export const notesMark = (cardId: string | null): string => markOf(`ChatMessage.${cardId}`, "notes");

const requestNote = defineStep<{ card: string; uuid: string }>("publishNote", {
  subject: ({ card, uuid }) => `${card} ${uuid}`,
  async decide({ card, uuid }, asker) {
    const played = await trustedExchange(card, asker);
    const step = stepOfCard(card);
    if (!(played instanceof RoundModel) || !step || storedHistory().isUndone(step)) refuse("noStep");
    const others = structuredClone(played.round.others);
    const other = others.find((one) => one.uuid === uuid) ?? refuse("noNote");
    if (other.note) return null;
    other.note = untoldNote(card, other) || refuse("noNote");
    other.traits = triedBy(played.deeds, uuid).map(({ roll }) => roll?.trait ?? "");
    return {
      summary: stepWords("publishNote", { name: other.name }),
      card,
      reads: [notesMark(card)],
      effects: [effectOn("field", `ChatMessage.${card}`, "system.round.others", others)],
      isPublic: true,
    };
  },
});

/** GM only. `uuid` is of the NPC's actor, which may have gone with its token since. */
export async function publishNoteOf(card: ChatMessage, uuid: string): Promise<void> {
  requireGM();
  stepBehind(card, "round", "notARound");
  await requestNote({ card: card.id ?? "", uuid });
}

/** GM only. Shows the players, on a round's card, the note of this NPC's Other. */
export const publishNote = async (card: ChatMessage, figure: Figure): Promise<void> =>
  publishNoteOf(card, requireFigure(figure).uuid ?? "");
