import type { FeatureModel } from "../../data/item/features";
import { labelled } from "../../host/i18n";
import { BENEFITS, DRAWBACKS } from "../../rules/crafting/rating";
import { CroweItemSheet } from "../item/item-sheet";
import type { FirstRenderOptions } from "../shared/base-sheets";
import { part, type BlueprintContext } from "./blueprint-sheet";
import { featureOptionsView, type FeatureOptionsView } from "./rating-view";

interface FeatureView {
  feature: ReturnType<FeatureModel["toObject"]> & FeatureOptionsView;
  kinds: Record<string, string>;
}

/** The sheet of a benefit or drawback. */
export class FeatureSheet extends CroweItemSheet {
  static override PARTS: typeof CroweItemSheet.PARTS = {
    header: part("item/header"),
    details: part("crafting/feature"),
    description: part("item/description"),
  };

  protected override async _prepareContext(options: FirstRenderOptions): Promise<BlueprintContext> {
    const feature = this.document.system as FeatureModel;
    const view: FeatureView = {
      feature: { ...feature.toObject(), ...featureOptionsView(feature.kind) },
      kinds: labelled("Craft.Kind", this.document.type === "benefit" ? BENEFITS : DRAWBACKS),
    };
    return Object.assign(await super._prepareContext(options), view);
  }
}
