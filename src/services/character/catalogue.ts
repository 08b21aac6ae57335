import { SYSTEM_ID } from "../../host/system";

/** The documents of one of our compendiums; none if the GM has hidden it from this user. */
export async function packDocuments(name: string): Promise<unknown[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.${name}`);
  return pack?.visible ? pack.getDocuments() : [];
}

export const packItems = async (name: string): Promise<Item[]> =>
  (await packDocuments(name)).filter((entry) => entry instanceof Item);
