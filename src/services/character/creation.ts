// What guided creation offers at each step, and how it adds an entry.
import { AbilityModel } from "../../data/item/ability";
import { CREATION_STEPS, type CreationStep } from "../../data/item/metadata";
import { itemTypesWhere, type ItemType } from "../../data/models";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { ABILITY_KINDS, type AbilityKind } from "../../rules/character/character";
import { tabulate } from "../../rules/numbers";
import { traitKey } from "../../rules/rolls/modifiers";
import { knownItems } from "./catalogue";
import { addToLists, copyOf, createEntry, heldItem, inTurn, refuseFreeEntry } from "./entries";
import { abilityKindsOf, whyAbilitiesRefused } from "./limits";
import type { Chooser } from "./meanings";

export type GuidedStep = CreationStep;
export const GUIDED_STEPS: readonly GuidedStep[] = CREATION_STEPS;

/** What creation lists under one heading: an Item type, or one kind of ability. */
export type Sort = ItemType | AbilityKind;

/** Magic Paths are abilities too, but they have a step of their own. */
function sortsAt(step: GuidedStep): Sort[] {
  if (step === "paths") return ["path"];
  const types = itemTypesWhere(({ creationStep }) => creationStep === step);
  return types.flatMap((type): Sort[] => (type === "ability" ? ["granted", "supernatural"] : [type]));
}

export const STEP_SORTS: Record<GuidedStep, readonly Sort[]> = tabulate(GUIDED_STEPS, sortsAt);

export const sortOf = (item: Item): string => (item.system instanceof AbilityModel ? item.system.kind : item.type);

const isAbility = (sort: Sort): sort is AbilityKind => ABILITY_KINDS.some((kind) => kind === sort);

export const sortName = (sort: Sort): string =>
  isAbility(sort) ? t(`AbilityKind.${sort}`) : game.i18n.localize(`TYPES.Item.${sort}`);

/** Why the limits forbid this actor another entry of this sort, or null. */
export const whyCannotAdd = (actor: Actor, sort: Sort): string | null =>
  isAbility(sort) ? whyAbilitiesRefused(actor, [...abilityKindsOf(actor.items.contents), sort]) : null;

const identity = (sort: string, name: string): string => `${sort} ${traitKey(name)}`;

/** Whether the actor has taken this entry. One emotion can have several ties, so a Passion may be taken again. */
export const holds = (actor: Actor, sort: Sort, name: string): boolean =>
  sort !== "passion" && !!heldItem(actor, isAbility(sort) ? "ability" : sort, name);

/** The known Items, in which the world's replace the compendiums' of the same name. */
export async function catalogue(): Promise<Item[]> {
  const all = await knownItems();
  return [...new Map(all.map((item) => [identity(sortOf(item), item.name), item])).values()];
}

/** Adds the catalogue's entry of this name, or a new one if it has none. */
export async function addInCreation(actor: Actor, sort: Sort, name: string): Promise<void> {
  if (!name.trim()) refuse("typeAName");
  refuseFreeEntry(actor, isAbility(sort) ? "ability" : sort);
  await inTurn(async () => {
    if (holds(actor, sort, name)) refuse("alreadyHeld", { name });
    const known = (await catalogue()).find((item) => identity(sortOf(item), item.name) === identity(sort, name));
    const blank = isAbility(sort) ? { name, type: "ability" as const, system: { kind: sort } } : { name, type: sort };
    await createEntry(actor, known ? copyOf(known) : blank);
  });
}

/** Adds what was typed to whichever of these sorts it names, leaving out any that the limits forbid. */
export function addTypedInCreation(
  actor: Actor,
  sorts: readonly Sort[],
  text: string,
  choose: Chooser,
): Promise<Item | undefined> {
  const allowed = sorts.filter((sort) => !whyCannotAdd(actor, sort));
  const lists = (allowed.length ? allowed : sorts).map((sort) =>
    isAbility(sort) ? { type: "ability" as const, kind: sort } : { type: sort },
  );
  return addToLists(actor, lists, text, choose);
}
