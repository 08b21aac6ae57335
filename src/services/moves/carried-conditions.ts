// An Item keeps a copy of each Condition Item that it names, so that it plays the same in a world without them.
import { carriedConditionsField, type CarriedCondition } from "../../data/conditions";
import { DATA_FORMAT } from "../../data/format";
import { ConditionModel, findCondition } from "../../data/item/condition";
import { modelOf } from "../../data/item/model-of";
import { actorsWith } from "../../host/actors-in-play";
import type { Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { isEqual } from "../../host/generation";
import { attempt } from "../../host/refusal";
import { findDocument } from "../../host/system";
import { SHIPPED } from "../../rules/conditions/condition";

/** The stored fields that matter here. Most types of Item have none of them. */
interface Stored {
  format?: number;
  inflicts?: string;
  moves?: Record<string, { condition?: string }>;
  carriedConditions?: CarriedCondition[];
}

/**
 * The update that brings an Item's copies up to date, if they are not. A copy of a condition that the world lacks came
 * from elsewhere and is kept, unless `deletedId` says that this world has just deleted it.
 */
export function carriedUpdate(
  { inflicts, moves = {}, carriedConditions = [] }: Stored,
  deletedId?: string,
): { system: { carriedConditions: CarriedCondition[] } } | undefined {
  const kept = carriedConditions.filter(({ terms }) => terms?.id !== deletedId);
  const named = new Set([inflicts, ...Object.values(moves).map(({ condition }) => condition)]);
  const copies = [...named].flatMap((key) => {
    const terms = key && !(key in SHIPPED) && findCondition(key, kept);
    return terms ? [{ key, terms }] : [];
  });
  // Compared as Foundry would store them, or a copy that it tidies would be written again for ever.
  const wanted = copies.length ? carriedConditionsField().clean(foundry.utils.deepClone(copies)) : [];
  return isEqual(wanted, carriedConditions) ? undefined : { system: { carriedConditions: wanted } };
}

function itemUpdate({ _source }: Item, deletedId?: string): ReturnType<typeof carriedUpdate> {
  const stored: Stored & object = _source.system;
  return "carriedConditions" in stored && (stored.format ?? 0) <= DATA_FORMAT
    ? carriedUpdate(stored, deletedId)
    : undefined;
}

/** One write for an actor's Items, or for one Item of the sidebar. An unlinked token leaves its base actor's alone. */
function copyWrites(uuid: string, deletedId?: string): Write[] {
  const holder = findDocument(uuid);
  const parent = holder instanceof Actor ? holder : null;
  const isOwn = ({ id }: Item): boolean =>
    !parent?.token || !!parent.token._source.delta?.items?.some(({ _id }) => _id === id);
  const items = holder instanceof Item ? [holder] : (parent?.items.filter(isOwn) ?? []);
  const updates = items.flatMap((item) => {
    const update = itemUpdate(item, deletedId);
    return update ? [{ ...update, _id: item.id }] : [];
  });
  return updates.length ? [() => Item.updateDocuments(updates, { parent })] : [];
}

function refresh({ uuid, pack }: Actor | Item, deletedId?: string): void {
  if (!game.user.isGM || !uuid || pack || !copyWrites(uuid, deletedId).length) return;
  addChore(`conditions ${uuid} ${deletedId}`, () => copyWrites(uuid, deletedId));
}

function refreshAll(deletedId?: string): void {
  if (!game.user.isGM) return;
  for (const holder of [...game.items, ...actorsWith((own) => own?.items?.length)]) refresh(holder, deletedId);
}

/** Call it once the world's documents exist. */
export function keepConditionsCarried(): void {
  for (const hook of ["createItem", "updateItem"] as const) {
    Hooks.on(hook, (item: Item, ...rest: unknown[]) => {
      if (item.type === "condition") return refreshAll();
      const update = itemUpdate(item);
      if (update) refresh(item.actor ?? item);
      // No GM's chore reaches a compendium, or runs while no GM is online, so whoever made the edit writes the copy.
      const isOurs = rest.at(-1) === game.user.id && (item.pack || !game.users.activeGM);
      if (update && isOurs) void attempt(() => item.update(update));
    });
  }
  Hooks.on("createActor", (actor) => refresh(actor));
  Hooks.on("deleteItem", (item) => {
    const condition = !item.pack && !item.actor && modelOf(item, ConditionModel);
    if (condition) refreshAll(condition.terms.id);
  });
  refreshAll();
}
