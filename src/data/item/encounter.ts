import { t } from "../../host/i18n";
import { icon } from "../../host/system";
import { AMBUSH_DIFFICULTY } from "../../rules/battle/ambush";
import { AMBUSHERS } from "../../rules/encounters/encounter";
import { MAX_ACTIONS, MAX_FIGHTERS, MAX_WOUNDS_PER_BOX } from "../../rules/limits";
import { allowUnless } from "../edit-guards";
import { choice, flag, group, integer, level, list, optionalInteger, text, type DataOf } from "../fields";
import { describedSchema, ItemModel } from "./item-model";
import type { ItemMetadata } from "./metadata";

const foeSchema = () => ({
  /** Of an actor in the world or in a compendium. */
  uuid: text(),
  /** What the actor was called, for when it has been deleted. */
  name: text(),
  count: integer(1, { min: 1, max: MAX_FIGHTERS }),
  hidden: flag(),
  /** These two take the place of the actor's own, in this encounter only. */
  actions: optionalInteger({ min: 1, max: MAX_ACTIONS }),
  woundsPerBox: optionalInteger({ min: 1, max: MAX_WOUNDS_PER_BOX }),
});
export type FoeRow = DataOf<typeof foeSchema>;

/** A copy of the Item at `uuid`, or with none there, plain gear of this name. */
const prizeSchema = () => ({ uuid: text(), name: text(), count: integer(1, { min: 1 }) });
export type PrizeRow = DataOf<typeof prizeSchema>;

const encounterSchema = () => ({
  ...describedSchema(),
  foes: list(group(foeSchema())),
  ambush: choice(AMBUSHERS),
  /** Of noticing the ambush. */
  difficulty: level(AMBUSH_DIFFICULTY),
  /** Besides what the foes carry. */
  spoils: list(group(prizeSchema())),
  award: group({ experience: integer(0, { min: 0 }), passion: integer(0, { min: 0 }) }),
});

/** A fight that the GM has prepared. It is an Item so that no code for actors meets it, but nobody can carry one. */
export class EncounterModel extends ItemModel<ReturnType<typeof encounterSchema>> {
  static override defineSchema = encounterSchema;

  static metadata: ItemMetadata = { icon: icon("crossed-swords") };

  protected override async _preCreate(): Promise<boolean> {
    return allowUnless(this.parent.actor ? t("Refusal.encounterOnActor") : "");
  }
}
