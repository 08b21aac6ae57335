// The modules that the system works with. Each does nothing unless its module is active.
import { itemTypesWhere } from "../data/models";
import { supportAutomatedAnimations } from "../host/modules/automated-animations";
import { supportCarousel } from "../host/modules/carousel-combat-tracker";
import { supportDiceTray } from "../host/modules/dice-tray";
import { supportHealthEstimate } from "../host/modules/health-estimate";
import { supportItemPiles } from "../host/modules/item-piles";
import { followItemPiles } from "../services/band/pile-arrivals";

export function supportModules(): void {
  const unique = ["artifact", "plans"];
  const traits = itemTypesWhere(({ isGoods }) => !isGoods).filter((type) => !unique.includes(type));
  supportItemPiles({ traits, unique });
  followItemPiles();
  supportAutomatedAnimations();
  supportCarousel();
  supportDiceTray();
  supportHealthEstimate();
}
