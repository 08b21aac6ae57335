import { WORLD_COLLECTIONS } from "../common/constants.mjs";
import { pathOf } from "../common/sources.mjs";

/** @type {(uuid: string, options?: { relative?: any }) => object | null} */
export function parseUuid(uuid, { relative } = {}) {
  if (!uuid || typeof uuid !== "string") return null;
  if (uuid.startsWith(".") && relative) {
    const isSibling = uuid.split(".").length === 2;
    uuid = (isSibling ? relative.uuid.replace(/\.\w+$/, "") : relative.uuid) + uuid;
  }
  const path = pathOf(uuid);
  if (!path.length) return null;
  const [[documentType, documentId], ...embedded] = path;
  const [type, id] = path.at(-1);
  const collection = uuid.startsWith("Compendium.")
    ? game.packs.get(uuid.split(".").slice(1, 3).join("."))
    : documentType in WORLD_COLLECTIONS && game.collections.get(documentType);
  const primary = embedded.length ? { primaryType: documentType, primaryId: documentId } : {};
  return {
    uuid,
    type,
    id,
    collection: collection || undefined,
    documentType,
    documentId,
    embedded: embedded.flat(),
    ...primary,
  };
}

/** @type {(uuid: string, options?: object) => any} Resolves at once, even inside a compendium. For the table's use. */
export function resolveUuid(uuid, options) {
  const parsed = parseUuid(uuid, options);
  let found = parsed?.collection?._load(parsed.documentId);
  for (const [kind, id] of pathOf(parsed?.uuid).slice(1)) found = found?.getEmbeddedDocument(kind, id);
  return found ?? null;
}

/** @type {(uuid: string, options?: object) => Promise<any>} */
export const fromUuid = async (uuid, options) => resolveUuid(uuid, options);

/** @type {(uuid: string, options?: object) => any} Of a compendium's document, gives only its index entry. */
export function fromUuidSync(uuid, { strict = true, ...options } = {}) {
  const parsed = parseUuid(uuid, options);
  if (!parsed?.uuid.startsWith("Compendium.")) return resolveUuid(uuid, options);
  if (!parsed.embedded.length) return parsed.collection?.index.get(parsed.id) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot read ${uuid}, which is embedded in a compendium's document.`);
  return null;
}
