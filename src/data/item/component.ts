import { t } from "../../host/i18n";
import { icon } from "../../host/system";
import { integer, text } from "../fields";
import { allowUnless, editedFields, guarding } from "../edit-guards";
import { describedSchema, ItemModel } from "./item-model";
import type { ItemMetadata } from "./metadata";

const componentSchema = () => ({
  ...describedSchema(),
  /** How many of a project's special components it stands for. */
  countsAs: integer(1, { min: 1 }),
  /** In data format 2 it named the search that found it, which the upgrade reads. */
  foundBy: text(),
});

/** A rare thing that goes into an artifact. Each is one Item, which a construction roll uses up. */
export class ComponentModel extends ItemModel<ReturnType<typeof componentSchema>> {
  static override defineSchema = componentSchema;

  static metadata: ItemMetadata = {
    icon: icon("crystal-cluster"),
    fields: [{ path: "countsAs" }],
    section: "warLeft",
    isGoods: true,
  };

  override get rowDetail(): string {
    return this.countsAs > 1 ? t("Workshop.countsAs", { count: this.countsAs }) : "";
  }

  protected override async _preUpdate(changes: object): Promise<boolean> {
    const edited = editedFields(this.parent, changes);
    return game.user.isGM || allowUnless(guarding(edited, ["countsAs", "foundBy"], "gmOnly"));
  }
}
