import { FeatureModel } from "../../data/item/features";
import type { Design } from "../../data/item/find-designs";
import { modelOf } from "../../data/item/model-of";
import { t } from "../../host/i18n";
import { attempt, refuse, refuseIf } from "../../host/refusal";
import { template } from "../../host/system";
import { requireOneOf } from "../../rules/errors";
import { whyUsed } from "../../services/crafting/components";
import { addFeature, removeFeature } from "../../services/crafting/features";
import { discardFlaw, revealFlaw } from "../../services/crafting/hidden-flaws";
import { hiddenFlaws } from "../../services/crafting/secrets";
import { CroweItemSheet } from "../item/item-sheet";
import { appActions } from "../shared/actions";
import type { FirstRenderOptions } from "../shared/base-sheets";
import { confirmDeletion } from "../shared/deletion";
import { confirmThen } from "../shared/form-dialog";
import { clearOfChat } from "../shared/placement";
import { savesSettled } from "../shared/saves";
import { pickFeature, pickRecipient, startProjectFrom } from "./dialogs";
import { ratingView } from "./rating-view";

export type BlueprintContext = foundry.applications.sheets.ItemSheetV2.RenderContext;

type HandlebarsRenderOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

export const part = (name: string): { template: string; scrollable: string[] } => ({
  template: template(name),
  scrollable: [""],
});

/** The sheet of plans, and the base of the artifact's. */
export class BlueprintSheet extends CroweItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["cc-craft"],
    position: clearOfChat(780, 730),
    actions: appActions<BlueprintSheet>({
      addFeature: ({ design }, { type }) => pickFeature(design, requireOneOf("type", type, ["benefit", "drawback"])),
      removeFeature: (sheet, { key = "" }) =>
        confirmDeletion(sheet.design.features[key]?.name ?? "", () => removeFeature(sheet.design, key)),
      revealFlaw: ({ design }, { key }) => revealFlaw(design, key),
      discardFlaw(sheet, { key = "" }) {
        const warning = t("Craft.discardWarning", { name: hiddenFlaws(sheet.design)[key]?.name ?? "" });
        return confirmThen(t("Craft.discard"), warning, () => discardFlaw(sheet.design, key));
      },
      give: ({ document }) => pickRecipient(document),
      startFrom: ({ document }) => startProjectFrom(document),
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

  protected override async _prepareContext(options: FirstRenderOptions): Promise<BlueprintContext> {
    const { design, document } = this;
    const shown = document.limited
      ? { tabs: {} }
      : { idea: ratingView(design), subtitle: t("Craft.ratingOf", { rating: design.rating }) };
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
    await savesSettled();
    const dropped: unknown = await foundry.utils.fromUuid(uuid);
    // A link to a component outlives the component.
    if (!dropped) refuseIf(whyUsed(uuid));
    await this.receive(dropped, event.target as Element);
  }

  protected async receive(dropped: unknown, _target: Element): Promise<void> {
    // Foundry 14 takes a dropped effect itself.
    if (dropped instanceof ActiveEffect) return;
    await addFeature(this.design, modelOf(dropped, FeatureModel) ?? refuse("notAFeature"));
  }
}
