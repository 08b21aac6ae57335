import { ItemCardModel } from "../../data/message/item";
import { speakerOf } from "../../data/actor/appearance";
import { selectedAudience } from "../../host/generation";
import { refuse } from "../../host/refusal";
import { registerCard } from "../shared/cards";

const { TextEditor } = foundry.applications.ux;

/** Shows an Item in chat as it is now, without the secret blocks of its description. */
export async function postItem(item: Item): Promise<void> {
  if (!(item instanceof Item)) refuse("noItem");
  if (!item.testUserPermission(game.user, "OBSERVER")) refuse("cannotSeeItem");
  const { asWeapon, asArmour } = item.system;
  await ChatMessage.create({
    type: "item",
    speaker: item.actor ? speakerOf(item.actor) : {},
    whisper: selectedAudience().whisper,
    system: {
      name: item.name,
      img: item.img ?? "",
      itemType: item.type,
      modifier: asWeapon?.modifier ?? null,
      armour: asArmour?.rating ?? null,
      description: await TextEditor.implementation.enrichHTML(item.system.description, {
        secrets: false,
        rolls: false,
        documents: false,
        custom: false,
      }),
    },
  });
}

export function registerItemCard(): void {
  registerCard(ItemCardModel, {
    template: "item/card",
    context: async (card) => ({
      ...card.toObject(),
      description: await TextEditor.implementation.enrichHTML(foundry.utils.cleanHTML(card.description)),
    }),
    line: ({ name }) => name,
    actions: {},
  });
}
