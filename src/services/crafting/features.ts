// Adding benefits and drawbacks to an artifact or plans, and removing them.
import { wholeFeature } from "../../data/item/blueprint";
import { FeatureModel } from "../../data/item/features";
import type { Design } from "../../data/item/find-designs";
import { modelOf } from "../../data/item/model-of";
import { removal } from "../../host/generation";
import { plainText } from "../../host/html";
import { refuse, requireGM } from "../../host/refusal";
import { SYSTEM_ID } from "../../host/system";
import { nextOrder } from "../../rules/log";
import { edit, rowAt } from "./editing";
import type { Flaw } from "./secrets";

/** A benefit or drawback as a row of an artifact. */
export function rowFor(feature: FeatureModel): Flaw {
  const { description, ...options } = feature.toObject();
  // A kind that the GM wrote has no rule behind it, so its description says what it does.
  const detail = options.detail || (options.kind.startsWith("other") ? plainText(description) : "");
  return { ...options, detail, name: feature.parent.name };
}

/** Gives the key of the new row. */
export async function addFeature(design: Design, feature: FeatureModel): Promise<string> {
  const single = feature.kind === "subtle" || feature.kind === "hearthstone";
  if (single && Object.values(design.features).some(({ kind }) => kind === feature.kind)) {
    refuse("featureTwice", { name: feature.parent.name });
  }
  const row = wholeFeature({ ...rowFor(feature), order: nextOrder(design.features) });
  const key = foundry.utils.randomID();
  await edit(design, { [`system.features.${key}`]: row });
  return key;
}

/** Only the GM can remove a drawback that came from a botch. */
export async function removeFeature(design: Design, key: string): Promise<void> {
  if (rowAt(design.features, key).flaw) requireGM();
  await edit(design, removal("system.features", key));
}

/** The benefits or drawbacks in the system's compendium, then the world's own. */
export async function featuresOnOffer(type: string): Promise<FeatureModel[]> {
  const packed: unknown[] = (await game.packs.get(`${SYSTEM_ID}.features`)?.getDocuments()) ?? [];
  const items = [...packed, ...game.items.filter((item) => item.visible)];
  return items.flatMap((item) => modelOf(item, FeatureModel) ?? []).filter(({ parent }) => parent.type === type);
}
