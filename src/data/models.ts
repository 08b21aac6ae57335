import { BandModel } from "./actor/band";
import { ChosenModel } from "./actor/chosen";
import { NpcModel } from "./actor/npc";
import {
  CRAFTING_CARD_MODELS,
  CRAFTING_ITEM_MODELS,
  type CraftingCardModels,
  type CraftingItemModels,
} from "./crafting-models";
import { AbilityModel } from "./item/ability";
import { ArmourModel } from "./item/armour";
import { ConditionModel } from "./item/condition";
import { EncounterModel } from "./item/encounter";
import { FaultModel } from "./item/fault";
import { GearModel } from "./item/gear";
import { GiftModel } from "./item/gift";
import type { ItemMetadata } from "./item/metadata";
import { PassionModel } from "./item/passion";
import { SkillModel } from "./item/skill";
import { WeaponModel } from "./item/weapon";
import { AdmissionCardModel } from "./message/admission";
import { AskCardModel } from "./message/ask";
import { AwardCardModel } from "./message/award";
import { BattleEndModel } from "./message/battle-end";
import { CheckModel } from "./message/check";
import { DeathCardModel, RecapCardModel } from "./message/chronicle";
import { DowntimeCardModel } from "./message/downtime";
import { ExchangeModel } from "./message/exchange";
import { GoodsCardModel } from "./message/goods";
import { GroupModel } from "./message/group";
import { HarmModel } from "./message/harm";
import { ItemCardModel } from "./message/item";
import { OldRequestModel } from "./message/old-request";
import { RoundModel } from "./message/round";
import { StoryModel } from "./message/story";
import { WelcomeModel } from "./message/welcome";
import { WoundCardModel } from "./message/wound";

// These are written out, because inferring them from the tables below would make the document types circular.
interface ItemModels extends CraftingItemModels {
  weapon: typeof WeaponModel;
  armour: typeof ArmourModel;
  gear: typeof GearModel;
  skill: typeof SkillModel;
  ability: typeof AbilityModel;
  passion: typeof PassionModel;
  gift: typeof GiftModel;
  fault: typeof FaultModel;
  condition: typeof ConditionModel;
  encounter: typeof EncounterModel;
}

interface CardModels extends CraftingCardModels {
  request: typeof OldRequestModel;
  item: typeof ItemCardModel;
  check: typeof CheckModel;
  wound: typeof WoundCardModel;
  exchange: typeof ExchangeModel;
  round: typeof RoundModel;
  harm: typeof HarmModel;
  battleEnd: typeof BattleEndModel;
  group: typeof GroupModel;
  story: typeof StoryModel;
  downtime: typeof DowntimeCardModel;
  welcome: typeof WelcomeModel;
  award: typeof AwardCardModel;
  goods: typeof GoodsCardModel;
  purchase: typeof AskCardModel;
  admission: typeof AdmissionCardModel;
  death: typeof DeathCardModel;
  recap: typeof RecapCardModel;
}

declare global {
  interface DataModelConfig {
    Actor: { chosen: typeof ChosenModel; npc: typeof NpcModel; band: typeof BandModel };
    Item: ItemModels;
    ChatMessage: CardModels;
  }

  // Nearly all code is about characters, so `actor.system` is typed as a character's. A band is turned away where an
  // actor comes in, by `isCharacter` or `requireCharacter`, and its own data is reached through `isBand`.
  interface DataConfig {
    Actor: { band: never };
  }
}

/** Sheets and guided creation list the types in this order. */
const ITEM_MODELS: ItemModels = {
  weapon: WeaponModel,
  armour: ArmourModel,
  skill: SkillModel,
  ability: AbilityModel,
  passion: PassionModel,
  gift: GiftModel,
  fault: FaultModel,
  gear: GearModel,
  condition: ConditionModel,
  ...CRAFTING_ITEM_MODELS,
  encounter: EncounterModel,
};

export type ItemType = keyof ItemModels;

const ITEM_TYPES = Object.keys(ITEM_MODELS) as ItemType[];

/** What one of our Item types declares about itself. A module's type declares nothing. */
export function metadataOf(type: string | undefined): ItemMetadata | undefined {
  const known = ITEM_TYPES.find((one) => one === type);
  return known && ITEM_MODELS[known].metadata;
}

/** Our Item types whose metadata passes a test. */
export const itemTypesWhere = (test: (metadata: ItemMetadata) => boolean): ItemType[] =>
  ITEM_TYPES.filter((type) => test(ITEM_MODELS[type].metadata));

const CARD_MODELS: CardModels = {
  request: OldRequestModel,
  item: ItemCardModel,
  check: CheckModel,
  wound: WoundCardModel,
  exchange: ExchangeModel,
  round: RoundModel,
  harm: HarmModel,
  battleEnd: BattleEndModel,
  group: GroupModel,
  story: StoryModel,
  downtime: DowntimeCardModel,
  welcome: WelcomeModel,
  award: AwardCardModel,
  goods: GoodsCardModel,
  purchase: AskCardModel,
  admission: AdmissionCardModel,
  death: DeathCardModel,
  recap: RecapCardModel,
  ...CRAFTING_CARD_MODELS,
};

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, { chosen: ChosenModel, npc: NpcModel, band: BandModel });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, CARD_MODELS);
  const trackable = { bar: ["vitality", "passionPoints"], value: [] };
  CONFIG.Actor.trackableAttributes = { chosen: trackable, npc: trackable, band: { bar: [], value: [] } };
}
