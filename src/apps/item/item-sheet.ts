import { removal } from "../../host/generation";
import { labelled } from "../../host/i18n";
import { template } from "../../host/system";
import { ABILITY_KINDS, PASSION_RATINGS } from "../../rules/character/character";
import { MODIFIER_TARGETS, MODIFIER_USES } from "../../rules/dice/modifiers";
import { DELIVERIES } from "../../rules/exchange/damage";
import { appActions } from "../shared/actions";
import { postItem } from "./item-card";
import { enrich } from "../shared/forms";
import { BaseItemSheet } from "../shared/base-sheets";
import type { FirstRenderOptions } from "../shared/base-sheets";

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

/** Whole, because Foundry 13 does not fill in the defaults of a row that an update adds. */
const NEW_MODIFIER = { target: MODIFIER_TARGETS[0], trait: "", value: 1, use: MODIFIER_USES[0] };

/** The sheet of every plain Item, and the base of the crafting ones. */
export class CroweItemSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["cc-item"],
    position: { width: 540 },
    actions: appActions<CroweItemSheet>({
      post: ({ document }) => postItem(document),
      addModifier: ({ document }) =>
        document.update({ [`system.modifiers.${foundry.utils.randomID()}`]: NEW_MODIFIER }),
      removeModifier: ({ document }, { key = "" }) => document.update(removal("system.modifiers", key)),
    }),
  };

  static override PARTS: Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart> = {
    header: { template: template("item/header") },
    details: { template: template("item/details") },
    description: { template: template("item/description") },
  };

  protected override async _prepareContext(options: FirstRenderOptions): Promise<Context> {
    const item = this.document;
    const skills = item.actor?.items.filter((other) => other.type === "skill") ?? [];
    return Object.assign(await super._prepareContext(options), {
      item,
      system: item.system,
      isGM: game.user.isGM,
      description: await enrich(item.system.description, item),
      skillNames: skills.map((skill) => skill.name),
      choices: {
        delivery: labelled("Delivery", DELIVERIES),
        abilityKind: labelled("AbilityKind", ABILITY_KINDS),
        target: labelled("ModifierTarget", MODIFIER_TARGETS),
        use: labelled("ModifierUse", MODIFIER_USES),
        passion: Object.values(labelled("PassionRating", PASSION_RATINGS)).map((label, index) => ({
          value: index - 3,
          label,
        })),
      },
    });
  }
}
