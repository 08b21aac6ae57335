import { duration } from "../../services/crafting/roll-terms";
import { costWords } from "../../services/crafting/quantity-text";
import type { ArtifactModel } from "../../data/item/artifact";
import { whyCannotAttune, daysUntilDue, lapse } from "../../data/item/artifact-upkeep";
import type { FeatureRow } from "../../data/item/blueprint";
import { namedModifiers } from "../../data/item/item-model";
import { modifierWords } from "../../data/item/modifier-words";
import { signed, t } from "../../host/i18n";
import { bearerOf } from "../../host/system";
import { stoneFits } from "../../rules/crafting/cost";
import { inOrder } from "../../rules/log";
import { MODIFIER_USES, type Modifier } from "../../rules/rolls/modifiers";
import { renownView, type Labelled } from "../chronicle/deeds-view";

/** What a finished artifact does, and what it asks of its bearer. */
export interface UseView {
  /** Why the artifact does nothing at present, or "". */
  dormant: string;
  /** What it is as a weapon or as armour, or "". */
  gear: string;
  /** Its effects on rolls, in words. */
  boons: string[];
  needsAttuning: boolean;
  cost: string;
  /** Whether a mortal can use it. */
  mortals: boolean;
  committed: string | null;
  whyCannotAttune: string;
  /** The artifact's Hearthstone Attunement, if it has that benefit. */
  socket: FeatureRow | undefined;
  stoneTooWeak: boolean;
  /** Its makers, its bearers and whom it has felled. */
  renown: Labelled[];
  upkeep: (FeatureRow & { key: string; lapse: string; due: string })[];
}

function gearWords({ asWeapon, asArmour }: ArtifactModel): string {
  if (asArmour) return t("Craft.asArmour", { rating: signed(asArmour.rating) });
  if (!asWeapon) return "";
  return [t("Craft.asWeapon", { modifier: signed(asWeapon.modifier) }), asWeapon.skill].filter(Boolean).join(" · ");
}

function boonWords({ asWeapon }: ArtifactModel, modifier: Modifier): string {
  const words =
    asWeapon && modifier.onlyWith
      ? t("Item.withThisWeapon", { modifier: modifierWords({ ...modifier, onlyWith: "" }) })
      : modifierWords(modifier);
  return modifier.use === MODIFIER_USES[0] ? words : `${words} · ${t(`ModifierUse.${modifier.use}`)}`;
}

export function useView(artifact: ArtifactModel): UseView {
  const { cost, commitment, hearthstone, attuned, needsAttuning, dormant } = artifact;
  const bearer = bearerOf(artifact.parent);
  const features = inOrder(artifact.features);
  const socket = features.find(([, { kind }]) => kind === "hearthstone")?.[1];
  return {
    dormant,
    renown: renownView(artifact),
    gear: gearWords(artifact),
    boons: namedModifiers(artifact.parent, artifact.modifiers).map((modifier) => boonWords(artifact, modifier)),
    needsAttuning,
    cost: costWords(cost),
    mortals: !cost.motes,
    committed: commitment && costWords(commitment),
    whyCannotAttune: attuned ? "" : whyCannotAttune(cost, bearer),
    socket,
    stoneTooWeak: !!socket && hearthstone.rating > 0 && !stoneFits([socket], hearthstone.rating),
    upkeep: features
      .filter(([, { kind }]) => kind === "requirement" || kind === "maintenance")
      .map(([key, feature]) => ({
        ...feature,
        key,
        lapse: lapse(artifact, key, feature, bearer),
        due: duration(Math.max(0, daysUntilDue(artifact, key, feature))),
      })),
  };
}
