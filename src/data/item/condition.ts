import { labelled, t } from "../../host/i18n";
import { icon, isCharacter } from "../../host/system";
import { BEATS, SHIPPED, SPANS, type ConditionTerms, type ShippedId } from "../../rules/conditions/condition";
import { keysOf } from "../../rules/numbers";
import { traitKey } from "../../rules/rolls/modifiers";
import { conditionRulesSchema, type CarriedCondition } from "../conditions";
import { text } from "../fields";
import { describedSchema, ItemModel, modifiersSchema } from "./item-model";
import { optionsOf, type ItemMetadata, type SelectOption } from "./metadata";
import { modelOf } from "./model-of";
import { ladderOptions } from "./trait-fields";

const CONDITION_ICONS: Record<ShippedId, string> = {
  bleeding: icon("drop"),
  poisoned: icon("poison-bottle"),
  burning: icon("flame"),
  frightened: icon("terror"),
  prone: icon("falling"),
  bound: icon("manacles"),
  blessed: icon("sunbeams"),
  warded: icon("magic-shield"),
};

const conditionSchema = () => ({
  ...describedSchema(),
  ...modifiersSchema(),
  ...conditionRulesSchema(),
  /** The id of the shipped condition whose place it takes, or "". */
  replaces: text(),
});

const appliesIf =
  (test: (condition: ConditionModel) => unknown): ((item: Item) => boolean) =>
  (item) => {
    const condition = modelOf(item, ConditionModel);
    return !!condition && !!test(condition);
  };

/** A condition that a GM has written. It counts while it is in the world's Items tab. */
export class ConditionModel extends ItemModel<ReturnType<typeof conditionSchema>> {
  static override defineSchema = conditionSchema;

  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "CROWE.Condition"];

  static metadata: ItemMetadata = {
    icon: icon("poison-cloud"),
    fields: [
      { path: "span", options: () => optionsOf(labelled("Span", SPANS)) },
      { path: "length", applies: appliesIf(({ span }) => span === "rounds" || span === "days") },
      { path: "damage" },
      { path: "every", options: () => optionsOf(labelled("Beat", BEATS)), applies: appliesIf(({ damage }) => damage) },
      { path: "shakeTrait", placeholder: () => t("Condition.cannotShake") },
      { path: "shakeDifficulty", options: ladderOptions, applies: appliesIf(({ shakeTrait }) => shakeTrait) },
      {
        path: "replaces",
        options: () => optionsOf({ "": t("Condition.none"), ...labelled("Shipped", keysOf(SHIPPED)) }),
      },
    ],
  };

  /** A modifier to a trait that is not named yet is left out. */
  get terms(): ConditionTerms {
    const { damage, every, span, length, shakeTrait, shakeDifficulty, replaces, parent } = this;
    const modifiers = Object.values(this.modifiers)
      .filter(({ target, trait }) => target !== "trait" || trait)
      .map(({ target, trait, value }) => ({ target, trait, value }));
    const face = { id: replaces in SHIPPED ? replaces : (parent.id ?? ""), name: parent.name, img: parent.img ?? "" };
    return { ...face, modifiers, damage, every, span, length, shakeTrait, shakeDifficulty };
  }
}

const shippedConditions = (): ConditionTerms[] =>
  keysOf(SHIPPED).map((id) => ({ ...SHIPPED[id], id, name: t(`Shipped.${id}`), img: CONDITION_ICONS[id] }));

const ownConditions = (): ConditionTerms[] =>
  game.items.contents.flatMap((item) => modelOf(item, ConditionModel)?.terms ?? []);

/** The shipped conditions and the world's own, which may take their places. */
export function everyCondition(): ConditionTerms[] {
  return [...new Map([...shippedConditions(), ...ownConditions()].map((terms) => [terms.id, terms])).values()];
}

/** The copies of conditions that an Item carries, for a world that lacks them. */
export const carriedBy = (item?: Item | null): CarriedCondition[] =>
  (item && "carriedConditions" in item.system && item.system.carriedConditions) || [];

/** A Condition Item's own id stands for the shipped condition, once it replaces one. */
export const presentConditionId = (id: string): string => modelOf(game.items.get(id), ConditionModel)?.terms.id ?? id;

/** The id behind the name of a condition whose place another has taken. */
const replacedIdOf = (name: string): string | undefined =>
  [...ownConditions(), ...shippedConditions()].find((one) => [one.name, one.id].map(traitKey).includes(traitKey(name)))
    ?.id;

/** By its id, or by its name. A replaced one's gives its replacement. One that the world lacks is read from `carried`. */
export function findCondition(id: string, carried: CarriedCondition[] = []): ConditionTerms | null {
  if (!id) return null;
  const all = everyCondition();
  const withId = (wanted: string | undefined): ConditionTerms | undefined => all.find((one) => one.id === wanted);
  const found =
    withId(presentConditionId(id)) ??
    all.find(({ name }) => traitKey(name) === traitKey(id)) ??
    withId(replacedIdOf(id));
  return found ?? carried.find(({ key }) => key === id)?.terms ?? null;
}

/** A menu of conditions that includes the stored one, even if it has been deleted. */
export function conditionOptions(current: unknown, item?: Item): SelectOption[] {
  const options = everyCondition().map(({ id, name }) => ({ value: id, label: name }));
  const isKnown = !current || options.some(({ value }) => value === current);
  const label = findCondition(String(current), carriedBy(item))?.name ?? t("Condition.deleted");
  return [
    { value: "", label: t("Condition.none") },
    ...options,
    ...(isKnown ? [] : [{ value: String(current), label }]),
  ];
}

/** The ids of the conditions that this character cannot be given. */
export const immunitiesOf = (actor: Actor): string[] =>
  isCharacter(actor) ? [...new Set(actor.system.immunities.map(presentConditionId))] : [];
