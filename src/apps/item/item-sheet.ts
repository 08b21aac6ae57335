import { ConditionModel } from "../../data/item/condition";
import { modelOf } from "../../data/item/model-of";
import { WEAPON_FIELDS } from "../../data/item/weapon";
import { metadataOf } from "../../data/models";
import { t } from "../../host/i18n";
import { template } from "../../host/system";
import { paysForLevels } from "../../services/character/ledger";
import { conditionSentence, gapInCondition } from "../../services/moves/descriptions";
import { MOVE_ROW_ACTIONS, moveRowViews, type MoveRowView } from "../moves/move-rows";
import { appActions } from "../shared/actions";
import { BaseItemSheet, type FirstRenderOptions } from "../shared/base-sheets";
import { sheetFieldViews, type FieldView } from "../shared/field-views";
import { enrich } from "../shared/forms";
import { EFFECT_ACTIONS, effectViews, type EffectView } from "./effects";
import { postItem } from "./item-card";
import { MODIFIER_ACTIONS, modifierRows, type ModifierRow } from "./modifier-rows";

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

interface ItemView {
  item: Item;
  system: Item["system"];
  isGM: boolean;
  /** An Item's sheet has no play mode. The effects' template, which actors share, asks for this. */
  isEditing: boolean;
  description: string;
  /** The fields that the Item's type declares in its metadata. */
  ownFields: FieldView[];
  /** The weapon fields of an artifact or plans, which may describe a weapon. */
  weaponFields: FieldView[];
  modifiers: ModifierRow[] | null;
  moveRows: MoveRowView[] | null;
  /** What a Condition Item does, in a sentence. */
  sentence: string | null;
  gap: string | null;
  effects: EffectView[];
}

/** Plans and projects are never in hand, and a finished artifact is readied on its Use tab. */
const UNHELD_WEAPON_FIELDS = WEAPON_FIELDS.filter(({ path }) => path !== "equipped");

function ownFields(item: Item): FieldView[] {
  const fixed = paysForLevels(item.actor) && { disabled: true, hint: t("Refusal.levelsAreTheGMs") };
  const views = sheetFieldViews(item, metadataOf(item.type)?.fields ?? []);
  return views.map((view) => (view.name === "system.level" ? { ...view, ...fixed } : view));
}

/** The sheet of every Item type that declares `fields`, and the base of the crafting sheets. */
export class CroweItemSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["cc-item"],
    position: { width: 560 },
    actions: appActions<CroweItemSheet>({
      ...EFFECT_ACTIONS,
      ...MODIFIER_ACTIONS,
      ...MOVE_ROW_ACTIONS,
      post: ({ document }) => postItem(document),
    }),
  };

  static override PARTS: Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart> = {
    header: { template: template("item/header") },
    tabs: { template: template("shared/tabs") },
    details: { template: template("item/details"), scrollable: [""] },
    effects: { template: template("item/effects-tab"), scrollable: [""] },
  };

  static override TABS: Record<string, foundry.applications.api.ApplicationV2.TabsConfiguration> = {
    primary: { tabs: [{ id: "details" }, { id: "effects" }], initial: "details", labelPrefix: "CROWE.Item.Tab" },
  };

  protected override async _prepareContext(options: FirstRenderOptions): Promise<Context> {
    const item = this.document;
    const condition = modelOf(item, ConditionModel);
    const view: ItemView = {
      item,
      system: item.system,
      isGM: game.user.isGM,
      isEditing: this.isEditable,
      description: await enrich(item.system.description, item),
      ownFields: ownFields(item),
      weaponFields: "form" in item.system ? sheetFieldViews(item, UNHELD_WEAPON_FIELDS) : [],
      modifiers: modifierRows(item),
      moveRows: moveRowViews(item),
      sentence: condition && conditionSentence(condition.terms),
      gap: condition && gapInCondition(condition),
      effects: effectViews(item),
    };
    const context = await super._prepareContext(options);
    // A condition is never carried, so an effect on it would apply to nobody.
    if (condition) delete context.tabs?.effects;
    return Object.assign(context, view);
  }
}
