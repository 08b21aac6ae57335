import { RequestModel } from "../host/request-model";
import { ChosenModel } from "./actor/chosen";
import { NpcModel } from "./actor/npc";
import { ExchangeModel } from "./message/exchange";
import { GroupModel } from "./message/group";
import { CheckModel } from "./message/check";
import { ItemCardModel } from "./message/item";
import { WelcomeModel } from "./message/welcome";
import { CRAFTING_CARD_MODELS, CRAFTING_ITEM_MODELS } from "./item/crafting-models";
import type { CraftingCardModels, CraftingItemModels } from "./item/crafting-models";
import { ArmourModel, GearModel, WeaponModel } from "./item/equipment";
import { AbilityModel, PassionModel, QualityModel, SkillModel } from "./item/traits";

// Spelt out, since inferring them from the tables below would make the document types circular.
interface ItemModels extends CraftingItemModels {
  weapon: typeof WeaponModel;
  armour: typeof ArmourModel;
  gear: typeof GearModel;
  skill: typeof SkillModel;
  ability: typeof AbilityModel;
  passion: typeof PassionModel;
  gift: typeof QualityModel;
  fault: typeof QualityModel;
}

interface CardModels extends CraftingCardModels {
  request: typeof RequestModel;
  item: typeof ItemCardModel;
  check: typeof CheckModel;
  exchange: typeof ExchangeModel;
  group: typeof GroupModel;
  welcome: typeof WelcomeModel;
}

declare global {
  interface DataModelConfig {
    Actor: { chosen: typeof ChosenModel; npc: typeof NpcModel };
    Item: ItemModels;
    ChatMessage: CardModels;
  }
}

const ITEM_MODELS: ItemModels = {
  weapon: WeaponModel,
  armour: ArmourModel,
  gear: GearModel,
  skill: SkillModel,
  ability: AbilityModel,
  passion: PassionModel,
  gift: QualityModel,
  fault: QualityModel,
  ...CRAFTING_ITEM_MODELS,
};

const CARD_MODELS: CardModels = {
  request: RequestModel,
  item: ItemCardModel,
  check: CheckModel,
  exchange: ExchangeModel,
  group: GroupModel,
  welcome: WelcomeModel,
  ...CRAFTING_CARD_MODELS,
};

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, { chosen: ChosenModel, npc: NpcModel });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, CARD_MODELS);
  const trackable = { bar: ["vitality", "passionPoints"], value: [] };
  CONFIG.Actor.trackableAttributes = { chosen: trackable, npc: trackable };
}
