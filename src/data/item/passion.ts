import { t } from "../../host/i18n";
import { icon } from "../../host/system";
import { PASSION_RATINGS } from "../../rules/character/character";
import { SUPERB, TERRIBLE } from "../../rules/rolls/ladder";
import { integer, text } from "../fields";
import { ItemModel } from "./item-model";
import type { ItemMetadata, SelectOption } from "./metadata";
import { IDENTIFIER_FIELD, keepIdentity, traitSchema } from "./trait-fields";

const passionSchema = () => ({ ...traitSchema(), level: integer(0, { min: TERRIBLE, max: SUPERB }), tie: text() });

/** A Passion's levels, which have words of their own. */
export const passionRatings = (): SelectOption[] =>
  PASSION_RATINGS.map((rating, index) => ({ value: TERRIBLE + index, label: t(`PassionRating.${rating}`) }));

/** The Item's name is the emotion, and `tie` is whom or what it is felt for. */
export class PassionModel extends ItemModel<ReturnType<typeof passionSchema>> {
  static override defineSchema = passionSchema;

  static metadata: ItemMetadata = {
    icon: icon("burning-passion"),
    fields: [{ path: "tie", inRow: true }, { path: "level", options: passionRatings, inRow: true }, IDENTIFIER_FIELD],
    section: "side",
    creationStep: "passions",
  };

  override get rowDetail(): string {
    return this.tie;
  }

  override get levelWord(): string {
    return passionRatings().find(({ value }) => value === this.level)?.label ?? "";
  }

  protected override async _preUpdate(changes: object, options: object): Promise<void> {
    keepIdentity(this.parent, this._source, changes, options);
  }
}
