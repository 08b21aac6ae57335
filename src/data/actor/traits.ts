// An actor's attributes, skills, abilities and Passions as one list, and how a name finds one of them.
import { t } from "../../host/i18n";
import type { TextKey } from "../../host/text-keys";
import { sum } from "../../rules/numbers";
import { ATTRIBUTES, FAIR, POOR } from "../../rules/rolls/ladder";
import { traitKey, type Modifier } from "../../rules/rolls/modifiers";
import { setting } from "../settings";

/** Anything that rolls 4dF. */
export interface Trait {
  /** Its Item's id or its attribute's key. No other trait of the actor has it, so it is the value for a menu. */
  id: string;
  /** What a modifier aims at. It survives a rename. */
  key: string;
  name: string;
  /** With Active Effects. */
  level: number;
  /** As stored, which is what a sheet edits. */
  base: number;
  /** The Item that holds it, for a skill, ability or Passion. */
  item?: Item;
  isPassion?: boolean;
  /** Where an attribute's level is stored on the actor. */
  path?: string;
}

/** The skills that the rules look for, by their English keys, with the text that names each in the user's language. */
const RULES_SKILLS: Record<string, TextKey> = {
  dodge: "Attack.dodgeSkill",
  brawling: "Attack.unarmedSkill",
  healing: "Health.healingSkill",
  lore: "Craft.Skill.lore",
  occult: "Craft.Skill.occult",
  crafts: "Craft.Skill.crafts",
};

/** Begins the id of an extra attribute whose own key stands for one of the actor's skills or abilities. */
const SHADOWED = "attribute:";

export function extraAttributeNames(): string[] {
  const seen = new Set<string>(["", ...ATTRIBUTES]);
  const names = setting("extraAttributes").split(",");
  return names.map((name) => name.trim()).filter((name) => !seen.has(traitKey(name)) && seen.add(traitKey(name)));
}

export function attributesOf(actor: Actor): Trait[] {
  const { system } = actor;
  const stored = system._source;
  const core = ATTRIBUTES.map((key) => ({
    id: key,
    key,
    name: t(`Attribute.${key}`),
    level: system.attributes[key],
    base: stored.attributes[key],
    path: `system.attributes.${key}`,
  }));
  const extra = extraAttributeNames().map((name) => {
    const key = traitKey(name);
    const base = stored.extraAttributes[key] ?? FAIR;
    const level = system.extraAttributes[key] ?? base;
    // A skill or an ability keeps its name, and so its weapons, moves and bonuses, from an attribute that is added later.
    const { skills, traits } = ownersOf(actor);
    const id = skills.has(key) || traits.get(key)?.type === "ability" ? `${SHADOWED}${key}` : key;
    return { id, key: id, name, level, base, path: `system.extraAttributes.${key}` };
  });
  return [...core, ...extra];
}

const levelOf = ({ system }: Item): number | undefined => ("level" in system ? system.level : undefined);

/** The keys that an Item has had besides that of its name: its identifier, then its other former names. */
function olderKeys(item: Item): string[] {
  const { identifier = "", formerKeys = [] }: { identifier?: string; formerKeys?: string[] } = Object(
    item._source.system,
  );
  return [traitKey(identifier), ...formerKeys].filter(Boolean);
}

/** Every key that an Item answers to, its identifier first. */
export const traitKeysOf = (item: Item): string[] => [...new Set([...olderKeys(item), traitKey(item.name)])];

/** Which of these Items each key stands for. A present name comes before an older one, and a skill before the rest. */
function itemsByKey(items: Item[]): Map<string, Item> {
  const ranked = items.toSorted((a, b) => Number(b.type === "skill") - Number(a.type === "skill"));
  const owners = new Map<string, Item>();
  const claim = (key: string, item: Item | undefined): void => {
    if (item && !owners.has(key)) owners.set(key, item);
  };
  for (const item of ranked) claim(traitKey(item.name), item);
  for (const item of ranked) for (const key of olderKeys(item)) claim(key, item);
  for (const [english, text] of Object.entries(RULES_SKILLS)) {
    const translated = traitKey(t(text));
    claim(english, owners.get(translated));
    claim(translated, owners.get(english));
  }
  return owners;
}

const skillsOf = (actor: Actor): Item[] => actor.items.filter((item) => item.type === "skill");

/** Two Items of one type and name cannot be told apart by name, so whatever names one names both. */
const isNamesake = (item: Item, other: Item | undefined): boolean =>
  item === other || (item.type === other?.type && traitKey(item.name) === traitKey(other.name));

/** `system.skillBonus` before Active Effects add to it. */
export const emptySkillBonuses = (actor: Actor): Record<string, number> =>
  Object.fromEntries([...itemsByKey(skillsOf(actor)).keys()].map((key) => [key, 0]));

/** Which Item each key stands for: among all of an actor's traits, and among its skills alone. */
interface Owners {
  traits: Map<string, Item>;
  skills: Map<string, Item>;
}

const knownOwners = new WeakMap<object, Owners>();

/** Worked out once for each preparation of the actor. Each one makes a new `skillBonus`, so that is the cache's key. */
function ownersOf(actor: Actor): Owners {
  const preparation: object = Object(actor.system.skillBonus);
  const owners = knownOwners.get(preparation) ?? {
    traits: itemsByKey(actor.items.filter((item) => levelOf(item) !== undefined)),
    skills: itemsByKey(skillsOf(actor)),
  };
  knownOwners.set(preparation, owners);
  return owners;
}

/** The keys under `system.skillBonus` that reach this Item, the best one first. Only a skill has any. */
export function bonusKeys(actor: Actor, item: Item): string[] {
  if (item.type !== "skill") return [];
  const { skills } = ownersOf(actor);
  const keys = new Set([...traitKeysOf(item), ...Object.keys(RULES_SKILLS)]);
  return [...keys].filter((key) => isNamesake(item, skills.get(key)));
}

const attributeNamed = (attributes: Trait[], key: string): Trait | undefined =>
  attributes.find((trait) => trait.key === key) ??
  attributes.find((trait) => !trait.key.startsWith(SHADOWED) && traitKey(trait.name) === key);

function traitIn(actor: Actor, item: Item | undefined, attributes: Trait[]): Trait | null {
  const base = item && levelOf(item);
  if (!item || base === undefined) return null;
  const id = item.id ?? "";
  const bonus = sum(bonusKeys(actor, item).map((key) => Number(actor.system.skillBonus[key]) || 0));
  const { traits } = ownersOf(actor);
  // An Item whose every name belongs to another trait, such as a skill called Will, has only its id.
  const key =
    traitKeysOf(item).find((one) => !attributeNamed(attributes, one) && isNamesake(item, traits.get(one))) ?? id;
  return {
    id,
    key,
    name: item.name,
    level: base + bonus,
    base,
    item,
    ...(item.type === "passion" && { isPassion: true }),
  };
}

export const itemTrait = (actor: Actor, item: Item): Trait | null => traitIn(actor, item, attributesOf(actor));

export function traitsOf(actor: Actor): Trait[] {
  const attributes = attributesOf(actor);
  return [...attributes, ...actor.items.contents.flatMap((item) => traitIn(actor, item, attributes) ?? [])];
}

/**
 * The trait with this name, key or Item id, or null if the actor has none. Former and translated names count.
 * An attribute comes before an Item of the same name, except that a skill or an ability comes before an extra attribute.
 */
export function findTrait(actor: Actor, name: string): Trait | null {
  const attributes = attributesOf(actor);
  const key = traitKey(name);
  return (
    traitIn(actor, actor.items.get(name), attributes) ??
    attributeNamed(attributes, key) ??
    traitIn(actor, ownersOf(actor).traits.get(key), attributes)
  );
}

/** The named trait. One that the actor lacks is an untrained skill, at Poor, and its id is its name. */
export const traitOf = (actor: Actor, name: string): Trait =>
  findTrait(actor, name) ?? {
    id: name,
    key: traitKey(name),
    name: name.trim() || t("Roll.untrained"),
    level: POOR,
    base: POOR,
  };

/** A menu of traits by id. Where two share a name, the label adds a Passion's tie or else the Item's type. */
export function traitOptions(traits: Trait[]): { value: string; label: string }[] {
  const counts = new Map<string, number>();
  for (const { name } of traits) counts.set(traitKey(name), (counts.get(traitKey(name)) ?? 0) + 1);
  return traits.map(({ id, name, item }) => {
    if (!item || counts.get(traitKey(name)) === 1) return { value: id, label: name };
    const tie = "tie" in item.system ? item.system.tie : "";
    return { value: id, label: `${name} (${tie || game.i18n.localize(`TYPES.Item.${item.type}`)})` };
  });
}

/** Points each modifier that names a trait at that trait's key, so that it follows a rename. */
export const aimModifiers = (actor: Actor, modifiers: Modifier[]): Modifier[] =>
  modifiers.map((modifier) =>
    modifier.target === "trait" ? { ...modifier, trait: traitOf(actor, modifier.trait).key } : modifier,
  );
