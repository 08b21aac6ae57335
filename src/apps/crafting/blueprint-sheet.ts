import { addFeature } from "../../services/crafting/features";
import { hiddenFlaws, revealFlaw } from "../../services/crafting/secrets";
import type { Design } from "../../services/crafting/secrets";
import { sourceOf, startFrom } from "../../services/crafting/sources";
import { ArtifactModel } from "../../data/item/artifact";
import { COMPARISONS, COST_KINDS, costOf, FORMS, ideaOf, motesByPower } from "../../data/item/blueprint";
import { FeatureModel } from "../../data/item/features";
import { modelOf } from "../../data/item/model-of";
import { removal } from "../../host/generation";
import { labelled, t } from "../../host/i18n";
import { attempt, refuse } from "../../host/refusal";
import { template } from "../../host/system";
import { ALTERNATES } from "../../rules/crafting/cost";
import {
  featurePoints,
  hasChosenPoints,
  isDrawback,
  MOST_POINTS,
  rateIdea,
  suggestedBonus,
} from "../../rules/crafting/rating";
import type { FeatureKind } from "../../rules/crafting/rating";
import { requireOneOf } from "../../rules/errors";
import { inOrder } from "../../rules/log";
import { sum } from "../../rules/numbers";
import { appActions } from "../shared/actions";
import type { FirstRenderOptions } from "../shared/base-sheets";
import { CroweItemSheet } from "../item/item-sheet";
import { pickFeature, pickRecipient } from "./dialogs";
import { costWords } from "./summary";

export type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

type HandlebarsRenderOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

export const part = (name: string): { template: string; scrollable: string[] } => ({
  template: template(name),
  scrollable: [""],
});

/** What the template of a feature's options needs besides the options themselves. */
export const optionsContext = (kind: FeatureKind): object => ({
  chosenPoints: hasChosenPoints(kind),
  mostPoints: MOST_POINTS[kind],
  alternates: labelled("Craft.Pays", ALTERNATES),
  comparisons: labelled("Craft.Comparison", COMPARISONS),
});

function ratingContext(design: Design): object {
  const rows = inOrder(design.features).map(([key, feature]) => ({
    ...feature,
    ...optionsContext(feature.kind),
    key,
    path: `system.features.${key}`,
    type: isDrawback(feature.kind) ? "drawback" : "benefit",
    worth: featurePoints(feature, design.power),
  }));
  const lists = ["benefit", "drawback"].map((type) => {
    const features = rows.filter((row) => row.type === type);
    return { type, features, points: Math.abs(sum(features.map(({ worth }) => worth))) };
  });
  return {
    ...rateIdea(ideaOf(design)),
    lists,
    fixed: !game.user.isGM && (!(design instanceof ArtifactModel) || design.isFixed),
    hidden: Object.entries(hiddenFlaws(design)).map(([key, flaw]) => ({ ...flaw, key })),
    cost: costWords(costOf(design)),
    badCostTable: !motesByPower(),
    bonus: suggestedBonus(design.power),
    forms: labelled("Craft.Form", FORMS),
    costKinds: labelled("Craft.CostKind", COST_KINDS),
  };
}

/** The sheet of plans, and the base of the artifact's. */
export class BlueprintSheet extends CroweItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["cc-craft"],
    position: { width: 780, height: 700 },
    actions: appActions<BlueprintSheet>({
      addFeature: ({ design }, { type }) => pickFeature(design, requireOneOf("type", type, ["benefit", "drawback"])),
      removeFeature: ({ document }, { key = "" }) => document.update(removal("system.features", key)),
      revealFlaw: ({ design }, { key = "" }) => revealFlaw(design, key),
      give: ({ document }) => pickRecipient(document),
      startFrom: ({ design, document }) => startFrom(sourceOf(design), document.actor),
    }),
  };

  static override PARTS: typeof CroweItemSheet.PARTS = {
    header: part("item/header"),
    plans: part("crafting/plans"),
    rating: part("crafting/rating"),
    description: part("item/description"),
  };

  get design(): Design {
    return this.document.system as Design;
  }

  /** Someone with limited permission sees what it is called and how it is described. */
  protected override _configureRenderParts(options: HandlebarsRenderOptions): typeof CroweItemSheet.PARTS {
    const parts = super._configureRenderParts(options);
    return this.document.limited ? { header: parts.header!, description: parts.description! } : parts;
  }

  protected override async _prepareContext(options: FirstRenderOptions): Promise<Context> {
    const { design, document } = this;
    const shown = document.limited
      ? { tabs: {} }
      : { idea: ratingContext(design), subtitle: t("Craft.ratingOf", { rating: design.rating }) };
    return Object.assign(await super._prepareContext(options), shown);
  }

  // Item sheets have no drag and drop in Foundry 13. The frame is made once, so this binds once.
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void attempt(() => this.#onDrop(event)));
  }

  async #onDrop(event: DragEvent): Promise<void> {
    if (!this.isEditable || (event.target as Element).closest("prose-mirror")) return;
    const { TextEditor } = foundry.applications.ux;
    const uuid = foundry.utils.getProperty(Object(TextEditor.implementation.getDragEventData(event)), "uuid");
    if (typeof uuid !== "string") return;
    event.preventDefault();
    await this.receive(await foundry.utils.fromUuid(uuid));
  }

  protected async receive(dropped: unknown): Promise<void> {
    // Foundry 14 takes a dropped effect itself.
    if (dropped instanceof ActiveEffect) return;
    await addFeature(this.design, modelOf(dropped, FeatureModel) ?? refuse("notAFeature"));
  }
}
