import { findTrait } from "../../data/actor/traits";
import { POOR } from "../../rules/dice/ladder";
import { traitKey } from "../../rules/dice/modifiers";
import { packItems } from "./catalogue";

async function addMissingSkills(actor: Actor, items: Item[]): Promise<void> {
  const names = items.flatMap((item) => item.system.asWeapon?.skill || []);
  const missing = new Map(names.filter((name) => !findTrait(actor, name)).map((name) => [traitKey(name), name]));
  if (!missing.size) return;
  const known = await packItems("skills");
  const skills = [...missing].map(([key, name]) => {
    const entry = known.find((skill) => traitKey(skill.name) === key);
    const system = { description: entry?.system.description ?? "", level: POOR };
    return { type: "skill" as const, name: entry?.name ?? name, ...(entry && { img: entry.img }), system };
  });
  await actor.createEmbeddedDocuments("Item", skills);
}

let lastLink: Promise<unknown> = Promise.resolve();

/** Gives the actor, at Poor, each skill that these weapons need and it lacks. Calls queue, so that none is added twice. */
export function linkWeaponSkills(actor: Actor, items: Item[]): Promise<void> {
  const link = Promise.allSettled([lastLink]).then(() => addMissingSkills(actor, items));
  lastLink = link;
  return link;
}
