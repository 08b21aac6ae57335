import { t } from "../../host/i18n";
import { ATTRIBUTES, FAIR, POOR } from "../../rules/dice/ladder";
import { traitKey } from "../../rules/dice/modifiers";
import { setting } from "../settings";

/** Anything that rolls 4dF. */
export interface Trait {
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

export function extraAttributeNames(): string[] {
  const seen = new Set<string>(["", ...ATTRIBUTES]);
  const names = setting("extraAttributes").split(",");
  return names.map((name) => name.trim()).filter((name) => !seen.has(traitKey(name)) && seen.add(traitKey(name)));
}

export function attributesOf({ system }: Actor): Trait[] {
  const stored = system._source;
  const core = ATTRIBUTES.map((key) => ({
    key,
    name: t(`Attribute.${key}`),
    level: system.attributes[key],
    base: stored.attributes[key],
    path: `system.attributes.${key}`,
  }));
  const extra = extraAttributeNames().map((name) => {
    const key = traitKey(name);
    const base = stored.extraAttributes[key] ?? FAIR;
    return { key, name, level: system.extraAttributes[key] ?? base, base, path: `system.extraAttributes.${key}` };
  });
  return [...core, ...extra];
}

export function itemTrait(actor: Actor, item: Item): Trait | null {
  const level = "level" in item.system ? item.system.level : undefined;
  if (level === undefined) return null;
  const key = traitKey(item.name);
  const bonus = item.type === "skill" ? Number(actor.system.skillBonus[key]) || 0 : 0;
  return { key, name: item.name, level: level + bonus, base: level, item };
}

export const traitsOf = (actor: Actor): Trait[] => [
  ...attributesOf(actor),
  ...actor.items.contents.flatMap((item) => itemTrait(actor, item) ?? []),
];

/** The trait with this name, key or Item id, or null if the actor has none. */
export function findTrait(actor: Actor, name: string): Trait | null {
  const key = traitKey(name);
  const matches = (trait: Trait): boolean =>
    trait.key === key || trait.item?.id === name || traitKey(trait.name) === key;
  return traitsOf(actor).find(matches) ?? null;
}

/** The named trait. One that the actor lacks is an untrained skill, at Poor. */
export const traitOf = (actor: Actor, name: string): Trait =>
  findTrait(actor, name) ?? { key: traitKey(name), name: name.trim() || t("Roll.untrained"), level: POOR, base: POOR };
