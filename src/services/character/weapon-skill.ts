import { findTrait, traitKeysOf } from "../../data/actor/traits";
import { isCharacter } from "../../host/system";
import { POOR } from "../../rules/rolls/ladder";
import { traitKey } from "../../rules/rolls/modifiers";
import { packItems } from "./catalogue";

/** Each skill that these weapons need and the actor lacks, at Poor. */
export async function missingSkills(actor: Actor, items: Item[]): Promise<Item.CreateData[]> {
  if (!isCharacter(actor)) return [];
  const names = items.flatMap((item) => item.system.asWeapon?.skill || []);
  const missing = new Map(names.filter((name) => !findTrait(actor, name)?.item).map((name) => [traitKey(name), name]));
  if (!missing.size) return [];
  const known = await packItems("skills");
  return [...missing].flatMap(([key, name]) => {
    const entry = known.find((skill) => traitKeysOf(skill).includes(key));
    // A weapon may be used with an attribute, unless that only shares its name with a known skill.
    if (!entry && findTrait(actor, name)) return [];
    const system = { description: entry?.system.description ?? "", level: POOR, identifier: entry ? key : "" };
    const copied = entry && { img: entry.img, _stats: { compendiumSource: entry.uuid } };
    return { type: "skill" as const, name: entry?.name ?? name, ...copied, system };
  });
}

/** Gives the actor those skills. Call it `inTurn`, so that none is added twice. */
export async function linkWeaponSkills(actor: Actor, items: Item[]): Promise<void> {
  const skills = await missingSkills(actor, items);
  if (skills.length) await actor.createEmbeddedDocuments("Item", skills);
}
