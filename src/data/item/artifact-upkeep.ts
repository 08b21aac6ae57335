// Whether a finished artifact works for the one who bears it.
import { counted, ladderWord, t } from "../../host/i18n";
import type { Cost } from "../../rules/crafting/cost";
import { traitOf } from "../actor/traits";
import type { ArtifactData } from "./artifact-schema";
import type { FeatureRow } from "./blueprint";

export const isFree = ({ motes, willpower, health }: Cost): boolean => !motes && !willpower && !health;

/** Days until a Maintenance falls due. Below 0 it is overdue. */
export const daysUntilDue = ({ untended }: ArtifactData, key: string, { intervalDays }: FeatureRow): number =>
  intervalDays - (untended[key] ?? 0);

export const maintenanceKeys = ({ features }: ArtifactData): string[] =>
  Object.keys(features).filter((key) => features[key]?.kind === "maintenance");

/** Why this Requirement or Maintenance turns the artifact off, or "". */
export function lapse(artifact: ArtifactData, key: string, feature: FeatureRow, bearer: Actor | null): string {
  const { kind, trait, comparison, threshold } = feature;
  const detail = feature.detail || feature.name;
  if (kind === "maintenance") {
    return daysUntilDue(artifact, key, feature) < 0 ? t("Craft.Dormant.overdue", { detail }) : "";
  }
  if (kind !== "requirement") return "";
  if (!trait) return artifact.upkeep[key]?.unmet ? t("Craft.Dormant.unmet", { detail }) : "";
  if (!bearer) return "";
  const { name, level } = traitOf(bearer, trait);
  const met = comparison === "atLeast" ? level >= threshold : level <= threshold;
  return met ? "" : t(`Craft.Dormant.${comparison}`, { name, needed: ladderWord(threshold), level: ladderWord(level) });
}

/** Why this actor cannot take on the commitment, or "". */
export function whyCannotAttune(cost: Cost, bearer: Actor | null): string {
  if (!bearer) return t("Craft.Dormant.noBearer");
  const { mortal, moteLimit, committed, passionPoints, health } = bearer.system;
  if (mortal && cost.motes) return t("Craft.Dormant.mortal");
  if (moteLimit !== null && cost.motes && committed.motes + cost.motes > moteLimit) {
    return t("Refusal.overMoteLimit", {
      motes: counted("Craft.motes", cost.motes),
      committed: committed.motes,
      limit: moteLimit,
    });
  }
  if (cost.willpower > passionPoints.value) return t("Refusal.noPassionToCommit", { count: cost.willpower });
  const freeBoxes = health.track.boxes.scratch - health.wounds.scratch;
  return cost.health > Math.max(0, freeBoxes) ? t("Refusal.noScratchToCommit", { count: cost.health }) : "";
}
