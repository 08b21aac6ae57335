// What the bearer of a finished artifact does with it.
import type { ArtifactModel } from "../../data/item/artifact";
import type { FeatureRow } from "../../data/item/blueprint";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireGM, requireOwner } from "../../host/refusal";
import { bearerOf } from "../../host/system";
import { changeItem } from "../health/item-step";
import { edit, rowAt } from "./editing";

const requireMade = ({ isMade }: ArtifactModel): void => refuseIf(isMade ? "" : t("Craft.notMade"));

const featuresWhere = ({ features }: ArtifactModel, test: (row: FeatureRow) => boolean): Record<string, FeatureRow> =>
  Object.fromEntries(Object.entries(features).filter(([, row]) => test(row)));

/** Marks an artifact as needing no work, or takes that back. */
export async function setReadyMade(artifact: ArtifactModel, readyMade: boolean): Promise<void> {
  requireGM();
  if (readyMade === artifact.readyMade) return;
  if (readyMade && !artifact.isUnderWay) refuse("workEnded");
  await edit(artifact, { "system.readyMade": readyMade });
}

export async function attune(artifact: ArtifactModel, attuned: boolean): Promise<void> {
  if (attuned) {
    requireMade(artifact);
    if (!artifact.needsAttuning) refuse("needsNoAttuning");
    if (!bearerOf(artifact.parent)) refuse("needsHolder");
  }
  requireOwner(artifact.parent);
  refuseIf(artifact.whyCannotEdit({ system: { attuned } }));
  await changeItem(artifact.parent, attuned ? "attune" : "release", { attuned });
}

/** Takes it in hand or puts it on, or puts it away. */
export async function bear(artifact: ArtifactModel, equipped: boolean): Promise<void> {
  requireMade(artifact);
  requireOwner(artifact.parent);
  await changeItem(artifact.parent, equipped ? "equip" : "unequip", { equipped });
}

/** Checks the key of a Maintenance. With none given, it gives the keys of them all. */
function chosenTasks(artifact: ArtifactModel, key?: string): string[] {
  requireMade(artifact);
  const tasks = featuresWhere(artifact, ({ kind }) => kind === "maintenance");
  if (!Object.keys(tasks).length) refuse("needsNoMaintenance");
  if (key !== undefined) rowAt(tasks, key);
  return key === undefined ? Object.keys(tasks) : [key];
}

/** Starts a Maintenance's interval again, or with no key every one's. */
export async function maintain(artifact: ArtifactModel, key?: string): Promise<void> {
  const keys = chosenTasks(artifact, key);
  requireOwner(artifact.parent);
  await changeItem(artifact.parent, "maintain", Object.fromEntries(keys.map((one) => [`untended.${one}`, 0])));
}

/** Says whether a Maintenance is kept up through a band's downtime, or with no key whether all of them are. */
export async function keepUp(artifact: ArtifactModel, key: string | undefined, isKeptUp: boolean): Promise<void> {
  const ticks = chosenTasks(artifact, key).map((one) => [`system.keptUp.${one}`, isKeptUp]);
  await edit(artifact, Object.fromEntries(ticks));
}

/** For a Requirement in words. One that names a trait is checked against the bearer, and cannot be marked. */
export async function markRequirement(artifact: ArtifactModel, key: string, isMet: boolean): Promise<void> {
  requireMade(artifact);
  rowAt(
    featuresWhere(artifact, ({ kind, trait }) => kind === "requirement" && !trait),
    key,
  );
  await edit(artifact, { [`system.upkeep.${key}`]: { tendedAt: null, unmet: !isMet } });
}
