import { wholeFeature } from "../../data/item/blueprint";
import { FeatureModel } from "../../data/item/features";
import { modelOf } from "../../data/item/model-of";
import { nextOrder } from "../../rules/log";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { SYSTEM_ID } from "../../host/system";
import type { Design, Flaw } from "./secrets";

declare global {
  interface FlagConfig {
    RollTable: { "clan-crowe": { botches: boolean } };
  }
}

const BOTCH_TABLE = `Compendium.${SYSTEM_ID}.tables.RollTable.croweBotchTable1`;

const plainText = (html: string): string =>
  new DOMParser().parseFromString(html, "text/html").body.textContent?.trim() ?? "";

/** A benefit or drawback as a row of an artifact. */
function rowFor(feature: FeatureModel): Flaw {
  const { description, ...options } = feature.toObject();
  // The GM's own kinds have no rule but their words.
  const detail = options.detail || (options.kind.startsWith("other") ? plainText(description) : "");
  return { ...options, detail, name: feature.parent.name };
}

export async function addFeature(design: Design, feature: FeatureModel): Promise<void> {
  const single = feature.kind === "subtle" || feature.kind === "hearthstone";
  if (single && Object.values(design.features).some(({ kind }) => kind === feature.kind)) {
    refuse("featureTwice", { name: feature.parent.name });
  }
  const row = wholeFeature({ ...rowFor(feature), order: nextOrder(design.features) });
  await design.parent.update({ [`system.features.${foundry.utils.randomID()}`]: row });
}

/** The benefits or drawbacks in the system's compendium, then the world's own. */
export async function featuresOnOffer(type: string): Promise<FeatureModel[]> {
  const packed: unknown[] = (await game.packs.get(`${SYSTEM_ID}.features`)?.getDocuments()) ?? [];
  const items = [...packed, ...game.items.filter((item) => item.visible)];
  return items.flatMap((item) => modelOf(item, FeatureModel) ?? []).filter(({ parent }) => parent.type === type);
}

/** The world's copy if the GM has made one, and otherwise the compendium's. */
async function botchTable(): Promise<RollTable | null> {
  const table: unknown =
    game.tables.find((own) => !!own.getFlag(SYSTEM_ID, "botches")) ?? (await foundry.utils.fromUuid(BOTCH_TABLE));
  return table instanceof RollTable ? table : null;
}

/** Opens the world's botch table, copying it from the compendium first if need be. */
export async function editBotchTable(): Promise<void> {
  const found = (await botchTable()) ?? refuse("noBotchTable");
  const source: object = found.toObject();
  const table = found.pack ? await RollTable.create({ name: found.name, ...source }, { keepId: true }) : found;
  await table?.sheet?.render(true);
}

/** A random drawback. It is rolled here, because the table's own draw may ask for dice or post to chat. */
export async function drawFlaw(): Promise<Flaw> {
  const table = await botchTable();
  const formula = table?.formula || `1d${table?.results.size || 1}`;
  const { total } = await new Roll(formula).evaluate({ allowInteractive: false });
  const [result] = table?.getResultsForRoll(total) ?? [];
  const linked: unknown = result?.documentUuid ? await foundry.utils.fromUuid(result.documentUuid) : null;
  const feature = modelOf(linked, FeatureModel);
  const detail = plainText(result?.description ?? "");
  const name = result?.name || t("Craft.unnamedFlaw");
  return { kind: "otherDrawback", name, ...(feature && rowFor(feature)), ...(detail && { detail }), flaw: true };
}
