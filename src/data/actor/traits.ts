// An actor's attributes, skills, abilities and Passions as one list, and how a name finds one of them.
import { t } from "../../host/i18n";
import type { TextKey } from "../../host/text-keys";
import { ATTRIBUTES, FAIR, POOR } from "../../rules/dice/ladder";
import { traitKey } from "../../rules/dice/modifiers";
import type { Modifier } from "../../rules/dice/modifiers";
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

export function extraAttributeNames(): string[] {
  const seen = new Set<string>(["", ...ATTRIBUTES]);
  const names = setting("extraAttributes").split(",");
  return names.map((name) => name.trim()).filter((name) => !seen.has(traitKey(name)) && seen.add(traitKey(name)));
}

export function attributesOf({ system }: Actor): Trait[] {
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
    return { id: key, key, name, level, base, path: `system.extraAttributes.${key}` };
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
export const keysOf = (item: Item): string[] => [...new Set([...olderKeys(item), traitKey(item.name)])];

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

/** The keys under `system.skillBonus` that reach each skill, by Item id. */
export function bonusKeys(actor: Actor): Map<string, string[]> {
  const skills = skillsOf(actor);
  const owners = itemsByKey(skills);
  const reaching = (skill: Item): string[] =>
    [...new Set([...keysOf(skill), ...Object.keys(RULES_SKILLS)])].filter((key) => isNamesake(skill, owners.get(key)));
  return new Map(skills.map((skill) => [skill.id ?? "", reaching(skill)]));
}

/** `system.skillBonus` before Active Effects add to it. */
export const emptySkillBonuses = (actor: Actor): Record<string, number> =>
  Object.fromEntries([...itemsByKey(skillsOf(actor)).keys()].map((key) => [key, 0]));

/** An actor's traits, with a way to find them. Build it once when there are many names to look up. */
export interface TraitIndex {
  all: Trait[];
  /** The trait with this id, key or name, or null. An attribute comes before an Item of the same name. */
  find(name: string): Trait | null;
}

export function indexTraits(actor: Actor): TraitIndex {
  const attributes = attributesOf(actor);
  const items = actor.items.filter((item) => levelOf(item) !== undefined);
  const owners = itemsByKey(items);
  const bonuses = bonusKeys(actor);
  const attributeByKey = new Map([
    ...attributes.map((trait) => [traitKey(trait.name), trait] as const),
    ...attributes.map((trait) => [trait.key, trait] as const),
  ]);

  const itemTraits = items.map((item): Trait => {
    const id = item.id ?? "";
    const base = levelOf(item) ?? FAIR;
    const bonus = (bonuses.get(id) ?? []).reduce(
      (total, key) => total + (Number(actor.system.skillBonus[key]) || 0),
      0,
    );
    const key = keysOf(item).find((one) => !attributeByKey.has(one) && isNamesake(item, owners.get(one))) ?? id;
    return { id, key, name: item.name, level: base + bonus, base, item };
  });

  const all = [...attributes, ...itemTraits];
  const byId = new Map(all.map((trait) => [trait.id, trait]));
  const find = (name: string): Trait | null => {
    const key = traitKey(name);
    return byId.get(name) ?? attributeByKey.get(key) ?? byId.get(owners.get(key)?.id ?? "") ?? null;
  };
  return { all, find };
}

export const traitsOf = (actor: Actor): Trait[] => indexTraits(actor).all;

/** The trait with this name, key or Item id, or null if the actor has none. Former and translated names count. */
export const findTrait = (actor: Actor, name: string): Trait | null => indexTraits(actor).find(name);

export const itemTrait = (actor: Actor, item: Item): Trait | null =>
  traitsOf(actor).find((trait) => trait.item === item) ?? null;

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
export function aimModifiers(actor: Actor, modifiers: Modifier[]): Modifier[] {
  if (!modifiers.some(({ target }) => target === "trait")) return modifiers;
  const { find } = indexTraits(actor);
  return modifiers.map((modifier) => ({ ...modifier, trait: find(modifier.trait)?.key ?? modifier.trait }));
}
