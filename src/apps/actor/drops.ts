import { inTurn, refuseSecond } from "../../services/character/entries";
import { linkWeaponSkills } from "../../services/character/weapon-skill";
import { give } from "../../services/crafting/giving";
import { attempt } from "../../host/refusal";

/** An Item dropped on an actor's window. `copy` is Foundry's own handling, which sorts one that is already there. */
export async function receiveItem(actor: Actor, item: Item, copy: () => Promise<Item | null>): Promise<Item | null> {
  if (item.parent?.uuid === actor.uuid) return copy();
  // An artifact or a set of plans is one of a kind, so it changes hands and is not copied.
  const changesHands = ["artifact", "plans"].includes(item.type) && item.actor && !item.pack;
  let created: Item | null = null;
  await attempt(async () => {
    if (changesHands) await give(item, actor);
    await inTurn(async () => {
      refuseSecond(actor, item.type, item.name);
      if (!changesHands) created = await copy();
      if (changesHands || created) await linkWeaponSkills(actor, [item]);
    });
  });
  return created;
}
