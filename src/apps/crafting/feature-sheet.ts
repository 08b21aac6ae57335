import type { FeatureModel } from "../../data/item/features";
import { labelled } from "../../host/i18n";
import { BENEFITS, DRAWBACKS } from "../../rules/crafting/rating";
import type { FirstRenderOptions } from "../shared/base-sheets";
import { CroweItemSheet } from "../item/item-sheet";
import { optionsContext, part } from "./blueprint-sheet";
import type { Context } from "./blueprint-sheet";

/** The sheet of a benefit or drawback. */
export class FeatureSheet extends CroweItemSheet {
  static override PARTS: typeof CroweItemSheet.PARTS = {
    header: part("item/header"),
    details: part("crafting/feature"),
    description: part("item/description"),
  };

  protected override async _prepareContext(options: FirstRenderOptions): Promise<Context> {
    const feature = this.document.system as FeatureModel;
    return Object.assign(await super._prepareContext(options), {
      feature: { ...feature.toObject(), ...optionsContext(feature.kind) },
      kinds: labelled("Craft.Kind", this.document.type === "benefit" ? BENEFITS : DRAWBACKS),
    });
  }
}
