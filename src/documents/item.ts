import { itemsAllowed, itemUpdatesAllowed } from "../services/character/limit-guards";
import { GearModel } from "../data/item/gear";
import { metadataOf } from "../data/models";

export class CroweItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    return { img: (metadataOf(data?.type) ?? GearModel.metadata).icon };
  }

  protected static override async _preCreateOperation(
    items: Item[],
    operation: Item.Database.Create,
    user: User,
  ): Promise<boolean> {
    return (await super._preCreateOperation(items, operation, user)) !== false && itemsAllowed(items[0]?.actor, items);
  }

  protected static override async _preUpdateOperation(
    items: Item[],
    operation: Item.Database.Update,
    user: User,
  ): Promise<boolean> {
    return (await super._preUpdateOperation(items, operation, user)) !== false && itemUpdatesAllowed(items, operation);
  }
}
