import { dateWords, worldTime } from "../../host/calendar";
import { pointsLeft, PURCHASE_KINDS } from "../../rules/character/advancement";
import { KINDS, PANTHEONS } from "../../rules/character/character";
import {
  choice,
  flag,
  group,
  integer,
  keyed,
  level,
  list,
  omissibleGroup,
  omissibleText,
  serial,
  text,
  type DataOf,
} from "../fields";
import { characterSchema, deriveCharacter, prepareCharacter, type BaseData, type DerivedData } from "./character";

/** What a purchase is. `target` is the id of the trait that is raised, or of the Item that is added. */
const boughtSchema = () => ({
  kind: choice(PURCHASE_KINDS),
  name: text(),
  target: text(),
  from: level(),
  to: level(),
});
export type Bought = DataOf<typeof boughtSchema>;

/** A purchase that a player puts to the GM. `source` is the uuid of the Item to copy, or "". */
export const purchaseSchema = () => ({
  bought: group(boughtSchema()),
  source: text(),
  price: integer(0, { min: 0 }),
  advised: integer(0, { min: 0 }),
  note: text(),
});
export type AskedPurchase = DataOf<typeof purchaseSchema>;

const ledgerLineSchema = () => ({
  order: serial(),
  amount: integer(),
  note: text(),
  /**
   * When it was written: in milliseconds at the table, and in the words of the world's calendar if its clock had ever
   * been moved. Data format 2 stored `world` instead, in seconds, which its upgrade puts into words.
   */
  date: omissibleGroup({ real: serial(), words: omissibleText(), world: serial() }),
  bought: omissibleGroup(boughtSchema()),
  /** The id of the one skill that these points can raise. */
  skill: omissibleText(),
});
export type LedgerLine = DataOf<typeof ledgerLineSchema>;

export const today = (time = worldTime()): LedgerLine["date"] => ({
  real: Date.now(),
  words: time ? dateWords(time) : "",
  world: 0,
});

const chosenSchema = () => ({
  ...characterSchema(),
  kind: choice(KINDS),
  patron: text(),
  /** A key of PANTHEONS, or free text. */
  pantheon: text(PANTHEONS[0]),
  // Only the GM sets these three.
  practitioner: flag(),
  inPlay: flag(),
  exempt: flag(),
  /** Where guided creation was left. */
  creationStep: text(),
  /** The archetype last chosen, the paths and the ids of the Items that it filled in, and the Magic Paths that wait. */
  archetype: group({ id: text(), fields: list(text()), items: list(text()), waiting: list(text()) }),
  /** Awards are positive and purchases negative. */
  experience: keyed(ledgerLineSchema()),
  /** By a skill's id: the days of training that have not yet earned a point. */
  trainingDays: new foundry.data.fields.TypedObjectField(integer(0, { min: 0 })),
  /** Purchases that wait for the GM. Each key is the id of its card, and becomes the key of its line in the ledger. */
  asked: keyed(purchaseSchema()),
});

export class ChosenModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof chosenSchema>,
  Actor,
  BaseData,
  DerivedData
> {
  static override defineSchema = chosenSchema;

  static override LOCALIZATION_PREFIXES = ["CROWE.Actor"];

  /** The points that can buy anything. */
  get unspentExperience(): number {
    return pointsLeft(this.experience);
  }

  /** The points that can only raise the trait with this id. */
  trainedIn(id: string): number {
    return id ? pointsLeft(this.experience, id) : 0;
  }

  /** Dates a line that a macro adds. An update that is not recursive, as from Import Data, brings old lines. */
  protected override async _preUpdate(changes: object, options: object): Promise<void> {
    const { getProperty } = foundry.utils;
    if (getProperty(options, "recursive") === false) return;
    for (const [key, line] of Object.entries<{ date?: unknown }>(Object(getProperty(changes, "system.experience")))) {
      if (!(key in this.experience) && foundry.utils.getType(line) === "Object") line.date ??= today();
    }
  }

  override prepareBaseData(): void {
    prepareCharacter(this, this.parent);
  }

  override prepareDerivedData(): void {
    deriveCharacter(this, this.parent);
  }
}
