// What the templates of every actor's sheet are given.
import { bandOf } from "../../data/actor/band";
import { attributesOf, type Trait } from "../../data/actor/traits";
import { optionsOf, type Section } from "../../data/item/metadata";
import { STANDING_DEFENSES } from "../../data/settings";
import { labelled, t } from "../../host/i18n";
import { TIERS } from "../../rules/crafting/workshop";
import { BREAKS } from "../../rules/exchange/fighter";
import { paysForLevels } from "../../services/character/ledger";
import { raiseOffer } from "../../services/character/offers";
import { usesPassion } from "../../services/passion/spenders";
import { conditionViews, type ConditionView } from "../conditions/condition-view";
import { healthView, type HealthView } from "../health/health-view";
import { effectViews, type EffectView } from "../item/effects";
import { moveButtons, type MoveButton } from "../moves/move-buttons";
import { fieldView, type FieldView } from "../shared/field-views";
import { enrich } from "../shared/forms";
import { immunityViews, type ImmunityView } from "./immunities";
import { itemLists, type ItemList, type ListOptions } from "./item-lists";

export interface ActorView {
  actor: Actor;
  system: Actor["system"];
  isGM: boolean;
  isEditing: boolean;
  /** The name of its band, if this user can see one. */
  band: string;
  /** Whether this user pays for levels. Each attribute then has the price of its next. */
  pays: boolean;
  attributes: (Trait & { price: number | null })[];
  sections: Record<Section, ItemList[]>;
  /** An NPC's sheet leaves out Passion Points until it has a use for them. */
  showsPassion: boolean;
  health: HealthView;
  conditions: ConditionView[];
  moves: MoveButton[];
  /** Whether any move waits for a target, which the list says once. */
  movesLackTarget: boolean;
  effects: EffectView[];
  standingDefense: FieldView & { word: string };
  nature: FieldView[];
  /** How an NPC fights a battle. Until the sheet is edited, only what differs from a plain one. */
  inBattle: FieldView[];
  immunities: ImmunityView[];
  notes: string;
}

function standingDefenseView(actor: Actor): ActorView["standingDefense"] {
  const { standingDefense } = actor.system._source;
  const options = optionsOf(labelled("Standing", ["default", ...STANDING_DEFENSES]));
  return { ...fieldView(actor, "standingDefense", { options }), word: t(`Standing.${standingDefense}`) };
}

function natureFields(actor: Actor): FieldView[] {
  const field = (path: string, extras: Partial<FieldView> = {}): FieldView =>
    fieldView(actor, path, { disabled: !game.user.isGM, ...extras });
  const moteLimit = field("moteLimit", { placeholder: t("Nature.noLimit") });
  return [
    field("scale.extraScratches"),
    field("scale.woundsPerBox"),
    { ...moteLimit, label: t("Nature.inUse", { label: moteLimit.label, committed: actor.system.committed.motes }) },
    field("assistantTier", {
      options: optionsOf({ default: t("Workshop.usualTier"), ...labelled("Craft.Tier", TIERS) }),
    }),
    ...["scale.minion", "unparryable", "unclashable", "mortal"].map((path) => field(path)),
  ];
}

function battleFields(actor: Actor, isEditing: boolean): FieldView[] {
  if (actor.type !== "npc") return [];
  const disabled = !game.user.isGM;
  const views = [
    fieldView(actor, "actions", { disabled }),
    fieldView(actor, "troop", { disabled }),
    fieldView(actor, "breaks", { disabled, options: optionsOf(labelled("Nature.Breaks", BREAKS)) }),
    fieldView(actor, "leader", { disabled }),
  ];
  return views.filter(({ field, value }) => isEditing || value !== field.getInitialValue({}));
}

/** How many moves fit above the skills and the gear without scrolling. */
const MOVES_BESIDE_GEAR = 2;

/** Puts the gear in the other column when there are too many moves to fit above it. */
function makeRoom(sections: ActorView["sections"], moves: MoveButton[]): ActorView["sections"] {
  if (moves.length <= MOVES_BESIDE_GEAR) return sections;
  const { warLeft, warRight } = sections;
  return {
    ...sections,
    warLeft: warLeft.filter(({ type }) => type === "skill"),
    warRight: [...warRight, ...warLeft.filter(({ type }) => type !== "skill")],
  };
}

export async function actorView(actor: Actor, options: ListOptions): Promise<ActorView> {
  const [sections, notes] = await Promise.all([itemLists(actor, options), enrich(actor.system.notes, actor)]);
  const band = bandOf(actor);
  const pays = paysForLevels(actor);
  const moves = moveButtons(actor);
  return {
    actor,
    system: actor.system,
    isGM: game.user.isGM,
    isEditing: options.isEditing,
    band: band?.visible ? band.name : "",
    pays,
    attributes: attributesOf(actor).map((trait) => ({ ...trait, price: pays ? raiseOffer(trait).advised : null })),
    sections: makeRoom(sections, moves),
    showsPassion: usesPassion(actor),
    health: healthView(actor),
    conditions: conditionViews(actor),
    moves,
    movesLackTarget: moves.some(({ lacksTarget }) => lacksTarget),
    effects: effectViews(actor),
    standingDefense: standingDefenseView(actor),
    nature: natureFields(actor),
    inBattle: battleFields(actor, options.isEditing),
    immunities: immunityViews(actor, options.isEditing),
    notes,
  };
}
