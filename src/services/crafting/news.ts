// The cards that announce a gift or a destroyed original. Each function gives the writes still missing.
import { appearanceOf, speakerOf } from "../../data/actor/appearance";
import type { ArtifactModel } from "../../data/item/artifact";
import { NewsCardModel } from "../../data/message/artifact-news";
import type { Write } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/request-model";
import { gmIds } from "../../host/generation";
import type { Design } from "./find-designs";

interface News {
  event: NewsCardModel["event"];
  by: Actor | null;
  recipient?: Actor | null;
  copy?: string;
}

function newsWrites(_id: string, { parent, rating }: Design, { event, by, recipient, copy = "" }: News): Write[] {
  if (game.messages.has(_id)) return [];
  const about: object = { uuid: parent.uuid, name: parent.name, img: parent.img, rating };
  const people = { by: by && appearanceOf(by), recipient: recipient ? appearanceOf(recipient) : null };
  const data = {
    _id,
    type: "artifactNews" as const,
    speaker: by ? speakerOf(by) : {},
    // What passes among the GM's own characters is not the players' to know.
    whisper: by?.hasPlayerOwner || recipient?.hasPlayerOwner ? [] : gmIds(),
    system: { ...about, ...people, event, copy },
  };
  return [() => ChatMessage.create(data, { keepId: true })];
}

export const giftNewsWrites = (request: string, gift: Design, giver: Actor | null): Write[] =>
  newsWrites(cardIdFor(request), gift, { event: "given", by: giver, recipient: gift.parent.actor });

/** The step's own card has `cardIdFor(step)`, so this one takes the same letters in another order. */
const destructionCardId = (step: string): string => step.slice(1) + step.slice(0, 1);

export const destructionNewsWrites = (step: string, original: ArtifactModel, copy: ArtifactModel): Write[] =>
  newsWrites(destructionCardId(step), original, { event: "destroyed", by: copy.maker, copy: copy.parent.name });

export function restorationNewsWrites(step: string): Write[] {
  const card = game.messages.get(destructionCardId(step));
  const isStale = card?.system instanceof NewsCardModel && !card.system.undone;
  return isStale ? [() => card.update({ system: { undone: true } })] : [];
}
