// The limits are held in the document classes, not in hooks: Foundry's Import Data skips hooks, and a hook sees
// one Item of a batch at a time.
import { notify } from "../host/refusal";
import { abilitiesBar, abilityKindsOf, actorBar } from "./limits";

/** Shows the reason, if there is one, and puts the stored values back in any open sheet. */
function allowedUnless(reason: string | null, ...edited: (Actor | Item)[]): boolean {
  if (!reason) return true;
  notify(reason, "warning");
  for (const document of edited) document.render();
  return false;
}

interface Copy {
  updateSource(changes: object, options: object): unknown;
}

/** Applies an update to a copy, so that Foundry itself reads its dotted keys, replacements and embedded Items. */
function foreseen<Pending extends Copy>(copy: Pending, changes: object, recursive?: boolean | null): Pending {
  try {
    copy.updateSource(foundry.utils.deepClone(changes), { recursive: recursive !== false });
  } catch {
    // The update is invalid: Foundry refuses it next, and names the field.
  }
  return copy;
}

function updateAllowed(actor: Actor, changes: object, recursive?: boolean | null): boolean {
  if (actor.type !== "chosen" && !("type" in changes)) return true;
  return allowedUnless(actorBar(actor, foreseen(actor.clone(undefined, { keepId: true }), changes, recursive)), actor);
}

function itemsAllowed(actor: Actor | null | undefined, pending: Item[]): boolean {
  if (!actor) return true;
  const kept = actor.items.filter((item) => !pending.some(({ id }) => id === item.id));
  return allowedUnless(abilitiesBar(actor, abilityKindsOf([...kept, ...pending])), actor, ...actor.items);
}

/** Extends whichever classes are configured, so call it after they are set. */
export function guardLimits(): void {
  const BaseActor: typeof Actor = CONFIG.Actor.documentClass;
  const BaseItem: typeof Item = CONFIG.Item.documentClass;

  CONFIG.Actor.documentClass = class LimitedActor<Type extends Actor.SubType = Actor.SubType> extends BaseActor<Type> {
    protected override async _preCreate(
      data: Actor.CreateData,
      options: Actor.Database.PreCreateOptions,
      user: User,
    ): Promise<boolean> {
      return (await super._preCreate(data, options, user)) !== false && allowedUnless(actorBar(null, this));
    }

    protected override async _preUpdate(
      changes: Actor.UpdateData,
      options: Actor.Database.PreUpdateOptions,
      user: User,
    ): Promise<boolean> {
      if ((await super._preUpdate(changes, options, user)) === false) return false;
      return updateAllowed(this, changes, options.recursive);
    }
  };

  CONFIG.Item.documentClass = class LimitedItem<Type extends Item.SubType = Item.SubType> extends BaseItem<Type> {
    protected static override async _preCreateOperation(
      items: Item[],
      operation: Item.Database.Create,
      user: User,
    ): Promise<boolean> {
      if ((await super._preCreateOperation(items, operation, user)) === false) return false;
      return itemsAllowed(items[0]?.actor, items);
    }

    protected static override async _preUpdateOperation(
      items: Item[],
      operation: Item.Database.Update,
      user: User,
    ): Promise<boolean> {
      if ((await super._preUpdateOperation(items, operation, user)) === false) return false;
      if (items[0]?.actor?.type !== "chosen") return true;
      const pending = items.map((item) => {
        const changes = operation.updates.find((update) => update?._id === item.id) ?? {};
        return foreseen(item.clone(undefined, { keepId: true }), changes, operation.recursive);
      });
      return itemsAllowed(items[0]?.actor, pending);
    }
  };
}
