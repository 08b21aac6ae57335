// The RollTable from which a botch draws its drawback.
import { FeatureModel } from "../../data/item/features";
import { modelOf } from "../../data/item/model-of";
import { plainText } from "../../host/html";
import { t } from "../../host/i18n";
import { refuse, requireGM } from "../../host/refusal";
import { roomFor } from "../../host/secrets";
import { SYSTEM_ID } from "../../host/system";
import { rowFor } from "./features";
import type { Flaw } from "./secrets";

declare global {
  interface FlagConfig {
    RollTable: { "clan-crowe": { botches: boolean } };
  }
}

const BOTCH_TABLE = `Compendium.${SYSTEM_ID}.tables.RollTable.croweBotchTable1`;

/** The world's copy if the GM has made one, and otherwise the compendium's. */
async function botchTable(): Promise<RollTable | null> {
  const table: unknown =
    game.tables.find((own) => !!own.getFlag(SYSTEM_ID, "botches")) ?? (await foundry.utils.fromUuid(BOTCH_TABLE));
  return table instanceof RollTable ? table : null;
}

/** The world's botch table, copied from the compendium first if need be. */
export async function worldBotchTable(): Promise<RollTable> {
  requireGM();
  const found = (await botchTable()) ?? refuse("noBotchTable");
  const source: object = found.toObject();
  const table = found.pack ? await RollTable.create({ name: found.name, ...source }, { keepId: true }) : found;
  return table ?? refuse("stepBlocked");
}

async function flawFrom(result: TableResult | undefined): Promise<Flaw> {
  const linked: unknown = result?.documentUuid ? await foundry.utils.fromUuid(result.documentUuid) : null;
  const feature = modelOf(linked, FeatureModel);
  const detail = plainText(result?.description ?? "");
  const name = result?.name || t("Craft.unnamedFlaw");
  return { kind: "otherDrawback", name, ...(feature && rowFor(feature)), ...(detail && { detail }), flaw: true };
}

/** A random drawback. It is rolled here, because the table's own draw may ask for dice or post to chat. */
export async function drawFlaw(): Promise<Flaw> {
  const table = await botchTable();
  const formula = table?.formula || `1d${table?.results.size || 1}`;
  const { total } = await new Roll(formula).evaluate({ allowInteractive: false });
  return flawFrom(table?.getResultsForRoll(total)[0]);
}

/** The bytes that the longest drawback in the table takes. */
export async function roomForAnyFlaw(): Promise<number> {
  const results = (await botchTable())?.results.contents ?? [];
  return Math.max(...(await Promise.all([undefined, ...results].map(flawFrom))).map(roomFor));
}
