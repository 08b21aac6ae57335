// What guided creation offers at each step, and how it adds an entry.
import { AbilityModel } from "../../data/item/ability";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { ABILITY_KINDS } from "../../rules/character/character";
import { traitKey } from "../../rules/dice/modifiers";
import { packItems } from "./catalogue";
import { whyAbilitiesRefused, abilityKindsOf } from "./limits";
import { linkWeaponSkills } from "./weapon-skill";

/** The steps in order, each with the sorts of entry that it adds. A sort is an Item's type, or an ability's kind. */
export const STEP_SORTS = {
  origin: [],
  traits: ["skill"],
  passions: ["passion", "gift", "fault"],
  abilities: ["granted", "supernatural"],
  paths: ["path"],
  gear: ["weapon", "armour", "gear"],
  review: [],
} as const;
export type Step = keyof typeof STEP_SORTS;
export type Sort = (typeof STEP_SORTS)[Step][number];
export const STEPS = Object.keys(STEP_SORTS) as Step[];

export const sortOf = (item: Item): string => (item.system instanceof AbilityModel ? item.system.kind : item.type);

const isAbility = (sort: Sort): sort is (typeof ABILITY_KINDS)[number] => ABILITY_KINDS.some((kind) => kind === sort);

export const sortName = (sort: Sort): string =>
  isAbility(sort) ? t(`AbilityKind.${sort}`) : game.i18n.localize(`TYPES.Item.${sort}`);

/** Why the limits forbid this actor another entry of this sort, or null. */
export const whyCannotAdd = (actor: Actor, sort: Sort): string | null =>
  isAbility(sort) ? whyAbilitiesRefused(actor, [...abilityKindsOf(actor.items.contents), sort]) : null;

const identity = (sort: string, name: string): string => `${sort} ${traitKey(name)}`;

/** One emotion can have several ties, so a Passion may be taken again. */
export const holds = (actor: Actor, sort: string, name: string): boolean =>
  sort !== "passion" && actor.items.some((item) => identity(sortOf(item), item.name) === identity(sort, name));

/** The compendiums' entries and the world's that this user can see. The world's replace those of the same name. */
export async function catalogue(): Promise<Item[]> {
  const packs = await Promise.all(["skills", "abilities", "arms"].map(packItems));
  const all = [...packs.flat(), ...game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"))];
  return [...new Map(all.map((item) => [identity(sortOf(item), item.name), item])).values()];
}

/** Adds the catalogue's entry of this name, or a new one if it has none. */
export async function addEntry(actor: Actor, sort: Sort, name: string): Promise<void> {
  if (!name.trim()) refuse("typeAName");
  if (holds(actor, sort, name)) refuse("alreadyHeld", { name });
  const known = (await catalogue()).find((item) => identity(sortOf(item), item.name) === identity(sort, name));
  const blank = isAbility(sort) ? { name, type: "ability" as const, system: { kind: sort } } : { name, type: sort };
  const data = known ? game.items.fromCompendium(known, { clearFolder: true }) : blank;
  await linkWeaponSkills(actor, (await actor.createEmbeddedDocuments("Item", [data])) ?? []);
}
