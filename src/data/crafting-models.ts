import { ArtifactModel } from "./item/artifact";
import { AskCardModel } from "./message/ask";
import { NewsCardModel } from "./message/artifact-news";
import { WorkCardModel } from "./message/work";
import { ComponentModel } from "./item/component";
import { DrawbackModel } from "./item/drawback";
import { FeatureModel } from "./item/features";
import { PlansModel } from "./item/plans";

export interface CraftingItemModels {
  artifact: typeof ArtifactModel;
  plans: typeof PlansModel;
  benefit: typeof FeatureModel;
  drawback: typeof DrawbackModel;
  component: typeof ComponentModel;
}

export interface CraftingCardModels {
  work: typeof WorkCardModel;
  approval: typeof AskCardModel;
  artifactNews: typeof NewsCardModel;
  meansChange: typeof AskCardModel;
}

export const CRAFTING_ITEM_MODELS: CraftingItemModels = {
  artifact: ArtifactModel,
  plans: PlansModel,
  benefit: FeatureModel,
  drawback: DrawbackModel,
  component: ComponentModel,
};

export const CRAFTING_CARD_MODELS: CraftingCardModels = {
  work: WorkCardModel,
  approval: AskCardModel,
  artifactNews: NewsCardModel,
  meansChange: AskCardModel,
};
