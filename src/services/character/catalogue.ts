// The ready-made Items that a character can be given.
import { refuse } from "../../host/refusal";
import { SYSTEM_ID } from "../../host/system";
import { finderOf } from "../../rules/character/names";

const CHARACTER_PACKS = ["skills", "abilities", "arms", "components"];

/** The documents of one of our compendiums; none if the GM has hidden it from this user. */
export async function packDocuments(name: string): Promise<unknown[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.${name}`);
  return pack?.visible ? pack.getDocuments() : [];
}

export const packItems = async (name: string): Promise<Item[]> =>
  (await packDocuments(name)).filter((entry) => entry instanceof Item);

export const worldItems = (): Item[] => game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));

/** The compendiums' entries that this user can see, and then the world's. */
export async function knownItems(): Promise<Item[]> {
  const packs = await Promise.all(CHARACTER_PACKS.map(packItems));
  return [...packs.flat(), ...worldItems()];
}

/** The compendiums' entries that this user can see. They come from the indexes, which need no round trip. */
export function packNames(): { type: string; name: string }[] {
  const packs = CHARACTER_PACKS.map((name) => game.packs.get(`${SYSTEM_ID}.${name}`));
  return packs.flatMap((pack) => (pack?.visible ? Object(pack.index.contents) : []));
}

/** The names of the known Items of one type. */
export function suggestedNames(type: string): string[] {
  return [
    ...new Set([...packNames(), ...worldItems()].flatMap((entry) => (entry.type === type ? entry.name : []))),
  ].sort();
}

/** Players cannot take from the Components compendium, and gear with a component's name would pass for one. */
export function refuseLookalike(name: string): void {
  const pack = game.packs.get(`${SYSTEM_ID}.components`);
  const names = pack && !pack.visible ? pack.index.map((entry) => ({ name: String(Object(entry).name) })) : [];
  if (finderOf(names)(name)) refuse("rareComponent", { name });
}
