// The card of a wound follows from the victim's log. The wound's id there is that of the request that dealt it.
import { appearanceOf, speakerOf } from "../../data/actor/appearance";
import { WoundCardModel } from "../../data/message/wound";
import type { Asker, Write } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/request-model";
import { gmIds } from "../../host/generation";

/** Posts the card of the wound that this request dealt, unless it is there already. */
export function woundCardWrites(actor: Actor, { id: key, user }: Asker): Write[] {
  const event = actor.system.log[key];
  if (!event || game.messages.has(cardIdFor(key))) return [];
  const victim = appearanceOf(actor);
  const card = {
    _id: cardIdFor(key),
    type: "wound" as const,
    author: user.id,
    speaker: speakerOf(actor),
    // No player has a part in this wound, so even a nameless card would tell them that someone is there.
    whisper: victim.hidden ? gmIds() : [],
    system: { victim, key, finalDamage: event.amount, note: event.note, undone: event.undone },
  };
  return [() => ChatMessage.create(card, { keepId: true })];
}

/** Notes each undone wound on its card. A card that this user may not change is left for a GM's upkeep. */
export function undoneCardWrites({ system, uuid }: Actor): Write[] {
  return Object.entries(system.log).flatMap(([key, { undone }]) => {
    const card = undone ? game.messages.get(cardIdFor(key)) : undefined;
    if (!(card?.system instanceof WoundCardModel) || card.system.undone || card.system.victim.uuid !== uuid) return [];
    return card.canUserModify(game.user, "update") ? [() => card.update({ system: { undone: true } })] : [];
  });
}
