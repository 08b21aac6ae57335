// What an artifact is, apart from how far it is built. Plans hold the same fields.
import { ALTERNATES, artifactCost, DEFAULT_MOTES, readMotes, type Cost } from "../../rules/crafting/cost";
import { FEATURE_KINDS, MAX_POWER, type FeatureKind, type Idea } from "../../rules/crafting/rating";
import { DEFAULT_CALENDAR } from "../../rules/crafting/workshop";
import { GOOD } from "../../rules/rolls/ladder";
import { choice, flag, group, integer, keyed, level, list, serial, text, type DataOf } from "../fields";
import { setting } from "../settings";
import { modifiersSchema, weaponSchema } from "./item-model";
import { movesSchema } from "./move-schema";

export const FORMS = ["wonder", "weapon", "armour"] as const;
export const COST_KINDS = ["attunement", "activation"] as const;
export const COMPARISONS = ["atLeast", "atMost"] as const;

/** The options of a benefit or drawback. Each kind reads only its own. */
export const featureSchema = (kinds: readonly FeatureKind[] = FEATURE_KINDS) => ({
  kind: choice(kinds),
  points: integer(1, { min: 1 }),
  power: integer(1, { min: 1, max: MAX_POWER }),
  /** The secondary effect, the condition or the task, in words. */
  detail: text(),
  pays: choice(ALTERNATES),
  /** A Requirement that names a trait is checked against the bearer's level. */
  trait: text(),
  comparison: choice(COMPARISONS),
  threshold: level(GOOD),
  intervalDays: integer(DEFAULT_CALENDAR.week, { min: 1 }),
});

/** A benefit or drawback as an artifact holds it. `flaw` marks one that came from a botch. */
export const featureRowSchema = () => ({ ...featureSchema(), name: text(), order: serial(), flaw: flag() });
export type FeatureRow = DataOf<typeof featureRowSchema>;

/** Foundry 13 does not fill in the defaults of a row that an update adds. */
export const wholeFeature = (row: Partial<FeatureRow>): FeatureRow => group(featureRowSchema()).clean({ ...row });

export const blueprintSchema = () => ({
  power: integer(1, { min: 1, max: MAX_POWER }),
  usefulness: integer(1, { min: 1, max: MAX_POWER }),
  costKind: choice(COST_KINDS),
  features: keyed(featureRowSchema()),
  form: choice(FORMS),
  armour: level(0, { min: 0 }),
  ...weaponSchema(),
  ...modifiersSchema(),
  ...movesSchema(),
  /** Its own secret rolls and those that it inherits, each sealed, by key. */
  secrets: new foundry.data.fields.TypedObjectField(text()),
  /** Data format 2 kept secrets in the journal entry with this id. Its upgrade reads and clears it. */
  projectId: text(),
  /** The keys of all the secret rolls behind the design that it follows. Listing only botches would give them away. */
  inherited: list(text()),
  /** A gift makes a new Item, so old cards and projects find it by the uuids that it had before. */
  formerUuids: list(text()),
});
export type Blueprint = DataOf<typeof blueprintSchema>;

/** The fields that approval fixes, and that a copy shares with its original. */
export const FIXED_FIELDS = [
  "power",
  "usefulness",
  "costKind",
  "features",
  "form",
  "armour",
  "modifier",
  "skill",
  "delivery",
  "throwable",
  "shield",
  "quantity",
  "modifiers",
  "inflicts",
  "moves",
  "carriedConditions",
] as const;

/** What a rating and a cost are worked out from. An Item keys its features, and a card lists them. */
type Rated = Pick<Blueprint, "power" | "usefulness" | "costKind"> & { features: Blueprint["features"] | FeatureRow[] };

export const ideaOf = ({ power, usefulness, features }: Rated): Idea & { features: FeatureRow[] } => ({
  power,
  usefulness,
  features: Object.values(features),
});

/** The GM's table of costs. It is null if the world holds a faulty one, stored before the setting was checked. */
export function motesByPower(): number[] | null {
  const reading = readMotes(setting("motesByPower"));
  return "motes" in reading ? reading.motes : null;
}

export const costOf = (blueprint: Rated, hearthstone = 0): Cost =>
  artifactCost({
    ...ideaOf(blueprint),
    hearthstone,
    activation: blueprint.costKind === "activation",
    motesByPower: motesByPower() ?? DEFAULT_MOTES,
    motesPerIncrease: setting("motesPerIncrease"),
  });
