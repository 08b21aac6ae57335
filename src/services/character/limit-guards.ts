// Refuses a write that would break the chronicle's limits. The document classes call these checks, because Foundry's
// Import Data skips hooks, and a hook sees only one Item of a batch at a time.
import { notify } from "../../host/refusal";
import { whyAbilitiesRefused, abilityKindsOf, whyActorRefused } from "./limits";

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

export const creationAllowed = (actor: Actor): boolean => allowedUnless(whyActorRefused(null, actor));

/** Wounds and awards are written all evening and cannot break a limit, so no copy of the actor is made for them. */
const WRITTEN_IN_PLAY = /^(_id$|_stats\.|system\.(log|round|experience)\.)/;

export function updateAllowed(actor: Actor, changes: object, recursive?: boolean | null): boolean {
  const { type = actor.type, ...edits }: { type?: string } = foundry.utils.flattenObject(changes);
  const isOnlyPlay = Object.keys(edits).every((path) => WRITTEN_IN_PLAY.test(path));
  if (type === actor.type && (type !== "chosen" || isOnlyPlay)) return true;
  return allowedUnless(
    whyActorRefused(actor, foreseen(actor.clone(undefined, { keepId: true }), changes, recursive)),
    actor,
  );
}

export function itemsAllowed(actor: Actor | null | undefined, pending: Item[]): boolean {
  if (!actor) return true;
  const kept = actor.items.filter((item) => !pending.some(({ id }) => id === item.id));
  return allowedUnless(whyAbilitiesRefused(actor, abilityKindsOf([...kept, ...pending])), actor, ...actor.items);
}

export function itemUpdatesAllowed(items: Item[], { updates, recursive }: Item.Database.Update): boolean {
  const actor = items[0]?.actor;
  if (actor?.type !== "chosen") return true;
  const pending = items.map((item) => {
    const changes = updates.find((update) => update?._id === item.id) ?? {};
    return foreseen(item.clone(undefined, { keepId: true }), changes, recursive);
  });
  return itemsAllowed(actor, pending);
}
