import { itemsAllowed, itemUpdatesAllowed } from "../services/character/limit-guards";
import { icon } from "../host/system";

const ARTWORK: Record<string, string> = {
  weapon: icon("battle-axe"),
  armour: icon("leather-armor"),
  skill: icon("skills"),
  ability: icon("triquetra"),
  passion: icon("burning-passion"),
  gift: icon("clover"),
  fault: icon("cracked-shield"),
  artifact: icon("anvil-impact"),
  plans: icon("scroll-unfurled"),
  benefit: icon("upgrade"),
  drawback: icon("cursed-star"),
};

export class CroweItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork({ type }: Item.CreateData): { img: string } {
    return { img: ARTWORK[type] ?? icon("swap-bag") };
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
