// Finds, for each of a character's Items, the one in a compendium from which it came.
import { counterpartOf, type ItemOrigin } from "../../rules/refresh/compare";

/** Why a source cannot be read: it has left its compendium, or that is closed to this user. */
export type Unread = "gone" | "hidden";

const sourceUuid = ({ _stats }: Actor | Item): string =>
  _stats.compendiumSource?.startsWith("Compendium.") ? _stats.compendiumSource : "";

async function readSource(uuid: string, user: User): Promise<unknown> {
  const pack = game.packs.get(uuid.split(".").slice(1, 3).join("."));
  if (pack && !pack.testUserPermission(user, "OBSERVER")) return "hidden";
  return (pack && (await foundry.utils.fromUuid(uuid))) ?? "gone";
}

const originOf = (item: Item): ItemOrigin => ({
  id: item.id ?? "",
  type: item.type,
  name: item.name,
  source: sourceUuid(item),
});

export interface Sources {
  /** Items that came from no compendium are left out. */
  items: { item: Item; source: Item | Unread }[];
  /** Set if the character came from a compendium, and cannot be read there. */
  actor: Unread | null;
}

/** The compendium actor's own copy of an Item comes first, since it may differ on purpose from the common one. */
export async function sourcesOf(actor: Actor, user: User): Promise<Sources> {
  const original = sourceUuid(actor) && (await readSource(sourceUuid(actor), user));
  const originals: Item[] = original instanceof Actor ? original.items.contents : [];
  const [siblings, origins] = [actor.items.map(originOf), originals.map(originOf)];
  const sourceOf = async (item: Item): Promise<Sources["items"]> => {
    const id = counterpartOf(originOf(item), siblings, origins);
    const found =
      originals.find((one) => one.id === id) ?? (sourceUuid(item) && (await readSource(sourceUuid(item), user)));
    if (found instanceof Item && found.type === item.type) return [{ item, source: found }];
    return found ? [{ item, source: found === "hidden" ? found : "gone" }] : [];
  };
  return {
    items: (await Promise.all(actor.items.map(sourceOf))).flat(),
    actor: original === "gone" || original === "hidden" ? original : null,
  };
}
