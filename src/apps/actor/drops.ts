import { linkWeaponSkills } from "../../services/character/weapon-skill";
import { give } from "../../services/crafting/giving";
import { findTrait } from "../../data/actor/traits";
import { attempt, refuse } from "../../host/refusal";

/** An Item dropped on an actor's window. `copy` is Foundry's own handling, which sorts one that is already there. */
export async function receiveItem(actor: Actor, item: Item, copy: () => Promise<Item | null>): Promise<Item | null> {
  if (item.parent?.uuid === actor.uuid) return copy();
  let created: Item | null = null;
  await attempt(async () => {
    if (item.type === "skill" && findTrait(actor, item.name)) refuse("hasSkill", { name: item.name });
    // There is only one of each, so it changes hands.
    const isHeldArtifact = ["artifact", "plans"].includes(item.type) && item.actor && !item.pack;
    if (isHeldArtifact) await give(item, actor);
    else created = await copy();
    if (isHeldArtifact || created) await linkWeaponSkills(actor, [item]);
  });
  return created;
}
