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
}
