import { publicName } from "../../data/actor/appearance";
import { isBand } from "../../data/actor/band";
import { ConditionModel } from "../../data/item/condition";
import { designOf } from "../../data/item/find-designs";
import { modelOf } from "../../data/item/model-of";
import { attempt, refuse } from "../../host/refusal";
import { isMovable } from "../../services/band/goods";
import { copyOf, inTurn, refuseSecond } from "../../services/character/entries";
import { mustBuy } from "../../services/character/ledger";
import { linkWeaponSkills } from "../../services/character/weapon-skill";
import { giveCondition } from "../../services/conditions/conditions";
import { startAtHome } from "../../services/crafting/crafter-and-helpers";
import { requireControl } from "../../services/rolls/rolls";
import { moveAsking } from "../item/give-dialogs";
import { advancementDialog } from "./advancement-dialog";

type DropCopy = () => Promise<Item | null | undefined>;

/** An artifact or a set of plans is one of a kind, so no key makes a copy of one that someone holds. */
const changesHands = (item: Item, { ctrlKey, altKey, metaKey }: DragEvent): boolean =>
  isMovable(item) && (!(ctrlKey || altKey || metaKey) || !!designOf(item));

function applyDropped(actor: Actor, { terms }: ConditionModel): Promise<void> {
  requireControl(actor);
  return giveCondition(actor, terms);
}

function copyTo(actor: Actor, item: Item, copy: DropCopy): Promise<Item | null> {
  if (!actor.isOwner) refuse("copyNeedsOwner", { name: publicName(actor) });
  return inTurn(async () => {
    if (!isBand(actor)) refuseSecond(actor, item.type, item.name);
    const created = (await copy()) ?? null;
    if (created) await linkWeaponSkills(actor, [item]);
    if (created && !item.actor) await startAtHome(created);
    return created;
  });
}

/**
 * An Item dropped on an actor. A condition is given, goods that someone else has are moved, what a player must
 * pay for is offered at its price, and the rest is copied. `copy` is the actor's own sheet's handling, which sorts an
 * Item that is already there.
 */
export async function receiveItem(actor: Actor, item: Item, event: DragEvent, copy?: DropCopy): Promise<Item | null> {
  if (item.parent?.uuid === actor.uuid) return (await copy?.()) ?? null;
  let created: Item | null = null;
  await attempt(async () => {
    const condition = modelOf(item, ConditionModel);
    if (condition) await applyDropped(actor, condition);
    else if (!actor.pack && changesHands(item, event)) await moveAsking(item, [actor]);
    else if (actor.isOwner && mustBuy(actor, item.type)) await advancementDialog(actor, { item });
    else created = await copyTo(actor, item, copy ?? (() => Item.create(copyOf(item), { parent: actor })));
  });
  return created;
}
